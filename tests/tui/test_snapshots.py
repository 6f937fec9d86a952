"""A picture of every screen. After a change, run `make snapshots` and look at the new ones."""

import re
from pathlib import Path

import pytest
from syrupy.extensions.single_file import SingleFileSnapshotExtension, WriteMode

from guess_tui.engine.search import Search
from guess_tui.engine.span import Span
from guess_tui.games.cards.deck import binary_deck
from guess_tui.games.cards.magic import Magic
from guess_tui.games.guessing.rules import custom
from guess_tui.session import languages
from tests.helpers import (
    EASY,
    EXPERT,
    HARD,
    begin,
    begin_daily,
    best_play,
    play_out,
    seed_for,
    state_with,
)
from tests.tui.player import playing

pytestmark = pytest.mark.filterwarnings("ignore:\\s*Can not relate snapshot")  # see Svg

TINY, PHONE, LARGE, HUGE = (40, 12), (44, 40), (120, 36), (160, 50)

MILLION = best_play(Search(custom(Span(1, 10**6)), seed_for(37)))

# The secret is 37, the daily's is 87, and the trick's answers are those for 19.
SCENES = {
    "home": "",
    "home-continue": "gh50⏎⎋",
    "help": "gh¹",
    "difficulty": "g",
    "custom": "gc⇥1000⇥⇥class 4b",
    "custom-refused": "gc50⇥5⏎",
    "guessing": "gh50⏎25⏎37",
    "guessing-start": "ge",
    "guessing-refused": "ge50⏎70⏎abc⏎",
    "guessing-hint": "ge50⏎²?⏎",
    "guessing-expert": "gx50⏎",
    "guessing-billion": "gc0⇥1000000000⇥99⏎500000000⏎250000000⏎",
    "guessing-won": "gh50⏎25⏎37⏎",
    "guessing-lost": "ge1⏎2⏎3⏎4⏎5⏎99⏎98⏎97⏎96⏎95⏎",
    "daily": "d50⏎60⏎80⏎90⏎85⏎87⏎",
    "guessing-hopeless": "gx10⏎",
    "guessing-million": "gc⇥1000000⏎" + "".join(f"{guess}⏎" for guess in MILLION.guesses[:7]),
    "review": "gh50⏎5⏎27⏎38⏎32⏎r",
    "review-figures": "gh50⏎5⏎27⏎38⏎32⏎rs",
    "teasers": "bg16⏎36⏎49⏎n↓",
    "teaser-gaps": "bg",
    "teaser-eggs": "b↓2" + "6⏎11⏎?⏎",
    "teaser-lopsided": "bl4⏎",
    "teaser-toll-lost": "bo4⏎6⏎7⏎",
    "teaser-fibber": "b↑↑25⏎",
    "teaser-fibber-won": "bf3⏎4⏎2⏎5⏎",
    "teaser-review": "bo4⏎6⏎7⏎r",
    "teaser-why": "bl4⏎2⏎1⏎3⏎w",
    "market": "b↑2",
    "market-eggs": "b↑33⏎",
    "market-review": "b↑24⏎5⏎7⏎r",
    "market-held-back": "36⏎9⏎11⏎?⏎⁴r",
    "market-solution": "a↓←⏎³y",
    "solution-warning": "be9⏎5⏎³",
    "home-today": "d87⏎n21⏎⎋311⏎?⏎⁴⎋",
    "market-why": "bm1⏎2⏎w",
    "calendar": "d87⏎na↓⏎1⏎⎋↓→→⏎1⏎?⏎⁴⎋↑",
    "reverse": "rlh",
    "reverse-found": "rlhc",
    "reverse-clash": "rlhhhhhh",
    "reverse-explanation": "rlhhlcr",
    "opening": "m",
    "card": "m⏎y",
    "card-100": "m←←⏎nnynny",
    "reveal": "m⏎ynnyy",
    "after-the-reveal": "m⏎ynnyyy",
    "no-number": "m⏎nnnnn",
    "explanation": "m⏎ynnyyr",
    "liar-opening": "l",
    "liar-caught": "l⏎ynnyynnnyy",
    "liar-explanation": "l⏎ynnyynnnyyr",
    "magician": "p",
    "magician-wrong": "p1⏎",
    "print": "mp",
    "stats-empty": "s",
    "stats": "s",
}
AT_OTHER_SIZES = [
    *((name, size) for name in ("guessing", "card") for size in (TINY, HUGE)),
    *((name, TINY) for name in ("home", "difficulty", "custom", "guessing-won", "magician")),
    *((name, TINY) for name in ("card-100", "liar-caught", "reverse", "review", "stats")),
    *((name, LARGE) for name in ("guessing", "guessing-won", "card", "card-100", "reveal")),
    *((name, PHONE) for name in ("guessing", "guessing-won", "guessing-lost")),
    ("guessing-million", TINY),
    *((name, TINY) for name in ("teasers", "teaser-gaps", "teaser-eggs", "teaser-fibber")),
    *((name, PHONE) for name in ("home-continue", "teasers", "calendar", "market-eggs")),
    *((name, PHONE) for name in ("home-today", "review", "market-review")),
    *((name, PHONE) for name in ("guessing-million", "magician", "reverse", "custom", "stats")),
    *(("market-eggs", size) for size in (TINY, LARGE)),
    ("teaser-fibber", LARGE),
    ("reverse", LARGE),
    ("home", HUGE),
]
IN_SPANISH = [
    *(
        (name, (80, 24))
        for name in ("home-today", "difficulty", "guessing", "guessing-won", "card")
    ),
    *(
        (name, (80, 24))
        for name in ("explanation", "teasers", "market-review", "calendar", "stats")
    ),
    *((name, PHONE) for name in ("home-today", "market-eggs", "review")),
]


