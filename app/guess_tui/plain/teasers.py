"""Asks which teaser to play."""

from guess_tui.engine.reading import read_level
from guess_tui.engine.request import Request
from guess_tui.games.choices import TEASERS, TODAYS_TEASER
from guess_tui.games.listing import Item
from guess_tui.games.teasers.shared import progress as words
from guess_tui.games.teasers.shared.choosing import first_unsolved, solved_levels
from guess_tui.games.teasers.shared.rules import TODAY, short_seed
from guess_tui.plain.console import ask_for, choose_item
from guess_tui.session.state import State

NEW = "new"


def choose_teaser(state: State, request: Request) -> Request:
    items = [_saying(TODAYS_TEASER, words.about_today(state.record(TODAY), state.today()))]
    for item in TEASERS:
        solved = solved_levels(item.id, state.record)
        items.append(_saying(item, f"{item.name.about} {words.solved(solved)}".strip()))
    name = choose_item(words.WHICH, items)
    if name == TODAY:
        return request._replace(name=name)
    usual = first_unsolved(name, state) or NEW

    def read(typed: str) -> Request:
        if (typed.lower() or usual) in (NEW, "n"):
            return request._replace(name=name, seed=short_seed(state.draw_seed()))
        return request._replace(name=name, level=read_level(typed or str(usual)))

    return ask_for(
        f"Level 1, 2, 3 or {NEW} (Enter for {usual}):",
        f"Level 1 is the easiest. Type {NEW} for a puzzle that is made up on the spot.",
        read,
    )


def _saying(item: Item, about: str) -> Item:
    return item._replace(name=item.name._replace(about=about))
