"""Every screen in every state, at sizes from 40 by 12 to 200 by 60. `make sweep` tries more."""

import os
import random
import re
import shlex

import pytest
from rich.cells import cell_len

from guess_tui.cli.parser import parse
from guess_tui.engine.language import tr
from guess_tui.engine.search_words import feedback
from guess_tui.session import languages
from guess_tui.tui.screens.search import SearchScreen
from guess_tui.tui.widgets.canvas import Canvas
from guess_tui.tui.widgets.controls import Button, Choice
from guess_tui.tui.widgets.key_bar import described_keys
from tests.helpers import NEW_YEAR, state_with
from tests.tui.player import playing
from tests.tui.test_snapshots import SCENES, add_history

SIZES_EACH = int(os.environ.get("SWEEP", "2"))
EDGES = [(44, 36), (60, 22), (73, 21), (74, 24), (80, 33), (40, 36), (40, 16), (200, 12), (120, 36)]
DEAREST = ",".join(["99", "98"] * 10)

MAIN_SCENES = [name for name in SCENES if "-" not in name]
STATES = {name: ("", keys) for name, keys in SCENES.items()} | {
    f"{command} {keys}": (command, keys)
    for command, all_keys in {
        "guess --range 1900-1999": ["", "1950⏎", "1950⏎²"],
        "guess --range 999999990-1000000000": ["?⏎", "999999995⏎x⏎"],
        "guess --range 0-1 --lives 1 --seed a": ["", "0⏎", "1⏎"],
        "teaser eggs --level 1": ["", "4⏎", "4⏎7⏎?⏎", "9⏎5⏎", "9⏎5⏎³y⎋", "9⏎5⏎³y⎋y4⏎7⏎9⏎10⏎"],
        "daily --date 2026-12-01": ["³y⎋50⏎30⏎2⏎15⏎23⏎22⏎21⏎"],
        "teaser market --level 1": ["3⏎"],
        "teaser gaps --level 3": ["", "²", "25⏎", "25⏎²?⏎"],
        "teaser fibber --range 70-100": ["", "85⏎92⏎"],
        "teaser market --level 3": ["", "²", "3⏎?⏎", "9⏎?⏎⁴", "9⏎?⏎⁴r"],
        f"teaser market --prices {DEAREST} --eggs 2": ["²", "7⏎"],
        "teaser --date 2026-12-01": ["", "³", "³y", "1⏎?⏎⁴", "1⏎?⏎⁴r"],
        "teaser eggs --level 3": ["50⏎25⏎r"],
        "teaser fibber --level 3": ["1⏎?⏎⁴r"],
        "magician --max 100": ["", "x⏎", "1⏎"],
        "reverse --range 0-1000000000": ["", "lh²"],
    }.items()
    for keys in all_keys
}


def opened(name, size, store):
    command, keys = STATES[name]
    state = state_with(37, store if name == "stats" else None)
    request = parse(shlex.split(command), NEW_YEAR).request._asdict()
    return playing(keys, state=state, size=size, by_english_keys=True, **request)


