"""Asks which teaser to play."""

from guess_tui.games.request import Request
from guess_tui.games.teasers.shared import progress
from guess_tui.games.teasers.shared.choosing import BY_NAME
from guess_tui.games.teasers.shared.rules import read_level
from guess_tui.plain.console import ask_for, choose_item
from guess_tui.session.state import State

NEW = "new"


def choose_teaser(state: State, request: Request) -> Request:
    items = list(progress.TODAYS)
    for item in progress.TEASER_ITEMS:
        solved = progress.solved_levels(item.id, state.record)
        items.append(item._replace(about=f"{item.about} {progress.solved(solved)}".strip()))
    name = choose_item(progress.WHICH, items)
    return progress.chosen(name, ask_level(name, state) if name in BY_NAME else None, state)


def ask_level(name: str, state: State) -> int:
    usual = str(progress.first_unsolved(name, state.record) or NEW)

    def read(typed: str) -> int:
        return (
            progress.NEW if (typed.lower() or usual) in (NEW, "n") else read_level(typed or usual)
        )

    return ask_for(
        f"Level 1, 2, 3 or {NEW} (Enter for {usual}):",
        f"Level 1 is the easiest. Type {NEW} for a puzzle that is made up on the spot.",
        read,
    )
