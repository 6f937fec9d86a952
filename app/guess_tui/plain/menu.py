"""Line mode's menus. They ask for what the command line or the link left open, and start the game.

A function that returns a Conversation is a generator. In it, `answer = yield from ...` asks a
question, and nothing happens until something runs it. conversation.py explains this.

A request is a command with its flags. A round is the game that is being played, and saves each
move. The state has the player's settings and saved games, and opens a round for a request.
"""

from collections.abc import Callable, Sequence
from typing import Any

from guess_tui.engine.game import Game
from guess_tui.engine.language import tr, translatable
from guess_tui.engine.parsing import parse_lives, parse_range, parse_seed
from guess_tui.engine.search import Search
from guess_tui.engine.span import Span
from guess_tui.engine.text import format_range
from guess_tui.games import catalogue, saved_game_words
from guess_tui.games.cards.magic import Magic
from guess_tui.games.cards.magician import Magician
from guess_tui.games.days import DayGame
from guess_tui.games.entry import MenuOption
from guess_tui.games.guessing import words as guessing
from guess_tui.games.guessing.rules import custom
from guess_tui.games.request import Request
from guess_tui.games.reverse.rules import Reverse
from guess_tui.games.teasers.shared import progress
from guess_tui.games.teasers.shared.entry import TEASERS_BY_NAME
from guess_tui.games.teasers.shared.rules import LEVELS, parse_level
from guess_tui.plain import days, exits, stats
from guess_tui.plain.console import run_conversation
from guess_tui.plain.conversation import (
    Conversation,
    Option,
    Question,
    ask_until_valid,
    choose_from_menu,
)
from guess_tui.plain.magic import MagicianTalk, MagicTalk
from guess_tui.plain.reverse import ReverseTalk
from guess_tui.plain.search import SearchTalk
from guess_tui.plain.talk import Talk
from guess_tui.session.round import Round
from guess_tui.session.state import State

# For each class of game, the class that plays it in line mode.
TALKS: dict[type[Game], type[Talk[Any]]] = {
    Search: SearchTalk,
    DayGame: SearchTalk,
    Magic: MagicTalk,
    Magician: MagicianTalk,
    Reverse: ReverseTalk,
}
NEW_PUZZLE = Option(None, "n", translatable("new"), translatable("New puzzle"))


def play(state: State, request: Request) -> int:
    """Carry out one request in a terminal, and return the exit status.

    With no command, it shows the main menu first. It does not come back to the menu afterwards.
    """
    if not request.command:
        request = request._replace(command=run_conversation(choose_game(state)))
    if request.command == catalogue.STATS.id:
        return stats.print_unless_store_failed(state, stats.statistics(state))
    if request.command == catalogue.CALENDAR.id:
        return stats.print_unless_store_failed(state, days.last_week(state))
    current = run_conversation(open_round(state, request))
    if current is None:
        return stats.print_unless_store_failed(state, [tr(catalogue.NOTHING_TO_RESUME)])
    run_conversation(play_rounds(state, current))
    return exits.SUCCESS


def play_rounds(state: State, current: Round[Any]) -> Conversation[None]:
    """Return the conversation that plays this round, and further ones until the player stops."""
    talk_class = TALKS[type(current.game)]
    return talk_class(state, current).play()


def choose_game(
    state: State, is_brief: bool = False, extra_options: Sequence[MenuOption] = ()
) -> Conversation[str]:
    """Show the main menu, and return the chosen command. A brief menu has no descriptions."""
    menu = [*catalogue.MENU, *extra_options]
    # Continue is listed only if there is an unfinished game, and then it names that game.
    if unfinished := state.resume():
        description = f"{saved_game_words.label(unfinished.game)}."
        menu[menu.index(catalogue.RESUME)] = catalogue.RESUME._replace(description=description)
    else:
        menu.remove(catalogue.RESUME)
    return choose_from_menu(tr(catalogue.WHICH_GAME), menu, is_brief)


def open_round(state: State, request: Request) -> Conversation[Round[Any] | None]:
    """Return the round for a request, after asking for a level or a teaser if it needs one.

    Return None if the request is to resume a game, and there is none.
    """
    current = state.open(request)
    if current is None and request.command in FOLLOW_UP_QUESTIONS:
        ask_for_the_rest = FOLLOW_UP_QUESTIONS[request.command]
        request = yield from ask_for_the_rest(state, request)
        return state.open(request)
    return current


