from guess_tui.games.cards.deck import binary_deck
from guess_tui.games.cards.magician import Magician


def test_right_answers_make_a_run_and_a_wrong_one_ends_it():
    game, runs = Magician(binary_deck(31), "first"), []
    for error in (0, 0, 1, 0):
        game = game.play(game.secret + error)
        runs.append(game.run)
        game = game.next_round(str(runs))
    assert runs == [1, 2, 0, 1]


def test_there_is_one_try_a_round():
    game = Magician(binary_deck(31), "first")
    assert not game.play(game.secret + 1).play(game.secret).won
