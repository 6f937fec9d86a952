"""What every game in the catalogue must do, and all that a new search gets for nothing."""

import importlib
import json
from pathlib import Path

import pytest

from guess_tui.engine.request import Request
from guess_tui.engine.search import Search
from guess_tui.games import catalogue
from guess_tui.session.state import State
from guess_tui.tui.screens import home as home_screen
from tests import coins
from tests.tui.player import playing

COMMANDS = [listing.item.id for listing in (*catalogue.GAMES, coins.COINS)]
# For the games that would ask first.
CHOICES = {"guess": {"difficulty": "expert"}, "teaser": {"name": "fibber"}}


@pytest.fixture(autouse=True)
def _with_coins():
    catalogue.GAMES.append(coins.COINS)
    importlib.reload(home_screen)  # its keys are bound as it is imported
    yield
    catalogue.GAMES.remove(coins.COINS)
    importlib.reload(home_screen)


def what_to_type(game):
    """Something that moves the game on, found without knowing which game it is."""
    if isinstance(game, Search):
        return str(game.rules.best_guess(game.possible))
    return "1" if hasattr(game, "read") else "y" if hasattr(game, "card") else "h"


def saved_game(store):
    [(key,)] = store.read(lambda db: db.execute("SELECT key FROM games").fetchall())
    return store.find(key, catalogue.restore)


@pytest.mark.parametrize("command", COMMANDS)
async def test_on_the_screen_it_plays_saves_and_restores(store, command):
    async with playing(state=State(store), command=command, **CHOICES.get(command, {})) as player:
        if not hasattr(player.app.page, "current"):
            await player.type("⏎")  # past the opening
        current = player.app.page.current
        while not current.game.over:
            typed = what_to_type(current.game)
            await player.type(f"{typed}⏎" if typed.isdigit() else typed)
            assert saved_game(store) == current.game
        player.sees("again?")
    assert State(store).records()[current.game.mode].played == 1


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
    assert State(store).records()[saved_game(store).mode].played == 1


def test_no_two_games_share_a_command_a_key_or_a_mode():
    items = catalogue.items()
    modes = [mode for listing in catalogue.GAMES for mode in listing.modes]
    assert len({item.id for item in items}) == len({item.key for item in items}) == len(items)
    assert len(set(modes)) == len(modes)


def test_a_new_search_in_line_mode(run):  # with this seed the secret is 1
    first = run("coins", "--seed", "42", typed="?\n9\n").out
    assert all(text in first for text in ("Coins 6/6", "Hint: try 4", "9 is too high", "Coins 3/6"))
    rest = run("resume", typed="1\nr\n").out
    assert all(text in rest for text in ("You won", "Coins used: 4 of 6", "Guess 1 cost you"))
    assert json.loads(run("stats", "--json").out)["modes"]["coins"]["win_rate"] == 1
    assert "Coins, won in 2" in run("stats").out


async def test_a_new_search_on_the_screen(store):
    async with playing("?⏎", state=State(store), command="coins", seed="42") as player:
        player.sees("Coins 6/6", "Hint: try 4", 'seed "42"')
        await player.type("9⏎⎋c")
        player.sees("9 is too high", "Coins 3/6")
        await player.type("1⏎r")
        player.sees("Guess 1 cost you")
        await player.type("⎋ns")
        player.sees("Coins 1 1 0 100%")
        await player.type("⎋o")
        player.sees("Coins 6/6")


def test_the_manuals_recipe_is_that_game():
    manual = (Path(__file__).parents[2] / "docs/architecture.md").read_text(encoding="utf-8")
    game = Path(coins.__file__).read_text(encoding="utf-8")
    for part in game.split("\n\n\n")[1:3]:
        assert part in manual
