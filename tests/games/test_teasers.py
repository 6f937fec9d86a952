"""The teasers' rules and their search, against known figures and a brute force of its own."""

from functools import cache
from itertools import combinations, count, product
from math import inf

import pytest
from hypothesis import given
from hypothesis import strategies as st

from guess_tui.engine.errors import InputError
from guess_tui.engine.review import Grade, review
from guess_tui.engine.search import HINT, Search
from guess_tui.engine.span import Answer, Span
from guess_tui.games.teasers import ROTATION
from guess_tui.games.teasers.eggs import Eggs
from guess_tui.games.teasers.fibber import Fibber, find_lie
from guess_tui.games.teasers.gaps import Gaps
from guess_tui.games.teasers.lopsided import Lopsided
from guess_tui.games.teasers.market import Market
from guess_tui.games.teasers.toll import Toll
from tests.helpers import after, best_play, halving

HIGHER, LOWER, CORRECT = Answer

# For each level: the numbers that it has, the par, and every first guess that keeps the win.
FIGURES = {
    Gaps: [(7, 3, [16]), (15, 4, [19]), (31, 5, [25])],
    Eggs: [(10, 4, [4]), (21, 6, [6]), (100, 14, [9, 10, 11, 12, 13, 14])],
    Lopsided: [(7, 4, [3]), (20, 6, [8]), (88, 9, [34])],
    Toll: [(8, 12, [5]), (12, 21, [9]), (20, 49, [13])],
    Fibber: [(5, 4, [2, 3, 4]), (9, 5, [4, 5, 6]), (25, 7, [13])],
}
LEVELS = [teaser.at_level(level) for teaser in ROTATION for level in (1, 2, 3)]
SMALL = [
    *(Gaps(Span(1, 7), some) for size in (1, 2, 4, 5) for some in combinations(range(1, 8), size)),
    *(Eggs(Span(1, high), eggs) for high in range(2, 13) for eggs in (1, 2, 3)),
    *(Lopsided(Span(1, n), *c) for n in range(2, 11) for c in product((LOWER, HIGHER), (2, 3))),
    *(Toll(Span(low, low + more)) for low in (0, 1, 6) for more in range(1, 10)),
    *(Fibber(Span(3, high)) for high in range(4, 10)),
]

every_level = pytest.mark.parametrize("rules", LEVELS, ids=lambda rules: rules.mode)
every_teaser = pytest.mark.parametrize("teaser", ROTATION)


def small(teaser):
    return [rules for rules in SMALL if type(rules) is teaser]


def truth(secret, guess):
    return CORRECT if guess == secret else HIGHER if secret > guess else LOWER


def opposite(answer):
    return {HIGHER: LOWER, LOWER: HIGHER, CORRECT: CORRECT}[answer]


def price(rules, guess, answer):
    if isinstance(rules, Toll):
        return 0 if answer is CORRECT else guess
    return rules.price if isinstance(rules, Lopsided) and answer is rules.dear else 1


def brute_force(rules):
    """The par and the safe first guesses. It keeps each secret with the lies it has left."""
    guesses = rules.span.numbers

    @cache
    def can_win(cases, eggs, purse):
        return any(wins_with(guess, cases, eggs, purse) for guess in guesses)

    def wins_with(guess, cases, eggs, purse):
        for answer in Answer:
            left = {(secret, lies) for secret, lies in cases if truth(secret, guess) is answer}
            if answer is not CORRECT:
                left |= {
                    (s, 0) for s, lies in cases if lies and truth(s, guess) is opposite(answer)
                }
            rest = (frozenset(left), eggs - (answer is LOWER), purse - price(rules, guess, answer))
            if left and (rest[2] < 0 or rest[1] == 0):
                return False
            is_stuck = rest == (cases, eggs, purse)  # Toll's 0 is free, and tells nothing twice
            if left and answer is not CORRECT and (is_stuck or not can_win(*rest)):
                return False
        return True

    secrets = getattr(rules, "numbers", guesses)
    start = frozenset((s, int(isinstance(rules, Fibber))) for s in secrets)
    eggs = getattr(rules, "eggs", inf)
    par = next(purse for purse in range(100) if can_win(start, eggs, purse))
    return par, [guess for guess in guesses if wins_with(guess, start, eggs, par)]


def safe_first_guesses(rules):
    return [n for n in rules.span.numbers if rules.win_chance(rules.start, rules.budget, n) == 1]


@every_level
def test_each_level_has_its_par_and_first_guesses(rules):
    expected = FIGURES[type(rules)][rules.level - 1]
    assert (rules.start.size, rules.budget, safe_first_guesses(rules)) == expected


def test_toll_agrees_with_project_euler_328():
    assert Toll(Span(1, 100)).budget == 400
    assert sum(Toll(Span(1, high)).budget for high in range(1, 101)) == 17_575


@every_teaser
def test_small_puzzles_agree_with_the_brute_force(teaser):
    for rules in small(teaser):
        assert (rules.budget, safe_first_guesses(rules)) == brute_force(rules), rules


