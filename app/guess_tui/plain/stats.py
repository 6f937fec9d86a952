"""What the saved games add up to: the statistics, as text or JSON, and the calendar."""

import json
from collections.abc import Mapping, Sequence
from datetime import date, timedelta

from guess_tui.engine import stats_words as words
from guess_tui.engine.language import plural, simplify_text, tr
from guess_tui.engine.parsing import parse_day
from guess_tui.engine.search import Search
from guess_tui.engine.stats import ModeStats
from guess_tui.engine.text import join_words, weekday_name
from guess_tui.games import catalogue, day_words
from guess_tui.games.calendar import Calendar
from guess_tui.games.entry import MenuOption
from guess_tui.games.request import Request
from guess_tui.games.teasers.shared import progress
from guess_tui.games.teasers.shared.rules import LEVELS, mode_of
from guess_tui.plain.console import converse, say
from guess_tui.plain.conversation import (
    NO,
    YES,
    Conversation,
    Either,
    Option,
    Question,
    Said,
    Styled,
    Table,
    ask_for,
    choose,
    choose_item,
)
from guess_tui.plain.exits import fail
from guess_tui.plain.search import SearchTalk
from guess_tui.session.state import State

RECENT_DAYS = 7


def show_json(state: State) -> int:
    return show_if_read(state, json.dumps(to_json(state.stats_by_mode()), indent=2).splitlines())


def show_if_read(state: State, said: Sequence[Said]) -> int:
    if state.store.failing:
        return 1  # a page of zeros would be a lie, and the store's own notice says why
    say(*said)
    return 0


def show_review(state: State, place: int) -> int:
    recent = state.recent_games()
    if place <= len(recent):
        return show_if_read(state, review(state, recent[place - 1]))
    if state.store.failing:
        return 1
    return fail(
        plural(
            "There is no recent game {place}: the list has {count} game.",
            "There is no recent game {place}: the list has {count} games.",
            len(recent),
            place=place,
        )
    )


def reset(state: State) -> int:
    """Ask, and then delete every game, with the files in which faults have left games."""
    state.store.rows()  # finds any damage now, so that the question can name the damaged file
    leftovers = state.store.leftover_files()
    notes = [tr("This will also delete the games in {path}", path=path) for path in leftovers]
    if not converse(confirm_reset(notes)):
        say(tr(words.NOT_DELETED))
        return 0

    games_are_deleted = state.saver.forget_games()
    remaining = state.store.leftover_files()
    if not games_are_deleted:
        deleted = [str(path) for path in leftovers if path not in remaining]
        if deleted:
            return fail(tr("Only these files were deleted: {paths}", paths=", ".join(deleted)))
        return fail(tr(words.NOT_DELETED))
    say(tr(words.DELETED))
    for path in remaining:
        fail(tr("This file could not be deleted, and may still hold games: {path}", path=path))
    return 1 if remaining else 0


def confirm_reset(notes: Sequence[str] = ()) -> Conversation[bool]:
    """Ask whether to delete every game. The notes, already translated, come before the question."""
    yield from notes
    return (yield from choose(tr(words.DELETE_ALL), [YES, NO]))


def statistics(state: State) -> list[Said]:
    records = state.stats_by_mode()
    if not catalogue.has_counted_games(records):
        return [tr(words.NO_GAMES), Either(console=[tr("Start with: guess-tui guess")])]
    levels = [(name, records[mode]) for mode, name in catalogue.TABLE_TITLES.items()]
    levels = [(name, level) for name, level in levels if level.has_games]
    said: list[Said] = [" ".join(words.sentences(*level)) for level in levels]
    if levels:
        rows = [words.table_row(*level) for level in levels]
        said.append(Either(page=[Table(tr(words.STREAK_LEGEND), rows, [*map(tr, words.HEADINGS)])]))
    said += catalogue.other_games_sentences(records)
    if recent := [catalogue.words_for(game) for game in state.recent_games()]:
        how = Either(
            [tr("These are your recent games. To review the first: guess-tui stats --review 1")],
            [tr("These are your recent games. To review one, type its number.")],
        )
        said += [
            "",
            how,
            *(f"{n}. {words.recent_game(it)}." for n, it in enumerate(recent, start=1)),
        ]
    return said


