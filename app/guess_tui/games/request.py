"""A request says which game the player wants. The command line, links and menus all make one."""

import datetime
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from guess_tui.engine.language import tr, translatable
from guess_tui.engine.parsing import parse_range, parse_seed
from guess_tui.engine.rules import Rules
from guess_tui.engine.span import Span
from guess_tui.engine.stats import ModeStats
from guess_tui.engine.text import join_words

if TYPE_CHECKING:
    from guess_tui.games.cards.deck import Deck


class Request(NamedTuple):
    """A command and its flags. `guess --lives 3` is Request("guess", lives=3)."""

    command: str | None = None  # None asks for the home screen
    difficulty: str | None = None
    range: Span | None = None
    lives: int | None = None
    seed: str | None = None  # any text, which picks the secret. The screens call it a game code.
    max: int | None = None  # the highest number on the cards
    lists: str | None = None  # a folder with the player's own list files
    name: str | None = None  # of a teaser
    level: int | None = None  # of a teaser
    date: datetime.date | None = None  # of a puzzle of the day
    resumes: bool = False  # if this same puzzle was left unfinished, continue it
    shows_last_try: bool = False  # if the day's last try was lost, show it and start no new one
    teaser_flags: Mapping[str, str] = {}  # flags that only one teaser has, as they were typed

    def has(self, flag: "Flag") -> bool:
        """Return whether the player gave this flag."""
        return flag.name in self.teaser_flags or getattr(self, flag.name, None) is not None


def request_from(values: Mapping[str, Any]) -> Request:
    """Build a request from the values of a command and its flags, by name.

    A value that has no field of its own, such as Market's `prices`, goes into `teaser_flags`.
    """
    fields = {name: value for name, value in values.items() if name in Request._fields}
    teaser_flags = {name: value for name, value in values.items() if name not in fields}
    return Request(**fields, teaser_flags=teaser_flags)


class Flag(NamedTuple):
    """One option of a game: `--lives 3` on the command line, and `lives=3` in a link."""

    name: str
    example: str  # stands for the value in --help, such as N
    parse: Callable[[str], object]  # turns the typed value into a real one, or raises InputError
    description: str  # for --help. If there are choices, it names them with {choices}.
    is_positional: bool = False  # on the command line, the value is given without the name
    is_list: bool = False  # the value may come as several words
    choices: tuple[str, ...] = ()

    def help(self) -> str:
        """Return the description in the player's language."""
        if self.choices:
            return tr(self.description, choices=join_words(self.choices, "or"))
        return tr(self.description)


RANGE = Flag("range", "LOW-HIGH", parse_range, translatable("the numbers to use, such as 1-30"))
SEED = Flag("seed", "TEXT", parse_seed, translatable("a game code: same code, same first game"))
# Its real parser needs today's date, so CatalogueEntry.flags_on puts that in.
DATE = Flag("date", "DAY", str, translatable("that day's puzzle: today, yesterday or YYYY-MM-DD"))


class GameContext(Protocol):
    """What starting a game may need from the outside world. session.state.State provides it."""

    today: Callable[[], datetime.date]
    draw_seed: Callable[[], str]  # returns a new random seed

    def deck(self, top: int | None) -> "Deck":
        """Return the cards for the numbers from 1 to `top`, or the usual five if it is None."""

    def mode_stats(self, mode: str) -> ModeStats:
        """Return the statistics of the games that are saved under one name, such as "eggs-2"."""

    def has_seen_solution(self, rules: Rules[Any]) -> bool:
        """Return whether the player has been shown how to win the puzzle with these rules."""
