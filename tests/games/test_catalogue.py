"""What every game in the catalogue must do."""

import pytest

from guess_tui.engine.search import Search
from guess_tui.games import catalogue
from guess_tui.games.request import Request
from guess_tui.session.state import State
from tests.tui.player import playing

COMMANDS = list(catalogue.BY_COMMAND)
# For the games that would ask first.
CHOICES = {"guess": {"difficulty": "expert"}, "teaser": {"name": "fibber"}}


def what_to_type(game):
    """Something that moves the game on, found without knowing which game it is."""
    if isinstance(game, Search):
        return str(game.rules.best_guess(game.possible))
    return "1" if hasattr(game, "parse_move") else "y" if hasattr(game, "card") else "h"


def saved_game(store):
    [(key,)] = store.read(lambda db: db.execute("SELECT key FROM games").fetchall())
    return store.find(key, catalogue.restore)


@pytest.mark.slow
@pytest.mark.parametrize("command", COMMANDS)
async def test_on_the_screen_it_plays_saves_and_restores(store, command):
    async with playing(state=State(store), command=command, **CHOICES.get(command, {})) as player:
        if not hasattr(player.app.page, "round"):
            await player.type("⏎")  # past the opening
        current = player.app.page.round
        while not current.game.over:
            typed = what_to_type(current.game)
            await player.type(f"{typed}⏎" if typed.isdigit() else typed)
            assert saved_game(store) == current.game
        player.sees("again?")
    assert State(store).stats_by_mode()[current.game.mode].played == 1


@pytest.mark.parametrize("command", COMMANDS)
def test_in_line_mode_it_plays_saves_and_restores(run, store, monkeypatch, command):
    choices = CHOICES.get(command, {})
    words = [part for flag, value in choices.items() for part in (f"--{flag}", value)]
    typed = []

    def type_next(prompt):
        game = saved_game(store) if typed else State().open(Request(command, **choices)).game
        assert len(game.moves) == len(typed)
        assert game.over == prompt.startswith("Play again?")
        typed.append("n" if game.over else what_to_type(game))
        return typed[-1]

    monkeypatch.setattr("guess_tui.plain.console._read_line", type_next)
    result = run(command, *(word for word in words if word != "--name"))
    assert (result.status, result.err, typed[-1]) == (0, "", "n")
    assert State(store).stats_by_mode()[saved_game(store).mode].played == 1


def test_no_two_games_share_a_command_a_key_or_a_mode():
    items = catalogue.MENU
    modes = [mode for entry in catalogue.GAMES for mode in entry.modes]
    assert len({item.id for item in items}) == len({item.key for item in items}) == len(items)
    assert len(set(modes)) == len(modes)


@pytest.mark.parametrize("command", ["magic", "liar", "magician", "reverse", "daily"])
@pytest.mark.parametrize("move", ["x", None, [1], 1e999, 10**9])
def test_a_move_that_only_damage_could_make_is_refused(command, move):
    with pytest.raises(ValueError, match=r"is no|not allowed"):
        State().open(Request(command)).game.play(move)