class Svg(SingleFileSnapshotExtension):
    """Plain file names, so that the README can show the snapshots themselves."""

    file_extension = "svg"
    _write_mode = WriteMode.TEXT

    @classmethod
    def dirname(cls, *, test_location):
        return str(Path(__file__).parent / "snapshots")

    @classmethod
    def get_snapshot_name(cls, *, test_location, index=0):
        return index


def picture(player):
    svg = player.app.export_screenshot(simplify=True)
    svg = re.sub(r"@font-face \{.*?\}\s*", "", svg, flags=re.DOTALL)  # it would fetch a font
    return re.sub(r"terminal-\d+", "terminal", svg)


def add_history(state):
    for guesses in ([50, 25, 37], [10, 20, 30, 40, 35, 37], [50, 20, 35, 42, 38, 37]):
        play_out(begin(state, EASY), *guesses)
    play_out(begin(state, HARD), 50, 5, 27, 38, 32)
    play_out(begin(state, EXPERT), 50)
    play_out(begin_daily(state), 50, 75, 88, 81, 87)
    play_out(state.start(Magic(binary_deck(31))), True, False, False, True, True)
    for guesses in ([60, 30, 45, 37], [50, 25, 40, 33, 36, 37], [50, 30, 40, 35, 37]):
        play_out(begin(state, EASY), *guesses)


@pytest.fixture
def state(name, store):
    state = state_with(37, store)
    if name == "stats":
        add_history(state)
    return state


@pytest.mark.parametrize("name", SCENES)
async def test_screen(name, state, snapshot):
    async with playing(SCENES[name], state=state) as player:
        assert picture(player) == snapshot(name=name, extension_class=Svg)
        await player.type("◐")
        assert picture(player) == snapshot(name=f"{name}-light", extension_class=Svg)


@pytest.mark.parametrize(("name", "size"), AT_OTHER_SIZES, ids=str)
async def test_screen_at_another_size(name, size, state, snapshot):
    async with playing(SCENES[name], state=state, size=size) as player:
        file = "{}-{}x{}".format(name, *size)
        assert picture(player) == snapshot(name=file, extension_class=Svg)


@pytest.mark.parametrize(("name", "size"), IN_SPANISH, ids=str)
async def test_screen_in_spanish(name, size, state, snapshot):
    languages.use("es")
    async with playing(SCENES[name], state=state, size=size, by_english_keys=True) as player:
        file = "{}-es-{}x{}".format(name, *size)
        assert picture(player) == snapshot(name=file, extension_class=Svg)
