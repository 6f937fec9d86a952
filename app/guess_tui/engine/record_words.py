"""The words of the statistics."""

from math import ceil

from guess_tui.engine.records import Record
from guess_tui.engine.search_words import SearchWords
from guess_tui.engine.text import chance, counted, listed, percent

NO_GAMES = "No games yet. I am thinking of a number: can you find it?"
HEADINGS = ("Level", "Played", "Won", "Unfinished", "Win rate", "Best play", "Streak", "Skill")
STREAK_LEGEND = "The table gives streaks as current/best."
HELP = (
    f"Best play is how often perfect guessing would have won the same games. {STREAK_LEGEND}"
    " Games with a hint or a seed count as played and won, but do not extend a streak."
)
DELETE_ALL = "Delete every saved game and all statistics, for good?"
DELETED, NOT_DELETED = "The statistics are reset.", "Nothing was deleted."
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


def sentences(title: str, level: Record) -> list[str]:
    """The same figures, for listening."""
    said = [f"{title}: you won {level.won:,} of {counted(level.played, 'game')}."]
    if level.played:
        *_, rate, best_play, _, skill = figures(title, level)
        took = (f"{wins:,} in {guesses}" for guesses, wins in histogram(level) if wins)
        said += [
            f"That is {rate}, where best play wins {best_play}.",
            *([f"By the number of guesses, you won {listed(took)}."] if level.won else []),
            f"Your streak is {level.streak.current}, and your best is {level.streak.best}.",
            f"Your skill is {skill}, and was {percent(level.recent_skill[-1])} in the last game.",
        ]
    if level.unfinished:
        said.append(f"You left {counted(level.unfinished, 'game')} unfinished.")
    return said


def recent(words: SearchWords) -> str:
    game, skill = words.game, percent(words.game.summary.skill)
    if game.won:
        return f"{words.level}, won in {len(game.turns)}, skill {skill}"
    return f"{words.level}, lost, skill {skill}"