@pytest.mark.slow
@pytest.mark.timeout(180 + 5 * SIZES_EACH)
@pytest.mark.parametrize("name", STATES)
@pytest.mark.parametrize("code", languages.codes())
async def test_a_screen_is_whole_and_a_resized_one_equals_a_fresh_one(name, code, store):
    languages.use(code)
    if name == "stats":
        add_history(state_with(37, store))
    dice = random.Random(name + code)
    anywhere = [(dice.randint(40, 200), dice.randint(12, 60)) for _ in range(SIZES_EACH // 2)]
    small = [(dice.randint(40, 90), dice.randint(12, 36)) for _ in range(SIZES_EACH // 2)]
    sizes = [*dice.sample(EDGES, min(len(EDGES), SIZES_EACH // 2)), *anywhere, *small]
    dice.shuffle(sizes)
    async with opened(name, (40, 12), store) as player:
        check(player)
        for size in sizes:
            await player.pilot.resize_terminal(*size)
            await player.settle()
            check(player)
        resized = player.text
    async with opened(name, sizes[-1], store) as player:
        assert resized == player.text


@pytest.mark.slow
@pytest.mark.parametrize("name", MAIN_SCENES)
async def test_below_the_least_size_a_screen_asks_for_a_larger_window(name, store):
    dice = random.Random(name)
    async with opened(name, (dice.randint(12, 17), 24), store) as player:
        for size in [(39, 12), (40, 11), (dice.randint(1, 12), dice.randint(1, 9))]:
            assert player.text.split() == [
                "Please",
                "make",
                "the",
                "window",
                "larger:",
                "40×12",
                "or",
                "more.",
            ]
            await player.pilot.resize_terminal(*size)
            await player.settle()
        await player.pilot.resize_terminal(80, 24)
        await player.settle()
        check(player)


def check(player):
    page, where = player.app.page, f"at {player.app.size}:\n{player.text}"
    if page.has_class("tall"):
        assert page.sheet.max_scroll_y == 0, f"it is too long {where}"
        assert page.sheet.region.height >= min(26, page.content_height), (
            f"it leaves rows unused {where}"
        )
    for widget in page.sheet.walk_children():
        if widget.region.area:
            assert widget.region.right <= page.sheet.region.right, f"{widget} sticks out {where}"
        if widget.region.area and isinstance(widget, Button) and page.has_class("tall"):
            assert widget._shown.plain in player.text, f"{widget} is cut short {where}"
    for canvas in page.query(Canvas):
        rows = ["".join(piece[0] for piece in row).rstrip() for row in canvas._rows]
        if canvas.region.area:
            assert len(rows) <= canvas.size.height, f"{canvas} loses rows {where}"
            assert max(map(cell_len, rows), default=0) <= canvas.size.width, f"too wide {where}"
            assert canvas.size.height < 4 or any(rows), f"{canvas} is empty {where}"
    assert not re.search(r"╭─+╮.*\n(\s*│ +│.*\n){4,}\s*╰", player.text), f"empty panel {where}"
    buttons = {choice.action for choice in page.query(Choice) if choice.region.area}
    for key in (key for keys in described_keys(page) for key in keys if key.show):
        has_words = key.action in buttons or key.description in "\n".join(player.lines[-2:])
        assert has_words or key.action == "app.quit", f"nothing to tap for {key.action} {where}"
    if isinstance(page, SearchScreen):
        check_search(player, page)


def check_search(player, page):
    game, words, has_aids = page.game, page.words, page.state.settings.shows_possible_numbers
    if game.over:
        player.sees(*words.ending(), tr("Play again?"))
        return
    player.sees(
        *(meter.text for meter in words.meters()), page.number_box.field.value or tr("your guess")
    )
    alert = page.error or (words.hint() if game.hint_is_showing or game.can_give_up else "")
    is_crowded = page.window_is_short and (alert or len(words.prices()) > 12)
    if game.turns:
        player.sees(feedback(game.turns[-1]), alert or ("" if is_crowded else words.reminder()))
    else:
        player.sees(alert, "" if is_crowded else words.rule())
    actions = {piece[2] for row in page.arena._rows for piece in row if piece[2:]}
    can_pick_any = {f"pick({number})" for number in game.rules.span.numbers[:101]} <= actions
    assert can_pick_any or "type('7')" in actions, f"a finger cannot guess:\n{player.text}"
    if has_aids and not page.window_is_short:
        assert any(action.startswith("pick") for action in actions), f"no aid:\n{player.text}"
    if words.prices():
        without_error = re.sub("✗.*", "", player.text)  # a refused guess is named with its price
        shown = [
            f"{n}¢"
            for n in re.findall(r"(?:(?<=\d costs )|(?<=\d cuesta ))\d+|\d+(?=¢)", without_error)
        ]
        left = [words.prices()[number] for number in game.possible.numbers]
        assert shown in (left, list(words.prices().values())), player.text
    elif words.fixed_facts() and not (can_pick_any and has_aids):
        player.sees(f"{game.possible.numbers[-1]}", f"{game.possible.numbers[-2]}")


def places(player):
    """Where each thing is that a finger may be on its way to."""
    keys = {
        piece[2]: y
        for y, row in enumerate(player.app.page.arena._rows)
        for piece in row
        if piece[2:] and piece[2].startswith("type")
    }
    return keys, [part.region for part in player.app.page.number_box.children if part.display]


@pytest.mark.slow
@pytest.mark.parametrize("size", [(40, 12), (44, 36), (60, 22), (80, 24), (120, 40)], ids=str)
@pytest.mark.parametrize("high", [100, 1000])
async def test_nothing_moves_under_a_finger(size, high):
    request = parse(["guess", "--range", f"1-{high}"], NEW_YEAR).request._asdict()
    async with playing("²", size=size, **request) as player:
        keys, box = places(player)
        assert len(keys) == 10
        for step in ("50⏎", "?⏎", "x⏎", "²", "25⏎", "²"):
            await player.type(step)
            assert places(player) in ((keys, box), ({}, box)), player.text


async def test_a_phone_has_a_block_of_large_keys_and_names_none_that_it_lacks():
    async with playing(size=(44, 36)) as player:
        player.app.has_keys = False
        for keys in ("", "g", "h²", "¹", "⎋37⏎", "nrh", "⎋b", "⎋a", "⎋p"):
            await player.type(keys)
            player.app.page.redraw()
            await player.settle()
            assert not re.search(r"\b(Esc|F\d|Enter|Bksp|Ctrl|PgDn|press|[b-z]  )", player.text)
        assert len({y for y, line in enumerate(player.lines) if "▄▄▄▄▄▄▄▄" in line}) == 4


@pytest.mark.parametrize("has_keys", [True, False])
async def test_only_a_mouse_lights_what_it_is_over(has_keys):
    async with playing("r") as player:
        player.app.has_keys = has_keys
        player.app.page.redraw()
        lower, _, higher = player.app.page.controls.query(Button)
        await player.pilot.hover(lower)
        assert (lower.styles.border != higher.styles.border) == has_keys
