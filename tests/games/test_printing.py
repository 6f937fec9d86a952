import errno
import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from guess_tui.games.cards.deck import binary_deck
from guess_tui.games.cards.lie_detector import liar_deck
from guess_tui.games.cards.list_files import read_deck

CHROMIUM = shutil.which("chromium") or shutil.which("google-chrome")
PAPER_WIDTHS = {"A4": 595, "Letter": 612}  # in points
FONTS = {"A4": "Arial", "Letter": "DejaVu Sans"}  # the widest font on the shortest paper


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_it_says_where_it_wrote_one_file_that_needs_no_network(run, tmp_path):
    assert f"Wrote {tmp_path / 'magic-cards.html'}" in run("cards").out
    [page] = tmp_path.iterdir()
    assert not re.search(r"src=|href=|url\(|@import", page.read_text())


def test_a_file_is_replaced_only_with_force(run):
    Path("mine.html").write_text("mine")
    result = run("cards", "-o", "mine.html")
    assert (result.status, Path("mine.html").read_text()) == (1, "mine")
    assert "--force" in result.err
    assert run("cards", "-o", "mine.html", "--force").status == 0
    assert "Card 1" in Path("mine.html").read_text()


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such modes")
@pytest.mark.parametrize("mode", [0o600, 0o664])
def test_force_keeps_the_files_mode(run, mode):
    Path("mine.html").touch()
    Path("mine.html").chmod(mode)
    assert run("cards", "-o", "mine.html", "--force").status == 0
    assert Path("mine.html").stat().st_mode & 0o777 == mode


def test_the_lists_that_it_writes_can_be_played(run):
    assert run("cards", "--lists-to", "new/lists").out.count("Wrote") == 5
    assert read_deck("new/lists") == read_deck()
    assert "number is 19" in run("magic", "--lists", "new/lists", typed="y\nn\nn\ny\ny\n").out


@pytest.mark.parametrize("page", ["no/cards.html", "new/lists/magicList1.txt"])
def test_a_page_that_cannot_be_written_leaves_no_lists_or_folders(run, tmp_path, page):
    assert run("cards", "--lists-to", "new/lists", "-o", page).status == 1
    assert list(tmp_path.iterdir()) == []


def test_one_list_in_the_way_stops_all_five(run, tmp_path):
    Path("magiclist4.TXT").write_text("mine")
    assert "already exists" in run("cards", "--lists-to", ".").err
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


@pytest.mark.parametrize(
    ("path", "cause"),
    [
        ("no/cards.html", "its folder does not exist"),
        (".", "not a regular file"),
        ("new/", "names a folder"),
        ("new/.", "names a folder"),
        ("cards.pdf", "Use a name that ends in .html"),
    ],
)
def test_an_unwritable_path(run, tmp_path, path, cause):
    result = run("cards", "-o", path)
    assert (result.status, list(tmp_path.iterdir())) == (1, [])
    assert cause in result.err


def test_a_disk_that_fills_up_leaves_no_partial_file_and_keeps_the_old_one(
    run, tmp_path, monkeypatch
):
    def write_half(path, content):
        path.write_text("half")
        raise OSError(errno.ENOSPC, "No space left on device")

    Path("old.html").write_text("old")
    monkeypatch.setattr(Path, "write_bytes", write_half)
    for name in ("old.html", "new.html"):
        assert "no space left" in run("cards", "-o", name, "--force").err
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


def printed_pages(page, paper):
    # Chromium's command line cannot choose the paper or the font, so the page asks for them.
    asks = f"@page {{ size: {paper}; }} body {{ font-family: {FONTS[paper]}; }}</style>"
    page.write_text(page.read_text().replace("</style>", asks))
    flags = [
        *("--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"),
        *("--disable-background-networking", "--disable-component-update"),
        *(
            "--no-pdf-header-footer",
            "--print-to-pdf=cards.pdf",
            f"--user-data-dir={page.parent}/profile",
        ),
        *(["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []),
    ]
    subprocess.run([CHROMIUM, *flags, page.as_uri()], check=True, capture_output=True, timeout=60)
    details = subprocess.check_output(["pdfinfo", "cards.pdf"], text=True)
    assert round(float(re.search(r"Page size:\s+([\d.]+)", details)[1])) == PAPER_WIDTHS[paper]
    text = subprocess.check_output(["pdftotext", "-raw", "cards.pdf", "-"], text=True)
    return text.split("\f")[:-1]


@pytest.mark.slow
@pytest.mark.skipif(
    not (CHROMIUM and shutil.which("pdftotext")), reason="needs Chromium and Poppler's pdftotext"
)
@pytest.mark.parametrize("paper", PAPER_WIDTHS)
@pytest.mark.parametrize(
    ("words", "deck", "cards_on_pages"),
    [
        ([], binary_deck(31), [5]),
        (["--max", 15], binary_deck(15), [4]),
        (["--max", 63], binary_deck(63), [3, 3]),
        (["--max", 100], binary_deck(100), [3, 3, 1]),
        (["--liar"], liar_deck(), [6, 4]),
    ],
    ids=["31", "15", "63", "100", "liar"],
)
def test_the_printed_pages(run, tmp_path, paper, words, deck, cards_on_pages):
    run("cards", "-o", "cards.html", *words)
    *card_pages, sheet = printed_pages(tmp_path / "cards.html", paper)
    assert "Print" not in card_pages[0]  # the button is for the screen
    printed = [re.split(r"Card \d+", page)[1:] for page in card_pages]
    assert [len(cards) for cards in printed] == cards_on_pages
    numbers = [tuple(map(int, re.findall(r"\d+", card))) for cards in printed for card in cards]
    assert numbers == [card.numbers for card in deck.cards]
    assert "How to do the trick" in sheet
    assert "Why it works" in sheet
    key = sheet.split("Answer key")[1].splitlines()
    for number in range(1, deck.top + 1):
        holding = [(at, card) for at, card in enumerate(deck.cards, 1) if number in card.numbers]
        if deck.lies_allowed:
            assert f"{number} cards {', '.join(str(at) for at, _ in holding)}" in key
        else:
            assert f"{number} = {' + '.join(str(card.mask) for _, card in holding)}" in key
