"""Every name that a menu or a button shows can be typed, and does what that button does."""

import re
from functools import partial

import pytest

from guess_tui.engine.language import tr
from guess_tui.games import catalogue
from guess_tui.games.teasers.shared import progress
from guess_tui.session import languages
from guess_tui.session.state import State
from tests.helpers import NEW_YEAR
from tests.plain.test_page import new_state, visit

LOSE = tuple("1234567")
# The answers that lead from the main menu to each kind of question.
ROUTES = [
    (),
    *((option.id,) for option in catalogue.MENU),
    *(("teaser", teaser.id) for teaser in progress.TEASER_OPTIONS),
    ("guess", "easy", "aids"),
    ("guess", "expert", "1", "?"),
    ("guess", "custom"),
    ("daily", "50", "quit"),
    ("daily", *LOSE),
    ("daily", *LOSE, "quit", "stats"),
    ("stats", "delete"),
    ("teaser", "eggs", "1", *LOSE),
    ("calendar", "yesterday"),
    ("calendar", "yesterday", "1"),
    ("calendar", f"{NEW_YEAR.year + 1}-06-01", "1"),
    ("magic", "yes"),
    ("magic", *["yes"] * 5),
    ("reverse", "higher"),
    ("reverse", "correct"),
    ("magician", "1"),
]


@pytest.fixture
def outcome(store):
    """A function that gives what the page shows and does after these answers, from no games."""

    def outcome(*answers):
        store.delete_games()
        store.save_setting("aids", "on")
        return visit("", *answers, state=new_state(store))

    return outcome


@pytest.mark.slow
@pytest.mark.parametrize("code", languages.codes())
@pytest.mark.parametrize("route", ROUTES, ids=" ".join)
def test_typing_a_buttons_name_is_pressing_it(outcome, code, route):
    languages.use(code)
    buttons = outcome(*route).buttons
    assert len(set(buttons.values())) == len(buttons) > 0
    for name, sent in buttons.items():
        pressed = outcome(*route, sent)
        # The second is as a tablet's dictation would write it.
        for typed in (name, f"{name.lower()}.".replace("'", "\u2019")):
            page = outcome(*route, typed)
            assert (page.turns[-1], page.has_left) == (pressed.turns[-1], pressed.has_left), typed


@pytest.mark.parametrize("code", languages.codes())
@pytest.mark.parametrize("command", [[], ["guess"], ["teaser"]], ids=str)
def test_a_terminals_menu_takes_each_name_that_it_prints(run, monkeypatch, code, command):
    def play(typed):
        return run(*command, "--lang", code, "--no-save", typed=typed).out

    monkeypatch.setattr("guess_tui.cli.State", partial(State, draw_seed=lambda: "fixed"))
    lines = re.findall(r"^(\w): (.+?)\.(?: |$)", play(""), re.MULTILINE)
    assert len(lines) >= 4
    assert tr("For teachers") not in dict(lines).values()
    for key, name in lines:
        assert play(f"{name}\n") == play(f'"{name}"\n') == play(f"{key}\n")
