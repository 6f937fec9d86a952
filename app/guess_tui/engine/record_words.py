"""The words of the statistics."""

from math import ceil

from guess_tui.engine.language import grouped, later, plural, tr
from guess_tui.engine.records import Record
from guess_tui.engine.search_words import SearchWords
from guess_tui.engine.text import chance, listed, percent

NO_GAMES = later("No games yet. I am thinking of a number: can you find it?")
HEADINGS = (
    *(later("Level"), later("Played"), later("Won"), later("Unfinished")),
    *(later("Win rate"), later("Best play"), later("Streak"), later("Skill")),
)
STREAK_LEGEND = later("The table gives streaks as current/best.")
HELP = later(
    "Best play is how often perfect guessing would have won the same games. Games with a hint or"
    " a seed count as played and won, but do not extend a streak."
)
DELETE_ALL = later("Delete every saved game and all statistics, for good?")
DELETED, NOT_DELETED = later("The statistics are reset."), later("Nothing was deleted.")
MOST_BARS = 10


def lesson_is_kept() -> str:
    """Say that the site's Delete all leaves the lesson's code, and how to delete that too."""
    return tr(
        'Deleting your games does not delete your code in "{lesson}". To delete the code, go'
        ' there and choose "{button}".',
        lesson=tr("Write a bot"),
        button=tr("Start again"),
    )


def figures(title: str, level: Record) -> tuple[str, ...]:
    """The values under HEADINGS."""
    return (
        tr(title),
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
    said = [
        plural(
            "{title}: you won {won} of {count} game.",
            "{title}: you won {won} of {count} games.",
            level.played,
            title=tr(title),
            won=grouped(level.won),
        )
    ]
    if level.played:
        *_, rate, best, _, skill = figures(title, level)
        said.append(tr("That is {rate}, where best play wins {best}.", rate=rate, best=best))
        if bars := [(guesses, grouped(wins)) for guesses, wins in histogram(level) if wins]:
            took = listed(tr("{wins} in {guesses}", wins=wins, guesses=it) for it, wins in bars)
            said.append(tr("By the number of guesses, you won {took}.", took=took))
        last = percent(level.recent_skill[-1])
        said += [
            tr("Your streak is {current}, and your best is {best}.", **level.streak._asdict()),
            tr("Your skill is {skill}, and was {last} in the last game.", skill=skill, last=last),
        ]
    if left := level.unfinished:
        said += [
            plural("You left {count} game unfinished.", "You left {count} games unfinished.", left)
        ]
    return said


def recent(words: SearchWords) -> str:
    game, skill = words.game, percent(words.game.summary.skill)
    said = (
        later("{level}, won in {turns}, skill {skill}")
        if game.won
        else later("{level}, lost, skill {skill}")
    )
    return tr(said, level=words.level, turns=len(game.turns), skill=skill)
