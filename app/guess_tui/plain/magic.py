"""The card tricks in line mode. Try it: python -m guess_tui.plain.magic

A function that returns a Conversation is a generator. In it, `yield line` says a line, and
`answer = yield from choose(...)` asks a question. conversation.py explains this.

Line mode also runs on the web page. There, "unseen" text is only for screen readers, and a
ConsoleOrPage gives the page something other than what a terminal gets.
"""

from collections.abc import Sequence
from contextlib import suppress

from guess_tui.engine.language import tr, translatable
from guess_tui.engine.span import Span
from guess_tui.engine.text import format_range, in_rows, join_words, number_runs
from guess_tui.games.cards import magic_words, magician_words
from guess_tui.games.cards.list_files import read_deck
from guess_tui.games.cards.magic import Magic
from guess_tui.games.cards.magician import Magician
from guess_tui.plain import exits
from guess_tui.plain.console import run_conversation, say
from guess_tui.plain.conversation import (
    NO,
    YES,
    ConsoleOrPage,
    Conversation,
    Option,
    Output,
    Question,
    StyledText,
    Table,
    ask,
    choose,
    how_to_answer,
)
from guess_tui.plain.talk import BACK, EXPLANATION, Talk, with_heading
from guess_tui.session.state import State

COLUMN_WIDTH = 4  # characters for each number on a printed card

# Asks for cards in few words, such as "It has 16 to 31.", in place of a grid of numbers.
SHORT = Option("short", "s", translatable("short"), translatable("Short"), is_shown=False)
CARDS_AGAIN = Option(None, "?", label=translatable("Show the cards again"))
WHOLE_CARDS = Option(None, word=translatable("cards"), label=translatable("Show all the numbers"))


def card_lines(numbers: Sequence[int], columns: int) -> list[str]:
    """Lay a card's numbers out as a grid, with one string for each row."""
    return [
        "".join(f"{number:{COLUMN_WIDTH}}" for number in row) for row in in_rows(numbers, columns)
    ]


def check_list(numbers: Sequence[int]) -> bool:
    """Print a card and ask until the player says yes (True) or no (False).

    The game itself does not call this. It is for other programs: see docs/interface.md.
    """
    card = card_lines(numbers, columns=4)
    say(*card)
    return run_conversation(choose(tr(magic_words.QUESTION), [YES, NO], show_again=card))


class MagicTalk(Talk[Magic]):
    """The trick and the lie detector: the player says which cards have their number.

    A whole card is long to listen to with a screen reader. So the player can ask for short cards,
    or for only one decade of each card: the ten numbers around their own, such as 10 to 19.
    """

    REVIEW_OPTION = EXPLANATION

    wants_short_cards = False
    decade: Span | None = None  # None for the whole card

    def opening(self, is_first_round: bool) -> list[Output]:
        self.decade = None  # the player's new number may be in another one
        deck = self.game.deck
        invitation = StyledText("heading", magic_words.invitation(deck))
        if not is_first_round:
            return ["", invitation]
        short_tip = tr('Type {word} to get shorter cards, such as "8 to 15".', word=tr(SHORT.word))
        decade_tip = tr(
            "You can hear only a part of each card. Type 0 if your number is under 10. Type 10 if"
            " it is from 10 to 19, and so on."
        )
        tips = ConsoleOrPage(
            console=[short_tip],
            page=[
                StyledText("unseen", how_to_answer([YES, NO, BACK])),
                StyledText("unseen", decade_tip),
            ],
        )
        return [invitation, magic_words.promise(deck), tips]

    def ask_move(self) -> Conversation[object]:
        """Show the card, and return True for yes, False for no, or Action.UNDO for back.

        An answer that only changes how cards are shown brings the same card again.
        """
        decades = _decade_options(self.game.deck.top)
        options = [YES, NO, *self.allowed_options(BACK), SHORT, *decades]
        yield ""
        yield StyledText("unseen", magic_words.progress(self.game))
        while True:
            yield self._card(self.decade)
            whole_card = self._card(decade=None)
            answer = yield from choose(tr(magic_words.QUESTION), options, show_again=[whole_card])
            if isinstance(answer, Span):
                self.decade = answer
            elif answer == SHORT.value:
                self.wants_short_cards = True
                self.decade = None
            else:
                return answer

    def _card(self, decade: Span | None) -> ConsoleOrPage:
        """Return the current card, ready to be said.

        A terminal gets a grid, or a sentence if the player asked for a decade or for short cards.
        The web page gets both a table and a sentence for screen readers.
        """
        numbers = self.game.card.numbers
        deck = self.game.deck
        if decade:
            summary = _describe_decade(numbers, decade)
        else:
            summary = magic_words.describe_card_briefly(numbers, deck)  # "" if it is no shorter
        wants_summary = decade is not None or self.wants_short_cards
        printed = [summary] if summary and wants_summary else card_lines(numbers, deck.columns)
        spoken = summary or tr("It has {numbers}.", numbers=join_words(sorted(numbers)))
        table = Table(magic_words.progress(self.game), in_rows(numbers, deck.columns))
        return ConsoleOrPage(console=printed, page=[StyledText("unseen", spoken), table])

    def ending(self) -> list[Output]:
        return ["", *with_heading(*magic_words.ending(self.game))]

    def review_offer(self) -> list[Output]:
        return [tr("Type {key} to see how it works.", key=EXPLANATION.typed)]

    def review(self) -> list[str]:
        """Go through the player's answers, and then explain how the trick works."""
        game = self.game
        assert game.number  # a review is offered only when the answers fit a number
        return [
            *magic_words.spoken_answers(game, game.number),
            *magic_words.why_it_works(game.deck),
        ]


