"""Asks for whatever the command line left open, and starts the game."""

from collections.abc import Sequence

from guess_tui.core import entry, levels, seeds
from guess_tui.core.cards import liar_deck
from guess_tui.core.levels import Level
from guess_tui.plain.console import ask_for, choose, pass_on_notices, say
from guess_tui.state import Request, State
from guess_tui.wording import menu
from guess_tui.wording.text import from_to


def play(state: State, request: Request) -> int:
    pass_on_notices(state)
    command = request.command or choose_game(state)
    # A game is imported only once it is chosen, for a quick start.
    match command:
        case "reverse":
            from guess_tui.plain import reverse

            reverse.play(state, request.span)
        case "magic" | "liar":
            from guess_tui.plain import magic

            magic.play(state, liar_deck() if command == "liar" else state.deck(request.top))
        case "magician":
            from guess_tui.plain import magician

            magician.play(state, request.top)
        case "stats":
            from guess_tui.plain import stats

            return stats.show(state)
        case "guess" | "daily" | "resume":
            return play_guessing(state, command, request.level)
        case _:
            raise NotImplementedError(f"line mode has no loop for {command}")
    return 0


def play_guessing(state: State, command: str, level: Level | None) -> int:
    if command == "guess":
        level = level or choose_level(state)
    from guess_tui.plain import guessing

    if current := state.open_guessing(Request(command, level)):
        guessing.play(current)
    elif state.store.failing:
        return 1  # the store's own notice says why
    else:
        say(menu.NOTHING_TO_RESUME)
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
    usual = from_to(levels.USUAL_RANGE)
    span = ask_for(f"Range (Enter for {usual}):", lambda typed: entry.read_range(typed or usual))
    enough = str(levels.custom(span).lives)
    lives = ask_for(f"Lives (Enter for {enough}):", lambda typed: entry.read_lives(typed or enough))
    if state.first_seed is None:
        state.first_seed = ask_for(
            "Seed (Enter for none):", lambda typed: seeds.read_seed(typed) if typed else None
        )
    return levels.custom(span, lives)
