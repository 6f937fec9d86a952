"""What can be chosen inside a game, with the key for each. Both front ends offer these."""

from guess_tui.engine.span import Answer
from guess_tui.games import menu
from guess_tui.games.guessing import words as guessing
from guess_tui.games.guessing.rules import EASY, EXPERT, HARD
from guess_tui.games.listing import Item
from guess_tui.games.reverse import words as reverse

CUSTOM = Item("custom", "c", guessing.CUSTOM)
DIFFICULTIES = (
    Item(EASY.mode, "e", guessing.difficulty(EASY)),
    Item(HARD.mode, "h", guessing.difficulty(HARD)),
    Item(EXPERT.mode, "x", guessing.difficulty(EXPERT)),
    CUSTOM,
)
ANSWERS = [
    Item(answer, key, menu.Name(reverse.ANSWERS[answer]))
    for answer, key in ((Answer.HIGHER, "h"), (Answer.LOWER, "l"), (Answer.CORRECT, "c"))
]
TODAYS_TEASER = Item("today", "t", menu.TODAYS_TEASER)
TEASERS = [
    Item(id, key, name) for (id, name), key in zip(menu.TEASERS.items(), "gelof", strict=True)
]