def review(state: State, game: Search) -> list[str]:
    talk = SearchTalk(state, state.start(game))
    return [f"{words.recent_game(talk.words)}.", *talk.review(), "", *talk.figures()]


def recent_days(today: date) -> dict[date, str]:
    days = (today - timedelta(ago) for ago in range(RECENT_DAYS))
    return {
        day: day_words.relative_day_name(day, today) or weekday_name(day).capitalize()
        for day in days
    }


def standings(calendar: Calendar, day: date) -> list[str]:
    return [tr(day_words.STATUS_NAMES[calendar.status(mode, day)]) for mode in calendar.series]


def recent_puzzles(state: State) -> list[Said]:
    calendar, days = state.calendar(), recent_days(state.today())
    series = calendar.series.values()
    how = tr(
        "To play one, give {commands} a date, as in: guess-tui daily --date {day}",
        commands=join_words((each.command_line for each in series), "or"),
        day=[*days][1],
    )
    table = Table(
        tr("The last seven days"),
        [(name, *standings(calendar, day)) for day, name in days.items()],
        [tr("Day"), *(tr(each.title) for each in series)],
    )
    sentences = (Styled("unseen", day_words.day_sentence(calendar, day)) for day in days)
    return [*sentences, Either([how], [table])]


def choose_puzzle(state: State) -> Conversation[Request]:
    """Of any day. A terminal has --date for this."""
    calendar, today = state.calendar(), state.today()
    days = [Option(None, str(day), label=name) for day, name in recent_days(today).items()]
    by_name = {simplify_text(name): day for day, name in recent_days(today).items()}
    how = tr("Type today, yesterday, or any date, such as {day}.", day=days[2].key)
    yield how
    day = yield from ask_for(
        Question(tr("Which day?"), days),
        how,
        lambda typed: by_name.get(simplify_text(typed)) or parse_day(typed, today),
    )
    puzzles = zip(calendar.series.items(), standings(calendar, day), strict=True)
    items = [
        MenuOption(mode, str(place), series.title, f"{standing.capitalize()}.")
        for place, ((mode, series), standing) in enumerate(puzzles, start=1)
    ]
    mode = yield from choose_item(tr("Which puzzle of {day}?", day=day), items)
    return calendar.series[mode].request._replace(date=day, shows_last_try=True)


def to_json(records: Mapping[str, ModeStats]) -> dict[str, object]:
    return {
        "modes": {mode: level_to_json(records[mode]) for mode in catalogue.TABLE_TITLES},
        "rounds": {mode: records[mode].played for mode in catalogue.ROUND_TITLES},
        "magician_best_run": records["magician"].streak.best,
        "teasers": {item.id: teaser_to_json(item.id, records) for item in progress.TEASER_ITEMS},
        **{
            f"todays_{series.name}": days_to_json(records[series.mode])
            for series in catalogue.SERIES.values()
            if series.can_retry
        },
    }


def days_to_json(days: ModeStats) -> dict[str, object]:
    return {
        "tries": days.played,
        "solved": days.won,
        "current_streak": days.streak.current,
        "best_streak": days.streak.best,
    }


def teaser_to_json(name: str, records: Mapping[str, ModeStats]) -> dict[str, object]:
    games = [records[mode_of(name, level)] for level in (0, *LEVELS)]
    return {
        "played": sum(record.played for record in games),
        "won": sum(record.won for record in games),
        "unfinished": sum(record.unfinished for record in games),
        "levels_solved": progress.solved_levels(name, records.__getitem__),
    }


def level_to_json(level: ModeStats) -> dict[str, object]:
    def rounded(share: float | None) -> float | None:
        return None if share is None else round(share, 4)

    return {
        "played": level.played,
        "won": level.won,
        "unfinished": level.unfinished,
        "win_rate": rounded(level.win_rate),
        "best_play_rate": rounded(level.best_play_rate),
        "current_streak": level.streak.current,
        "best_streak": level.streak.best,
        "wins_by_guesses": dict(sorted(level.wins_by_guesses.items())),
        "mean_skill": rounded(level.mean_skill),
        "recent_skill": [rounded(skill) for skill in level.recent_skill],
    }
