"""The magic trick: the player says which cards hold their number, and the program names it.

The lie detector is the same game, with a deck that allows one lie. See lie_detector.py.
"""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from guess_tui.engine.errors import InputError
from guess_tui.engine.game import Game, Setup
from guess_tui.games.cards.deck import Card, Deck


@dataclass(frozen=True)
class Magic(Game):
    """One performance of the trick: a deck, and the player's answers to its cards so far."""

    deck: Deck
    moves: tuple[bool, ...] = ()  # True for each yes
    can_undo = True

    @property
    def mode(self) -> str:
        """The name under which its games are saved and counted."""
        return "liar" if self.deck.lies_allowed else "magic"

    def play(self, move: bool) -> Self:
        """Return the game after a yes (True) or a no (False) to the current card."""
        if type(move) is not bool:  # only a damaged file holds such a move
            raise InputError(f"{move!r} is no answer.")
        return self if self.over else replace(self, moves=(*self.moves, move))

    def next_round(self, seed: str) -> Self:
        """Start again with the same deck. The seed is unused, since the player picks the secret."""
        return replace(self, moves=())

    @property
    def card(self) -> Card:
        """The card that is waiting for an answer."""
        return self.deck.cards[len(self.moves)]

    @property
    def over(self) -> bool:
        return len(self.moves) == len(self.deck.cards)

    @cached_property
    def number(self) -> int | None:
        """The player's number. It is None until the last answer, or if no number fits.

        A number fits if no more of the answers are untrue of it than the deck allows. With no lie
        allowed, that is simply the sum of the cards that got a yes.
        """
        if not self.over:
            return None
        for number in self.deck.span.numbers:
            if len(self.lies_about(number)) <= self.deck.lies_allowed:
                return number
        return None

    def lies_about(self, number: int) -> list[int]:
        """Return the cards, counted from 1, on which the answer is untrue of this number."""
        pairs = zip(self.moves, self.deck.true_answers(number), strict=True)
        return [place for place, (answer, truth) in enumerate(pairs, start=1) if answer != truth]

    @property
    def lie_place(self) -> int | None:
        """The card, counted from 1, on which the player lied. It is None if no lie was found."""
        if self.number is None:
            return None
        lies = self.lies_about(self.number)
        return lies[0] if lies else None

    @property
    def won(self) -> bool:
        """Whether the program has named a number."""
        return self.number is not None

    @property
    def setup(self) -> Setup:
        """The values that are saved: the highest number, and the order of the cards."""
        # A card is known by its mask, which on a usual card is what it is worth: 16, 8, 4, 2 or 1.
        order = " ".join(str(card.mask) for card in self.deck.cards)
        return {"max": self.deck.top, "masks": order}
