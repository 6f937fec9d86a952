"""The words of the game in which the player performs the trick."""

from guess_tui.engine.records import Record
from guess_tui.engine.text import listed, yes_no
from guess_tui.games.cards.magician import Magician
from guess_tui.games.entry import Item

MAGICIAN = Item("magician", "p", "Be the magician", "Learn to perform the card trick.")
QUESTION = "What is my number?"
METHOD = "Add up the first number of each Yes card."
HELP = (
    "Now you do the trick. I think of a number, and mark each card with whether it is on it."
    f" {METHOD}\n\nFor bigger sums, choose a bigger deck."
)
HOW = "How it works"


def invitation(game: Magician) -> str:
    return f"I am thinking of a number from 1 to {game.deck.top}. Is it on these cards?"


def spoken_cards(game: Magician, whole: bool) -> list[str]:
    cards, said = game.deck.cards, []
    for place, card in enumerate(cards, start=1):
        mark = f"Card {place} of {len(cards)}: {yes_no(game.secret in card.numbers)}."
        holds = f"It holds {listed(card.numbers)}." if whole else f"It starts with {card.mask}."
        said.append(f"{mark} {holds}")
    return said


def statistics(record: Record) -> list[str]:
    best = record.streak.best
    return [f"Your best run as the magician is {best} right in a row."] if best else []


def run(game: Magician) -> str:
    return f"{game.run} right in a row"


def ending(game: Magician) -> tuple[str, str]:
    """A headline, and the sum: worked step by step after a wrong answer."""
    first, *others = game.deck.values_in(game.secret)
    if not others:
        working = f"Only the card that starts with {first} says Yes."
    elif game.won:
        working = f"{' + '.join(map(str, (first, *others)))} = {game.secret}"
    else:
        steps, total = [], first
        for value in others:
            steps.append(f"{total} + {value} = {total + value}")
            total += value
        working = f"Add the Yes cards: {', then '.join(steps)}."
    if game.won:
        return f"Right! My number was {game.secret}.", working
    return f"Not {game.moves[0]}. My number was {game.secret}.", working
