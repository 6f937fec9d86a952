from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from guess_tui.engine.errors import InputError
from guess_tui.engine.search import HINT, Search
from guess_tui.engine.span import Answer, Span
from guess_tui.games.guessing.levels import DIFFICULTIES
from guess_tui.games.guessing.rules import custom
from guess_tui.games.guessing.words import level_options, outlook
from tests.helpers import EASY, EXPERT, HARD, NEW_YEAR, after, best_play, daily_game, guessing

SECRETS = range(1, 101)


def test_every_secret_can_come_up_and_is_found_on_easy():
    for secret in SECRETS:
        game = best_play(guessing(secret))
        assert (game.won, game.secret, game.guesses[-1]) == (True, secret, secret)


@pytest.mark.parametrize(("lives", "wins"), [(5, 31), (6, 63), (7, 100)])
def test_best_play_wins_as_often_as_the_game_says(lives, wins):
    level = custom(lives=lives)
    assert sum(best_play(guessing(secret, level=level)).won for secret in SECRETS) == wins
    assert Search(level, "").best_chance == wins / 100


def test_best_play_takes_5_point_8_guesses_on_average():
    assert sum(len(best_play(guessing(secret)).turns) for secret in SECRETS) == 580


def test_each_guess_is_answered_and_takes_a_life():
    game = guessing(37, 50, 25, level=HARD)
    assert [turn.answer for turn in game.turns] == [Answer.TOO_HIGH, Answer.TOO_LOW]
    assert (game.budget_left, game.possible, game.best_chance) == (3, Span(26, 49), 7 / 24)


def test_a_right_guess_on_the_last_life_wins():
    game = guessing(37, 1, 2, 3, 4, 37, level=HARD)
    assert (game.won, game.over, game.budget_left) == (True, True, 0)


@pytest.mark.parametrize("guesses", [(37,), (1, 2, 3, 4, 5)])
def test_moves_after_the_end_change_nothing(guesses):
    game = guessing(37, *guesses, level=HARD)
    assert after(game, 37, 1, 500, HINT) == game


@pytest.mark.parametrize(("guess", "why"), [(50, "already tried"), (101, "is not allowed")])
def test_refused_guesses(guess, why):
    with pytest.raises(InputError) as refused:
        guessing(37, 50, guess)
    assert why in str(refused.value)


def test_a_ruled_out_guess_costs_a_life_and_names_the_answer_that_excluded_it():
    game = guessing(37, 50, 25, 70)
    assert (game.budget_left, game.possible) == (7, Span(26, 49))
    assert game.ruled_out_by(game.turns[2]) == game.turns[0]
    assert game.ruled_out_by(game.turns[1]) is None


def test_a_hint_is_free_but_marks_the_game():
    game = guessing(37, HINT, HINT, 50)
    assert (game.budget_left, game.helped, game.moves) == (9, True, (HINT, 50))


def test_another_round_has_full_lives_and_is_not_seeded():
    assert after(Search(HARD, "a", seeded=True), 50).next_round("b") == Search(HARD, "b")


def test_the_round_after_the_daily_is_not_a_daily():
    assert best_play(daily_game(NEW_YEAR)).next_round("b") == Search(custom(lives=7), "b")


@pytest.mark.parametrize(("high", "lives"), [(2, 2), (3, 2), (4, 3), (100, 7), (10**9, 30)])
def test_custom_lives_are_the_fewest_that_make_a_win_certain(high, lives):
    assert custom(Span(1, high)).lives == lives
    assert Search(custom(Span(1, high), lives - 1), "").best_chance < 1


def test_a_billion_numbers():
    assert best_play(Search(custom(Span(0, 10**9)), "any")).won


@given(st.sampled_from([EASY, HARD, EXPERT]), st.text(), st.lists(st.integers(-5, 105)))
def test_the_host_never_contradicts_itself(level, seed, guesses):
    game = Search(level, seed)
    for guess in guesses:
        with suppress(InputError):
            game = game.play(guess)
    assert all(game.secret in turn.after for turn in game.turns)
    assert game.won == (game.secret in game.guesses)
    assert game.budget_left == level.lives - len(set(game.guesses)) >= 0


def is_sound(game, guess):
    """Whether the lives after this guess are enough for either side."""
    sides = (game.possible.below(guess), game.possible.above(guess))
    return all(side.size <= 2 ** (game.budget_left - 1) - 1 for side in sides)


def test_on_expert_sound_play_always_wins_and_one_unsound_guess_always_loses():
    # What matters in a position is its size and its lives, so one of each is tried in full.
    seen, positions = set(), [Search(EXPERT, "seed")]
    while positions:
        game = positions.pop()
        for guess in set(range(1, 101)) - set(game.guesses):
            played = game.play(guess)
            if not is_sound(game, guess):
                assert played.best_chance == 0
                assert not best_play(played).won
            elif played.over:
                assert played.won
            elif (position := (played.possible.size, played.budget_left)) not in seen:
                seen.add(position)
                positions.append(played)
    assert (1, 1) in seen  # the search went all the way to the last life


def test_on_expert_the_seed_breaks_ties_the_same_way_in_every_release():
    secrets = [best_play(Search(EXPERT, str(seed))).secret for seed in range(8)]
    assert secrets == [87, 100, 100, 85, 85, 98, 87, 85]


@pytest.mark.parametrize("item", level_options()[:3], ids=lambda item: item.id)
def test_a_level_is_offered_with_its_true_lives(item):
    assert item.description.startswith(f"{DIFFICULTIES[item.id].rules.lives} lives.")


@pytest.mark.parametrize("lives", range(1, 10))
def test_the_chance_is_given_only_if_a_loss_is_possible(lives):
    _size, *chance = outlook(custom(lives=lives))
    assert chance == ([f"chance to win: {2**lives - 1}%"] if lives < 7 else [])
