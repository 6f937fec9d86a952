"""Market, against a brute force and rules of thumb that share no code with it."""

import json
import random
import re
from dataclasses import replace
from datetime import timedelta
from functools import cache
from itertools import count
from math import inf

import pytest

from guess_tui.engine.search import Search
from guess_tui.engine.span import Answer
from guess_tui.games.catalogue import SERIES
from guess_tui.games.day_words import result_to_share
from guess_tui.games.request import Request
from guess_tui.games.teasers.market import Market
from guess_tui.games.teasers.toll import Toll
from guess_tui.session.state import State
from tests.helpers import NEW_YEAR, best_play, lose, play_out


@cache
def year():
    return [SERIES["market-day"].game(NEW_YEAR + timedelta(days)) for days in range(365)]


def brute_force(prices, eggs):
    """The par and the safe first guesses, by trying every purse on every set of secrets."""

    @cache
    def can_win(secrets, eggs, purse):
        return any(wins_with(guess, secrets, eggs, purse) for guess in secrets)

    def wins_with(guess, secrets, eggs, purse):
        left = purse - prices[guess - 1]
        below, above = (tuple(s for s in secrets if side * (s - guess) > 0) for side in (-1, 1))
        return all(
            left >= 0 and whole > 0 and can_win(side, whole, left)
            for side, whole in ((below, eggs - 1), (above, eggs))
            if side
        )

    start = tuple(range(1, len(prices) + 1)), eggs or inf
    par = next(purse for purse in count() if can_win(*start, purse))
    return par, [guess for guess in start[0] if wins_with(guess, *start, par)]


def figures(market):
    return market.budget, market.best_guesses(market.start)


def test_the_levels_and_toll():
    assert list(map(figures, Market.levels())) == [(5, [2, 4]), (9, [5]), (12, [3])]
    assert Market.from_prices(range(1, 21)).budget == Toll.at_level(3).budget == 49


@pytest.mark.parametrize("eggs", [0, 2, 3])
def test_it_agrees_with_the_brute_force_and_sound_play_wins(eggs):
    dice = random.Random(eggs)
    for number in range(80):
        prices = [dice.randint(1, dice.choice([3, 9, 30])) for _ in range(dice.randint(2, 10))]
        market = Market.from_prices(prices, eggs)
        assert figures(market) == brute_force(prices, eggs), market
        game = Search(market, str(number))
        while not game.over:
            game = game.play(dice.choice(market.best_guesses(game.possible)))
        assert (game.won, game.budget_left) == (True, 0)


def test_the_seed_breaks_a_full_tie():
    games = (best_play(Search(Market.from_prices([5, 1, 5]), str(seed))) for seed in range(20))
    assert {game.secret for game in games} == {1, 3}


@pytest.mark.slow
def test_each_day_has_its_own_with_one_safe_first_guess_and_the_week_grows():
    assert len({game.rules.prices for game in year()}) == 365
    week = [(8, 0), (9, 0), (10, 0), (11, 0), (12, 0), (10, 2), (12, 2)]
    for game in year():
        market = game.rules
        assert (len(market.prices), market.eggs) == week[game.day.weekday()]
        assert set(market.prices) <= set(range(1, 10))
        assert len(market.best_guesses(market.start)) == 1


@pytest.mark.parametrize("days", range(14))
def test_a_days_puzzle_agrees_with_the_brute_force_and_has_one_safe_first_guess(days):
    market = SERIES["market-day"].game(NEW_YEAR + timedelta(days)).rules
    par, safe_guesses = brute_force(market.prices, market.eggs)
    assert figures(market) == (par, safe_guesses)
    assert len(safe_guesses) == 1


def choice(score, prices, left):
    middle = (left.low + left.high) / 2
    return min(left.numbers, key=lambda n: (score(prices, left, n), abs(n - middle)))


def is_plain(left):
    return left.size <= 3 or left.eggs <= 1