# Guess my number


def _choose_difficulty(state: State, request: Request) -> Conversation[Request]:
    """Return the request with a difficulty added, or with a custom range, lives and seed."""
    menu = guessing.level_options()
    difficulty = yield from choose_from_menu(tr(guessing.CHOOSE_DIFFICULTY), menu)
    if difficulty != guessing.CUSTOM.id:
        return request._replace(difficulty=difficulty)
    settings = state.settings
    span = yield from _ask_range(default=settings.custom_range)
    # Suggest the lives last used with this range, or else the fewest that make a win certain.
    suggested_rules = custom(span, settings.custom_lives(span))
    lives = yield from _ask_lives(default=suggested_rules.lives)
    seed = request.seed
    if not seed:
        seed = yield from _ask_seed()
    settings.remember_custom(span, lives)
    return request._replace(range=span, lives=lives, seed=seed)


def _ask_range(default: Span) -> Conversation[Span]:
    default_text = format_range(default)
    return ask_until_valid(
        Question(tr("From which number to which? Press Enter for {usual}.", usual=default_text)),
        help_text=tr("Type the lowest and the highest number that I may choose, like 1 to 1000."),
        parse=lambda answer: parse_range(answer or default_text),
    )


def _ask_lives(default: int) -> Conversation[int]:
    default_text = str(default)
    text = tr("How many lives? Press Enter for {usual}.", usual=default_text)
    return ask_until_valid(
        Question(text, answer_kind="number"),
        help_text=tr("Each guess uses one life. Type a number from 1 to 99."),
        parse=lambda answer: parse_lives(answer or default_text),
    )


def _ask_seed() -> Conversation[str | None]:
    """Ask for a seed ("game code"), a text that fixes the secret. Enter alone gives None."""
    return ask_until_valid(
        Question(tr("Do you have a game code? Type it. If not, press Enter.")),
        help_text=tr(guessing.SEED_HELP),
        parse=lambda answer: parse_seed(answer) if answer else None,
    )


# Brain teasers


def _choose_teaser(state: State, request: Request) -> Conversation[Request]:
    """List today's puzzles and the teasers, and return a new request for the one that is chosen."""
    menu = list(progress.DAILY_OPTIONS)
    for teaser in progress.TEASER_OPTIONS:
        solved_levels = progress.solved_levels(teaser.id, state.mode_stats)
        description = f"{tr(teaser.description)} {progress.solved_sentence(solved_levels)}".strip()
        menu.append(teaser._replace(description=description))
    name = yield from choose_from_menu(tr(progress.WHICH_TEASER), menu)
    level = None
    if name in TEASERS_BY_NAME:  # a teaser has levels, and today's puzzles have none
        level = yield from _ask_teaser_level(name, state)
    return progress.request_for_choice(name, level, state)


def _ask_teaser_level(name: str, state: State) -> Conversation[int]:
    """Ask for a level of this teaser. Return its number, or NEW_PUZZLE_LEVEL.

    Enter alone gives the first level that is not solved, or a made-up puzzle if all are.
    """
    word_for_new = tr(NEW_PUZZLE.word)
    level_to_play = progress.level_to_play(name, state)
    default = str(level_to_play) if level_to_play else word_for_new

    def parse(answer: str) -> int:
        answer = answer or default
        return progress.NEW_PUZZLE_LEVEL if NEW_PUZZLE.matches(answer) else parse_level(answer)

    levels = [Option(None, str(level), label=tr("Level {level}", level=level)) for level in LEVELS]
    text = tr(
        "Which level: 1, 2, 3 or {new}? Press Enter for {usual}.", new=word_for_new, usual=default
    )
    help_text = tr(
        "Level 1 is the easiest. Type {new}, and I will make a new puzzle for you.",
        new=word_for_new,
    )
    question = Question(text, [*levels, NEW_PUZZLE], answer_kind="number")
    return ask_until_valid(question, help_text, parse)


# For each command that may not name a whole game, the conversation that asks for the rest.
FOLLOW_UP_QUESTIONS: dict[str | None, Callable[[State, Request], Conversation[Request]]] = {
    "guess": _choose_difficulty,
    "teaser": _choose_teaser,
}
