"""How a request, or a saved game, leads to a deck."""

from dataclasses import replace

from guess_tui.engine.game import Setup
from guess_tui.engine.language import later, tr
from guess_tui.engine.reading import WIDEST_RANGE, Refusal, read_choice, read_number, read_seed
from guess_tui.games.cards import magic_words, magician_words
from guess_tui.games.cards.deck import CLASSIC_TOP, DECK_TOPS, Deck, binary_deck, liar_deck
from guess_tui.games.cards.magic import Magic
from guess_tui.games.cards.magician import Magician
from guess_tui.games.entry import Entry
from guess_tui.games.request import Dealer, Flag, Request


def read_top(typed: str) -> int:
    top = read_number(typed, WIDEST_RANGE)
    refusal = later("There is no deck called {text}. Choose {choices}.")
    return int(read_choice(str(top), list(map(str, DECK_TOPS)), refusal))


def read_path(typed: str) -> str:
    if not typed:  # it would be taken for the current folder
        raise Refusal(tr("the path is empty"))
    return typed


MAX = Flag(
    "max", "N", read_top, later("the deck's highest number: 15, 31 (the default), 63 or 100")
)
LISTS = Flag("lists", "DIR", read_path, later("play from your own five magicList files"))


def check(request: Request) -> None:
    if request.lists and request.max not in (None, CLASSIC_TOP):
        raise Refusal(
            tr(
                "--lists holds the cards for 1 to 31, so it cannot go with --max {top}.",
                top=request.max,
            )
        )


def saved_deck(setup: Setup) -> Deck:
    return binary_deck(read_top(str(setup["max"])))


def restore_magic(mode: str, setup: Setup) -> Magic:
    deck, order = saved_deck(setup), setup["masks"].split()
    cards = sorted(deck.cards, key=lambda card: order.index(str(card.mask)))
    return Magic(replace(deck, cards=tuple(cards)))


def start_magician(request: Request, dealer: Dealer) -> Magician:
    # Never the player's own lists: on a shuffled card the first number is not its value.
    deck, run = binary_deck(request.max or CLASSIC_TOP), dealer.record(Magician.mode).streak.current
    return Magician(deck, dealer.draw_seed(), run)


MAGIC = Entry(
    magic_words.MAGIC,
    start=lambda request, dealer: Magic(dealer.deck(request.max)),
    restore=restore_magic,
    flags=(LISTS, MAX),
    check=check,
)
LIAR = Entry(
    magic_words.LIAR,
    start=lambda request, dealer: Magic(liar_deck()),
    restore=lambda mode, setup: Magic(liar_deck()),
)
MAGICIAN = Entry(
    magician_words.MAGICIAN,
    start=start_magician,
    restore=lambda mode, setup: Magician(saved_deck(setup), read_seed(setup["seed"])),
    flags=(MAX,),
)
