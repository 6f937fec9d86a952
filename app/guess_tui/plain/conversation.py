"""Conversations: how line mode says things and asks questions without `print` or `input`.

A conversation is a generator. It yields a string to say it. It yields a Question to ask it, and
the player's answer comes back as the value of that `yield`:

    def ask_name() -> Conversation[str]:
        yield "Hello."                            # like print("Hello.")
        name = yield Question("Who are you?")     # like name = input("Who are you?")
        return name

One conversation calls another with `yield from`, which also gives it the other's result.
`yield from` a plain list says each line in it:

    def greet() -> Conversation[None]:
        name = yield from ask_name()
        yield from [f"Welcome, {name}.", "Let us play."]

Calling `greet()` does nothing yet. A runner takes what it yields, shows that, and sends the answers
back: try `console.run_conversation(greet())`. There are two runners, and that is the reason for
this shape. A terminal (console.py) waits in `input`, but a web page (browser/plain_page) must
`await` each answer. A generator never waits by itself, so the same one serves both.
"""

from collections.abc import Callable, Generator, Sequence
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from guess_tui.engine.errors import InputError
from guess_tui.engine.language import shortcut_key, simplify_text, tr, translatable
from guess_tui.engine.text import quoted
from guess_tui.games.entry import MenuOption
from guess_tui.games.request import Request

T = TypeVar("T")
V = TypeVar("V")

BYTE_ORDER_MARK = "\ufeff"  # some Windows programs start piped text with it

# The web page's CSS classes. "news" is the result of a move. "unseen" is only for screen readers,
# because a table or the buttons show the same thing.
Style = Literal["heading", "news", "unseen"]


class StyledText(str):
    """A sentence with a style for the web page. A terminal prints it like any other string."""

    style: Style

    def __new__(cls, style: Style, text: str) -> "StyledText":
        sentence = super().__new__(cls, text)
        sentence.style = style
        return sentence


class Table(NamedTuple):
    """A table for the web page, such as a card or the statistics."""

    caption: str
    rows: Sequence[Sequence[object]]
    headings: Sequence[str] = ()  # if the columns have headings, each row starts with one too


class ConsoleOrPage(NamedTuple):
    """Output that differs between a terminal and the web page. Each shows only its own part.

    A Request in the page's part is an offer of another game. It adds a "Next puzzle" button.
    """

    console: Sequence[str] = ()
    page: Sequence[str | Table | Request] = ()


class Option(NamedTuple, Generic[T]):
    """One fixed answer. The player types its key, its word or its label, or presses its button.

    The texts are in English, and are translated when they are shown.
    """

    value: T  # what `choose` returns for it
    key: str = ""  # such as "y"
    word: str = ""  # such as "yes"
    label: str = ""  # on its button, such as "Yes"
    description: str = ""  # only an option in a menu has one
    is_shown: bool = True  # if not, it is accepted but is in no prompt and has no button

    @property
    def typed(self) -> str:
        """What the player is told to type, in their language: the key, or else the word."""
        if self.key:
            return shortcut_key(self.label, self.key)
        return tr(self.word)

    @property
    def name(self) -> str:
        """What the option is called in the player's language, as in "Type y for yes"."""
        return tr(self.label or self.word).lower()

    def matches(self, answer: str) -> bool:
        """Return whether the answer is this option, in the player's language or in English."""
        return self.is_called(answer) or _is_one_of(answer, [self.key, self.word, self.label])

    def is_called(self, answer: str) -> bool:
        """Return whether the answer is this option's key, word or label in the language in use."""
        return _is_one_of(answer, [self.typed, tr(self.word), tr(self.label)])

    def with_value(self, value: V) -> "Option[V]":
        """Return a copy that looks the same to the player, but stands for another value."""
        return Option(value, self.key, self.word, self.label, self.description, self.is_shown)


class Question(NamedTuple):
    """What a conversation yields to get an answer. The runner sends back the text as typed."""

    text: str
    options: Sequence[Option[Any]] = ()
    # With "option", a terminal lists the keys in its prompt. The web page picks a keyboard by it.
    answer_kind: Literal["option", "number", "text"] = "text"
    status: str = ""  # comes just before the question, such as "Lives 3/5."

    @property
    def shown_options(self) -> list[Option[Any]]:
        return [option for option in self.options if option.is_shown]


Output = str | ConsoleOrPage  # anything that a conversation can say
Conversation = Generator[Output | Question, Any, T]  # T is the type of its result

