"""The catalogue's entries for the three games with cards: how to start or restore each.

A request is a command with its flags, such as `magic --max 63`. A setup is the dictionary of values
that a game is saved with. A deck's top is its highest number.

In the trick, the player says which cards hold their number. A card's mask is its value, such as 16
or 8, and the values of the Yes cards add up to the number. A player may bring five list files of
their own. Those hold the usual cards, but the cards and their numbers may come in any order.
"""

from dataclasses import replace

from guess_tui.engine.errors import InputError
from guess_tui.engine.game import Setup
from guess_tui.engine.language import tr, translatable
from guess_tui.engine.parsing import WIDEST_RANGE, parse_choice, parse_number, parse_seed
from guess_tui.games.cards import lie_detector, magic_words, magician_words
from guess_tui.games.cards.deck import CLASSIC_TOP, DECK_TOPS, Deck, binary_deck
from guess_tui.games.cards.lie_detector import liar_deck
from guess_tui.games.cards.magic import Magic
from guess_tui.games.cards.magician import Magician
from guess_tui.games.entry import CatalogueEntry
from guess_tui.games.request import Flag, GameContext, Request


def parse_deck_size(typed: str) -> int:
    """Return the top that was typed. Raise InputError unless there is a deck of that size."""
    top = parse_number(typed, WIDEST_RANGE)
    choices = [str(choice) for choice in DECK_TOPS]
    error_message = translatable("There is no deck called {text}. Choose {choices}.")
    return int(parse_choice(str(top), choices, error_message))


def parse_path(typed: str) -> str:
    """Return the path as typed. Refuse an empty one, which would mean the current folder."""
    if not typed:
        raise InputError(tr("the path is empty"))
    return typed


MAX = Flag(
    "max",
    "N",
    parse_deck_size,
    translatable("the highest number on the cards: 15, 31 (the default), 63 or 100"),
)
LISTS = Flag("lists", "DIR", parse_path, translatable("play from your own five magicList files"))


def check(request: Request) -> None:
    """Raise InputError if the request has flags that cannot go together."""
    if request.lists and request.max not in (None, CLASSIC_TOP):
        raise InputError(
            tr(
                "--lists is only for 1 to 31, so it cannot go with --max {top}.",
                top=request.max,
            )
        )


def _saved_deck(setup: Setup) -> Deck:
    """Return the usual deck of the size that was saved."""
    # The file may be damaged, so the size gets the same check as a typed one.
    return binary_deck(parse_deck_size(str(setup["max"])))


def restore_magic(mode: str, setup: Setup) -> Magic:
    """Rebuild a saved trick before its first answer, with the cards in the order that they had.

    The order is saved as text, such as "16 8 4 2 1", since a player's own lists may change it.
    The saved answers belong to the cards in that order.
    """
    deck = _saved_deck(setup)
    saved_order = setup["masks"].split()
    cards = sorted(deck.cards, key=lambda card: saved_order.index(str(card.mask)))
    return Magic(replace(deck, cards=tuple(cards)))


def start_magician(request: Request, context: GameContext) -> Magician:
    """Start a round of Be the magician, which carries on the player's run of right answers."""
    # Never the player's own lists: on a shuffled card the first number is not its value.
    deck = binary_deck(request.max or CLASSIC_TOP)
    streak = context.mode_stats(Magician.mode).streak
    return Magician(deck, context.draw_seed(), earlier_run=streak.current)


MAGIC = CatalogueEntry(
    magic_words.MAGIC,
    start=lambda request, context: Magic(context.deck(request.max)),
    restore=restore_magic,
    flags=(LISTS, MAX),
    check=check,
)
LIAR = CatalogueEntry(
    lie_detector.LIAR,
    start=lambda request, context: Magic(liar_deck()),
    restore=lambda mode, setup: Magic(liar_deck()),
)
MAGICIAN = CatalogueEntry(
    magician_words.MAGICIAN,
    start=start_magician,
    restore=lambda mode, setup: Magician(_saved_deck(setup), parse_seed(setup["seed"])),
    flags=(MAX,),
)
