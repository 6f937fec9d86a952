"""Be the magician: the program answers the cards, and the player names its number."""

from dataclasses import dataclass, replace
from typing import Self

from guess_tui.engine import seeds
from guess_tui.engine.game import Game, Setup
from guess_tui.engine.parsing import parse_number
from guess_tui.games.cards.deck import Deck


@dataclass(frozen=True)
class Magician(Game):
    """One round, in which the player has one try at naming the program's number."""

    deck: Deck
    seed: str  # the text that picks the secret
    earlier_run: int = 0  # how many rounds in a row were won just before this one
    moves: tuple[int, ...] = ()  # the number that the player named, once they have
    mode = "magician"  # the name under which its games are saved

    def parse_move(self, typed: str) -> int:
        return parse_number(typed, self.deck.span)

    def play(self, move: int) -> Self:
        """Return the round after the player names a number, or raise InputError for a bad one."""
        if self.over:
            return self
        number = self.parse_move(str(move))  # checked again, as it may come from a damaged file
        return replace(self, moves=(number,))

    def next_round(self, seed: str) -> Self:
        return type(self)(self.deck, seed, earlier_run=self.run)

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
        """How many rounds in a row are won, with this one counted once it is over."""
        if not self.over:
            return self.earlier_run
        return self.earlier_run + 1 if self.won else 0

    @property
    def setup(self) -> Setup:
        """The values that are saved, besides the move: the cards' highest number, and the seed."""
        return {"max": self.deck.top, "seed": self.seed}
