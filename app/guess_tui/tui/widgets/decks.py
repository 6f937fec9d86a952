"""The choice of a deck, and a whole deck at once with each card marked Yes or No."""

from collections.abc import Sequence
from itertools import chain
from math import ceil

from guess_tui.engine.span import Span
from guess_tui.engine.text import format_range, in_rows, yes_no
from guess_tui.games.cards.deck import DECK_TOPS, Card, Deck
from guess_tui.tui.widgets.rows import Piece, Row, centred, space

COLUMNS, CELLS = 4, 16
INSIDE = 3 * COLUMNS + 1
CARD_WIDTH = INSIDE + 2


def deck_after(deck: Deck, direction: int) -> int:
    return DECK_TOPS[(DECK_TOPS.index(deck.top) + direction) % len(DECK_TOPS)]


def deck_choice(chosen: Deck, width: int) -> list[Row]:
    row: list[Piece] = []
    for top in DECK_TOPS:
        sign, style = ("●", "bold $primary") if top == chosen.top else ("○", "$muted")
        name, gap = (format_range(Span(1, top)), 5) if width >= 66 else (f"1-{top}", 2)
        row += [space(gap), (f"{sign} {name}", style, f"deck({top})")]
    return centred([row[1:]], width)


def marked_cards(deck: Deck, number: int, width: int) -> list[list[Row]]:
    """Ways to show them, the largest first."""
    marked = [(card, number in card.numbers) for card in deck.cards]
    shelves = ceil(len(marked) / max(1, width // CARD_WIDTH))
    boxes = _shelved([_box(*each) for each in marked], ceil(len(marked) / shelves))
    lines = [_one_line(*each, width) for each in marked]
    halves = [_one_line(*each, width // 2) for each in marked] + [[space(0)]] * (len(marked) % 2)
    pairs: list[Row] = [[*first, *second] for first, second in in_rows(halves, 2)]
    return [centred(boxes, width), centred(lines, width), pairs][shelves > 2 :]


def _shelved(boxes: Sequence[Sequence[Row]], columns: int) -> list[Row]:
    shelves = (zip(*shelf, strict=True) for shelf in in_rows(boxes, columns))
    return [list(chain.from_iterable(row)) for shelf in shelves for row in shelf]


def _cells(card: Card, count: int, holds: bool) -> list[Piece]:
    """The card's first numbers. Only the smallest matters, so a long card is cut short."""
    texts = [f"{number:2} " for number in card.numbers]
    if len(texts) > count:
        texts[count - 1 :] = [" … "]
    first, *others = texts
    style = "" if holds else "$muted"
    return [(first, style or "bold $accent"), *((text, style) for text in others)]


def _box(card: Card, holds: bool) -> list[Row]:
    edge = "$success" if holds else "$faint"
    top, wall, bottom = ("┏━┓", "┃", "┗━┛") if holds else ("╭─╮", "│", "╰─╯")
    mark = f" {yes_no(holds)} "
    cells = _cells(card, min(CELLS, len(card.numbers)), holds)
    return [
        [
            (top[0] + top[1] * 4, edge),
            (mark, "bold $success" if holds else "bold $muted"),
            (top[1] * (INSIDE - 4 - len(mark)) + top[2], edge),
        ],
        *([(wall, edge), space(1), *row, (wall, edge)] for row in in_rows(cells, COLUMNS)),
        [(bottom[0] + bottom[1] * INSIDE + bottom[2], edge)],
    ]


def _one_line(card: Card, holds: bool, width: int) -> Row:
    mark = (yes_no(holds).ljust(5), "bold $success" if holds else "$muted")
    return [mark, *_cells(card, min(CELLS, len(card.numbers), max(2, (width - 5) // 3)), holds)]