YES = Option(True, "y", translatable("yes"), translatable("Yes"))
NO = Option(False, "n", translatable("no"), translatable("No"))
QUIT = Option(None, "q", translatable("quit"), translatable("Quit to the menu"))
HELP = Option(None, word=translatable("help"))


def option_for(menu_option: MenuOption) -> Option[str]:
    """Turn a line of a menu into an answer. Its id is both its value and its word."""
    return Option(
        value=menu_option.id,
        key=menu_option.key,
        word=menu_option.id,
        label=menu_option.title,
        description=menu_option.description,
    )


def ask(question: Question, help_text: str) -> Conversation[str]:
    """Ask, and return the answer. "help" gives the help and asks again. "quit" raises EOFError.

    To type the name of a button is to press it: the answer "Hint" comes back as "?".
    """
    answer = yield from _ask_for_text(question, help_text)
    option = _best_match(question.options, answer)
    return answer if option is None else option.typed


def _ask_for_text(question: Question, help_text: str) -> Conversation[str]:
    """Ask until the answer is neither "help" nor "quit", and return it without outer spaces."""
    while True:
        line: str = yield question
        answer = line.removeprefix(BYTE_ORDER_MARK).strip()
        if QUIT.matches(answer):
            raise EOFError
        if not HELP.matches(answer):
            return answer
        yield help_text
        yield tr("Type {key} to quit.", key=QUIT.typed)


def ask_until_valid(
    question: Question, help_text: str, parse: Callable[[str], T]
) -> Conversation[T]:
    """Return the parsed answer. If `parse` raises InputError, say why and ask again."""
    while True:
        try:
            answer = yield from ask(question, help_text)
            return parse(answer)
        except InputError as error:
            yield str(error)


def how_to_answer(options: Sequence[Option[Any]]) -> str:
    """Return a sentence such as "Type y for yes, n for no."."""
    ways = [
        tr("{key} for {word}", key=option.typed, word=option.name)
        for option in options
        if option.key and option.word
    ]
    return tr("Type {ways}.", ways=", ".join(ways))


def choose(
    text: str,
    options: Sequence[Option[T]],
    show_again: Sequence[Output] = (),
    instructions: str = "",
) -> Conversation[T]:
    """Ask until the player gives one of the options, and return its value.

    The answer "?" says `show_again`, such as the card that the question is about, or else the help.
    `instructions` says what to type. Without it, each option's key is listed.
    """
    question = Question(text, options, answer_kind="option")
    instructions = instructions or how_to_answer(options)
    help_text = instructions
    if show_again:
        help_text += f" {tr('Type ? to see it again.')}"
    while True:
        answer = yield from _ask_for_text(question, help_text)
        chosen = _best_match(options, answer)
        if chosen is not None:
            return chosen.value
        if answer == "?":
            yield from show_again or [help_text]
        elif answer:
            refusal = tr("{typed} is not an answer to this question.", typed=quoted(answer))
            yield f"{refusal} {instructions}"
        else:
            yield instructions


def _best_match(options: Sequence[Option[T]], answer: str) -> Option[T] | None:
    """Return the option that the answer means, or None.

    Several may match, because the English answers work in every language. Then an answer in the
    player's language wins, and after that an option that is shown wins over a hidden one.
    """

    def priority(option: Option[T]) -> tuple[bool, bool]:
        return option.is_called(answer), option.is_shown

    matching = [option for option in options if option.matches(answer)]
    return max(matching, key=priority, default=None)


def _is_one_of(answer: str, spellings: Sequence[str]) -> bool:
    return simplify_text(answer) in [simplify_text(text) for text in spellings if text]


def choose_from_menu(
    text: str, menu: Sequence[MenuOption], is_brief: bool = False
) -> Conversation[str]:
    """List a menu, ask, and return the id that is chosen.

    A brief list has only the names, but the answer "?" still gives the full one.
    """
    options = [option_for(menu_option) for menu_option in menu]
    first_key = options[0].typed
    if first_key.isdigit():
        instructions = tr("Type a number from the list, such as {key}, or a name.", key=first_key)
    else:
        instructions = tr("Type a letter from the list, such as {key}, or a name.", key=first_key)
    brief_lines = []
    full_lines = []
    for option in options:
        title = f"{option.typed}: {tr(option.label)}."
        brief_lines.append(StyledText("unseen", title))
        full_lines.append(StyledText("unseen", f"{title} {tr(option.description)}".strip()))
    full_lines.append(StyledText("unseen", instructions))
    yield from brief_lines if is_brief else full_lines
    return (yield from choose(text, options, full_lines, instructions))
