"""What can be chosen inside a game, with the key for each. Both front ends offer these."""

from guess_tui.core.guessing import EASY, EXPERT, HARD
from guess_tui.core.span import Answer
from guess_tui.listing import Item
from guess_tui.wording import guessing, menu, reverse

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
