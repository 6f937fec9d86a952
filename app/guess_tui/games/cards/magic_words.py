"""The words of the card trick and the lie detector."""

from collections.abc import Sequence

from guess_tui.engine.language import tr, translatable
from guess_tui.engine.text import join_words, nothing_fits, number_runs, yes_no, your_number_is
from guess_tui.games.cards.deck import Deck
from guess_tui.games.cards.magic import Magic
from guess_tui.games.entry import MenuOption

MAGIC = MenuOption(
    "magic", "m", translatable("Magic lists"), translatable("Five cards, and I read your mind.")
)
LIAR = MenuOption(
    "liar", "l", translatable("Lie detector"), translatable("Lie on one card, and I catch you.")
)
QUESTION = translatable("Is your number on this card?")
HELP = translatable(
    "Think of a number, and keep it to yourself. Look at each card with care, and say whether"
    " your number is on it. If you slip, take the answer back.\n\n"
    "The lie detector lets you give one untrue answer, on any card that you like."
)
BINARY = translatable(
    "Every number can be made from these values in just one way. Write 1 for yes and 0 for no,"
    " and you have it in binary, which is how computers store numbers."
)


def title(deck: Deck) -> str:
    return tr((LIAR if deck.lies_allowed else MAGIC).title)


def invitation(deck: Deck) -> str:
    return tr("Think of a number from 1 to {top}.", top=deck.top)


def promise(deck: Deck) -> str:
    if deck.lies_allowed:
        return tr(
            "I will show you {count} cards. You may lie once, and I will still know.",
            count=len(deck.cards),
        )
    return tr(
        "Keep it secret. I will show you {count} cards, and then name it.", count=len(deck.cards)
    )


def progress(game: Magic) -> str:
    return tr("Card {place} of {count}", place=len(game.moves) + 1, count=len(game.deck.cards))


def ending(game: Magic) -> tuple[str, str]:
    """A headline, and a sentence to go with it."""
    if game.number is None:
        return nothing_fits(game.deck.span), _why_none_fits(game)
    headline = your_number_is(game.number)
    if not game.deck.lies_allowed:
        return headline, ""
    if game.lie is None:
        return headline, tr("You told no lie.")
    places = {"place": game.lie, "number": game.number}
    if game.moves[game.lie - 1]:
        return headline, tr("You lied on card {place}: {number} is not on it.", **places)
    return headline, tr("You lied on card {place}: {number} is on it.", **places)


def _why_none_fits(game: Magic) -> str:
    if game.deck.lies_allowed:
        return tr("At least two of those answers must be untrue.")
    if not any(game.moves):
        return tr("Every number is on at least one card, so one answer must be a yes.")
    return tr("No number is on all the cards that got a yes.")


def answer_table(game: Magic, number: int) -> list[tuple[str, ...]]:
    """The answers as a table. Each row starts with its heading, then has a cell for each card."""
    if game.deck.lies_allowed:
        places = range(1, len(game.moves) + 1)
        return [
            (tr("Card"), *map(str, places)),
            (tr("You said"), *map(yes_no, game.moves)),
            (tr("True for {number}", number=number), *map(yes_no, game.deck.true_answers(number))),
            ("", *(tr("lie") if place == game.lie else "" for place in places)),
        ]
    values = sorted((card.mask for card in game.deck.cards), reverse=True)
    return [
        (tr("Card value"), *map(str, values)),
        (tr("You said"), *(yes_no(bool(number & value)) for value in values)),
        (tr("In binary"), *("1" if number & value else "0" for value in values)),
    ]


def telling_columns(game: Magic, number: int) -> list[int]:
    """The columns of `answer_table` that matter: the lie, or else the values that make the sum."""
    if game.deck.lies_allowed:
        return game.lies_about(number)
    return [column for column, digit in enumerate(answer_table(game, number)[-1]) if digit == "1"]


def conclusion(game: Magic, number: int) -> str:
    if game.lie:
        return tr("Your answers match {number} on every card but one.", number=number)
    if game.deck.lies_allowed:
        return tr("Your answers match {number} on every card.", number=number)
    values = game.deck.values_in(number)
    addition = f" = {' + '.join(map(str, values))}" if len(values) > 1 else ""
    return tr(
        "{sum} = {digits} in binary",
        sum=f"{number}{addition}",
        digits=f"{number:0{len(game.deck.cards)}b}",
    )


def spoken_answers(game: Magic, number: int) -> list[str]:
    """The table and its conclusion, for listening."""
    if game.deck.lies_allowed:
        said, true = (
            join_words(place for place, yes in enumerate(answers, start=1) if yes)
            for answers in (game.moves, game.deck.true_answers(number))
        )
        return [
            tr("You said yes to cards {places}.", places=said),
            tr("{number} is on cards {places}.", number=number, places=true),
            conclusion(game, number),
        ]
    values, digits = game.deck.values_in(number), f"{number:0{len(game.deck.cards)}b}"
    return [
        tr(
            "Your yes answers were worth {values}, which makes {number}.",
            values=join_words(values),
            number=number,
        ),
        tr("In binary, {number} is {digits}.", number=number, digits=" ".join(digits)),
    ]


def lesson(deck: Deck) -> list[str]:
    if deck.lies_allowed:
        return [
            tr(
                "Five cards are enough to find a number. The other five check them. Any two numbers"
                " differ on at least four cards, so after one lie yours is still the closest match."
            ),
            tr(
                "Computers repair damaged data in this way. They store a few extra check answers,"
                " and when one answer goes wrong, the others point to it."
            ),
        ]
    return [
        tr("Each card is worth the smallest number on it. Add up the cards that got a yes."),
        tr(BINARY),
    ]


def in_short(numbers: Sequence[int], deck: Deck) -> str:
    """A card as runs of numbers. Empty if that takes no fewer words than the numbers do."""
    if sorted(numbers) == list(deck.span.numbers[::2]):
        return tr("It has the odd numbers.")
    *others, last = number_runs(sorted(numbers))
    said = tr("{others}, and {last}", others=", ".join(others), last=last) if others else last
    return tr("It has {numbers}.", numbers=said) if len(said.split()) < len(numbers) else ""
