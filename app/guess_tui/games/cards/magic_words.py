"""The words of the card trick and the lie detector."""

from collections.abc import Sequence

from guess_tui.engine.text import listed, nothing_fits, reveal, runs, yes_no
from guess_tui.games.cards.deck import Deck
from guess_tui.games.cards.magic import Magic
from guess_tui.games.entry import Item

MAGIC = Item("magic", "m", "Magic lists", "Five cards, and I read your mind.")
LIAR = Item("liar", "l", "Lie detector", "Lie on one card, and I catch you.")
QUESTION = "Is your number on this card?"
HELP = (
    "Think of a number, and keep it to yourself. Look at each card with care, and say whether"
    " your number is on it. If you slip, take the answer back.\n\n"
    "The lie detector lets you give one untrue answer, on any card that you like."
)
BINARY = (
    "Every number can be made from these values in just one way. Write 1 for yes and 0 for no,"
    " and you have it in binary, which is how computers store numbers."
)


def title(deck: Deck) -> str:
    return (LIAR if deck.lies_allowed else MAGIC).title


def invitation(deck: Deck) -> str:
    return f"Think of a number from 1 to {deck.top}."


def promise(deck: Deck) -> str:
    if deck.lies_allowed:
        return f"I will show you {len(deck.cards)} cards. You may lie once, and I will still know."
    return f"Keep it secret. I will show you {len(deck.cards)} cards, and then name it."


def progress(game: Magic) -> str:
    return f"Card {len(game.moves) + 1} of {len(game.deck.cards)}"


def ending(game: Magic) -> tuple[str, str]:
    """A headline, and a sentence to go with it."""
    if game.number is None:
        return nothing_fits(game.deck.span), _why_none_fits(game)
    headline = reveal(game.number)
    if not game.deck.lies_allowed:
        return headline, ""
    if game.lie is None:
        return headline, "You told no lie."
    if game.moves[game.lie - 1]:
        return headline, f"You lied on card {game.lie}: {game.number} is not on it."
    return headline, f"You lied on card {game.lie}: {game.number} is on it."


def _why_none_fits(game: Magic) -> str:
    if game.deck.lies_allowed:
        return "At least two of those answers must be untrue."
    if not any(game.moves):
        return "Every number is on at least one card, so one answer must be a yes."
    return "No number is on all the cards that got a yes."


def answer_table(game: Magic, number: int) -> list[tuple[str, ...]]:
    """The answers as a table. Each row starts with its heading, then has a cell for each card."""
    if game.deck.lies_allowed:
        return [
            ("Card", *(str(place) for place in range(1, len(game.moves) + 1))),
            ("You said", *map(yes_no, game.moves)),
            (f"True for {number}", *map(yes_no, game.deck.true_answers(number))),
            (
                "",
                *("lie" if place == game.lie else "" for place in range(1, len(game.moves) + 1)),
            ),
        ]
    values = sorted((card.mask for card in game.deck.cards), reverse=True)
    return [
        ("Card value", *map(str, values)),
        ("You said", *(yes_no(bool(number & value)) for value in values)),
        ("In binary", *("1" if number & value else "0" for value in values)),
    ]


def telling_columns(game: Magic, number: int) -> list[int]:
    """The columns of `answer_table` that matter: the lie, or else the values that make the sum."""
    if game.deck.lies_allowed:
        return game.lies_about(number)
    return [column for column, digit in enumerate(answer_table(game, number)[-1]) if digit == "1"]


def conclusion(game: Magic, number: int) -> str:
    if game.lie:
        return f"Your answers match {number} on every card but one."
    if game.deck.lies_allowed:
        return f"Your answers match {number} on every card."
    values = game.deck.values_in(number)
    addition = f" = {' + '.join(map(str, values))}" if len(values) > 1 else ""
    return f"{number}{addition} = {number:0{len(game.deck.cards)}b} in binary"


def spoken_answers(game: Magic, number: int) -> list[str]:
    """The table and its conclusion, for listening."""
    if game.deck.lies_allowed:
        said, true = (
            listed(place for place, yes in enumerate(answers, start=1) if yes)
            for answers in (game.moves, game.deck.true_answers(number))
        )
        return [
            f"You said yes to cards {said}.",
            f"{number} is on cards {true}.",
            conclusion(game, number),
        ]
    values, digits = game.deck.values_in(number), f"{number:0{len(game.deck.cards)}b}"
    return [
        f"Your yes answers were worth {listed(values)}, which makes {number}.",
        f"In binary, {number} is {' '.join(digits)}.",
    ]


def lesson(deck: Deck) -> list[str]:
    if deck.lies_allowed:
        return [
            "Five cards are enough to find a number. The other five check them. Any two numbers"
            " differ on at least four cards, so after one lie yours is still the closest match.",
            "Computers repair damaged data in this way. They store a few extra check answers,"
            " and when one answer goes wrong, the others point to it.",
        ]
    return [
        "Each card is worth the smallest number on it. Add up the cards that got a yes.",
        BINARY,
    ]


def in_short(numbers: Sequence[int], deck: Deck) -> str:
    """A card as runs of numbers. Empty if that takes no fewer words than the numbers do."""
    if sorted(numbers) == list(deck.span.numbers[::2]):
        return "It has the odd numbers."
    *others, last = runs(sorted(numbers))
    said = f"{', '.join(others)}, and {last}" if others else last
    return f"It has {said}." if len(said.split()) < len(numbers) else ""
