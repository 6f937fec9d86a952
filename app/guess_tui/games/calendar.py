"""The calendar: how each day's puzzles stand, and its words."""

from collections.abc import Iterable
from datetime import date
from enum import StrEnum

from guess_tui.engine.game import Summary
from guess_tui.engine.text import listed
from guess_tui.games.catalogue import SERIES

HELP = (
    "Every day has its puzzles, the same for everyone. Choose any of them to play it, or to see"
    " how it ended.\n\nA past day is marked here, but it never starts, extends or mends a streak."
)


class Standing(StrEnum):
    UNTRIED = "untried"
    BEGUN = "begun"
    LOST = "lost"
    SOLVED = "solved"


STANDINGS = {None: Standing.BEGUN, False: Standing.LOST, True: Standing.SOLVED}  # by `won`


class Calendar:
    def __init__(self, games: Iterable[Summary]) -> None:
        """A day's tries come in order, so the last one says how it stands."""
        self._standings: dict[str, Standing] = {}
        for game in games:
            mode_and_day = game.key[: len(f"{game.mode}-YYYY-MM-DD")]
            if self._standings.get(mode_and_day) is not Standing.SOLVED:
                self._standings[mode_and_day] = STANDINGS[game.won]

    def standing(self, mode: str, day: date) -> Standing:
        return self._standings.get(f"{mode}-{day}", Standing.UNTRIED)

    def sentence(self, day: date, today: date) -> str:
        puzzles = (f"{each.title} {self.standing(mode, day)}" for mode, each in SERIES.items())
        return f"{day_name(day, today, '%A')}, {day}: {listed(puzzles)}."


def day_name(day: date, today: date, otherwise: str) -> str:
    return {0: "Today", 1: "Yesterday"}.get((today - day).days) or f"{day:{otherwise}}"


def to_do(modes: list[str]) -> str:
    """What is left of today's puzzles."""
    titles = [SERIES[mode].title for mode in modes]
    return f"To do: {listed(titles)}." if titles else "All done. Try a past day."
