"""Asks which teaser to play."""

from guess_tui.games.request import Request
from guess_tui.games.teasers.shared import progress
from guess_tui.games.teasers.shared.choosing import read_level
from guess_tui.games.teasers.shared.rules import TODAY, short_seed
from guess_tui.plain.console import ask_for, choose_item
from guess_tui.session.state import State

NEW = "new"


def choose_teaser(state: State, request: Request) -> Request:
    items = [
        progress.TODAYS._replace(about=progress.about_today(state.record(TODAY), state.today()))
    ]
    for item in progress.CHOICES:
        solved = progress.solved_levels(item.id, state.record)
        items.append(item._replace(about=f"{item.about} {progress.solved(solved)}".strip()))
    name = choose_item(progress.WHICH, items)
    if name == TODAY:
        return request._replace(name=name)
    usual = progress.first_unsolved(name, state.record) or NEW

    def read(typed: str) -> Request:
        if (typed.lower() or usual) in (NEW, "n"):
            return request._replace(name=name, seed=short_seed(state.draw_seed()))
        return request._replace(name=name, level=read_level(typed or str(usual)))

    return ask_for(
        f"Level 1, 2, 3 or {NEW} (Enter for {usual}):",
        f"Level 1 is the easiest. Type {NEW} for a puzzle that is made up on the spot.",
        read,
    )
