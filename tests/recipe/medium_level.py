"""Tests of the manual's level. test_recipe.py runs them on a copy of the project that has it."""

import json
import re

from guess_tui.session.state import State
from tests.helpers import seed_for, state_with
from tests.recipe.project import MANUAL
from tests.tui.player import playing

IN_THE_MENU = "8 lives. One life to spare."


def test_it_is_in_the_help(run):
    assert "easy, medium, hard or expert" in " ".join(run("guess", "--help").out.split())


def test_in_line_mode_it_is_offered_played_saved_and_counted(run):
    begun = run("guess", "--seed", seed_for(37), typed="m\n50\n").out
    assert f"m: Medium. {IN_THE_MENU}" in begun
    assert "Lives used: 2 of 8" in run("resume", typed="37\n").out
    assert (
        "You lost"
        in run(
            "guess", "--difficulty", "medium", "--seed", seed_for(37), typed="\n".join("12345678")
        ).out
    )
    counted = json.loads(run("stats", "--json").out)["modes"]["medium"]
    assert (counted["played"], counted["won"]) == (2, 1)
    assert "Medium" in run("stats").out


async def test_on_the_screen_it_is_offered_played_saved_and_counted(store):
    assert IN_THE_MENU in MANUAL
    async with playing("g", state=state_with(37, store)) as player:
        player.sees("Medium", IN_THE_MENU)
        await player.type("m50⏎")
        player.sees("Medium", "Lives 7/8")
    async with playing("c37⏎", state=State(store)) as player:
        player.sees("You won")
    async with playing("s", state=State(store)) as player:
        assert re.search(r"Medium +1 +1 ", player.text), player.text


def test_it_plays_in_spanish_before_it_is_translated(run):
    out = run("guess", "--lang", "es", "--seed", seed_for(37), typed="m\n37\n").out
    assert "m: Medium. 8 vidas" in out
    assert "1 de 8" in out
