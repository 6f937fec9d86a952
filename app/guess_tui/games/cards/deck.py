"""The cards of the magic trick. A card shows some numbers, and the player says if theirs is there.

Each usual card is worth a power of two, and shows the numbers that have that binary digit. So the
cards that get a yes add up to the player's number: 19 is on the cards worth 16, 2 and 1.

A deck's top is its highest number.
"""

from dataclasses import dataclass

from guess_tui.engine.span import Span

CLASSIC_TOP = 31
DECK_TOPS = (15, CLASSIC_TOP, 63, 100)

# A card with up to this many numbers is small, or medium. Any other is large.
SMALL_CARD = 16
MEDIUM_CARD = 32


@dataclass(frozen=True)
class Card:
    """One card: the numbers that it shows, and its mask, which is the bits that it asks about."""

    mask: int  # on a usual card a single bit, which is also what the card is worth
    numbers: tuple[int, ...]

    @property
    def is_check(self) -> bool:
        """Whether it is one of the lie detector's extra cards, which ask about several bits."""
        return self.mask.bit_count() > 1


@dataclass(frozen=True)
class Deck:
    """The cards that together name any number from 1 to `top`."""

    top: int  # the player thinks of a number from 1 to this
    cards: tuple[Card, ...]
    lies_allowed: int = 0

    @property
    def span(self) -> Span:
        return Span(1, self.top)

    @property
    def columns(self) -> int:
        """How many numbers stand in a row on a card."""
        longest = max(len(card.numbers) for card in self.cards)
        if longest <= SMALL_CARD:
            return 4
        if longest <= MEDIUM_CARD:
            return 8
        return 10

    def true_answers(self, number: int) -> tuple[bool, ...]:
        """Return, for each card in order, whether the number is on it."""
        return tuple(number in card.numbers for card in self.cards)

    def values_in(self, number: int) -> list[int]:
        """Return the card values that add up to the number, largest first: 19 has 16, 2 and 1."""
        values = [card.mask for card in self.cards if number in card.numbers and not card.is_check]
        return sorted(values, reverse=True)


def make_card(mask: int, top: int) -> Card:
    """Return the card that shows each number which has an odd count of the mask's bits.

    For a mask of one bit, those are simply the numbers that have that bit.
    """
    numbers = (number for number in range(1, top + 1) if (number & mask).bit_count() % 2 == 1)
    return Card(mask, tuple(numbers))


def binary_deck(top: int) -> Deck:
    """Return the usual deck: one card for each binary digit, the most valuable first."""
    masks = [2**digit for digit in reversed(range(top.bit_length()))]
    return Deck(top, tuple(make_card(mask, top) for mask in masks))
