"""The words of the game in which the player performs the trick."""

from guess_tui.games.cards.magician import Magician

QUESTION = "What is my number?"
METHOD = "Add up the first number of each Yes card."


def invitation(game: Magician) -> str:
    return f"I am thinking of a number from 1 to {game.deck.top}. Is it on these cards?"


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
