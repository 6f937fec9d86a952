"""The words of the game in which the player performs the trick."""

from guess_tui.engine.language import plural, tr, translatable
from guess_tui.engine.stats import ModeStats
from guess_tui.engine.text import join_words, yes_no
from guess_tui.games.cards.magician import Magician
from guess_tui.games.entry import MenuOption

MAGICIAN = MenuOption(
    "magician",
    "p",
    translatable("Be the magician"),
    translatable("Learn to perform the card trick."),
)
QUESTION = translatable("What is my number?")
METHOD = translatable("Add up the first number of each Yes card.")
HELP = translatable(
    "Now you do the trick. I think of a number, and mark each card with whether it is on it. Add"
    " up the first number of each Yes card.\n\nFor bigger sums, choose a bigger deck."
)
HOW = translatable("How it works")


def invitation(game: Magician) -> str:
    return tr("I am thinking of a number from 1 to {top}. Is it on these cards?", top=game.deck.top)


def spoken_cards(game: Magician, whole: bool) -> list[str]:
    cards, said = game.deck.cards, []
    for place, card in enumerate(cards, start=1):
        mark = tr("Card {place} of {count}", place=place, count=len(cards))
        holds = (
            translatable("It holds {numbers}.")
            if whole
            else translatable("It starts with {first}.")
        )
        holds = tr(holds, numbers=join_words(card.numbers), first=card.mask)
        said.append(f"{mark}: {yes_no(game.secret in card.numbers)}. {holds}")
    return said


def statistics(record: ModeStats) -> list[str]:
    if best := record.streak.best:
        return [tr("Your best run as the magician is {best} right in a row.", best=best)]
    return []


def run(game: Magician) -> str:
    return plural("{count} right in a row", "{count} right in a row", game.run)


def ending(game: Magician) -> tuple[str, str]:
    """A headline, and the sum: worked step by step after a wrong answer."""
    first, *others = game.deck.values_in(game.secret)
    if not others:
        working = tr("Only the card that starts with {first} says Yes.", first=first)
    elif game.won:
        working = f"{' + '.join(map(str, (first, *others)))} = {game.secret}"
    else:
        steps, total = [], first
        for value in others:
            steps.append(f"{total} + {value} = {total + value}")
            total += value
        working = tr("Add the Yes cards: {steps}.", steps=tr(", then ").join(steps))
    if game.won:
        return tr("Right! My number was {secret}.", secret=game.secret), working
    wrong = tr("Not {guess}. My number was {secret}.", guess=game.moves[0], secret=game.secret)
    return wrong, working
