"""What the command line can say, with the value of each thing that it leaves out."""

from pathlib import Path

from guess_tui.core import levels
from guess_tui.core.cards import CLASSIC_TOP
from guess_tui.core.span import Span
from guess_tui.state import Request


class Arguments:
    command: str | None = None
    plain: bool = False
    no_save: bool = False
    no_aids: bool = False
    difficulty: str | None = None
    range: Span | None = None
    lives: int | None = None
    seed: str | None = None
    lists: Path | None = None
    max: int = CLASSIC_TOP
    liar: bool = False
    output: str | None = None
    lists_to: Path | None = None
    force: bool = False
    json: bool = False
    reset: bool = False
    review: int | None = None

    @property
    def request(self) -> Request:
        level = levels.DIFFICULTIES.get(self.difficulty or "")
        if self.range or self.lives:
            level = levels.custom(self.range, self.lives)
        return Request(self.command, level, self.range or levels.USUAL_RANGE, self.max)