def _decade_options(highest: int) -> list[Option[Span]]:
    """Return a hidden option for each decade: "0" for 1 to 9, "10" for 10 to 19, and so on."""
    options = []
    for start in range(0, highest + 1, 10):
        decade = Span(max(start, 1), min(start + 9, highest))
        options.append(Option(decade, key=str(start), is_shown=False))
    return options


def _describe_decade(card_numbers: Sequence[int], decade: Span) -> str:
    """Say which numbers of the decade are on the card: "Of 10 to 19, it has 16 to 19."."""
    in_decade = sorted(number for number in card_numbers if number in decade.numbers)
    if not in_decade:
        return tr("Of {span}, it has none.", span=format_range(decade))
    runs = join_words(number_runs(in_decade))
    return tr("Of {span}, it has {numbers}.", span=format_range(decade), numbers=runs)


class MagicianTalk(Talk[Magician]):
    """The player performs the trick, and works out the program's number from its cards."""

    REVIEW_OPTION = EXPLANATION

    def opening(self, is_first_round: bool) -> list[Output]:
        lines: list[Output] = [
            "",
            StyledText("heading", magician_words.invitation(self.game)),
            *magician_words.spoken_cards(self.game, whole=False),
            tr(magician_words.METHOD),
        ]
        if is_first_round:
            lines.append(self._how_to_see_the_cards())
        return lines

    def ask_move(self) -> Conversation[int]:
        """Ask for the number, and show the cards again as often as the player wants."""
        question = Question(
            tr(magician_words.QUESTION), [CARDS_AGAIN, WHOLE_CARDS], answer_kind="number"
        )
        help_text = f"{tr(magician_words.METHOD)} {self._how_to_see_the_cards()}"
        while True:
            answer = yield from ask(question, help_text)
            if WHOLE_CARDS.matches(answer):
                yield from magician_words.spoken_cards(self.game, whole=True)
            elif CARDS_AGAIN.matches(answer):
                yield from magician_words.spoken_cards(self.game, whole=False)
            else:
                return self.game.parse_move(answer)

    def ending(self) -> list[Output]:
        streak = f"{magician_words.run_sentence(self.game)}." if self.game.won else ""
        return with_heading(*magician_words.ending(self.game), streak)

    def review(self) -> list[str]:
        """Explain how the trick works."""
        return magic_words.why_it_works(self.game.deck)

    def _how_to_see_the_cards(self) -> str:
        return tr(
            "Type ? to see the cards again. Type {word} to see all their numbers.",
            word=WHOLE_CARDS.typed,
        )


def main() -> None:
    """Load the five lists, and play until the player stops or the input ends. Nothing is saved."""
    state = State()
    current = state.start(Magic(read_deck()))
    with suppress(EOFError):
        run_conversation(MagicTalk(state, current).play())


if __name__ == "__main__":
    raise SystemExit(exits.run(main))
