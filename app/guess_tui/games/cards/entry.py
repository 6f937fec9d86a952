"""How a request, or a saved game, leads to a deck."""

from dataclasses import replace

from guess_tui.engine.errors import InputError
from guess_tui.engine.game import Setup
from guess_tui.engine.language import tr, translatable
from guess_tui.engine.parsing import WIDEST_RANGE, parse_choice, parse_number, parse_seed
from guess_tui.games.cards import magic_words, magician_words
from guess_tui.games.cards.deck import CLASSIC_TOP, DECK_TOPS, Deck, binary_deck, liar_deck
from guess_tui.games.cards.magic import Magic
from guess_tui.games.cards.magician import Magician
from guess_tui.games.entry import CatalogueEntry
from guess_tui.games.request import Flag, GameContext, Request


def parse_deck_size(typed: str) -> int:
    top = parse_number(typed, WIDEST_RANGE)
    refusal = translatable("There is no deck called {text}. Choose {choices}.")
    return int(parse_choice(str(top), list(map(str, DECK_TOPS)), refusal))


def parse_path(typed: str) -> str:
    if not typed:  # it would be taken for the current folder
        raise InputError(tr("the path is empty"))
    return typed


MAX = Flag(
    "max",
    "N",
    parse_deck_size,
    translatable("the deck's highest number: 15, 31 (the default), 63 or 100"),
)
LISTS = Flag("lists", "DIR", parse_path, translatable("play from your own five magicList files"))


def check(request: Request) -> None:
    if request.lists and request.max not in (None, CLASSIC_TOP):
        raise InputError(
            tr(
                "--lists holds the cards for 1 to 31, so it cannot go with --max {top}.",
                top=request.max,
            )
        )


def saved_deck(setup: Setup) -> Deck:
    return binary_deck(parse_deck_size(str(setup["max"])))


def restore_magic(mode: str, setup: Setup) -> Magic:
    deck, order = saved_deck(setup), setup["masks"].split()
    cards = sorted(deck.cards, key=lambda card: order.index(str(card.mask)))
    return Magic(replace(deck, cards=tuple(cards)))


def start_magician(request: Request, context: GameContext) -> Magician:
    # Never the player's own lists: on a shuffled card the first number is not its value.
    deck, run = (
        binary_deck(request.max or CLASSIC_TOP),
        context.mode_stats(Magician.mode).streak.current,
    )
    return Magician(deck, context.draw_seed(), run)


MAGIC = CatalogueEntry(
    magic_words.MAGIC,
    start=lambda request, context: Magic(context.deck(request.max)),
    restore=restore_magic,
    flags=(LISTS, MAX),
    check=check,
)
LIAR = CatalogueEntry(
    magic_words.LIAR,
    start=lambda request, context: Magic(liar_deck()),
    restore=lambda mode, setup: Magic(liar_deck()),
)
MAGICIAN = CatalogueEntry(
    magician_words.MAGICIAN,
    start=start_magician,
    restore=lambda mode, setup: Magician(saved_deck(setup), parse_seed(setup["seed"])),
    flags=(MAX,),
)
