"""The sentences of the card trick. For a deck that allows a lie, some come from lie_detector.py.

Each usual card is worth a power of two, which is its `mask`. The values of the cards that get a yes
add up to the player's number.
"""

from collections.abc import Sequence

from guess_tui.engine.language import tr, translatable
from guess_tui.engine.text import join_words, nothing_fits, number_runs, yes_no, your_number_is
from guess_tui.games.cards import lie_detector
from guess_tui.games.cards.deck import Deck
from guess_tui.games.cards.magic import Magic
from guess_tui.games.entry import MenuOption

MAGIC = MenuOption(
    "magic", "m", translatable("Magic lists"), translatable("I find your number with five cards.")
)
QUESTION = translatable("Is your number on this card?")


def title(deck: Deck) -> str:
    option = lie_detector.LIAR if deck.lies_allowed else MAGIC
    return tr(option.title)


def help_text(deck: Deck) -> str:
    how_to_play = tr(
        "Think of a number, and keep it secret. Look for it on each card. Choose Yes if it is"
        " there, and No if it is not. If you make a mistake, choose Undo."
    )
    if not deck.lies_allowed:
        return how_to_play
    about_the_lie = tr(
        "You may lie once: give the wrong answer for any one card. At the end, I tell you your"
        " number, and which answer was the lie."
    )
    return f"{how_to_play}\n\n{about_the_lie}"


def invitation(deck: Deck) -> str:
    return tr("Think of a number from 1 to {top}.", top=deck.top)


def promise(deck: Deck) -> str:
    """Say what is about to happen, before the first card."""
    if deck.lies_allowed:
        return tr(
            "I will show you {count} cards. You may lie about one card, and I will still find"
            " your number.",
            count=len(deck.cards),
        )
    return tr(
        "Keep it secret. I will show you {count} cards, and then tell you your number.",
        count=len(deck.cards),
    )


def progress(game: Magic) -> str:
    return tr("Card {place} of {count}", place=len(game.moves) + 1, count=len(game.deck.cards))


def ending(game: Magic) -> tuple[str, str]:
    """Return the headline of a finished trick, and a sentence to go with it (or "")."""
    if game.number is None:
        return nothing_fits(game.deck.span), _why_none_fits(game)
    headline = your_number_is(game.number)
    if game.deck.lies_allowed:
        return headline, lie_detector.verdict(game, game.number)
    return headline, ""


def _why_none_fits(game: Magic) -> str:
    """Say what is wrong with answers that fit no number."""
    if game.deck.lies_allowed:
        return tr("At least two of your answers were lies or mistakes.")
    if not any(game.moves):
        return tr("You said No every time, but each number is on at least one card.")
    return tr("No number is on all the cards where you said Yes.")


def answer_table(game: Magic, number: int) -> list[tuple[str, ...]]:
    """Return a table of how the answers lead to the number.

    Each row starts with its heading, and then has a cell for each card.
    """
    if game.deck.lies_allowed:
        return lie_detector.answer_table(game, number)
    values = _card_values(game.deck)
    in_the_sum = game.deck.values_in(number)
    return [
        (tr("Card value"), *map(str, values)),
        (tr("You said"), *(yes_no(value in in_the_sum) for value in values)),
        (tr("In binary"), *_binary_digits(number, game.deck)),
    ]


def highlighted_columns(game: Magic, number: int) -> list[int]:
    """Return the columns of `answer_table` to highlight: the lie, or else the values in the sum.

    Column 0 holds the headings, so the first card is column 1.
    """
    if game.deck.lies_allowed:
        return game.lies_about(number)
    digits = _binary_digits(number, game.deck)
    return [column for column, digit in enumerate(digits, start=1) if digit == "1"]


def _card_values(deck: Deck) -> list[int]:
    """Return what the cards are worth, the largest first, whatever their order in the deck."""
    return sorted((card.mask for card in deck.cards), reverse=True)


def _binary_digits(number: int, deck: Deck) -> str:
    """Write the number in binary with one digit for each card: 5 with five cards is "00101"."""
    return f"{number:b}".zfill(len(deck.cards))


def conclusion(game: Magic, number: int) -> str:
    """Return the line under the answer table, such as "19 = 16 + 2 + 1 = 10011 in binary"."""
    if game.deck.lies_allowed:
        return lie_detector.conclusion(game, number)
    values = game.deck.values_in(number)
    equation = str(number)
    if len(values) > 1:
        equation += " = " + " + ".join(map(str, values))
    return tr("{sum} = {digits} in binary", sum=equation, digits=_binary_digits(number, game.deck))


def spoken_answers(game: Magic, number: int) -> list[str]:
    """Say what the answer table and its conclusion show, in sentences for a screen reader."""
    if game.deck.lies_allowed:
        return lie_detector.spoken_answers(game, number)
    values = game.deck.values_in(number)
    if len(values) == 1:
        the_sum = translatable("You said yes only to the card with the value {number}.")
    else:
        the_sum = translatable(
            "You said yes to the cards with the values {values}. They add up to {number}."
        )
    digits = " ".join(_binary_digits(number, game.deck))  # spaced, so they are read one by one
    return [
        tr(the_sum, values=join_words(values), number=number),
        tr("In binary, {number} is {digits}.", number=number, digits=digits),
    ]


def why_it_works(deck: Deck) -> list[str]:
    """Return the paragraphs that explain why the trick works."""
    if deck.lies_allowed:
        return lie_detector.why_it_works()
    return [
        tr(
            "The smallest number on a card is that card's value. The values are {values}. Add up"
            " the values of the cards that get a Yes, and you have the secret number.",
            values=join_words(_card_values(deck)),
        ),
        tr(
            "There is only one way to make each number from these values. For each value, write 1"
            " for Yes or 0 for No. That is the number in binary. Computers store numbers in binary."
        ),
    ]


def describe_card_briefly(numbers: Sequence[int], deck: Deck) -> str:
    """Describe a card's numbers briefly, such as "It has 8 to 15, and 24 to 31."

    Return "" if that would take no fewer words than reading out the numbers.
    """
    odd_numbers = list(range(1, deck.top + 1, 2))
    if sorted(numbers) == odd_numbers:
        return tr("It has the odd numbers.")
    *earlier_runs, last_run = number_runs(sorted(numbers))
    if earlier_runs:
        runs = tr("{others}, and {last}", others=", ".join(earlier_runs), last=last_run)
    else:
        runs = last_run
    is_shorter = len(runs.split()) < len(numbers)
    return tr("It has {numbers}.", numbers=runs) if is_shorter else ""
