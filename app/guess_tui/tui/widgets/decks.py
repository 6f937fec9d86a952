"""The choice of a deck, and a whole deck at once with each card marked Yes or No.

A deck is known by its top, which is its highest number. A card is marked Yes if the secret number
is on it.
"""

from collections.abc import Sequence
from itertools import chain
from math import ceil

from guess_tui.engine.language import translatable
from guess_tui.engine.span import Span
from guess_tui.engine.text import format_range, in_rows, yes_no
from guess_tui.games.cards.deck import DECK_TOPS, Card, Deck
from guess_tui.tui.widgets.rows import BORDER, Piece, Row, centred, space

OTHER_DECK = translatable("Other numbers")  # names the key that changes the deck
FULL_NAMES_FROM_WIDTH = 66  # "1 to 31" in place of "1-31"

MAX_NUMBERS_SHOWN = 16  # of one card
NUMBER_WIDTH = 3  # two digits and a space
BOX_COLUMNS = 4
BOX_INNER_WIDTH = 1 + NUMBER_WIDTH * BOX_COLUMNS
BOX_WIDTH = BOX_INNER_WIDTH + BORDER
MAX_ROWS_OF_BOXES = 2
ANSWER_INDENT = 4  # of the Yes or No in a box's top edge
ANSWER_WIDTH = 5  # of the Yes or No that starts a card's line


def next_deck_top(deck: Deck, direction: int) -> int:
    """Return the top of the next deck (1) or the one before (-1), going round at the ends."""
    index = DECK_TOPS.index(deck.top) + direction
    return DECK_TOPS[index % len(DECK_TOPS)]


def deck_choice(chosen: Deck, width: int) -> list[Row]:
    """Draw one row that names every deck and marks the chosen one. A click chooses another."""
    is_wide = width >= FULL_NAMES_FROM_WIDTH
    row: list[Piece] = []
    for top in DECK_TOPS:
        if row:
            row.append(space(5 if is_wide else 2))
        name = format_range(Span(1, top)) if is_wide else f"1-{top}"
        if top == chosen.top:
            row.append((f"● {name}", "bold $primary", f"deck({top})"))
        else:
            row.append((f"○ {name}", "$muted", f"deck({top})"))
    return centred([row], width)


def marked_card_layouts(deck: Deck, secret: int, width: int) -> list[list[Row]]:
    """Return pictures of the whole deck, the tallest first: boxes, lines, and two to a line."""
    cards = deck.cards
    layouts = []

    rows_of_boxes = ceil(len(cards) / max(1, width // BOX_WIDTH))
    if rows_of_boxes <= MAX_ROWS_OF_BOXES:
        boxes = [_card_as_box(card, secret) for card in cards]
        layouts.append(centred(_side_by_side(boxes, ceil(len(cards) / rows_of_boxes)), width))

    layouts.append(centred([_card_as_line(card, secret, width) for card in cards], width))

    half_lines = [_card_as_line(card, secret, width // 2) for card in cards]
    layouts.append([list(chain.from_iterable(pair)) for pair in in_rows(half_lines, 2)])
    return layouts


def _side_by_side(boxes: Sequence[Sequence[Row]], boxes_per_row: int) -> list[Row]:
    """Join boxes of equal height into one picture, with so many next to each other."""
    rows: list[Row] = []
    for neighbours in in_rows(boxes, boxes_per_row):
        for row_of_each in zip(*neighbours, strict=True):
            rows.append(list(chain.from_iterable(row_of_each)))
    return rows


def _first_numbers(card: Card, most: int, is_yes: bool) -> list[Piece]:
    """Return a piece for each number, up to `most` pieces. A longer card ends in "…".

    The first numbers of the Yes cards add up to the secret, so those are highlighted.
    """
    texts = [f"{number:2} " for number in card.numbers]
    if len(texts) > most:
        texts = [*texts[: most - 1], " … "]
    if not is_yes:
        return [(text, "$muted") for text in texts]
    first, *others = texts
    return [(first, "bold $accent"), *((text, "") for text in others)]


def _card_as_box(card: Card, secret: int) -> list[Row]:
    """Draw the card's numbers in a border, which is heavy for Yes and has the answer in its top."""
    is_yes = secret in card.numbers
    colour = "$success" if is_yes else "$faint"
    top_left, top_right, bottom_left, bottom_right, line, wall = "┏┓┗┛━┃" if is_yes else "╭╮╰╯─│"
    answer = f" {yes_no(is_yes)} "
    top = [
        (top_left + line * ANSWER_INDENT, colour),
        (answer, "bold $success" if is_yes else "bold $muted"),
        (line * (BOX_INNER_WIDTH - ANSWER_INDENT - len(answer)) + top_right, colour),
    ]
    numbers = _first_numbers(card, MAX_NUMBERS_SHOWN, is_yes)
    middle = [
        [(wall, colour), space(1), *row, (wall, colour)] for row in in_rows(numbers, BOX_COLUMNS)
    ]
    bottom = [(bottom_left + line * BOX_INNER_WIDTH + bottom_right, colour)]
    return [top, *middle, bottom]


def _card_as_line(card: Card, secret: int, width: int) -> Row:
    """Draw Yes or No, and then as many of the card's numbers as fit."""
    is_yes = secret in card.numbers
    answer = (yes_no(is_yes).ljust(ANSWER_WIDTH), "bold $success" if is_yes else "$muted")
    pieces_that_fit = max(2, (width - ANSWER_WIDTH) // NUMBER_WIDTH)  # at least one number and "…"
    return [answer, *_first_numbers(card, min(MAX_NUMBERS_SHOWN, pieces_that_fit), is_yes)]