def wins(score, market, seed):
    game, prices = Search(market, seed), dict(enumerate(market.prices, start=1))
    while not game.over:
        left = game.possible
        game = game.play(market.best_guess(left) if is_plain(left) else choice(score, prices, left))
    return game.won


def total(prices, low, high):
    return sum(prices[number] for number in range(low, high + 1))


THUMBS = {
    "the middle": lambda prices, left, n: n != (left.low + left.high) // 2,
    "rounding up": lambda prices, left, n: n != (left.low + left.high + 1) // 2,
    "the cheapest inside": lambda prices, left, n: prices[n] + 99 * (n in (left.low, left.high)),
    "near the middle": lambda prices, left, n: (
        prices[n] + 99 * (abs(2 * n - left.low - left.high) > 2)
    ),
    "balance": lambda prices, left, n: abs(
        total(prices, left.low, n - 1) - total(prices, n + 1, left.high)
    ),
}


def sides(left, n):
    return [replace(left, high=n - 1, eggs=left.eggs - 1), replace(left, low=n + 1)]


def looking_ahead(thumb):
    def cost(prices, left):
        if left.size < 2:
            return 0
        if is_plain(left):
            return min(score(prices, left, n) for n in left.numbers[: 1 if left.eggs == 1 else 3])
        return score(prices, left, choice(thumb, prices, left))

    def score(prices, left, n):
        return prices[n] + max(cost(prices, side) for side in sides(left, n))

    return score


def estimating(share):
    return lambda prices, left, n: (
        prices[n] + share * max(total(prices, side.low, side.high) for side in sides(left, n))
    )


OTHERS = {
    **{f"ahead, then {name}": looking_ahead(thumb) for name, thumb in THUMBS.items()},
    **{f"price and 1/{part} of a side": estimating(1 / part) for part in (1, 2, 3, 4)},
    "the third": lambda prices, left, n: n != left.low + 2,
    "the cheapest": lambda prices, left, n: prices[n],
    "a third of the way": lambda prices, left, n: prices[n] + abs(n - left.low - left.size / 3),
}


@pytest.mark.slow
@pytest.mark.parametrize("name", THUMBS)
def test_a_rule_of_thumb_loses_every_day_however_ties_fall(name):
    assert not [m.day for m in year() for seed in (m.key, "a") if wins(THUMBS[name], m.rules, seed)]


@pytest.mark.slow
@pytest.mark.parametrize("name", OTHERS)
def test_no_other_rule_wins_three_days_in_ten(name):
    assert sum(wins(OTHERS[name], day.rules, day.key) for day in year()) <= 0.3 * 365


@pytest.mark.slow
def test_mondays_yields_to_looking_one_guess_ahead():
    mondays = [game for game in year() if game.day.weekday() == 0]
    assert all(
        wins(OTHERS["ahead, then near the middle"], each.rules, each.key) for each in mondays
    )


@pytest.mark.parametrize(
    "typed",
    [["6,1,9,2"], ["6, 1, 9, 2"], ["6,", "1,", "9,", "2"], ["6", "1", "9", "2"], ["06,1,9,2,"]],
    ids=str,
)
def test_a_teacher_sets_the_prices(run, typed):
    status, out, _ = run("teaser", "market", "--prices", *typed, "--eggs", "2", typed="2\n")
    assert status == 0
    assert "1 costs 6, 2 costs 1, 3 costs 9, 4 costs 2." in out
    assert "Coins 3/3, Eggs 2/2" in out
    assert "3 costs 9, 4 costs 2.\nCoins 2/3, Eggs 2/2" in run("resume").out


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--prices", "6,x,2"], 'Price 2: "x" is not a number. Choose one from 1 to 99.'),
        (["--prices", "6,100"], "Price 2: 100 is not allowed. Choose a number from 1 to 99."),
        (["--prices", "0,1"], "Price 1: 0 is not allowed"),
        (["--prices", "6,,2"], "Price 2: Type a number"),
        (["--prices", "1,2.5"], "Price 2: 2.5 is not a whole number"),
        (["--prices", "6"], "2 to 20 prices, but you gave 1."),
        (["--prices", ""], "2 to 20 prices, but you gave 0."),
        (["--prices", "1," * 21], "2 to 20 prices, but you gave 21."),
        (
            ["--prices", "1,2", "--eggs", "0"],
            "Eggs: 0 is not allowed. Choose a number from 2 to 3.",
        ),
        (["--eggs", "2"], "--eggs needs --prices too"),
        (["--prices", "1,2", "--level", "1"], "--level and --prices cannot go together"),
        (["--seed", "a", "--date", "today"], "--seed and --date cannot go together"),
        (["--range", "1-9"], "market has no --range"),
    ],
)
def test_a_bad_list_is_refused_with_its_cause(run, flags, cause):
    status, _, err = run("teaser", "market", *flags)
    assert (status, cause in err) == (2, True), err


