"""Delete all leaves no game in the browser, and says what it does leave."""

from tests.site.tab import CLASS_GAME
from tests.site.test_lesson import Desk
from tests.site.test_plain import answer
from tests.site.test_released_lesson import ITEMS, STORE_ITEMS

OTHER_STORES = """async () => [
    ...Object.keys(sessionStorage), ...await indexedDB.databases(), document.cookie,
    history.state?.bookmark,
].filter(Boolean)"""


def test_only_settings_and_the_lesson_stay_and_start_again_deletes_the_lesson(visit):
    tab = visit(f"{CLASS_GAME}&plain=1")
    page = tab.page
    page.evaluate(STORE_ITEMS, ITEMS | {"guess-tui/games/damaged": '{"moves": [50'})
    answer(page, "50\nq\nm\ny\nq\nd\n?\nq\ns", "What do you want to do?")
    answer(page, "d", 'does not delete your code in "Write a bot"', '"Start again"')
    answer(page, "y", "No games yet")
    assert set(page.evaluate("Object.keys(localStorage)")) == {"guess-tui/page/plain", *ITEMS}
    assert page.evaluate(OTHER_STORES) == []

    page.get_by_role("link", name="Write a bot").click()
    desk = Desk(tab)
    desk.start_again()
    assert page.evaluate("Object.keys(localStorage)") == ["guess-tui/page/plain"]
