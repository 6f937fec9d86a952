"""Writes a deck of cards to files: an HTML page to print, or the five magicList text files.

The page has the cards to cut out, and then a sheet for the performer: the steps of the trick, why
it works, and an answer key. Its layout is in assets/cards.html. A deck that allows a lie is the lie
detector's. A deck's top is its highest number.
"""

from collections.abc import Iterable
from html import escape
from os.path import realpath
from pathlib import Path
from string import Template

from guess_tui.engine.language import current_language, tr, translatable
from guess_tui.engine.text import in_rows
from guess_tui.games.cards import lie_detector, list_files
from guess_tui.games.cards import magic_words as words
from guess_tui.games.cards.deck import CLASSIC_TOP, Card, Deck
from guess_tui.store import files

HOW_TO_PRINT = translatable("Open that file in a web browser. Print it on A4 or Letter paper.")
SMALL_CARD_COLUMNS = 4  # a card with more columns is printed as a wide one
CARDS_PER_PAGE = {"small": 6, "wide": 3}  # by the cards' CSS class
EXAMPLE_NUMBER = 19  # for the sum in the performer's steps
SMALL_EXAMPLE_NUMBER = 11  # for a deck that is too small for that one


def default_file_name(deck: Deck) -> Path:
    """Return the name that the deck's page gets unless the player chooses another."""
    if deck.lies_allowed:
        return Path("lie-detector-cards.html")
    return Path("magic-cards.html" if deck.top == CLASSIC_TOP else f"magic-cards-{deck.top}.html")


def write(
    deck: Deck, page: Path | None, lists_folder: Path | None = None, overwrite: bool = False
) -> list[Path]:
    """Write the page, the five lists, or both, and return the paths that were written.

    If any of the files cannot be written, raise WriteError and write none.
    """
    if page and page.suffix.lower() == ".pdf":
        raise files.WriteError(
            tr(
                "{path} ends in .pdf, but the cards are a web page. Use a name that ends in .html."
                " A web browser can then print it as a PDF.",
                path=page,
            )
        )
    contents = {page: render(deck).encode()} if page else {}
    if lists_folder:
        for number, card in zip(list_files.LIST_NUMBERS, deck.cards, strict=True):
            with files.as_write_error(lists_folder):
                path = list_files.list_path(number, lists_folder)
            if page and realpath(path) == realpath(page):
                raise files.WriteError(tr("{path} cannot be both the page and a list.", path=page))
            contents[path] = "".join(f"{value}\n" for value in card.numbers).encode()
    files.write_all(contents, overwrite, lists_folder)
    return [path.absolute() for path in contents]


def render(deck: Deck) -> str:
    """Return the whole HTML page for a deck."""
    template = (files.bundled_folder("assets") / "cards.html").read_text(encoding="utf-8")
    title = tr("{trick}, 1 to {top}", trick=words.title(deck), top=deck.top)
    texts = {
        "lang": current_language(),
        "title": title,
        "print": tr("Print"),
        "sheet": tr("{title}: for the magician", title=title),
        "warning": tr("Do not show this page to your friend."),
        "how": tr("How to do the trick"),
        "why": tr("Why it works"),
        "key_heading": tr("Answer key"),
        "key_legend": _answer_key_legend(deck),
    }
    escaped_texts = {name: escape(text, quote=False) for name, text in texts.items()}
    return Template(template).substitute(
        escaped_texts,
        cards=_card_pages(deck),
        steps=_elements("li", _performer_steps(deck)),
        lie_finder=_lie_finder_table(deck) if deck.lies_allowed else "",
        reasons=_elements("p", words.why_it_works(deck)),
        key_size=_answer_key_class(deck),
        key=_answer_key(deck),
    )


def _elements(tag: str, texts: Iterable[object]) -> str:
    """Return HTML with each text, escaped, in an element of its own: <li>a</li><li>b</li>."""
    return "".join(f"<{tag}>{escape(str(text))}</{tag}>" for text in texts)


def _table_rows(rows: Iterable[Iterable[object]]) -> str:
    """Return the HTML rows of a table, given each row's cells."""
    return "".join(f"<tr>{_elements('td', cells)}</tr>" for cells in rows)


def _card_pages(deck: Deck) -> str:
    """Return the HTML of all the cards, with a section for each printed page."""
    css_class = "small" if deck.columns == SMALL_CARD_COLUMNS else "wide"
    cards = [_card(card, place, deck.columns) for place, card in enumerate(deck.cards, start=1)]
    pages = in_rows(cards, CARDS_PER_PAGE[css_class])
    return "\n".join(
        f'<section class="cards {css_class}">\n{"".join(page)}</section>' for page in pages
    )


def _card(card: Card, place: int, columns: int) -> str:
    """Return the HTML of one card. `place` is its position in the deck, counted from 1."""
    label = escape(tr("Card {place}", place=place))
    question = escape(tr(words.QUESTION))
    rows = _table_rows(in_rows(card.numbers, columns))
    return f'<div class="card"><p><b>{label}</b> {question}</p><table>{rows}</table></div>\n'


def _performer_steps(deck: Deck) -> list[str]:
    first_step = tr(
        "Cut out the cards. Ask a friend to think of a number from 1 to {top}.", top=deck.top
    )
    if deck.lies_allowed:
        return lie_detector.performer_steps(first_step)
    example = EXAMPLE_NUMBER if EXAMPLE_NUMBER in deck.span else SMALL_EXAMPLE_NUMBER
    return [
        first_step,
        tr("Show the cards one by one. Each time, ask if the number is on the card."),
        tr("Without speaking, add up the smallest number of each card that gets a yes."),
        tr(
            "Say the sum. It is your friend's number! For example, {sum} = {number}.",
            sum=_sum_of_cards(deck, example),
            number=example,
        ),
    ]


def _sum_of_cards(deck: Deck, number: int) -> str:
    """Write a number as the sum of its cards' values: 19 becomes "16 + 2 + 1"."""
    return " + ".join(map(str, deck.values_in(number)))


def _lie_finder_table(deck: Deck) -> str:
    """Return the HTML of the table in which the performer looks up which card was the lie."""
    headings = _elements("th", (tr("Different answer on"), tr("What happened")))
    rows = _table_rows(lie_detector.lie_finder_rows(deck))
    return f'<table class="finder"><tr>{headings}</tr>{rows}</table>'


def _answer_key_legend(deck: Deck) -> str:
    """Say how the answer key is to be read."""
    if deck.lies_allowed:
        return tr("Beside each number are the cards that have that number on them.")
    return tr("Beside each number are the values of the cards that get a yes.")


def _answer_key_class(deck: Deck) -> str:
    """Return the CSS class that fits the answer key on the sheet."""
    if deck.top > CLASSIC_TOP:
        return "long"
    return "wide" if deck.lies_allowed else "short"


def _answer_key(deck: Deck) -> str:
    """Return an HTML list item for each number, which gives the cards that it is on."""
    if deck.lies_allowed:
        # It starts at 0, since a lie can bring the sum of the first five cards down to that.
        numbers = range(deck.top + 1)
        entries = {number: lie_detector.cards_holding(deck, number) for number in numbers}
    else:
        entries = {number: f"= {_sum_of_cards(deck, number)}" for number in deck.span.numbers}
    return "\n".join(f"<li><b>{number}</b> {escape(text)}</li>" for number, text in entries.items())
