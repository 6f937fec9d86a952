"""Choosing, keeping and counting the teasers."""

import json
from datetime import timedelta

import pytest

from guess_tui.engine.search import HINT
from guess_tui.engine.span import Answer, Span
from guess_tui.engine.text import join_words
from guess_tui.games.request import Request
from guess_tui.games.teasers.shared.entry import TEASERS_BY_NAME
from guess_tui.session.state import State
from tests.helpers import NEW_YEAR, best_play, halving, play_out, state_with

NAMES = join_words(TEASERS_BY_NAME, "or")


def teaser(state, name, **choices):
    return state.open(Request("teaser", name=name, **choices))


def solve(current):
    return play_out(current, *best_play(current.game).guesses)


def lose(current):
    return play_out(current, *halving(current.game).guesses)


def on_day(store, days):
    return State(store, today=lambda: NEW_YEAR + timedelta(days))


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("egs", f'no teaser called "egs". Choose {", ".join(TEASERS_BY_NAME)} or today.'),
        ("eggs --level 4", "4 is not allowed. Choose a number from 1 to 3."),
        ("eggs --level two", "1 to 3"),
        ("eggs --range 1-101", "2 to 100 numbers, not 101"),
        ("fibber --range 1-32", "2 to 31 numbers, not 32"),
        ("gaps --range 1-10", "gaps has no --range. Choose --level 1, 2 or 3, or a --seed."),
        ("--level 2", f"Choose {NAMES}."),
        ("today --seed a", f"--seed does not work with today's teaser. Choose {NAMES}."),
        ("toll --seed a --level 1", "Use only one of --level, --range or --seed."),
        ("toll --range 1-9 --seed a", "Use only one of --level, --range or --seed."),
    ],
)
def test_a_bad_request_gets_the_choices_and_status_2(run, words, message):
    result = run("teaser", *words.split())
    assert (result.status, result.out) == (2, "")
    assert message in result.err


def test_a_range_of_ones_own_keeps_the_tables_rule(store):
    current = play_out(teaser(State(store), "eggs", range=Span(1, 36)), 8)
    assert (current.game.rules.budget, current.game.rules.eggs) == (8, 2)
    assert State(store).resume().game == current.game


def test_a_saved_teaser_too_wide_to_search_is_passed_over(store):
    play_out(teaser(State(store), "fibber"), 3)
    store.write(lambda db: db.execute("UPDATE games SET setup = json_set(setup, '$.high', 900)"))
    assert State(store).resume() is None


def test_with_no_level_it_is_the_first_not_solved_without_a_hint(store):
    state = state_with(store=store)
    solve(play_out(teaser(state, "toll"), HINT))
    lose(teaser(state, "toll"))
    solve(teaser(state, "toll", level=2))
    opened = [solve(teaser(state, "toll")).game.mode for _ in range(3)]
    lose(teaser(state, "toll", level=1))  # a later loss takes no tick away
    assert [*opened, teaser(state, "toll").game.mode] == ["toll-1", "toll-3", "toll", "toll"]


def test_todays_is_tried_until_it_is_solved_and_then_stays_solved(store):
    first = lose(teaser(on_day(store, 0), "today"))
    state = on_day(store, 0)
    second = lose(teaser(state, "today"))
    state.start_next_round(second)
    play_out(second, second.game.rules.best_guess(second.game.possible))
    third = teaser(on_day(store, 0), "today")
    assert (third.game, third.game.rules.start) == (second.game, first.game.rules.start)
    play_out(third, *best_play(third.game).guesses[1:])
    done = teaser(on_day(store, 0), "today").game
    assert (done.won, done.attempt) == (True, 3)


def test_a_lost_try_does_not_end_the_streak_but_an_unsolved_day_does(store):
    for days in (0, 1):
        lose(teaser(on_day(store, days), "today"))
        solve(teaser(on_day(store, days), "today"))
    lose(teaser(on_day(store, 2), "today"))
    assert [on_day(store, days).mode_stats("today").streak for days in (2, 3)] == [(2, 2), (0, 2)]


def test_the_statistics_have_them_under_new_keys(run, store):
    state = State(store)
    solve(teaser(state, "eggs", level=2))
    solve(teaser(state, "eggs", seed="a"))
    lose(teaser(state, "eggs"))
    play_out(teaser(state, "toll"), 5)
    lose(teaser(state, "today"))
    solve(teaser(state, "today"))
    stats = json.loads(run("stats", "--json").out)
    assert list(stats["modes"]) == ["easy", "hard", "expert", "custom", "daily"]
    assert stats["teasers"]["eggs"] == {
        "played": 3,
        "won": 2,
        "unfinished": 0,
        "levels_solved": [2],
    }
    assert stats["teasers"]["toll"]["unfinished"] == 1
    assert stats["todays_teaser"] == {
        "tries": 2,
        "solved": 1,
        "current_streak": 1,
        "best_streak": 1,
    }
    assert (
        f"you won 3 of 5 games, and solved 1 of {3 * len(TEASERS_BY_NAME)} levels"
        in run("stats").out
    )


@pytest.mark.parametrize(
    ("name", "seed", "field", "value"),
    [("lopsided", "2", "dear", Answer.TOO_LOW), ("eggs", "1", "eggs", 3)],
)
def test_a_resumed_teaser_keeps_what_sets_it_apart(store, name, seed, field, value):
    teaser(State(store), name, seed=seed).play(HINT)
    assert getattr(State(store).resume().game.rules, field) == value


def test_games_that_could_not_be_saved_still_earn_their_ticks_and_streaks(store, home):
    home.write_text("in the way")
    state = state_with(store=store)
    solve(teaser(state, "toll"))
    solve(teaser(state, "today"))
    assert store.failing
    assert (teaser(state, "toll").game.mode, state.mode_stats("today").streak) == ("toll-2", (1, 1))
