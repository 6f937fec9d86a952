"""Asks which teaser to play."""

from guess_tui.choices import TEASERS, TODAYS_TEASER
from guess_tui.core.reading import read_number
from guess_tui.core.request import LEVELS, Request
from guess_tui.core.span import Span
from guess_tui.core.teasers.choosing import first_unsolved
from guess_tui.core.teasers.teaser import TODAY, mode_of
from guess_tui.listing import Item
from guess_tui.plain.console import ask_for, choose_item
from guess_tui.state import State
from guess_tui.wording import teaser_list as words


def choose_teaser(state: State, request: Request) -> Request:
    items = [_saying(TODAYS_TEASER, words.about_today(state.record(TODAY), state.today()))]
    for item in TEASERS:
        solved = [level for level in LEVELS if state.is_solved(mode_of(item.id, level))]
        items.append(_saying(item, f"{item.name.about} {words.solved(solved)}".strip()))
    name = choose_item(words.WHICH, items)
    if name == TODAY:
        return request._replace(name=name)
    level = ask_for(
        f"Level (Enter for {first_unsolved(name, state) or 'a new puzzle'}):",
        "Type 1, 2 or 3. Level 1 is the easiest.",
        lambda typed: read_number(typed, Span(LEVELS[0], LEVELS[-1])) if typed else None,
    )
    return request._replace(name=name, level=level)


def _saying(item: Item, about: str) -> Item:
    return item._replace(name=item.name._replace(about=about))
