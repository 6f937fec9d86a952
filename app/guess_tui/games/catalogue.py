"""Every game, once. The menus, the command line, saving and the statistics all read this list."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from guess_tui.engine.game import Game, Setup
from guess_tui.engine.records import Record
from guess_tui.games import menu
from guess_tui.games.listing import Item, Listing, load

if TYPE_CHECKING:
    from guess_tui.engine.search import Search
    from guess_tui.engine.search_words import SearchWords

GAMES = [
    Listing(
        Item("guess", "g", menu.GUESS),
        ".games.guessing.rules:Level",
        flags=("--difficulty", "--range", "--lives", "--seed"),
        words=".games.guessing.words:GuessingWords",
        choice_screen=".tui.screens.difficulty:DifficultyScreen",
        choice_talk=".plain.levels:choose_level",
        levels=menu.LEVELS,
    ),
    Listing(
        Item("magic", "m", menu.MAGIC),
        ".games.cards.magic:Magic",
        flags=("--lists", "--max"),
        screen=".tui.screens.opening:OpeningScreen",
        talk=".plain.magic:MagicTalk",
    ),
    Listing(
        Item("daily", "d", menu.DAILY),
        ".games.guessing.rules:Daily",
        flags=(),
        words=".games.guessing.words:DailyWords",
        levels={"daily": menu.DAILY_LEVEL},
        daily_mode="daily",
    ),
    Listing(
        Item("teaser", "b", menu.TEASER),
        ".games.teasers.shared.choosing",
        flags=("name", "--level", "--range", "--seed"),
        words=".games.teasers.own_words:words_for",
        choice_screen=".tui.screens.teasers:TeaserListScreen",
        choice_talk=".plain.teasers:choose_teaser",
        levels=menu.TEASER_MODES,
        daily_mode="today",
        has_own_statistics=True,
        objection=".games.teasers.shared.progress:objection",
    ),
    Listing(
        Item("reverse", "r", menu.REVERSE),
        ".games.reverse.rules:Reverse",
        flags=("--range",),
        screen=".tui.screens.reverse:ReverseScreen",
        talk=".plain.reverse:ReverseTalk",
    ),
    Listing(
        Item("liar", "l", menu.LIAR),
        ".games.cards.magic:LieDetector",
        flags=(),
        screen=".tui.screens.opening:OpeningScreen",
        talk=".plain.magic:MagicTalk",
    ),
    Listing(
        Item("magician", "p", menu.MAGICIAN),
        ".games.cards.magician:Magician",
        flags=("--max",),
        screen=".tui.screens.magician:MagicianScreen",
        talk=".plain.magician:MagicianTalk",
    ),
]
RESUME = Item("resume", "c", menu.RESUME)
STATS = Item("stats", "s", menu.STATS)


def items() -> list[Item]:
    """The main menu: the two main games, Continue, and the rest."""
    first, second, *others = (listing.item for listing in GAMES)
    return [first, second, RESUME, *others, STATS]


def for_command(command: str | None) -> Listing:
    return {listing.item.id: listing for listing in GAMES}[command or ""]


def for_mode(mode: str) -> Listing:
    return {mode: listing for listing in GAMES for mode in listing.modes}[mode]


def search_modes() -> list[str]:
    return [mode for listing in GAMES if listing.is_search for mode in listing.modes]


def titles(searches: bool) -> dict[str, str]:
    """For the statistics: the title of each mode, among the searches or else the other games."""
    chosen = (each for each in GAMES if each.is_search == searches and not each.has_own_statistics)
    return {mode: title for listing in chosen for mode, title in listing.modes.items()}


def any_counted(records: Mapping[str, Record]) -> bool:
    """A search counts from its first move, and any other game once it has ended."""
    begun = any(records[mode].begun for mode in search_modes())
    return begun or any(records[mode].played for mode in titles(searches=False))


def restore(mode: str, setup: Setup) -> Game:
    return for_mode(mode).restore(mode, setup)


def words_for(game: "Search") -> "SearchWords":
    listing = for_mode(game.mode)
    words: SearchWords = load(listing.words)(
        game, listing.item.name.title, listing.modes[game.mode]
    )
    return words
