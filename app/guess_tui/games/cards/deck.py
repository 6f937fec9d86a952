"""The cards of the magic trick. Each one asks about the number's binary digits."""

from dataclasses import dataclass

from guess_tui.engine.span import Span

CLASSIC_TOP = 31
DECK_TOPS = (15, CLASSIC_TOP, 63, 100)

# With the five classic cards these make an extended Hamming code: the true answers for any two
# numbers differ on at least four cards. So one lie can be mended, and two are noticed.
CHECK_MASKS = (22, 23, 25, 27, 28)


@dataclass(frozen=True)
class Card:
    """The numbers that one card shows, and the mask that chooses them."""

    mask: int  # on a classic card a single bit, which is also what the card is worth
    numbers: tuple[int, ...]

    @property
    def is_check(self) -> bool:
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
        most = max(len(card.numbers) for card in self.cards)
        return 4 if most <= 16 else 8 if most <= 32 else 10

    def true_answers(self, number: int) -> tuple[bool, ...]:
        return tuple(number in card.numbers for card in self.cards)

    def values_in(self, number: int) -> list[int]:
        """The card values that add up to the number, largest first: 19 has 16, 2 and 1."""
        held = (card for card in self.cards if number in card.numbers and not card.is_check)
        return sorted((card.mask for card in held), reverse=True)


def make_card(mask: int, top: int) -> Card:
    """A card holds the numbers that share an odd count of 1 bits with its mask."""
    return Card(mask, tuple(n for n in range(1, top + 1) if (n & mask).bit_count() % 2))


def binary_deck(top: int) -> Deck:
    """One card for each binary digit, the most valuable first."""
    masks = (1 << digit for digit in reversed(range(top.bit_length())))
    return Deck(top, tuple(make_card(mask, top) for mask in masks))


def liar_deck() -> Deck:
    checks = tuple(make_card(mask, CLASSIC_TOP) for mask in CHECK_MASKS)
    return Deck(CLASSIC_TOP, binary_deck(CLASSIC_TOP).cards + checks, lies_allowed=1)
