"""Nothing is lost: to a reload, to a second tab, or to storage that fails."""

from guess_tui.games.request import Request
from guess_tui.session.state import State
from tests.site.tab import CLASS_GAME

NOT_SAVED = "Games are not being saved"
REFUSE_STORAGE = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("Access is denied.", "SecurityError"); },
})"""
FILL_STORAGE = """() => {
    for (let size = 1 << 23, count = 0; size >= 1; size /= 2) {
        try { localStorage.setItem(count++, "x".repeat(size)); } catch {}
    }
}"""


def test_a_reload_continues_a_linked_game_until_the_player_leaves_it(visit):
    tab = visit(CLASS_GAME)
    tab.type("50\n25\n")
    tab.sees("25 is too low")
    tab.reload().sees("50 is too high", "25 is too low", "Lives 3/5")

    tab.press("Escape")
    tab.is_at(0)
    tab.type("t")
    light = "rgb(251, 250, 246)"
    background = "getComputedStyle(document.documentElement).backgroundColor"
    tab.until(lambda: tab.page.evaluate(background) == light)
    tab.reload().sees("Magic lists", "Continue", "Lives 3/5")
    assert tab.page.evaluate(background) == light


def test_a_reload_continues_a_teaser(visit, address):
    tab = visit("?play=teaser&name=eggs&level=2")
    tab.type("6\n11\n")
    tab.sees("Eggs · Level 2", "11 is too", "Lives 4/6")
    before = tab.text
    tab.reload().press("End")  # so that it names keys again
    tab.until(lambda: tab.text == before)

    # A new link in the same tab is no reload.
    tab.page.goto(address + "?play=teaser&name=today")
    lowest = State().open(Request("teaser", name="today")).game.rules.span.low
    tab.started().type(f"{lowest}\n")
    tab.sees(f"1. {lowest} is")
    tab.reload().sees(f"1. {lowest} is")


def test_two_tabs_keep_each_others_games(visit):
    first, second = visit(CLASS_GAME), visit()
    first.type("50\n")
    first.sees("50 is too high")
    second.type("ge1\n")  # another game, from a tab that was opened before the first one saved
    second.sees("Lives 9/10")
    first.type("25\n")
    first.sees("25 is too low")

    second.press("Escape")
    second.type("c37\n")  # the first tab's game
    second.sees("50 is too high", "25 is too low", "37 is too high")
    first.type("26\n")
    first.sees("another window", "37 is too high")
    assert "26 is too" not in first.text

    first.type("30\n")
    first.sees("You won")
    first.type("nc")
    first.sees("Easy", "Lives 9/10")


def test_an_item_that_is_nested_too_deep_is_passed_over(visit, profile):
    profile.add_init_script("localStorage['guess-tui/games/deep'] = '['.repeat(100_000)")
    tab = visit(CLASS_GAME)
    tab.type("50\n")
    tab.sees("50 is too high")
    visit("?play=resume").sees("50 is too high")


def test_with_storage_refused_one_notice_says_so_and_play_goes_on(visit, profile):
    profile.add_init_script(REFUSE_STORAGE)
    tab = visit(CLASS_GAME)
    tab.sees(NOT_SAVED, "switched off")
    tab.tap(NOT_SAVED)
    tab.type("50\n25\n")
    tab.sees("25 is too low")
    assert NOT_SAVED not in tab.text
    tab.reload().sees("50 is too high", "25 is too low")


def test_with_storage_full_moves_wait_until_there_is_room(visit):
    tab = visit(CLASS_GAME)
    tab.page.evaluate(FILL_STORAGE)
    tab.type("50\n")
    tab.sees(NOT_SAVED, "is full", "50 is too high")
    tab.page.evaluate("localStorage.clear()")
    tab.type("25\n")
    tab.sees("25 is too low")
    visit("?play=resume").sees("50 is too high", "25 is too low")
