"""The shape of a card, which both front ends and the printed page share."""

from collections.abc import Sequence
from typing import TypeVar

from guess_tui.games.cards.deck import Deck

T = TypeVar("T")


def in_rows(items: Sequence[T], columns: int) -> list[Sequence[T]]:
    return [items[start : start + columns] for start in range(0, len(items), columns)]


def card_columns(deck: Deck) -> int:
    """How many numbers stand in a row on this deck's cards."""
    most = max(len(card.numbers) for card in deck.cards)
    return 4 if most <= 16 else 8 if most <= 32 else 10
