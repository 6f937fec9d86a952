"""The list of teasers: its lines, what choosing one opens, and which levels are solved.

A mode is the name under which games are saved and counted, such as "eggs-2" for level 2 of Eggs.
A level is solved once it has been won without help.
"""

from collections.abc import Callable, Mapping, Sequence

from guess_tui.engine.language import format_count, plural, translatable
from guess_tui.engine.stats import ModeStats
from guess_tui.engine.text import join_words
from guess_tui.games.days import Series
from guess_tui.games.entry import MenuOption
from guess_tui.games.request import GameContext, Request
from guess_tui.games.teasers import TEASERS
from guess_tui.games.teasers.shared.rules import LEVELS, NO_LEVEL, mode_of, short_seed

TEASER = MenuOption(
    "teaser", "b", translatable("Brain teasers"), translatable("Find my number, with new rules.")
)
TEASER_OPTIONS = [teaser.MENU_OPTION for teaser in TEASERS]
# The list also opens the puzzles of the day. Each has its option, and the name to request it by.
DAILY_OPTIONS = {
    MenuOption(
        "today",
        "t",
        translatable("Today's teaser"),
        translatable("Everyone gets the same one today."),
    ): "today",
    MenuOption(
        "market-day",
        "d",
        translatable("Today's Market"),
        translatable("Every number has a price. Everyone gets the same prices today."),
    ): "market",
}
MODE_TITLES = {
    mode_of(option.id, level): option.title
    for option in TEASER_OPTIONS
    for level in (NO_LEVEL, *LEVELS)
}
NEW_PUZZLE_LEVEL = 0  # chosen in place of a level, it asks for a newly generated puzzle
WHICH_TEASER = translatable("Which teaser?")
HELP = translatable(
    "In a brain teaser you look for my number, but with a new rule. Guessing the middle number is"
    " usually not enough. With the right plan, you can always win."
)


def solved_levels(name: str, stats_of_mode: Callable[[str], ModeStats]) -> list[int]:
    return [level for level in LEVELS if stats_of_mode(mode_of(name, level)).solved]


def level_to_play(name: str, context: GameContext) -> int | None:
    """Return the teaser's lowest level that is not done, or None if all are."""
    teaser = next(each for each in TEASERS if each.MENU_OPTION.id == name)
    for level in LEVELS:
        stats = context.mode_stats(mode_of(name, level))
        # Once its solution was shown, a level can never be solved. So any win then finishes it.
        won_with_solution = stats.won > 0 and context.has_seen_solution(teaser.at_level(level))
        if not (stats.solved or won_with_solution):
            return level
    return None


def request_for_choice(name: str, level: int | None, context: GameContext) -> Request:
    """Return the request that opens what the player chose in the list.

    `name` is the id of the chosen option. A level of None opens the first one that is not solved.
    """
    for option, requested_name in DAILY_OPTIONS.items():
        if option.id == name:
            return Request(TEASER.id, name=requested_name, date=context.today())
    if level == NEW_PUZZLE_LEVEL:
        return Request(TEASER.id, name=name, seed=short_seed(context.draw_seed()))
    return Request(TEASER.id, name=name, level=level, resumes=True)


def solved_sentence(levels: list[int]) -> str:
    """Say which levels the player has solved. Say nothing if there are none."""
    if not levels:
        return ""
    return plural(
        "You solved level {levels}.",
        "You solved levels {levels}.",
        len(levels),
        levels=join_words(levels),
    )


def statistics(stats: Mapping[str, ModeStats], all_series: Sequence[Series]) -> list[str]:
    """Return the sentences about teasers for the statistics, or none if no teaser was played.

    `stats` has each mode's figures. A series is a kind of puzzle of the day, such as Market's.
    """
    modes = [*MODE_TITLES, *(series.mode for series in all_series)]
    if not any(stats[mode].has_games for mode in modes):
        return []
    games_won = sum(stats[mode].won for mode in modes)
    games_played = sum(stats[mode].played for mode in modes)
    levels_solved = sum(
        len(solved_levels(option.id, lambda mode: stats[mode])) for option in TEASER_OPTIONS
    )
    totals = plural(
        "Brain teasers: you won {won} of {count} game, and solved {levels} of {total} levels.",
        "Brain teasers: you won {won} of {count} games, and solved {levels} of {total} levels.",
        games_played,
        won=format_count(games_won),
        levels=levels_solved,
        total=len(TEASERS) * len(LEVELS),
    )
    return [totals]
