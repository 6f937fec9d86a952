"""The full screen in other languages."""

from collections import Counter

import pytest

from guess_tui.engine.language import current_language
from guess_tui.session import languages
from guess_tui.session.state import State
from guess_tui.tui.widgets.key_bar import described_keys
from tests.helpers import state_with
from tests.languages import made_up
from tests.tui.player import playing
from tests.tui.test_sizes import STATES, opened
from tests.tui.test_snapshots import add_history

TYPED = ["abc", "class", "magic", "cards", "html", "daily", "teaser", "Español", "English"]


@pytest.mark.slow
@pytest.mark.parametrize("name", STATES)
async def test_no_screen_shows_unmarked_text_nor_has_two_actions_on_one_key(name, store):
    if name == "stats":
        add_history(state_with(37, store))
    with made_up.speak():
        async with opened(name, (160, 50), store) as player:
            assert made_up.unmarked(player.text, TYPED) == [], player.text
            for code in languages.codes():
                languages.use(code)
                own, general = described_keys(player.app.page)
                shown = Counter(key.key_display for key in own + general)
                assert [key for key in shown if shown[key] > 1] == [], code
            with made_up.speak():
                await player.type("¹")
                assert made_up.unmarked(player.text, TYPED) == [], player.text


async def test_home_switches_the_language_at_once_and_remembers_it(store):
    async with playing("gh50⏎⎋", state=state_with(37, store)) as player:
        await player.click("Español")
        player.sees("a Adivina mi número", "Difícil, Vidas 4/5", "F2 English")
        assert State(store).store.settings()["language"] == "es"
        await player.type("s")
        player.sees("50 es demasiado alto")
        await player.type("⎋²")
        player.sees("g Guess my number")
        assert current_language() == "en"


async def test_the_keys_that_are_shown_in_spanish_work_and_y_still_does():
    languages.use("es")
    async with playing("l⏎") as player:
        player.sees("s Sí n No")
        await player.type("sínonoSIy")
        player.sees("¡Tu número es el 19!", "c Cómo funciona")
        await player.type("nvdebajoencimas")
        player.sees("¡Tu número es el 37!")
        await player.type("nad37⏎r")
        player.sees("Repaso · Adivina mi número · Difícil")
