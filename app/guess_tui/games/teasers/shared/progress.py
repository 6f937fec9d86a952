"""The words around the teasers: choosing one, and how far the player has come."""

from collections.abc import Callable, Mapping, Sequence

from guess_tui.engine.language import format_count, plural, tr, translatable
from guess_tui.engine.stats import ModeStats
from guess_tui.engine.text import join_words
from guess_tui.games.days import Series
from guess_tui.games.entry import MenuOption
from guess_tui.games.request import GameContext, Request
from guess_tui.games.teasers import TEASERS
from guess_tui.games.teasers.shared.rules import LEVELS, mode_of, short_seed

TEASER = MenuOption(
    "teaser", "b", translatable("Brain teasers"), translatable("Puzzles where the middle loses.")
)
TEASER_ITEMS = [teaser.ITEM for teaser in TEASERS]
TODAYS = {  # what the list opens besides, by key
    MenuOption(
        "today", "t", translatable("Today's teaser"), translatable("The same one for everyone.")
    ): "today",
    MenuOption(
        "market-day",
        "d",
        translatable("Today's Market"),
        translatable("It grows from Monday to Sunday."),
    ): "market",
}
MODES = {mode_of(item.id, level): item.title for item in TEASER_ITEMS for level in (0, *LEVELS)}
NEW = 0  # in the place of a level: a puzzle that is made up on the spot
WHICH = translatable("Which teaser?")
HELP = translatable(
    "In each of these, guessing the middle loses, and you get exactly enough to be sure of a win."
)


def solved_levels(name: str, record: Callable[[str], ModeStats]) -> list[int]:
    return [level for level in LEVELS if record(mode_of(name, level)).solved]


def first_unsolved(name: str, record: Callable[[str], ModeStats]) -> int | None:
    return min(set(LEVELS) - set(solved_levels(name, record)), default=None)


def chosen(name: str, level: int | None, context: GameContext) -> Request:
    """What a choice in the list opens. With no level, it is the first that is not solved."""
    for item, teaser in TODAYS.items():
        if item.id == name:
            return Request(TEASER.id, name=teaser, date=context.today())
    if level == NEW:
        return Request(TEASER.id, name=name, seed=short_seed(context.draw_seed()))
    return Request(TEASER.id, name=name, level=level, resumes=True)


def solved(levels: list[int]) -> str:
    if not levels:
        return ""
    return plural(
        "You solved level {levels}.",
        "You solved levels {levels}.",
        len(levels),
        levels=join_words(levels),
    )


def statistics(records: Mapping[str, ModeStats], days: Sequence[Series]) -> list[str]:
    games = [records[mode] for mode in (*MODES, *(series.mode for series in days))]
    if not any(record.has_games for record in games):
        return []
    won, played = sum(each.won for each in games), sum(each.played for each in games)
    levels = sum(len(solved_levels(item.id, records.__getitem__)) for item in TEASER_ITEMS)
    said = [
        plural(
            "Brain teasers: you won {won} of {count} game, and solved {levels} of {total} levels.",
            "Brain teasers: you won {won} of {count} games, and solved {levels} of {total} levels.",
            played,
            won=format_count(won),
            levels=levels,
            total=len(TEASERS) * len(LEVELS),
        )
    ]
    for series in days:
        if records[series.mode].won:
            current, best = records[series.mode].streak
            streak = plural(
                "Your streak in today's {title} is {count} day, and your best is {best}.",
                "Your streak in today's {title} is {count} days, and your best is {best}.",
                current,
                title=tr(series.title),
                best=best,
            )
            said.append(streak)
    return said
