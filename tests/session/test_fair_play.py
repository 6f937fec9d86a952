"""Praise is earned, and no choice leads to a dead end."""

import random
from datetime import timedelta

import pytest

from guess_tui.engine.errors import InputError
from guess_tui.engine.review import Grade, review
from guess_tui.engine.search import HINT, SOLUTION, Search
from guess_tui.games import catalogue
from guess_tui.games.calendar import DayStatus
from guess_tui.games.request import Request
from guess_tui.games.teasers import TEASERS
from guess_tui.session.state import State
from tests.helpers import NEW_YEAR, after, best_play, daily_game, guessing, play_out, state_with

YESTERDAY = NEW_YEAR - timedelta(days=1)


def teaser(state, name, **flags):
    return state.open(Request("teaser", name=name, **flags))


def win(current):
    while not current.game.over:
        current.play(current.game.rules.best_guess(current.game.possible))
    assert current.game.won
    return current


def lose_eggs(current):
    while not current.game.over:
        current.play(current.game.possible.high)
    assert not current.game.won
    return current


def outcome(game):
    return catalogue.words_for(game).ending().outcome


def test_a_guess_on_the_last_life_has_no_grade_and_no_part_in_the_skill():
    game = after(daily_game(NEW_YEAR), 1, 2, 3, 4, 5, 6, 7)
    *earlier, last = review(game)
    assert (last.grade, last.skill, last.turn.before.size) == (Grade.NO_GRADE, None, 94)
    assert game.summary.skill == pytest.approx(sum(each.skill for each in earlier) / 6)


def test_a_guess_that_was_ruled_out_is_graded_even_when_the_others_are_equal():
    game = after(daily_game(NEW_YEAR), 2, 3, 4, 5, 6, 7, 1)
    assert review(game)[-1].skill == 0


@pytest.mark.parametrize("kind", TEASERS, ids=lambda kind: kind.__name__)
def test_in_a_teaser_a_best_guess_has_a_grade_only_if_another_was_worse(kind):
    rules = kind.at_level(1)
    for each in review(best_play(Search(rules, "a"))):
        possible = each.turn.before
        costs = {rules.worst_case_cost_of(possible, guess) for guess in possible.numbers}
        is_every_guess_best = costs == {rules.worst_case_cost(possible)}
        assert each.grade is (Grade.NO_GRADE if is_every_guess_best else Grade.BEST)


def test_a_game_with_no_graded_guess_is_left_out_of_the_mean_skill(store):
    state = state_with(37, store)
    play_out(state.open(Request("guess", lives=1)), 1)
    assert (state.mode_stats("custom").played, state.mode_stats("custom").mean_skill) == (1, None)
    play_out(state.open(Request("guess", lives=2)), 50, 1)
    assert state.mode_stats("custom").mean_skill == 1


def test_the_ending_names_only_help_that_was_given():
    past_day = daily_game(YESTERDAY)
    assert outcome(best_play(past_day.play(SOLUTION))) == "You won, after seeing the solution."
    assert outcome(guessing(37, HINT, 37)) == "You won, with a hint!"
    assert outcome(after(daily_game(NEW_YEAR), HINT, 1, 2, 3, 4, 5, 6, 7)) == "You lost."


def test_a_guess_that_cannot_be_paid_for_is_refused_at_no_cost(store):
    current = teaser(State(store), "market", level=1)
    with pytest.raises(InputError, match="3 costs 9 coins, but you have 5"):
        current.play(3)
    assert current.game.moves == ()
    assert current.game.play(3).over  # as it still is for a bot, and in a game that was saved


@pytest.mark.parametrize("name", ["toll", "market"])
@pytest.mark.parametrize("level", [1, 2, 3])
def test_coins_run_out_only_when_no_possible_number_can_be_paid_for(name, level):
    chance = random.Random(level)
    for _ in range(10):
        current = teaser(State(), name, level=level)
        for _ in range(500):
            before = current.game
            try:
                current.play(chance.choice(before.rules.span.numbers))
            except InputError:
                continue
            if current.game.over:
                break
        assert current.game.over
        if current.game.budget_left < 0:
            assert before.possible.size > 1
            assert (
                min(map(before.rules.cost_of_a_miss, before.possible.numbers)) > before.budget_left
            )


def test_a_lost_teaser_offers_its_solution_but_no_other_game_does():
    state = state_with()
    current = teaser(state, "eggs", level=1)
    assert not state.offers_solution(current.game)
    assert state.offers_solution(lose_eggs(current).game)
    assert not state.offers_solution(win(teaser(state, "eggs", level=1)).game)
    assert not state.offers_solution(guessing(100, *range(1, 11)))
    assert not state.offers_solution(lose_eggs(teaser(state, "eggs", level=1)).game.solution())


@pytest.mark.parametrize("flags", [{"level": 1}, {"seed": "4b"}], ids=str)
def test_after_the_solution_every_later_win_of_that_puzzle_is_helped(store, flags):
    begun_earlier = teaser(State(store), "eggs", **flags)
    begun_earlier.play(begun_earlier.game.rules.best_guess(begun_earlier.game.possible))
    lose_eggs(teaser(State(store), "eggs", **flags)).play(SOLUTION)
    assert win(State(store).resume()).game.helped
    again = teaser(State(store), "eggs", **flags)
    assert State(store).resume() is None
    assert win(again).game.helped
    assert not win(teaser(State(store), "eggs", level=2)).game.helped
    assert not win(teaser(State(store), "eggs", seed="other")).game.helped


def test_a_level_that_was_won_after_its_solution_leads_on_to_the_next(store):
    state = State(store)
    current = lose_eggs(teaser(state, "eggs"))
    current.play(SOLUTION)
    assert teaser(state, "eggs").game.mode == "eggs-1"
    state.start_next_round(current)
    state.start_next_round(win(current))
    assert current.game.mode == teaser(state, "eggs").game.mode == "eggs-2"
    assert not state.mode_stats("eggs-1").solved


@pytest.mark.parametrize("mode", catalogue.SERIES)
def test_only_looking_at_a_solution_begins_no_game(store, mode):
    state = state_with(37, store)
    easy = play_out(state.open(Request("guess", "easy")), 50)
    request = catalogue.SERIES[mode].request._replace(date=YESTERDAY)
    state.open(request).play(SOLUTION)
    assert state.resume().key == easy.key
    assert state.mode_stats(mode).unfinished == 0
    assert state.calendar().status(mode, YESTERDAY) is DayStatus.UNTRIED
    assert win(state.open(request)).game.helped


@pytest.mark.parametrize("mode", catalogue.SERIES)
def test_a_hint_begins_a_past_days_game(store, mode):
    state = state_with(37, store)
    current = state.open(catalogue.SERIES[mode].request._replace(date=YESTERDAY))
    current.play(HINT)
    assert state.resume().key == current.key
    assert state.calendar().status(mode, YESTERDAY) is DayStatus.BEGUN


def test_the_streak_counts_days_with_any_puzzle_solved(store):
    for days, mode in enumerate(["daily", "today", "market-day", "daily"]):
        day = NEW_YEAR + timedelta(days)
        state = State(store, today=lambda day=day: day)
        win(state.open(catalogue.SERIES[mode].request._replace(date=day)))
    assert state.calendar().streak_of_days() == (4, 4)
    assert state.calendar().streak("daily") == (1, 1)
