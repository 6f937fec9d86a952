"""The sentences and the table of the statistics. engine/stats.py works out the figures."""

from math import ceil
from typing import NamedTuple

from guess_tui.engine.language import format_count, plural, tr, translatable
from guess_tui.engine.search_words import SearchWords
from guess_tui.engine.stats import ModeStats
from guess_tui.engine.text import format_chance, format_percent, join_words

NO_GAMES = translatable("No games yet. I am thinking of a number: can you find it?")
STREAK_LEGEND = translatable("The table gives streaks as current/best.")
HELP = translatable(
    "Best play is how often perfect guessing would have won the same games. Games with a hint or"
    " a seed count as played and won, but do not extend a streak."
)
DELETE_ALL = translatable("Delete every saved game and all statistics, for good?")
DELETED = translatable("The statistics are reset.")
NOT_DELETED = translatable("Nothing was deleted.")
MAX_BARS = 10  # in the histogram


class TableRow(NamedTuple):
    """One level in the table of statistics, as text."""

    level: str
    played: str
    won: str
    unfinished: str
    win_rate: str
    best_play_rate: str
    streak: str
    skill: str


HEADINGS = TableRow(
    level=translatable("Level"),
    played=translatable("Played"),
    won=translatable("Won"),
    unfinished=translatable("Unfinished"),
    win_rate=translatable("Win rate"),
    best_play_rate=translatable("Best play"),
    streak=translatable("Streak"),
    skill=translatable("Skill"),
)


class HistogramBar(NamedTuple):
    """How many games were won with one number of guesses, such as "7", or a few, such as "7-8"."""

    guesses: str
    wins: int


def lesson_is_kept() -> str:
    """Say that the site's Delete all leaves the lesson's code, and how to delete that too."""
    return tr(
        'Deleting your games does not delete your code in "{lesson}". To delete the code, go'
        ' there and choose "{button}".',
        lesson=tr("Write a bot"),
        button=tr("Start again"),
    )


def table_row(title: str, stats: ModeStats) -> TableRow:
    return TableRow(
        level=tr(title),
        played=str(stats.played),
        won=str(stats.won),
        unfinished=str(stats.unfinished),
        win_rate="-" if stats.win_rate is None else format_chance(stats.win_rate),
        best_play_rate="-" if stats.best_play_rate is None else format_chance(stats.best_play_rate),
        streak=f"{stats.streak.current}/{stats.streak.best}",
        skill="-" if stats.mean_skill is None else format_percent(stats.mean_skill),
    )


def histogram(stats: ModeStats) -> list[HistogramBar]:
    """Count the wins by the guesses that they took. If there are many counts, they share bars."""
    most_guesses = max(stats.wins_by_guesses, default=0)
    counts_per_bar = max(1, ceil(most_guesses / MAX_BARS))
    bars = []
    for first in range(1, most_guesses + 1, counts_per_bar):
        last = first + counts_per_bar - 1
        label = str(first) if first == last else f"{first}-{last}"
        wins = sum(stats.wins_by_guesses[guesses] for guesses in range(first, last + 1))
        bars.append(HistogramBar(label, wins))
    return bars


def sentences(title: str, stats: ModeStats) -> list[str]:
    """Say one level's row of the table in sentences, for line mode."""
    lines = [
        plural(
            "{title}: you won {won} of {count} game.",
            "{title}: you won {won} of {count} games.",
            stats.played,
            title=tr(title),
            won=format_count(stats.won),
        )
    ]
    if stats.played:
        lines += _about_finished_games(stats, table_row(title, stats))
    if stats.unfinished:
        lines.append(
            plural(
                "You left {count} game unfinished.",
                "You left {count} games unfinished.",
                stats.unfinished,
            )
        )
    return lines


def _about_finished_games(stats: ModeStats, row: TableRow) -> list[str]:
    lines = [
        tr(
            "That is {rate}, where best play wins {best}.",
            rate=row.win_rate,
            best=row.best_play_rate,
        )
    ]
    bars = [
        tr("{wins} in {guesses}", wins=format_count(bar.wins), guesses=bar.guesses)
        for bar in histogram(stats)
        if bar.wins
    ]
    if bars:
        lines.append(tr("By the number of guesses, you won {took}.", took=join_words(bars)))
    streak = stats.streak
    in_a_row = translatable("Your streak is {current}, and your best is {best}.")
    lines.append(tr(in_a_row, current=streak.current, best=streak.best))
    if stats.recent_skill:
        last = format_percent(stats.recent_skill[-1])
        skill = translatable("Your skill is {skill}, and was {last} in the last game.")
        lines.append(tr(skill, skill=row.skill, last=last))
    return lines


def recent_game(words: SearchWords) -> str:
    """Describe a finished game in a few words, for the list of recent games."""
    game = words.game
    skill = format_percent(game.summary.skill)
    if not game.won:
        return tr("{level}, lost, skill {skill}", level=words.level, skill=skill)
    return tr(
        "{level}, won in {turns}, skill {skill}",
        level=words.level,
        turns=len(game.turns),
        skill=skill,
    )
