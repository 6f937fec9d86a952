"""The form for a level of the player's own."""

from collections.abc import Callable
from typing import TypeVar

from textual.app import ComposeResult
from textual.containers import HorizontalGroup
from textual.content import Content
from textual.widget import Widget

from guess_tui.engine import parsing
from guess_tui.engine.errors import InputError
from guess_tui.engine.language import tr, translatable
from guess_tui.engine.span import Span
from guess_tui.engine.text import format_range
from guess_tui.games.guessing import words
from guess_tui.games.guessing.rules import Level, custom
from guess_tui.games.request import Request
from guess_tui.tui.keys import ENTER, key
from guess_tui.tui.page import UP_AND_DOWN, Page
from guess_tui.tui.widgets.canvas import Canvas
from guess_tui.tui.widgets.controls import Button, ButtonRow
from guess_tui.tui.widgets.field import Field
from guess_tui.tui.widgets.label import Label, complaint
from guess_tui.tui.widgets.rows import in_the_middle
from guess_tui.tui.widgets.tiles import keypad

T = TypeVar("T")


class BadField(Exception):
    def __init__(self, field: Field, refusal: InputError) -> None:
        self.field, self.refusal = field, refusal


class CustomScreen(Page):
    DEFAULT_CLASSES = "tall"
    HELP = translatable(
        "An empty field takes the value that it shows in grey: the one that you had last time."
        " On a new range, the lives are the fewest that make a win certain."
    )
    BINDINGS = [
        *UP_AND_DOWN,
        key("tab", "step(1)", translatable("Next field"), shown="Tab"),
        key(ENTER, "submit", translatable("Start"), shown="Enter"),
    ]

    def __init__(self, request: Request) -> None:
        super().__init__()
        self.request = request

    def reload(self) -> None:
        self.last_range = self.state.settings.custom_range

    def heading(self) -> list[str]:
        return [tr(words.GUESS.title), tr(words.CUSTOM.title)]

    def help(self) -> str:
        return f"{super().help()}\n\n{tr(words.SEED_HELP)}"

    def content(self) -> ComposeResult:
        self.low = Field(str(self.last_range.low))
        self.high = Field(str(self.last_range.high))
        self.lives = Field()
        self.seed = Field(tr("none"), value=self.request.seed or "", needs_letters=True)
        self.fields = {
            self.low: (tr("From"), tr("0 or more")),
            self.high: (tr("To"), tr("up to a billion")),
            self.lives: (tr("Lives"), format_range(parsing.ALLOWED_LIVES)),
            self.seed: (tr("Seed"), tr("the same seed, the same secret")),
        }
        self.message = Label(id="message", classes="two-lines")
        self.fault = ""
        self._refused: list[str] = []  # what the fields held when the fault was found
        for field, (name, about) in self.fields.items():
            title, note = Label(name, classes="name"), Label(about, classes="note")
            title.styles.width = 2 + max(len(each) for each, _ in self.fields.values())
            yield HorizontalGroup(title, field, note, classes="form-row")
        yield self.message
        yield Canvas(lambda width, height: in_the_middle(keypad(width, height), height))
        yield ButtonRow(Button(tr("Start"), "submit", focusable=False).main())

    def first_focus(self) -> Widget:
        return self.low

    def draw(self) -> None:
        try:
            level = self._level()
        except BadField:  # it may only be half typed, so say nothing until Start
            outlook = ""
        else:
            self.lives.placeholder = str(self._usual_level(level.span).lives)
            outlook = words.outlook(level)
        self.message.show(
            Content.styled(*complaint(self.fault)) if self.fault else Content(outlook)
        )

    def on_input_changed(self) -> None:
        if self._typed() != self._refused:
            self.fault = ""
        self.redraw()

    def _typed(self) -> list[str]:
        return [field.value for field in self.fields]

    async def action_submit(self) -> None:
        try:
            level = self._level()
            seed = _read(self.seed, parsing.parse_seed, None)
        except BadField as bad:
            self.fault = f"{self.fields[bad.field][0]}: {bad.refusal}"
            self._refused = self._typed()
            self.set_focus(bad.field)
            self.redraw()
        else:
            self.state.settings.remember_custom(level.span, level.lives)
            await self.app.open(
                self.request._replace(range=level.span, lives=level.lives, seed=seed)
            )

    def _level(self) -> Level:
        def read_end(typed: str) -> int:
            return parsing.parse_number(typed, parsing.WIDEST_RANGE)

        low = _read(self.low, read_end, self.last_range.low)
        high = _read(self.high, read_end, self.last_range.high)
        try:
            span = parsing.playable_range(low, high)
        except InputError as refusal:
            raise BadField(self.high, refusal) from None
        return custom(span, _read(self.lives, parsing.parse_lives, self._usual_level(span).lives))

    def _usual_level(self, span: Span) -> Level:
        return custom(span, self.state.settings.custom_lives(span))


def _read(field: Field, read: Callable[[str], T], default: T) -> T:
    try:
        return read(field.value) if field.value.strip() else default
    except InputError as refusal:
        raise BadField(field, refusal) from None
