"""Geometry that both front ends and the printed page share."""

from collections.abc import Sequence
from typing import TypeVar
from unicodedata import combining, east_asian_width

from guess_tui.core.cards import Deck
from guess_tui.core.span import Span
from guess_tui.core.turn import Possible

T = TypeVar("T")


def in_rows(items: Sequence[T], columns: int) -> list[Sequence[T]]:
    return [items[start : start + columns] for start in range(0, len(items), columns)]


def card_columns(deck: Deck) -> int:
    """How many numbers stand in a row on this deck's cards."""
    most = max(len(card.numbers) for card in deck.cards)
    return 4 if most <= 16 else 8 if most <= 32 else 10


def stretch(part: Possible, whole: Span, width: int) -> range:
    """The cells that `part` takes up when `whole` is drawn `width` cells wide."""
    if not part.size:
        return range(0)
    first = (part.low - whole.low) * width // whole.size
    end = (part.high - whole.low + 1) * width // whole.size
    return range(first, max(end, first + 1))


def cells(text: str) -> int:
    return sum(2 if east_asian_width(c) in "WF" else 1 for c in text if not combining(c))


def table(rows: Sequence[Sequence[str]], gap: int = 2) -> list[str]:
    """Lines in columns: the first aligned left, the others right."""
    widths = [max(map(cells, column)) for column in zip(*rows, strict=True)]
    padded = ([(" " * (w - cells(t)), t) for t, w in zip(row, widths, strict=True)] for row in rows)
    return [
        (" " * gap).join([first + after, *(before + text for before, text in others)])
        for (after, first), *others in padded
    ]
