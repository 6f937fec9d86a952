"""The form for a level of the player's own."""

from collections.abc import Callable
from typing import TypeVar

from textual.app import ComposeResult
from textual.containers import HorizontalGroup
from textual.content import Content
from textual.widget import Widget

from guess_tui.core import entry, levels, seeds
from guess_tui.core.levels import USUAL_RANGE, Level
from guess_tui.core.refusal import Refusal
from guess_tui.tui.keys import ENTER, key
from guess_tui.tui.screens.guessing import GuessingScreen
from guess_tui.tui.screens.page import UP_AND_DOWN, Page
from guess_tui.tui.widgets.button import Button, ButtonRow
from guess_tui.tui.widgets.field import Field
from guess_tui.tui.widgets.keypad import Keypad
from guess_tui.tui.widgets.label import Label
from guess_tui.tui.widgets.number_entry import complaint
from guess_tui.wording import menu, refusals
from guess_tui.wording.text import best_play, counted, from_to

T = TypeVar("T")

NOTES = {
    "from": "0 or more",
    "to": "up to a billion",
    "lives": "1 to 99",
    "seed": "the same seed, the same secret",
}


class BadField(Exception):
    def __init__(self, field: Field, refusal: Refusal) -> None:
        super().__init__(f"{str(field.id).title()}: {refusals.explain(refusal)}")
        self.field = field


class CustomScreen(Page):
    HELP = (
        "An empty field takes the value that it shows in grey. For the lives, that is the fewest"
        " that make a win certain.\n\n"
        "A seed is any word or number. Everyone who types the same range and seed gets the same"
        " secret, so a whole class can play one game."
    )
    BINDINGS = [
        *UP_AND_DOWN,
        key("tab", "step(1)", "Next field", shown="Tab"),
        key(ENTER, "submit", "Start", shown="Enter"),
    ]

    def heading(self) -> list[str]:
        return [menu.GUESS.title, menu.CUSTOM.title]

    def content(self) -> ComposeResult:
        self.low = Field("from", str(USUAL_RANGE.low))
        self.high = Field("to", str(USUAL_RANGE.high))
        self.lives = Field("lives")
        self.seed = Field("seed", "none", value=self.state.first_seed or "")
        self.message = Label(id="message")
        self.keypad = Keypad()
        self.fault = ""
        self._refused: list[str] = []  # what the fields held when the fault was found
        for field, (name, note) in zip(self.fields, NOTES.items(), strict=True):
            name_label, note_label = (
                Label(name.title(), classes="name"),
                Label(note, classes="note"),
            )
            yield HorizontalGroup(name_label, field, note_label, classes="form-row")
        yield self.message
        yield self.keypad
        yield ButtonRow(Button("Start", "submit", id="start", focusable=False).main())

    @property
    def fields(self) -> list[Field]:
        return [self.low, self.high, self.lives, self.seed]

    def first_focus(self) -> Widget:
        return self.low

    def draw(self) -> None:
        self.keypad.draw(self.room)
        try:
            level = self._level()
        except BadField:  # it may only be half typed, so say nothing until Start
            outlook = ""
        else:
            self.lives.placeholder = str(levels.custom(level.span).lives)
            lives = counted(level.lives, "life", "lives")
            outlook = f"{from_to(level.span)} with {lives}: {best_play(level.best_chance)}"
        self.message.show(complaint(self.fault) if self.fault else Content(outlook))

    def on_input_changed(self) -> None:
        if self._typed() != self._refused:
            self.fault = ""
        self.redraw()

    def _typed(self) -> list[str]:
        return [field.value for field in self.fields]

    async def action_submit(self) -> None:
        try:
            level = self._level()
            self.state.first_seed = _read(self.seed, seeds.read_seed, None)
        except BadField as bad:
            self.fault, self._refused = str(bad), self._typed()
            self.set_focus(bad.field)
            self.redraw()
        else:
            await self.app.pop_screen()  # the game takes the place of the difficulty screen too
            await self.app.switch_screen(GuessingScreen(self.state.start_guessing(level)))

    def _level(self) -> Level:
        def read_end(typed: str) -> int:
            return entry.read_number(typed, entry.WIDEST_RANGE)

        low = _read(self.low, read_end, USUAL_RANGE.low)
        high = _read(self.high, read_end, USUAL_RANGE.high)
        try:
            span = entry.playable_range(low, high)
        except Refusal as refusal:
            raise BadField(self.high, refusal) from None
        return levels.custom(span, _read(self.lives, entry.read_lives, None))


def _read(field: Field, read: Callable[[str], T], default: T) -> T:
    try:
        return read(field.value) if field.value.strip() else default
    except Refusal as refusal:
        raise BadField(field, refusal) from None
