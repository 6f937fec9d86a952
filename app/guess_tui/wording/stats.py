"""The words of the statistics."""

from collections.abc import Mapping
from math import ceil

from guess_tui.core.stats import Record
from guess_tui.wording.search import SearchWords
from guess_tui.wording.text import chance, counted, percent

NO_GAMES = "No games yet. I am thinking of a number: can you find it?"
HEADINGS = ("Level", "Played", "Won", "Unfinished", "Win rate", "Best play", "Streak", "Skill")
STREAK_LEGEND = "The table gives streaks as current/best."
MOST_BARS = 10


def figures(title: str, level: Record) -> tuple[str, ...]:
    """The values under HEADINGS."""
    return (
        title,
        str(level.played),
        str(level.won),
        str(level.unfinished),
        "-" if level.win_rate is None else chance(level.win_rate),
        "-" if level.best_play_rate is None else chance(level.best_play_rate),
        f"{level.streak.current}/{level.streak.best}",
        "-" if level.mean_skill is None else percent(level.mean_skill),
    )


def histogram(level: Record) -> list[tuple[str, int]]:
    """Wins by the number of guesses that they took, grouped if there would be too many bars."""
    most = max(level.wins_by_guesses, default=0)
    step = ceil(most / MOST_BARS) or 1
    groups = (range(first, first + step) for first in range(1, most + 1, step))
    return [
        (
            str(group[0]) if step == 1 else f"{group[0]}-{group[-1]}",
            sum(level.wins_by_guesses[guesses] for guesses in group),
        )
        for group in groups
    ]


def daily_streak(daily: Record) -> str:
    return f"Daily streak: {counted(daily.streak.current, 'day')}, best {daily.streak.best}"


def rounds(titles: Mapping[str, str], records: Mapping[str, Record]) -> str:
    counts = (f"{title} {records[mode].played}" for mode, title in titles.items())
    return f"Rounds: {', '.join(counts)}"


def recent(words: SearchWords) -> str:
    game, skill = words.game, percent(words.game.summary.skill)
    if game.won:
        return f"{words.level}, won in {len(game.turns)}, skill {skill}"
    return f"{words.level}, lost, skill {skill}"
