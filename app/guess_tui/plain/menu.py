"""Asks for whatever the command line or the link left open, and starts the game."""

from collections.abc import Callable
from typing import Any

from guess_tui.engine.game import Game
from guess_tui.engine.language import tr, translatable
from guess_tui.engine.parsing import parse_lives, parse_range, parse_seed
from guess_tui.engine.search import Search
from guess_tui.engine.text import format_range
from guess_tui.games import catalogue
from guess_tui.games.cards.magic import Magic
from guess_tui.games.cards.magician import Magician
from guess_tui.games.days import DayGame
from guess_tui.games.guessing import words as guessing
from guess_tui.games.guessing.rules import custom
from guess_tui.games.request import Request
from guess_tui.games.reverse.rules import Reverse
from guess_tui.games.teasers.shared import progress
from guess_tui.games.teasers.shared.entry import BY_NAME
from guess_tui.games.teasers.shared.rules import LEVELS, parse_level
from guess_tui.plain import stats
from guess_tui.plain.console import converse
from guess_tui.plain.conversation import Conversation, Option, Question, ask_for, choose_item
from guess_tui.plain.magic import MagicianTalk, MagicTalk
from guess_tui.plain.search import ReverseTalk, SearchTalk
from guess_tui.plain.talk import Talk
from guess_tui.session.round import Round
from guess_tui.session.state import State

TALKS: dict[type[Game], type[Talk[Any]]] = {
    Search: SearchTalk,
    DayGame: SearchTalk,
    Magic: MagicTalk,
    Magician: MagicianTalk,
    Reverse: ReverseTalk,
}
NEW_PUZZLE = Option(None, "n", translatable("new"), translatable("New puzzle"))


def play(state: State, request: Request) -> int:
    """In a terminal, one command is all: it does not come back to the menu."""
    request = request._replace(command=request.command or converse(choose_game(state)))
    if request.command == catalogue.STATS.id:
        return stats.show_if_read(state, stats.statistics(state))
    if request.command == catalogue.CALENDAR.id:
        return stats.show_if_read(state, stats.recent_puzzles(state))
    if current := converse(open_round(state, request)):
        converse(talk(state, current))
        return 0
    return stats.show_if_read(state, [tr(catalogue.NOTHING_TO_RESUME)])


def talk(state: State, current: Round[Any]) -> Conversation[None]:
    return TALKS[type(current.game)](state, current).play()


def choose_game(state: State, in_brief: bool = False) -> Conversation[str]:
    items = [item for item in catalogue.MENU if item != catalogue.RESUME or state.resume()]
    return choose_item(tr(catalogue.WHICH_GAME), items, in_brief)


def open_round(state: State, request: Request) -> Conversation[Round[Any] | None]:
    """None if there is nothing to resume."""
    current = state.open(request)
    if current is None and request.command in QUESTIONS:
        return state.open((yield from QUESTIONS[request.command](state, request)))
    return current


def choose_level(state: State, request: Request) -> Conversation[Request]:
    difficulty = yield from choose_item(tr(guessing.CHOOSE_DIFFICULTY), guessing.level_options())
    if difficulty != guessing.CUSTOM.id:
        return request._replace(difficulty=difficulty)
    settings = state.settings
    usual = format_range(settings.custom_range)
    span = yield from ask_for(
        Question(tr("Range (Enter for {usual}):", usual=usual)),
        tr("Type the lowest and the highest number, such as 1 to 1000."),
        lambda typed: parse_range(typed or usual),
    )
    enough = str(custom(span, settings.custom_lives(span)).lives)
    lives = yield from ask_for(
        Question(tr("Lives (Enter for {usual}):", usual=enough), takes="number"),
        tr("Type how many guesses you may make, from 1 to 99."),
        lambda typed: parse_lives(typed or enough),
    )
    seed = request.seed or (
        yield from ask_for(
            Question(tr("Seed (Enter for none):")),
            tr(guessing.SEED_HELP),
            lambda typed: parse_seed(typed) if typed else None,
        )
    )
    settings.remember_custom(span, lives)
    return request._replace(range=span, lives=lives, seed=seed)


def choose_teaser(state: State, request: Request) -> Conversation[Request]:
    items = list(progress.TODAYS)
    for item in progress.TEASER_ITEMS:
        solved = progress.solved_levels(item.id, state.mode_stats)
        items.append(
            item._replace(description=f"{tr(item.description)} {progress.solved(solved)}".strip())
        )
    name = yield from choose_item(tr(progress.WHICH), items)
    level = (yield from ask_level(name, state)) if name in BY_NAME else None
    return progress.chosen(name, level, state)


def ask_level(name: str, state: State) -> Conversation[int]:
    usual = str(progress.first_unsolved(name, state.mode_stats) or tr(NEW_PUZZLE.word))

    def read(typed: str) -> int:
        return progress.NEW if NEW_PUZZLE.matches(typed or usual) else parse_level(typed or usual)

    levels = [Option(None, str(n), label=tr("Level {level}", level=n)) for n in LEVELS]
    new = tr(NEW_PUZZLE.word)
    text = tr("Level 1, 2, 3 or {new} (Enter for {usual}):", new=new, usual=usual)
    return ask_for(
        Question(text, [*levels, NEW_PUZZLE], "number"),
        tr("Level 1 is the easiest. Type {new} for a puzzle that is made up on the spot.", new=new),
        read,
    )


QUESTIONS: dict[str | None, Callable[[State, Request], Conversation[Request]]] = {
    "guess": choose_level,
    "teaser": choose_teaser,
}
