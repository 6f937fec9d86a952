"""Teasers that come from a seed or a date. The samples are promised for good."""

from dataclasses import replace
from datetime import date, timedelta

import pytest

from guess_tui.engine.search import Search
from guess_tui.engine.span import Answer, Span
from guess_tui.games.teasers import ROTATION
from guess_tui.games.teasers.eggs import Eggs
from guess_tui.games.teasers.fibber import Fibber
from guess_tui.games.teasers.gaps import Gaps
from guess_tui.games.teasers.lopsided import Lopsided
from guess_tui.games.teasers.shared.entry import todays_teaser
from guess_tui.games.teasers.toll import Toll
from tests.helpers import NEW_YEAR, best_play, halving

YEAR = [NEW_YEAR + timedelta(days) for days in range(365)]


def bare(rules):
    return replace(rules, level=0, drawn_from="")


@pytest.mark.parametrize(
    ("seed", "expected"),
    [
        ("class 4b", Eggs(Span(1, 73), eggs=2)),
        (" CLASS 4B", Eggs(Span(1, 73), eggs=2)),
        ("class 4b", Lopsided(Span(1, 23), Answer.TOO_HIGH, price=3)),
        ("class 4b", Toll(Span(5, 25))),
        ("class 4b", Fibber(Span(7, 20))),
    ],
)
def test_a_seed_gives_the_same_puzzle_in_every_release(seed, expected):
    assert bare(expected.from_seed(seed)) == expected


def test_a_seed_gives_the_same_gaps_in_every_release():
    gaps = Gaps.from_seed("class 4b")
    assert (gaps.span, len(gaps.numbers), sum(gaps.numbers)) == (Span(1, 93), 31, 1787)
    assert gaps.numbers[:8] == (14, 18, 23, 26, 33, 34, 38, 40)


def test_a_date_gives_the_same_puzzle_in_every_release():
    assert [bare(todays_teaser(date(2027, 1, day))) for day in range(1, 6)] == [
        Lopsided(Span(1, 17), Answer.TOO_LOW, price=3),
        Toll(Span(5, 17)),
        Fibber(Span(9, 17)),
        Gaps(Span(1, 44), (6, 9, 15, 19, 21, 23, 25, 26, 32, 33, 34, 40, 42, 43, 44)),
        Eggs(Span(1, 18), eggs=2),
    ]


@pytest.mark.slow
@pytest.mark.parametrize("teaser", ROTATION)
def test_seeds_give_many_puzzles_and_halving_loses_them_all(teaser):
    puzzles = [teaser.from_seed(str(seed)) for seed in range(60)]
    assert len(set(map(bare, puzzles))) > 40
    for rules in [
        *puzzles,
        *(todays_teaser(day) for day in YEAR if type(todays_teaser(day)) is teaser),
    ]:
        assert bare(rules) not in teaser.levels()
        game = Search(rules, "any")
        assert (halving(game).won, halving(game, rounding=1).won) == (False, False), rules
        assert best_play(game).won


def test_todays_rotates_and_does_not_come_back_within_65_days():
    puzzles = [bare(todays_teaser(day)) for day in YEAR]
    for start in range(len(YEAR) - 65):
        assert {type(rules) for rules in puzzles[start : start + 5]} == set(ROTATION)
        assert puzzles[start] not in puzzles[start + 1 : start + 65]


@pytest.mark.slow
def test_todays_takes_about_as_many_guesses_as_level_2():
    for rules in map(todays_teaser, YEAR):
        guesses, usual = (
            len(best_play(Search(r, "any")).turns) for r in (rules, rules.at_level(2))
        )
        assert abs(guesses - usual) <= 2, rules
