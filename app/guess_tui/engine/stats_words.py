"""The sentences and the table of the statistics. engine/stats.py works out the figures.

A ModeStats holds the figures of one level, such as Hard, and `title` is that level's name in
English. A streak is a run of wins in a row. Skill rates the guesses from 0 to 1.
"""

from math import ceil
from typing import NamedTuple

from guess_tui.engine.language import format_count, plural, tr, translatable
from guess_tui.engine.stats import ModeStats
from guess_tui.engine.text import format_chance, format_percent, join_words

NO_GAMES = translatable("No games yet. Play one, and you will see your results here.")
TABLE_CAPTION = translatable("Your results at each level")
ABOUT_SKILL = translatable("Skill is 100% if you always guess the middle of the possible numbers.")
HELP = translatable(
    "A loss ends your wins in a row. A win with help or with a game code counts as won, but it adds"
    " nothing to your wins in a row."
)
DELETE_ALL = translatable("You cannot undo this. Delete every saved game and all your statistics?")
DELETED = translatable("Your saved games and statistics are deleted.")
NOT_DELETED = translatable("Nothing was deleted.")
MAX_BARS = 10  # in the histogram
NO_FIGURE = "-"


class TableRow(NamedTuple):
    """One level in the table of statistics, as text."""

    level: str
    played: str
    won: str
    unfinished: str
    wins_in_a_row: str
    skill: str


HEADINGS = TableRow(
    level=translatable("Level"),
    played=translatable("Finished"),
    won=translatable("Won"),
    unfinished=translatable("Unfinished"),
    wins_in_a_row=translatable("Wins in a row"),
    skill=translatable("Skill"),
)


class HistogramBar(NamedTuple):
    """How many games were won with one number of guesses, such as 7, or a few, such as 7 to 8."""

    fewest_guesses: int
    most_guesses: int
    wins: int

    @property
    def label(self) -> str:
        if self.fewest_guesses == self.most_guesses:
            return str(self.most_guesses)
        return f"{self.fewest_guesses}-{self.most_guesses}"


def lesson_is_kept() -> str:
    """Say that the site's Delete all leaves the lesson's code, and how to delete that too."""
    return tr(
        'Deleting your games does not delete your code in "{lesson}". To delete the code, go'
        ' there and choose "{button}".',
        lesson=tr("Write a bot"),
        button=tr("Start again"),
    )


def table_row(title: str, stats: ModeStats) -> TableRow:
    streak = tr("{now} (record {best})", now=stats.streak.current, best=stats.streak.best)
    return TableRow(
        level=tr(title),
        played=str(stats.played),
        won=str(stats.won),
        unfinished=str(stats.unfinished),
        wins_in_a_row=streak if _has_wins_in_a_row(stats) else NO_FIGURE,
        skill=NO_FIGURE if stats.mean_skill is None else format_percent(stats.mean_skill),
    )


def _has_wins_in_a_row(stats: ModeStats) -> bool:
    """Return whether there is a streak of games to show.

    The daily puzzle's streak counts days. It is shown elsewhere, for all the puzzles of the day
    together.
    """
    return stats.streak.best > 0 and not stats.streak_counts_days


def histogram(stats: ModeStats) -> list[HistogramBar]:
    """Count the wins by the guesses that they took. If there are many counts, they share bars."""
    counts = [guesses for guesses, wins in stats.wins_by_guesses.items() if wins]
    if not counts:
        return []
    span_of_counts = max(counts) - min(counts) + 1
    counts_per_bar = ceil(span_of_counts / MAX_BARS)
    bars = []
    for first in range(min(counts), max(counts) + 1, counts_per_bar):
        last = first + counts_per_bar - 1
        wins = sum(stats.wins_by_guesses[guesses] for guesses in range(first, last + 1))
        bars.append(HistogramBar(first, last, wins))
    return bars


def win_rate_sentence(title: str, stats: ModeStats) -> str:
    """Compare the share of games won with that of perfect play. Say nothing if none is finished."""
    if stats.win_rate is None or stats.best_play_rate is None:
        return ""
    return tr(
        "{title}: you won {rate} of your games. A perfect player wins {best}.",
        title=tr(title),
        rate=format_chance(stats.win_rate),
        best=format_chance(stats.best_play_rate),
    )


def sentences(title: str, stats: ModeStats) -> list[str]:
    """Say one level's statistics in sentences, for line mode."""
    if stats.played:
        won = plural(
            "{title}: you won {won} of {count} game.",
            "{title}: you won {won} of {count} games.",
            stats.played,
            title=tr(title),
            won=format_count(stats.won),
        )
        lines = [won, *_about_finished_games(stats)]
    else:
        lines = [tr("{title}: you have not finished a game yet.", title=tr(title))]
    if stats.unfinished:
        lines.append(
            plural(
                "You left {count} game unfinished.",
                "You left {count} games unfinished.",
                stats.unfinished,
            )
        )
    return lines


def _about_finished_games(stats: ModeStats) -> list[str]:
    """Give a perfect player's rate, the guesses that the wins took, the streak and the skill."""
    best_rate = format_chance(stats.best_play_rate or 0)
    lines = [tr("A perfect player wins {best} of such games.", best=best_rate)]
    if wins := [_describe_bar(bar) for bar in histogram(stats) if bar.wins]:
        lines.append(tr("You won {games}.", games=join_words(wins)))
    if _has_wins_in_a_row(stats):
        lines.append(
            plural(
                "You now have {count} win in a row, and your record is {best}.",
                "You now have {count} wins in a row, and your record is {best}.",
                stats.streak.current,
                best=stats.streak.best,
            )
        )
    if stats.mean_skill is not None:
        lines.append(tr("Your average skill is {skill}.", skill=format_percent(stats.mean_skill)))
    return lines


def _describe_bar(bar: HistogramBar) -> str:
    """Say a bar of the histogram: "2 games in 7 guesses"."""
    guesses = plural("{label} guess", "{label} guesses", bar.most_guesses, label=bar.label)
    return plural(
        "{count} game in {guesses}", "{count} games in {guesses}", bar.wins, guesses=guesses
    )
