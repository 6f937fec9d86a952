"""Games go from a terminal to the site and back, by touch."""

import json

from tests.site.tab import CLASS_GAME
from tests.site.test_keeping import FILL_STORAGE


def load(tab, path, *then):
    with tab.page.expect_file_chooser() as asking:
        tab.tap("Load a copy")
    assert asking.value.element.evaluate("(input) => input.isConnected")
    asking.value.set_files(path)
    tab.sees(*then)


def test_games_go_to_the_site_and_back_and_can_be_deleted(visit, run, tmp_path):
    run("guess", "--difficulty", "easy", "--seed", "42", typed="50\n65\n")
    run("teaser", "market", "--date", "2026-01-05", typed="?\n")
    run("stats", "--export", tmp_path / "terminal.json")
    (tmp_path / "[b]cut.json").write_bytes((tmp_path / "terminal.json").read_bytes()[:-9])
    tab = visit(CLASS_GAME)
    tab.type("30\nns")
    tab.sees("Hard, won in 1")
    load(tab, tmp_path / "[b]cut.json", "Nothing was added from [b]cut.json", "incomplete")
    tab.page.evaluate(FILL_STORAGE)
    load(tab, tmp_path / "terminal.json", "Nothing was added from terminal.json", "is full")
    tab.page.evaluate("for (let count = 0; count < 99; count++) localStorage.removeItem(count)")
    load(tab, tmp_path / "terminal.json", "Added 2 games from terminal.json", "Easy, won in 2")
    load(tab, tmp_path / "terminal.json", "2 games were already here")

    with tab.page.expect_download() as saving:
        tab.tap("Save a copy", "download 3 games", "guess-tui-games-")
    saving.value.save_as(tmp_path / "site.json")
    assert "Added 1 game" in run("stats", "--import", tmp_path / "site.json").out
    assert json.loads(run("stats", "--json").out)["modes"]["hard"]["won"] == 1

    other = visit(CLASS_GAME)
    other.type("50\n30\n")
    other.sees("You won")
    tab.sees("Hard, won in 2")
    tab.tap("Delete all", "You cannot undo this")
    tab.tap("No, keep", "Easy, won in 2")
    tab.tap("Delete all", "You cannot undo this")
    tab.tap("Yes, delete", "statistics are deleted.", "No games yet")
    other.reload().sees("Lives 5/5")
    tab.tap("Save a copy", "there are no saved games")
    assert not [name for name in tab.page.evaluate("Object.keys(localStorage)") if "games/" in name]
