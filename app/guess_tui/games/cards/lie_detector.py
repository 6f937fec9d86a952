"""The lie detector: the card trick with five extra cards, so that the player may lie on one.

The first five cards are the usual ones, worth 16, 8, 4, 2 and 1. The other five are check cards.
The true answers for any two numbers differ on at least four cards, so after one lie the player's
number is still the closest match.

The game is a `Magic` (in magic.py) whose deck allows one lie. This file has what only the lie
detector needs. A card's place is its position in the deck, counted from 1.
"""

from collections.abc import Sequence

from guess_tui.engine.language import plural, tr, translatable
from guess_tui.engine.text import join_words, yes_no
from guess_tui.games.cards.deck import CLASSIC_TOP, Deck, binary_deck, make_card
from guess_tui.games.cards.magic import Magic
from guess_tui.games.entry import MenuOption

LIAR = MenuOption(
    "liar", "l", translatable("Lie detector"), translatable("The card trick, but you may lie once.")
)

# A card's mask is the binary digits that it asks about: it shows the numbers that have an odd count
# of them. A usual card's mask is its value. With those five, these check cards make an extended
# Hamming code, in which one wrong answer can be corrected, and two are noticed.
CHECK_MASKS = (0b10110, 0b10111, 0b11001, 0b11011, 0b11100)


def liar_deck() -> Deck:
    """Return the lie detector's ten cards: the usual five, and then five check cards."""
    usual_cards = binary_deck(CLASSIC_TOP).cards
    check_cards = tuple(make_card(mask, CLASSIC_TOP) for mask in CHECK_MASKS)
    return Deck(CLASSIC_TOP, usual_cards + check_cards, lies_allowed=1)


# In the game. `number` is the player's number, which the game has found by then.


def verdict(game: Magic, number: int) -> str:
    """Say on which card the player lied, or that they did not."""
    place = game.lie_place
    if place is None:
        return tr("You told no lie.")
    said_yes = game.moves[place - 1]
    if said_yes:
        lie = translatable("You lied on card {place}. You said Yes, but {number} is not on it.")
    else:
        lie = translatable("You lied on card {place}. You said No, but {number} is on it.")
    return tr(lie, place=place, number=number)


def answer_table(game: Magic, number: int) -> list[tuple[str, ...]]:
    """Return rows that compare the player's answers with the true ones, each after its heading."""
    places = range(1, len(game.moves) + 1)
    return [
        (tr("Card"), *map(str, places)),
        (tr("You said"), *map(yes_no, game.moves)),
        (tr("Has {number}?", number=number), *map(yes_no, game.deck.true_answers(number))),
        ("", *(tr("lie") if place == game.lie_place else "" for place in places)),
    ]


def conclusion(game: Magic, number: int) -> str:
    """Say how closely the player's answers match their number."""
    if place := game.lie_place:
        all_but_one = translatable("Your answers are true for {number}, except on card {place}.")
        return tr(all_but_one, number=number, place=place)
    return tr("All your answers are true for {number}.", number=number)


def spoken_answers(game: Magic, number: int) -> list[str]:
    """Say what the answer table and its conclusion show, in sentences for a screen reader."""
    said_yes = _places_of_yes(game.moves)
    truly_yes = _places_of_yes(game.deck.true_answers(number))
    return [
        tr("You said yes to cards {places}.", places=join_words(said_yes)),
        tr("{number} is on cards {places}.", number=number, places=join_words(truly_yes)),
        conclusion(game, number),
    ]


def _places_of_yes(answers: Sequence[bool]) -> list[int]:
    """Return the places of the cards that are answered with yes."""
    return [place for place, is_yes in enumerate(answers, start=1) if is_yes]


def why_it_works() -> list[str]:
    return [
        tr(
            "The first five cards are enough to find a number. The other five check your answers."
            " If you lie once, your own number is wrong on only one card. Every other number is"
            " wrong on at least three. So I choose the number that fits best."
        ),
        tr(
            "Computers save extra answers like these with their data. If one part is damaged,"
            " the extra answers show which part to repair."
        ),
    ]


# On the printed sheet, with which a person performs the trick


def performer_steps(first_step: str) -> list[str]:
    """Return the steps of the trick. `first_step` is the one that every deck's sheet opens with."""
    return [
        f"{first_step} {tr('Your friend may lie once.')}",
        tr("Show the cards in order. Ask if the number is on each one, and write the answer down."),
        tr("Take only cards 1 to 5. Add up the first number of each one that got a yes."),
        tr(
            "Find your sum in the answer key. It lists the cards that should get a yes. Now check"
            " cards 6 to 10: on which of them did your friend give a different answer?"
        ),
        tr("Find those cards in this table. If the number is 0, your friend lied more than once."),
    ]


def lie_finder_rows(deck: Deck) -> list[tuple[str, str]]:
    """Return the table that finds the lie. A row names some check cards, and what that means.

    The performer adds up the usual cards, and notes which check cards disagree with that sum. A
    lie on a usual card changes one bit of the sum. So the check cards that disagree are those that
    have that bit in their mask.
    """
    cards = dict(enumerate(deck.cards, start=1))
    check_cards = {place: card for place, card in cards.items() if card.is_check}
    usual_cards = {place: card for place, card in cards.items() if not card.is_check}
    rows = [
        (tr("no card"), tr("Your friend did not lie. Your sum is the number.")),
        (tr("only one card"), tr("The lie was on that card. Your sum is the number.")),
    ]
    for place, card in usual_cards.items():
        disagreeing = [
            str(check_place) for check_place, check in check_cards.items() if check.mask & card.mask
        ]
        correction = tr(
            "The lie was on card {place}. If it got a yes, subtract {value} from your sum."
            " If not, add {value}.",
            place=place,
            value=card.mask,
        )
        rows.append((", ".join(disagreeing), correction))
    rows.append((tr("any other cards"), tr("Your friend lied more than once.")))
    return rows


def cards_holding(deck: Deck, number: int) -> str:
    """Name the cards that a number is on, for the answer key: "cards 1, 4, 5"."""
    places = _places_of_yes(deck.true_answers(number))
    if not places:
        return tr("no card")
    listed = ", ".join(map(str, places))
    return plural("card {places}", "cards {places}", len(places), places=listed)
