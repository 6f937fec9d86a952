"""The form for a level of the player's own.

A level is a range of numbers (a `Span`) and a number of lives. A seed, which the screen calls a
game code, is any text that decides the secret. `request` is what opens the game, once the form has
filled those in.
"""

from collections.abc import Callable
from typing import NamedTuple, TypeVar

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
from guess_tui.tui.widgets.keypad import keypad
from guess_tui.tui.widgets.label import SEPARATOR, Label
from guess_tui.tui.widgets.rows import Row, centred_vertically
from guess_tui.tui.widgets.signs import error_text

T = TypeVar("T")


class FieldError(Exception):
    """A field holds something that cannot be used, for this reason."""

    def __init__(self, field: Field, reason: InputError) -> None:
        self.field = field
        self.reason = reason


class Caption(NamedTuple):
    """The words on each side of a field."""

    name: str
    note: str


class CustomScreen(Page):
    """Asks for a range, the lives and a seed, and says what the chance of winning would be."""

    DEFAULT_CLASSES = "tall"
    HELP = translatable(
        "Choose the lowest number, the highest number and your lives. Then choose Start. If you"
        " leave a box empty, the game uses the grey number in it.\n\nThe chance to win is for a"
        " player who always guesses the middle. It is shown only when that player could"
        " lose."
    )
    BINDINGS = [
        *UP_AND_DOWN,
        key("tab", "move_focus(1)", translatable("Next box"), shown="Tab"),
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
        self.seed = Field(tr("not needed"), value=self.request.seed or "", needs_letters=True)
        self.captions = {
            self.low: Caption(tr("From"), tr("lowest number: 0 or more")),
            self.high: Caption(tr("To"), tr("highest: up to a billion")),
            self.lives: Caption(tr("Lives"), format_range(parsing.ALLOWED_LIVES)),
            self.seed: Caption(tr("Game code"), tr("share it to play the same game")),
        }
        self.message = Label(id="message", classes="two-lines")
        self.error = ""
        self._values_at_error: list[str] = []
        longest_name = max(len(caption.name) for caption in self.captions.values())
        for field, caption in self.captions.items():
            name = Label(caption.name, classes="name")
            name.styles.width = longest_name + 2
            note = Label(caption.note, classes="note")
            yield HorizontalGroup(name, field, note, classes="form-row")
        yield self.message
        yield Canvas(_keypad_picture)
        yield ButtonRow(Button(tr("Start"), "submit", focusable=False).as_default())

    def first_focus(self) -> Widget:
        return self.low

    def draw(self) -> None:
        """Show the error if there is one, or else the chances on the level as it is typed."""
        try:
            level = self._level()
        except FieldError:  # it may only be half typed, so say nothing until Start
            outlook = ""
        else:
            self.lives.placeholder = str(self._default_level(level.span).lives)
            outlook = SEPARATOR.join(words.outlook(level))
        if self.error:
            self.message.show(Content.styled(*error_text(self.error)))
        else:
            self.message.show(outlook)

    def on_input_changed(self) -> None:
        """Clear the error once the player edits a field.

        The values are compared, because Textual's message about an earlier edit can come late.
        """
        if self._values() != self._values_at_error:
            self.error = ""
        self.redraw()

    def _values(self) -> list[str]:
        return [field.value for field in self.captions]

    async def action_submit(self) -> None:
        """Start the game, or move to the first field that is wrong and say why."""
        try:
            level = self._level()
            seed = _parse_field(self.seed, parsing.parse_seed, None)
        except FieldError as error:
            self.error = f"{self.captions[error.field].name}: {error.reason}"
            self._values_at_error = self._values()
            self.set_focus(error.field)
            self.redraw()
        else:
            self.state.settings.remember_custom(level.span, level.lives)
            await self.app.open(
                self.request._replace(range=level.span, lives=level.lives, seed=seed)
            )

    def _level(self) -> Level:
        """Return the level that the fields describe, or raise FieldError."""

        def parse_end(typed: str) -> int:
            return parsing.parse_number(typed, parsing.WIDEST_RANGE)

        low = _parse_field(self.low, parse_end, self.last_range.low)
        high = _parse_field(self.high, parse_end, self.last_range.high)
        try:
            span = parsing.playable_range(low, high)
        except InputError as error:
            raise FieldError(self.high, error) from None
        lives = _parse_field(self.lives, parsing.parse_lives, self._default_level(span).lives)
        return custom(span, lives)

    def _default_level(self, span: Span) -> Level:
        """Return the level that this range gives while the field for the lives is empty.

        It has the lives of the last custom game if that had this range, or else just enough to win.
        """
        return custom(span, self.state.settings.custom_lives(span))


def _keypad_picture(width: int, height: int) -> list[Row]:
    return centred_vertically(keypad(width, height), height)


def _parse_field(field: Field, parse: Callable[[str], T], default: T) -> T:
    """Parse the field's text, or return the default if it has none. Bad text raises FieldError."""
    try:
        return parse(field.value) if field.value.strip() else default
    except InputError as error:
        raise FieldError(field, error) from None