def test_line_mode_gives_the_prices_with_the_aids_off(run):
    assert "1 costs 4, 2 costs 2, 3 costs 9" in run("teaser", "market", "--no-aids").out


def todays(store):
    state = State(store, today=lambda: NEW_YEAR)
    return state, state.open(Request("teaser", name="market", date=NEW_YEAR))


def test_the_review_holds_back_what_was_safe_until_the_day_is_solved(run):
    market = ("teaser", "market", "--date", "2026-01-05")
    rules = Market.for_day(NEW_YEAR.replace(2026, 1, 5))
    out = run(*market, typed="\n".join([*map(str, range(8, 0, -1)), "r", "s"])).out
    for said in (out, run("stats", "--review", "1").out):
        assert "After turn 1, you could no longer win. Go back and try the puzzle again." in said
        assert "The best guess was" not in said
        assert ("You had" in said, "If you had guessed" in said) == (True, False)
    won = best_play(Search(rules, "market-day-2026-01-05-2"))
    assert (
        "You solved the puzzle of 2026-01-05 in 2"
        in run(*market, typed="\n".join(map(str, won.guesses))).out
    )
    assert f"With a guess of {won.guesses[0]}," in run("stats", "--review", "2").out
    days = json.loads(run("stats", "--json").out)["todays_market"]
    assert days == {"tries": 2, "solved": 1, "current_streak": 0, "best_streak": 0}


@pytest.mark.parametrize(
    ("first", "is_helped"), [([], False), (["hint"], True), ([1, "hint"], False)]
)
def test_a_hint_that_gave_a_guess_marks_the_days_win_in_any_later_try(store, first, is_helped):
    lose(todays(store)[1], *first)
    lose(todays(store)[1])
    state, current = todays(store)
    play_out(current, *best_play(current.game).guesses)
    line = result_to_share(current.game)[0]
    hint = "  (with help)" if is_helped else ""
    assert line == f"guess-tui teaser 2027-01-01  Market  solved in 3 tries{hint}"
    assert todays(store)[1].game == current.game
    assert state.mode_stats("market-day").streak.current == (not is_helped)
    assert not state.mode_stats("today").has_games


@pytest.mark.parametrize("eggs", [0, 2])
def test_a_hints_sum_comes_to_the_par(eggs):
    dice = random.Random(eggs)
    for _ in range(40):
        prices = [dice.randint(1, 9) for _ in range(dice.randint(4, 9))]
        game = Search(Market.from_prices(prices, eggs), "any").play("hint")
        guess, price, *rest = map(int, re.findall(r"\d+", game.rules.words(game).hint()))
        assert (price, price + sum(rest)) == (prices[guess - 1], brute_force(prices, eggs)[0])


def test_a_bot_is_told_the_eggs_that_are_still_whole():
    market = Market.from_prices([3, 1, 4, 1, 5], eggs=3)
    low, high = (market.start.after(3, answer) for answer in (Answer.TOO_LOW, Answer.TOO_HIGH))
    assert [market.bot_facts(each)["eggs"] for each in (market.start, low, high)] == [3, 3, 2]
    assert "eggs" not in Market.from_prices([3, 1]).bot_facts(Market.from_prices([3, 1]).start)
