"""The magic trick: the player says which cards hold their number, and the program names it."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from guess_tui.engine.errors import InputError
from guess_tui.engine.game import Game, Setup
from guess_tui.games.cards.deck import Card, Deck


@dataclass(frozen=True)
class Magic(Game):
    """A deck, and the answers so far."""

    deck: Deck
    moves: tuple[bool, ...] = ()  # True for each yes
    can_undo = True

    @property
    def mode(self) -> str:
        return "liar" if self.deck.lies_allowed else "magic"

    def play(self, move: bool) -> Self:
        if type(move) is not bool:  # only a damaged file holds such a move
            raise InputError(f"{move!r} is no answer.")
        return self if self.over else replace(self, moves=(*self.moves, move))

    def next_round(self, seed: str) -> Self:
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
        """The one number that fits all the answers, if there is one.

        With no lie allowed, that is simply the sum of the cards that got a yes.
        """
        if self.over:
            for number in range(1, self.deck.top + 1):
                if len(self.lies_about(number)) <= self.deck.lies_allowed:
                    return number
        return None

    def lies_about(self, number: int) -> list[int]:
        """The cards, counted from 1, whose answer is untrue for this number."""
        pairs = zip(self.moves, self.deck.true_answers(number), strict=True)
        return [place for place, (said, truth) in enumerate(pairs, start=1) if said != truth]

    @property
    def lie(self) -> int | None:
        """The card, counted from 1, on which the player lied."""
        lies = self.lies_about(self.number) if self.number else []
        return lies[0] if lies else None

    @property
    def won(self) -> bool:
        return self.number is not None

    @property
    def setup(self) -> Setup:
        return {"max": self.deck.top, "masks": " ".join(str(c.mask) for c in self.deck.cards)}
