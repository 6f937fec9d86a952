"""A conversation is a generator, which yields what it says and asks, and is sent each answer.

It never waits by itself, so a terminal (console.py) and a web page (browser/plain_page) can run it.
"""

from collections.abc import Callable, Generator, Sequence
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from guess_tui.engine.errors import InputError
from guess_tui.engine.language import (
    current_language,
    shortcut_key,
    simplify_text,
    tr,
    translatable,
)
from guess_tui.engine.text import quoted
from guess_tui.games.entry import MenuOption
from guess_tui.games.request import Request
from guess_tui.session.languages import ENGLISH

T = TypeVar("T")

# What is "unseen" is hidden from the eye, since a table or the buttons show the same.
Style = Literal["heading", "news", "unseen"]


class Styled(str):
    """A sentence that a page sets off from the others."""

    style: Style

    def __new__(cls, style: Style, text: str) -> "Styled":
        sentence = super().__new__(cls, text)
        sentence.style = style
        return sentence


class Table(NamedTuple):
    caption: str
    rows: Sequence[Sequence[object]]
    headings: Sequence[str] = ()  # with them, each row starts with its own heading


class Either(NamedTuple):
    """Where the two differ. A page offers a request as one more answer to its next question."""

    console: Sequence[str] = ()
    page: Sequence[str | Table | Request] = ()


class Option(NamedTuple, Generic[T]):
    """A fixed answer, given by its key, its word or its button. Its texts are in English."""

    value: T
    key: str = ""
    word: str = ""
    label: str = ""
    about: str = ""
    is_shown: bool = True  # in the prompt, or as a button

    @property
    def typed(self) -> str:
        """What the player is told to type."""
        return shortcut_key(self.label, self.key) if self.key else tr(self.word)

    @property
    def name(self) -> str:
        """A word that has no translation, such as a command, gives way to the label."""
        stands = current_language() == ENGLISH or (tr(self.word) != self.word and not self.about)
        return tr(self.word) if stands or not self.label else tr(self.label).lower()

    def matches(self, typed: str) -> bool:
        ways = filter(None, (self.typed, self.word and self.name, self.key, self.word))
        return simplify_text(typed) in map(simplify_text, ways)


class Question(NamedTuple):
    text: str
    options: Sequence[Option[Any]] = ()
    takes: Literal["option", "number", "text"] = "text"
    standing: str = ""  # said in one breath with it, such as the lives that are left

    @property
    def shown(self) -> list[Option[Any]]:
        return [option for option in self.options if option.is_shown]


Said = str | Either
Conversation = Generator[Said | Question, Any, T]

YES = Option(True, "y", translatable("yes"), translatable("Yes"))
NO = Option(False, "n", translatable("no"), translatable("No"))
QUIT = Option(None, "q", translatable("quit"), translatable("Quit to the menu"))
HELP = Option(None, word=translatable("help"))


def option_for(item: MenuOption) -> Option[str]:
    return Option(item.id, item.key, item.id, item.title, item.description)


def meaning(option: Option[Any], value: T) -> Option[T]:
    return Option(value, *option[1:])


def ask(question: Question, help: str) -> Conversation[str]:
    """Raises EOFError if the player quits."""
    while True:
        answer: str = (yield question).removeprefix("\ufeff").strip()
        if QUIT.matches(answer):
            raise EOFError
        if not HELP.matches(answer):
            return answer
        yield from (help, tr("Type {key} to quit.", key=QUIT.typed))


def ask_for(question: Question, help: str, read: Callable[[str], T]) -> Conversation[T]:
    """Ask until `read` takes the answer."""
    while True:
        try:
            return read((yield from ask(question, help)))
        except InputError as refusal:
            yield str(refusal)


def how_to_answer(options: Sequence[Option[Any]]) -> str:
    named = (option for option in options if option.key and option.word)
    ways = (tr("{key} for {word}", key=it.typed, word=it.name) for it in named)
    return tr("Type {ways}.", ways=", ".join(ways))


def choose(text: str, options: Sequence[Option[T]], again: Sequence[Said] = ()) -> Conversation[T]:
    """Ask until one of the options is given. A ? brings what is in `again`, or else help."""
    wanted = how_to_answer(options)
    help = f"{wanted} {tr('Type ? to have it shown again.')}" if again else wanted
    while True:
        typed = yield from ask(Question(text, options, "option"), help)
        if matching := [option for option in options if option.matches(typed)]:
            # A key that is shown comes before one that is not, such as another's English key.
            return max(
                matching, key=lambda it: (it.typed == simplify_text(typed), it.is_shown)
            ).value
        if typed == "?":
            yield from again or [help]
        elif typed:
            yield f"{tr('{typed} is not an answer.', typed=quoted(typed))} {wanted}"
        else:
            yield wanted


def choose_item(
    text: str, items: Sequence[MenuOption], in_brief: bool = False
) -> Conversation[str]:
    options = [option_for(item) for item in items]
    lines = (f"{it.typed}: {tr(it.label)}. {tr(it.about)}".strip() for it in options)
    menu = [Styled("unseen", line) for line in lines]
    brief = (Styled("unseen", f"{it.typed}: {tr(it.label)}.") for it in options)
    yield from brief if in_brief else menu
    return (yield from choose(text, options, again=menu))
