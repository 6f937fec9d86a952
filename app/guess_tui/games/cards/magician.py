"""Be the magician: the program answers the cards, and the player names its number."""

from dataclasses import dataclass, replace
from typing import Self

from guess_tui.engine import seeds
from guess_tui.engine.game import Game, Setup
from guess_tui.engine.parsing import parse_number
from guess_tui.games.cards.deck import Deck


@dataclass(frozen=True)
class Magician(Game):
    """One round, with the run of right sums that came before it."""

    deck: Deck
    seed: str
    earlier_run: int = 0
    moves: tuple[int, ...] = ()  # one try a round
    mode = "magician"

    def parse_move(self, typed: str) -> int:
        return parse_number(typed, self.deck.span)

    def play(self, move: int) -> Self:
        return self if self.over else replace(self, moves=(self.parse_move(str(move)),))

    def next_round(self, seed: str) -> Self:
        return type(self)(self.deck, seed, self.run)

    @property
    def secret(self) -> int:
        return seeds.pick_number(self.seed, self.deck.span)

    @property
    def over(self) -> bool:
        return bool(self.moves)

    @property
    def won(self) -> bool:
        return self.moves == (self.secret,)

    @property
    def run(self) -> int:
        """Right answers in a row."""
        if not self.over:
            return self.earlier_run
        return self.earlier_run + 1 if self.won else 0

    @property
    def setup(self) -> Setup:
        return {"max": self.deck.top, "seed": self.seed}
