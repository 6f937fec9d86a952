"""Writes a deck to files: a page to print, or the five lists."""

from collections.abc import Iterable, Sequence
from html import escape
from os.path import realpath
from pathlib import Path
from string import Template

from guess_tui.engine.language import current_language, plural, tr, translatable
from guess_tui.engine.text import in_rows
from guess_tui.games.cards import list_files
from guess_tui.games.cards import magic_words as words
from guess_tui.games.cards.deck import CLASSIC_TOP, Card, Deck
from guess_tui.store import files

HOW_TO_PRINT = translatable("Open it in a web browser and print it, on A4 or Letter.")
SMALL_CARDS_A_PAGE, WIDE_CARDS_A_PAGE = 6, 3


def usual_name(deck: Deck) -> Path:
    if deck.lies_allowed:
        return Path("lie-detector-cards.html")
    return Path("magic-cards.html" if deck.top == CLASSIC_TOP else f"magic-cards-{deck.top}.html")


def write(
    deck: Deck, page: Path | None, lists_folder: Path | None = None, overwrite: bool = False
) -> list[Path]:
    """Write everything that is asked for, or nothing. Returns where it went."""
    if page and page.suffix.lower() == ".pdf":
        raise files.WriteError(
            tr(
                "{path} would not be a PDF. End its name in .html, and print that to PDF in a"
                " browser.",
                path=page,
            )
        )
    contents = {page: render(deck).encode()} if page else {}
    if lists_folder:
        for number, card in zip(list_files.LIST_NUMBERS, deck.cards, strict=True):
            with files.blaming(lists_folder):
                path = list_files.list_path(number, lists_folder)
            if page and realpath(path) == realpath(page):
                raise files.WriteError(tr("{path} cannot be both the page and a list.", path=page))
            contents[path] = "".join(f"{value}\n" for value in card.numbers).encode()
    files.write_all(contents, overwrite, lists_folder)
    return [path.absolute() for path in contents]


def render(deck: Deck) -> str:
    template = (files.bundled("assets") / "cards.html").read_text(encoding="utf-8")
    title = tr("{trick}, 1 to {top}", trick=words.title(deck), top=deck.top)
    texts = {
        "lang": current_language(),
        "title": title,
        "print": tr("Print"),
        "sheet": tr("{title}: the performer's sheet", title=title),
        "warning": tr("Keep this page to yourself."),
        "how": tr("How to do the trick"),
        "why": tr("Why it works"),
        "key_heading": tr("Answer key"),
        "key_legend": _key_legend(deck),
    }
    return Template(template).substitute(
        {name: escape(text, quote=False) for name, text in texts.items()},
        cards=_card_pages(deck),
        steps=_each("li", _steps(deck)),
        lie_finder=_lie_finder(deck) if deck.lies_allowed else "",
        reasons=_each("p", _reasons(deck)),
        key_size="long" if deck.top > CLASSIC_TOP else "wide" if deck.lies_allowed else "short",
        key=_answer_key(deck),
    )


def _each(tag: str, texts: Iterable[object]) -> str:
    return "".join(f"<{tag}>{escape(str(text))}</{tag}>" for text in texts)


def _card_pages(deck: Deck) -> str:
    columns = deck.columns
    size, per_page = ("small", SMALL_CARDS_A_PAGE) if columns == 4 else ("wide", WIDE_CARDS_A_PAGE)
    cards = [_card(card, place, columns) for place, card in enumerate(deck.cards, start=1)]
    return "\n".join(
        f'<section class="cards {size}">\n{"".join(page)}</section>'
        for page in in_rows(cards, per_page)
    )


def _card(card: Card, place: int, columns: int) -> str:
    rows = "".join(f"<tr>{_each('td', row)}</tr>" for row in in_rows(card.numbers, columns))
    heading = f"{_each('b', [tr('Card {place}', place=place)])} {escape(tr(words.QUESTION))}"
    return f'<div class="card"><p>{heading}</p><table>{rows}</table></div>\n'


def _steps(deck: Deck) -> list[str]:
    start = tr(
        "Cut out the cards. Ask a friend to think of a number from 1 to {top}.", top=deck.top
    )
    if deck.lies_allowed:
        return [
            f"{start} {tr('They may lie once.')}",
            tr("Show the cards in order, and write down which ones get a yes."),
            tr("Add up the smallest number of each of cards 1 to 5 that got a yes."),
            tr(
                "Find that sum in the answer key. Note on which of cards 6 to 10 your friend's"
                " answers differ from it, and look those cards up in the table below."
                " If the number comes out as 0, there was more than one lie."
            ),
        ]
    example = 19 if deck.top > 19 else 11
    return [
        start,
        tr("Show the cards one by one, and ask each time if the number is on it."),
        tr("In your head, add up the smallest number of each card that gets a yes."),
        tr(
            "Pause, look deep into their eyes, and name the sum. For example, {sum} = {number}.",
            sum=" + ".join(map(str, deck.values_in(example))),
            number=example,
        ),
    ]


def _reasons(deck: Deck) -> list[str]:
    if deck.lies_allowed:
        return words.lesson(deck)
    values = ", ".join(str(mask) for mask in sorted(card.mask for card in deck.cards))
    return [
        tr(
            "The cards are worth {values}, and each holds the numbers that need its value.",
            values=values,
        ),
        tr(words.BINARY),
    ]


def _lie_finder(deck: Deck) -> str:
    """Which check cards disagree with the sum, for a lie on each card."""
    numbered = list(enumerate(deck.cards, start=1))
    checks = [(place, card) for place, card in numbered if card.is_check]
    rows: list[Sequence[str]] = [
        (tr("none"), tr("There was no lie. The sum is the number.")),
        (tr("just one"), tr("That card was the lie. The sum is the number.")),
    ]
    for place, card in numbered:
        if not card.is_check:
            differing = ", ".join(str(at) for at, check in checks if check.mask & card.mask)
            fix = tr(
                "Card {place} was the lie. If it got a yes, take {value} from the sum."
                " If not, add {value}.",
                place=place,
                value=card.mask,
            )
            rows.append((differing, fix))
    rows.append((tr("any others"), tr("There was more than one lie.")))
    body = "".join(f"<tr>{_each('td', row)}</tr>" for row in rows)
    heading = _each("th", (tr("Cards that differ"), tr("What happened")))
    return f'<table class="finder"><tr>{heading}</tr>{body}</table>'


def _key_legend(deck: Deck) -> str:
    if deck.lies_allowed:
        return tr("Beside each number are the cards that get a yes. They are not added up.")
    return tr("Beside each number are the first numbers of the cards that get a yes.")


def _answer_key(deck: Deck) -> str:
    # A lie can bring the sum of the first five cards down to 0.
    numbers = range(0 if deck.lies_allowed else 1, deck.top + 1)
    return "\n".join(f"<li><b>{number}</b> {_answer(deck, number)}</li>" for number in numbers)


def _answer(deck: Deck, number: int) -> str:
    if not deck.lies_allowed:
        return f"= {' + '.join(map(str, deck.values_in(number)))}"
    places = [str(place) for place, yes in enumerate(deck.true_answers(number), start=1) if yes]
    said = plural("card {places}", "cards {places}", len(places), places=", ".join(places))
    return escape(said if places else tr("no card"))
