"""What every game has in common: it is its setup plus its moves, and the rest is derived."""

from typing import Any, Protocol, Self


class Game(Protocol):
    @property
    def mode(self) -> str:
        """The name under which the game is saved and counted."""

    @property
    def setup(self) -> dict[str, int | str]: ...

    @property
    def moves(self) -> tuple[int | str, ...]: ...

    @property
    def over(self) -> bool: ...

    @property
    def won(self) -> bool:
        """Whether the number was found, by whichever side was looking for it."""

    def play(self, move: Any) -> Self:
        """The game after this move. A move after the end changes nothing."""

    def again(self, seed: str) -> Self:
        """The next round. A game with a secret draws it from the seed."""
