from collections import Counter
from functools import cache
from math import log2

import pytest

from guess_tui.engine.span import Answer, Span
from guess_tui.engine.turn import Turn
from guess_tui.games.guessing import odds
from tests.helpers import EASY

HUNDRED = Span(1, 100)


@cache
def searched_wins(count, lives):
    """The most secrets that any plan finds, by trying every guess."""
    if not count or not lives:
        return 0
    return max(searched_wins_after(count, lives, guess) for guess in range(count + 1))


def searched_wins_after(count, lives, guess):
    if not 1 <= guess <= count:
        return searched_wins(count, lives - 1)
    return 1 + searched_wins(guess - 1, lives - 1) + searched_wins(count - guess, lives - 1)


def test_the_closed_forms_agree_with_a_search():
    for count in range(1, 101):
        for lives in range(1, 9):
            assert odds.secrets_found(count, lives) == searched_wins(count, lives)
            for guess in range(count + 2):
                kept = odds.secrets_found_with(Span(1, count), lives, guess)
                assert kept == searched_wins_after(count, lives, guess)
            best = EASY.best_guess(Span(1, count))
            assert searched_wins_after(count, lives, best) == searched_wins(count, lives)


def test_expected_bits_are_the_mean_over_every_secret():
    for guess in range(1, 101):
        answers = Counter((secret > guess) - (secret < guess) for secret in range(1, 101))
        mean = sum(left * log2(100 / left) for left in answers.values()) / 100
        assert odds.expected_bits(HUNDRED, guess) == pytest.approx(mean)


@pytest.mark.parametrize(("lives", "wins", "first", "last"), [(5, 31, 16, 85), (7, 100, 37, 64)])
def test_first_guesses_that_give_nothing_away(lives, wins, first, last):
    keeping = [
        guess for guess in range(1, 101) if odds.secrets_found_with(HUNDRED, lives, guess) == wins
    ]
    assert keeping == list(range(first, last + 1))


def test_poor_first_guesses_on_hard():
    assert [odds.secrets_found_with(HUNDRED, 5, guess) for guess in (10, 1)] == [25, 16]


def test_skill():
    assert [round(100 * odds.skill(HUNDRED, n)) for n in (50, 25, 10, 1)] == [100, 81, 48, 8]
    assert odds.skill(Span(7, 7), 7) == 1
    assert odds.skill(Span(7, 7), 8) == odds.skill(Span(1, 49), 70) == 0


def test_luck():
    lucks = [
        odds.luck(Turn(1, HUNDRED, 10, answer)) for answer in (Answer.TOO_HIGH, Answer.TOO_LOW)
    ]
    assert [round(luck, 2) for luck in lucks] == [2.96, -0.36]
