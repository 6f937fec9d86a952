"""Cards, and the end of a trick, as lines of text."""

from collections.abc import Sequence

from guess_tui.core.trick import Trick
from guess_tui.plain.console import OFFER_BACK, play_again, say
from guess_tui.wording import trick as words
from guess_tui.wording.text import in_rows, table


def card_lines(numbers: Sequence[int], columns: int) -> list[str]:
    rows = in_rows(numbers, columns)
    return ["".join(f"{number:4}" for number in row) for row in rows]


def end_round(trick: Trick) -> str:
    """Name the number, and return what the player wants next: "yes", "no" or "back"."""
    say("", *filter(None, words.ending(trick)))
    if trick.lie:
        say(*card_lines(trick.deck.cards[trick.lie - 1].numbers, words.columns(trick.deck)))
    if trick.number is None:
        return play_again([], OFFER_BACK, can_go_back=True)
    explanation = [
        *(line.rstrip() for line in table(words.working(trick, trick.number))),
        words.conclusion(trick, trick.number),
        *words.lesson(trick.deck),
    ]
    return play_again(explanation, f"{words.HOW} Type r to see.", can_go_back=True)
