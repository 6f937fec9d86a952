"""The solution, and guesses that cannot be paid for, in a terminal and on the plain page."""

import pytest

from guess_tui.engine.errors import InputError
from guess_tui.engine.search import SOLUTION, Search
from guess_tui.engine.search_words import LIVES
from guess_tui.games import catalogue
from guess_tui.games.teasers.market import Market
from guess_tui.games.teasers.toll import Toll
from guess_tui.session.state import State
from tests.helpers import after
from tests.plain.test_page import new_state, visit

LOST_EGGS = ("play=teaser&name=eggs&level=1", "9", "5")


def press(label):
    return lambda buttons: buttons[label]


@pytest.mark.parametrize(("answer", "is_helped"), [("y", True), ("n", False)])
def test_a_lost_level_warns_before_its_solution(run, answer, is_helped):
    out = run("teaser", "eggs", typed=f"9\n5\nsolution\n{answer}\ny\n4\n7\n9\n10\n").out
    before, after_the_warning = out.split("will count as won with help")
    assert "Type solution to show the solution." in before
    assert ("4 is too low" in after_the_warning.split("Play again?")[0]) == is_helped
    assert ("You won, after seeing the solution." in out) == is_helped
    assert ("You won!" in out) != is_helped


def test_the_page_has_a_button_for_the_solution_and_saves_nothing_before_a_yes(store):
    state = new_state(store)
    page = visit(*LOST_EGGS, press("Show the solution"), state=state)
    assert "won with help" in page.last
    assert not state.recent_games()[0].saw_solution
    page = visit(*LOST_EGGS, press("Show the solution"), press("Yes"), state=state)
    assert "10 is correct" in page.last


@pytest.mark.parametrize("level", [1, 2, 3])
@pytest.mark.parametrize("seed", range(8))
def test_the_game_after_the_solution_gives_the_solutions_answers(level, seed):
    game = Search(Market.at_level(level), str(seed))
    while not game.over:
        game = game.play(game.possible.high)
    solution = game.solution()
    following = after(game.play(SOLUTION).next_round("another"), *solution.guesses)
    assert following.turns == solution.turns


def test_a_guess_that_cannot_be_paid_for_costs_nothing(run):
    refusal = "Guessing 3 costs 9 coins, but you have 5. Choose a cheaper number."
    printed = run("teaser", "market", "--level", 1, typed="3\n").out
    for said in (printed, visit("play=teaser&name=market&level=1", "3").last):
        assert "Coins 5/5" in said.split(refusal)[1]


def test_with_one_number_left_the_refusal_does_not_ask_for_a_cheaper_one():
    game = after(Search(Toll.at_level(1), "a"), 5, 7)
    with pytest.raises(InputError, match=r"costs 1 coin, but you have 0\. Only one number fits"):
        State().start(game).play(1)


def test_a_refusal_names_what_the_game_is_paid_with(monkeypatch):
    game = Search(Toll.at_level(1), "a").play(5)
    monkeypatch.setattr(type(catalogue.words_for(game)), "UNIT", LIVES)
    with pytest.raises(InputError, match="costs 8 lives, but you have 7"):
        State().start(game).play(8)
