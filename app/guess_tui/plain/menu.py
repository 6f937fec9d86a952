"""Asks for whatever the command line left open, and starts the game."""

from collections.abc import Sequence

from guess_tui.core import entry, levels, seeds
from guess_tui.core.cards import liar_deck
from guess_tui.core.levels import Level
from guess_tui.plain import guessing, magic, magician, reverse, stats
from guess_tui.plain.console import ask_for, choose, pass_on_notices, say
from guess_tui.state import Request, State
from guess_tui.wording import menu


def play(state: State, request: Request) -> int:
    pass_on_notices(state)
    command = request.command or choose_game(state)
    match command:
        case "guess":
            guessing.play(state.start_guessing(request.level or choose_level(state)))
        case "daily":
            guessing.play(state.start_daily())
        case "resume":
            if unfinished := state.resume():
                guessing.play(unfinished)
            else:
                say(menu.NOTHING_TO_RESUME)
        case "reverse":
            reverse.play(state.start_reverse(request.span))
        case "magic":
            magic.play(state, state.deck(request.top))
        case "liar":
            magic.play(state, liar_deck())
        case "magician":
            magician.play(state.start_magician(request.top))
        case "stats":
            return stats.show(state)
    return 0


def choose_game(state: State) -> str:
    resume = [menu.RESUME] if state.resume() else []
    return choose_entry("What shall we play?", [*menu.MAIN_GAMES, *resume, *menu.EXTRAS])


def choose_level(state: State) -> Level:
    name = choose_entry(menu.CHOOSE_DIFFICULTY, menu.DIFFICULTIES)
    return levels.DIFFICULTIES.get(name) or ask_custom(state)


def choose_entry(question: str, entries: Sequence[menu.Entry]) -> str:
    say(*(f"{item.key}  {item.title}: {item.about}" for item in entries))
    return choose(question, {item.key: item.command for item in entries})


def ask_custom(state: State) -> Level:
    span = ask_for("Range (Enter for 1-100):", lambda typed: entry.read_range(typed or "1-100"))
    enough = str(levels.custom(span).lives)
    lives = ask_for(f"Lives (Enter for {enough}):", lambda typed: entry.read_lives(typed or enough))
    if state.first_seed is None:
        state.first_seed = ask_for(
            "Seed (Enter for none):", lambda typed: seeds.read_seed(typed) if typed else None
        )
    return levels.custom(span, lives)
