"""A whole deck at once, each card marked with whether a number is on it."""

from math import ceil

from textual.content import Content

from guess_tui.engine.text import in_rows, yes_no
from guess_tui.games.cards.deck import Card, Deck
from guess_tui.tui.widgets.label import Label, lines

COLUMNS, CELLS = 4, 16
INSIDE = 3 * COLUMNS + 1
CARD_WIDTH = INSIDE + 2


class MarkedCards(Label):
    def draw(self, deck: Deck, number: int, width: int, compact: bool) -> None:
        marked = [(card, number in card.numbers) for card in deck.cards]
        if compact:
            self.show(lines(_one_line(card, holds, width) for card, holds in marked))
            return
        boxes = [_box(card, holds) for card, holds in marked]
        shelves = ceil(len(boxes) / max(1, width // CARD_WIDTH))
        self.show(
            lines(
                Content().join(row)
                for shelf in in_rows(boxes, ceil(len(boxes) / shelves))
                for row in zip(*shelf, strict=True)
            )
        )


def _cells(card: Card, count: int, holds: bool) -> list[Content]:
    """The card's first numbers. Only the smallest matters, so a long card is cut short."""
    texts = [f"{number:2} " for number in card.numbers]
    if len(texts) > count:
        texts[count - 1 :] = [" … "]
    cells = [Content.styled(text, "" if holds else "$muted") for text in texts]
    return [cells[0].stylize("bold $accent" if holds else ""), *cells[1:]]


def _box(card: Card, holds: bool) -> list[Content]:
    edge = "$success" if holds else "$faint"
    top, wall, bottom = ("┏━┓", "┃", "┗━┛") if holds else ("╭─╮", "│", "╰─╯")
    mark = f" {yes_no(holds)} "
    return [
        Content.assemble(
            (top[0] + top[1] * 4, edge),
            (mark, "bold $success" if holds else "bold $muted"),
            (top[1] * (INSIDE - 4 - len(mark)) + top[2], edge),
        ),
        *(
            Content.assemble((wall, edge), " ", *row, (wall, edge))
            for row in in_rows(_cells(card, CELLS, holds), COLUMNS)
        ),
        Content.styled(bottom[0] + bottom[1] * INSIDE + bottom[2], edge),
    ]


def _one_line(card: Card, holds: bool, width: int) -> Content:
    mark = (yes_no(holds).ljust(5), "bold $success" if holds else "$muted")
    return Content.assemble(mark, *_cells(card, min(CELLS, max(2, (width - 5) // 3)), holds))
