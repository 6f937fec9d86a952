"""The statistics as text or JSON, and their reset."""

import json
from collections.abc import Mapping

from guess_tui.engine import record_words as words
from guess_tui.engine.records import Record
from guess_tui.engine.text import counted
from guess_tui.games import catalogue
from guess_tui.games.teasers.shared import progress
from guess_tui.games.teasers.shared.rules import LEVELS, mode_of
from guess_tui.plain.console import choose, say, yes_or_no
from guess_tui.plain.exits import fail
from guess_tui.plain.search import SearchTalk
from guess_tui.session.state import State


def show(state: State, as_json: bool = False) -> int:
    records, levels = state.records(), catalogue.ROWS
    if state.store.failing:
        return 1  # a page of zeros would be a lie
    if as_json:
        print(json.dumps(to_json(records), indent=2))
    elif not catalogue.any_counted(records):
        say(words.NO_GAMES, "Start with: guess-tui guess")
    else:
        for mode, title in levels.items():
            if records[mode].begun:
                say(" ".join(words.sentences(title, records[mode])))
        say(*catalogue.totals(records))
        if recent := [catalogue.words_for(game) for game in state.recent_games()]:
            say("", "These are your recent games. To review the first: guess-tui stats --review 1")
            say(*(f"{place}. {words.recent(game)}." for place, game in enumerate(recent, start=1)))
    return 0


def show_review(state: State, place: int) -> int:
    recent = state.recent_games()
    if state.store.failing:
        return 1
    if place > len(recent):
        return fail(
            f"There is no recent game {place}: the list has {counted(len(recent), 'game')}."
        )
    talk = SearchTalk(state, state.start(recent[place - 1]))
    say(f"{words.recent(talk.words)}.", *talk.review(), "", *talk.figures())
    return 0


def reset(state: State) -> int:
    if not choose(words.DELETE_ALL, yes_or_no(True, False)):
        say(words.NOT_DELETED)
        return 0
    state.saver.forget_games()
    if state.store.failing:
        return fail(words.NOT_DELETED)
    say(words.DELETED)
    return 0


def to_json(records: Mapping[str, Record]) -> dict[str, object]:
    return {
        "modes": {mode: level_to_json(records[mode]) for mode in catalogue.ROWS},
        "rounds": {mode: records[mode].played for mode in catalogue.ROUNDS},
        "magician_best_run": records["magician"].streak.best,
        "teasers": {item.id: teaser_to_json(item.id, records) for item in progress.TEASER_ITEMS},
        **{
            f"todays_{series.name}": days_to_json(records[series.mode])
            for series in catalogue.SERIES.values()
            if series.can_retry
        },
    }


def days_to_json(days: Record) -> dict[str, object]:
    return {
        "tries": days.played,
        "solved": days.won,
        "current_streak": days.streak.current,
        "best_streak": days.streak.best,
    }


def teaser_to_json(name: str, records: Mapping[str, Record]) -> dict[str, object]:
    games = [records[mode_of(name, level)] for level in (0, *LEVELS)]
    return {
        "played": sum(record.played for record in games),
        "won": sum(record.won for record in games),
        "unfinished": sum(record.unfinished for record in games),
        "levels_solved": progress.solved_levels(name, records.__getitem__),
    }


def level_to_json(level: Record) -> dict[str, object]:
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
