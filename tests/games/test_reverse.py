from hypothesis import given
from hypothesis import strategies as st

from guess_tui.engine.span import Answer, Span
from guess_tui.games.reverse.rules import Reverse
from tests.helpers import after


def test_every_number_is_found_in_at_most_seven_guesses():
    for secret in range(1, 101):
        game = Reverse(Span(1, 100))
        while not game.over:
            way = Answer.TOO_LOW if secret > game.guess else Answer.TOO_HIGH
            game = game.play(Answer.CORRECT if secret == game.guess else way)
        assert (game.won, game.guess) == (True, secret)
        assert len(game.turns) <= game.most_guesses == 7


@given(
    st.integers(1, 10**9), st.lists(st.sampled_from([Answer.TOO_LOW, Answer.TOO_HIGH]), min_size=30)
)
def test_whatever_is_answered_it_ends_and_never_repeats_a_guess(high, answers):
    game = after(Reverse(Span(0, high)), *answers)
    guesses = [turn.guess for turn in game.turns]
    assert (game.over, game.won) == (True, False)
    assert len(set(guesses)) == len(guesses) <= game.most_guesses
