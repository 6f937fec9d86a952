"""The statistics as text or JSON, and their reset."""

import json

from guess_tui.core.stats import LevelStats, Stats
from guess_tui.plain.console import YES_OR_NO, choose, pass_on_notices, say
from guess_tui.plain.exits import fail
from guess_tui.plain.guessing import review_lines
from guess_tui.state import State
from guess_tui.wording import stats as words
from guess_tui.wording.text import counted, percent, table

LONGEST_BAR = 30


def show(state: State, as_json: bool = False) -> int:
    stats = state.stats()
    pass_on_notices(state)
    if state.store.failing:
        return 1  # a page of zeros would be a lie
    if as_json:
        print(json.dumps(to_json(stats), indent=2))
    elif stats.empty:
        say(words.NO_GAMES, "Start with: guess-tui guess")
    else:
        rows = [words.figures(name, level) for name, level in stats.levels.items()]
        say(*table([words.HEADINGS, *rows]), words.STREAK_LEGEND)
        for name, level in stats.levels.items():
            show_level(name, level)
        say("", words.daily_streak(stats), words.rounds(stats))
        if recent := state.recent_games():
            say("", "Recent games (open one with: guess-tui stats --review 1)")
            say(*(f"{place}. {words.recent(game)}" for place, game in enumerate(recent, start=1)))
    return 0


def show_level(name: str, level: LevelStats) -> None:
    if level.played:
        say("", f"{name.title()}, recent skill: {' '.join(map(percent, level.recent_skill))}")
    bars = words.histogram(level)
    for label, wins in bars:
        length = -(-wins * LONGEST_BAR // max(LONGEST_BAR, *(count for _, count in bars)))
        say(f"  won in {label:>{len(bars[-1][0])}}: {wins:>3} {'#' * length}".rstrip())


def show_review(state: State, place: int) -> int:
    recent = state.recent_games()
    pass_on_notices(state)
    if state.store.failing:
        return 1
    if place > len(recent):
        return fail(
            f"There is no recent game {place}: the list has {counted(len(recent), 'game')}."
        )
    say(words.recent(recent[place - 1]), *review_lines(recent[place - 1]))
    return 0


def reset(state: State) -> int:
    if choose("Delete every saved game and all statistics, for good?", YES_OR_NO) == "no":
        say("Nothing was deleted.")
        return 0
    state.store.forget_games()
    pass_on_notices(state)
    if state.store.failing:
        return fail("Nothing was deleted.")
    say("The statistics are reset.")
    return 0


def to_json(stats: Stats) -> dict[str, object]:
    return {
        "modes": {name: level_to_json(level) for name, level in stats.levels.items()},
        "rounds": stats.rounds,
    }


def level_to_json(level: LevelStats) -> dict[str, object]:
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