@every_level
def test_the_hints_find_every_secret_within_the_par_wherever_the_lie_is(rules):
    places = range(rules.budget + 1) if isinstance(rules, Fibber) else [0]
    for secret, place in product(rules.start.numbers, places):
        possible, spent = rules.start, 0
        for number in count(1):
            guess = rules.best_guess(possible)
            answer = opposite(truth(secret, guess)) if number == place else truth(secret, guess)
            possible, spent = possible.after(guess, answer), spent + price(rules, guess, answer)
            assert spent <= rules.budget
            assert secret in possible
            assert not rules.is_lost(possible)
            if answer is CORRECT:
                break


@every_level
def test_sound_play_wins_with_nothing_to_spare_and_halving_loses(rules):
    won = best_play(Search(rules, "any"))
    assert (won.won, won.budget_left) == (True, 0)
    assert {mark.grade for mark in review(won)} - {Grade.NO_GRADE} == {Grade.BEST}
    assert not halving(Search(rules, "any")).won


@given(st.sampled_from(LEVELS), st.text(max_size=3), st.data())
def test_the_answers_always_fit_the_secret_and_only_sound_play_wins(rules, seed, data):
    game = Search(rules, seed)
    while not game.over:
        free = [n for n in rules.span.numbers if rules.allows_repeats or n not in game.guesses]
        game = game.play(data.draw(st.sampled_from([rules.best_guess(game.possible), *free])))
    lies = [turn for turn in game.turns if turn.answer is not truth(game.secret, turn.guess)]
    assert game.secret in rules.start
    assert game.won == (game.secret == game.guesses[-1]) == (game.secret in game.guesses)
    assert game.won == (not any(mark.safe_guesses for mark in review(game)))
    assert lies == ([find_lie(game.turns, game.secret)] if lies and type(rules) is Fibber else [])


@pytest.mark.parametrize(
    ("rules", "guess", "answer"),
    [
        (Lopsided.at_level(1), 4, LOWER),  # as many numbers on each side, but this one needs more
        (Eggs(Span(1, 10), eggs=3), 6, LOWER),  # the same need, but more numbers
        (Gaps.at_level(1), 16, HIGHER),  # a tie in both
        (Toll(Span(4, 5)), 5, LOWER),  # anything but "correct"
    ],
)
def test_the_host_gives_the_hardest_answer(rules, guess, answer):
    assert Search(rules, "any").play(guess).turns[0].answer is answer


def test_the_last_egg_ends_the_game_with_lives_left():
    game = after(Search(Eggs.at_level(1), "any"), 10, 9)
    assert (game.over, game.won, game.budget_left) == (True, False, 2)


def test_in_toll_the_right_guess_needs_no_coins_and_a_wrong_one_does():
    broke = after(Search(Toll.at_level(1), "any"), 5, 7)
    assert (broke.budget_left, broke.over) == (0, False)
    assert broke.play(8).won
    assert (broke.play(1).over, broke.play(1).won) == (True, False)


def test_only_fibber_takes_a_guess_twice():
    assert after(Search(Fibber.at_level(1), "any"), 3, 3).budget_left == 2
    with pytest.raises(InputError):
        after(Search(Lopsided.at_level(1), "any"), 3, 3)


def test_only_a_hint_tells_that_no_win_is_left():
    doomed = Search(Eggs.at_level(1), "any").play(5)
    assert (doomed.can_give_up, doomed.play(HINT).can_give_up) == (False, True)
    assert after(doomed, HINT, 1).can_give_up
    assert not after(Search(Eggs.at_level(1), "any"), HINT, 5).can_give_up


def test_creeping_up_is_never_called_good():
    game = after(Search(Gaps.at_level(3), "any"), 1, 2, 3, 4, 5)
    assert [mark.grade for mark in review(game)] == [Grade.LOST_THE_WIN, *[Grade.ALREADY_LOST] * 4]
    assert game.summary.skill == 0


def test_the_review_finds_the_slip_and_the_safe_guesses():
    game = after(Search(Eggs.at_level(3), "any"), 14, 50, 15, 49)
    assert [(mark.grade is Grade.LOST_THE_WIN) for mark in review(game)] == [0, 1, 0, 0]
    assert review(game)[1].safe_guesses == [22, 23, 24, 25, 26, 27]


def test_again_is_the_same_puzzle_after_a_loss_and_the_next_after_a_win():
    lost = halving(Search(Toll.at_level(1), "a"))
    assert lost.next_round("b") == Search(Toll.at_level(1), "b")
    games = [Search(Toll.at_level(1), "a")]
    for seed in "bcde":
        games.append(best_play(games[-1]).next_round(seed))
    assert [game.mode for game in games[1:]] == ["toll-2", "toll-3", "toll", "toll"]
    assert games[-1].rules.drawn_from != games[-2].rules.drawn_from


def test_of_all_the_levels_halving_wins_only_the_first_of_toll_by_rounding_up():
    wins = {
        (teaser.MENU_OPTION.id, level, rounding)
        for teaser in (*ROTATION, Market)
        for level in (1, 2, 3)
        for rounding in (0, 1)
        for seed in "abcde"
        if halving(Search(teaser.at_level(level), seed), rounding).won
    }
    assert wins == {("toll", 1, 1)}
