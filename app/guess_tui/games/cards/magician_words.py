"""The sentences of Be the magician, in which the player works out the program's number.

Each card is worth its first number. The cards that hold the secret add up to it.
"""

from guess_tui.engine.language import plural, tr, translatable
from guess_tui.engine.stats import ModeStats
from guess_tui.engine.text import join_words, yes_no
from guess_tui.games.cards.magician import Magician
from guess_tui.games.entry import MenuOption

MAGICIAN = MenuOption(
    "magician",
    "p",
    translatable("Be the magician"),
    translatable("Learn to do the card trick yourself."),
)
QUESTION = translatable("What is my number?")
METHOD = translatable("Add up the first number of each card that says Yes.")
SHORT_METHOD = translatable("Add each Yes card's first number.")  # one line of the smallest screen
HELP = translatable(
    "Now you do the trick. I think of a number. A card says Yes if my number is on it. Add up the"
    " first number of each card that says Yes, and type the sum.\n\n"
    "For harder sums, choose 1 to 63 or 1 to 100."
)


def invitation(game: Magician) -> str:
    return tr("My number is from 1 to {top}. It is on the cards that say Yes.", top=game.deck.top)


def spoken_cards(game: Magician, whole: bool) -> list[str]:
    """Return a line for each card: whether it holds the secret, and what is on it.

    With `whole` a line lists all the card's numbers, and without it only the first.
    """
    cards = game.deck.cards
    lines = []
    for place, card in enumerate(cards, start=1):
        label = tr("Card {place} of {count}", place=place, count=len(cards))
        answer = yes_no(game.secret in card.numbers)
        if whole:
            contents = tr("It has {numbers}.", numbers=join_words(card.numbers))
        else:
            contents = tr("It starts with {first}.", first=card.numbers[0])
        lines.append(f"{label}: {answer}. {contents}")
    return lines


def statistics(stats: ModeStats) -> list[str]:
    """Return the sentence about this game for the statistics, or none if no round was won."""
    if best := stats.streak.best:
        return [
            plural(
                "As the magician, your record is {count} win in a row.",
                "As the magician, your record is {count} wins in a row.",
                best,
            )
        ]
    return []


def run_sentence(game: Magician) -> str:
    """Say how many rounds in a row the player has won."""
    return plural("{count} win in a row", "{count} wins in a row", game.run)


def ending(game: Magician) -> tuple[str, str]:
    """Return the headline of a finished round, and the sum that gives the secret."""
    if game.won:
        headline = tr("Right! My number was {secret}.", secret=game.secret)
    else:
        [guess] = game.moves
        headline = tr(
            "You said {guess}, but my number was {secret}.", guess=guess, secret=game.secret
        )
    return headline, _explain_sum(game)


def _explain_sum(game: Magician) -> str:
    """Show how the cards add up to the secret: in one line after a win, or else step by step."""
    values = game.deck.values_in(game.secret)
    first, *others = values
    if not others:
        return tr("Only the card that starts with {first} says Yes.", first=first)
    if game.won:
        return f"{' + '.join(map(str, values))} = {game.secret}"
    steps = []
    total = first
    for value in others:
        steps.append(f"{total} + {value} = {total + value}")
        total += value
    return tr("Add the first numbers of the Yes cards: {steps}.", steps=tr(", then ").join(steps))
