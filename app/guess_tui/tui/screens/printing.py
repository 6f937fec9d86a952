"""Writes the deck to a file for printing."""

from textual.app import ComposeResult
from textual.content import Content
from textual.widget import Widget

from guess_tui.engine.language import tr, translatable
from guess_tui.engine.text import printable
from guess_tui.games.cards import magic_words as words
from guess_tui.games.cards import printing
from guess_tui.games.cards.deck import Deck
from guess_tui.store import files
from guess_tui.tui.keys import ENTER, key
from guess_tui.tui.page import Page
from guess_tui.tui.widgets.controls import Button, ButtonRow
from guess_tui.tui.widgets.field import Field
from guess_tui.tui.widgets.label import CROSS, Label, signed


class PrintScreen(Page):
    BINDINGS = [key(ENTER, "press", translatable("Write the file"), shown="Enter")]

    def __init__(self, deck: Deck) -> None:
        super().__init__()
        self.deck = deck
        self.in_the_way: str | None = None

    def heading(self) -> list[str]:
        return [words.title(self.deck), tr("Print the cards")]

    def help(self) -> str:
        return tr(
            "This writes one HTML file, with the cards to cut out and a sheet for the performer."
            " A name with no folder goes into the folder that you started the game from."
            " A file that is already there is kept, unless you choose Replace."
        )

    def content(self) -> ComposeResult:
        self.field = Field(value=str(printing.usual_name(self.deck)), needs_letters=True)
        self.replace = Button(tr("Replace"), "replace")
        self.replace.display = False
        self.message = Label(id="report")
        asking = tr("Write the cards for 1 to {top} to this file:", top=self.deck.top)
        yield Label(asking, classes="question")
        yield self.field
        yield ButtonRow(Button(tr("Write"), "submit").main(), self.replace)
        yield self.message

    def first_focus(self) -> Widget:
        return self.field

    def action_replace(self) -> None:
        # Only the file that the player was warned of, even if the name has changed since.
        self.action_submit(overwrite=self.field.value == self.in_the_way)

    def action_submit(self, overwrite: bool = False) -> None:
        self.in_the_way = None
        self.message.show(self._write(self.field.value.strip(), overwrite))
        self.replace.display = self.in_the_way is not None
        self.set_focus(self.field)
        self.redraw()

    def _write(self, name: str, overwrite: bool) -> Content:
        if not name:
            return signed(CROSS, tr("Type a name for the file first."))
        try:
            [written] = printing.write(self.deck, files.file_named(name), overwrite=overwrite)
        except files.AlreadyThere as error:
            self.in_the_way = self.field.value
            return signed(CROSS, printable(f"{error} {tr('Choose another name, or Replace.')}"))
        except files.WriteError as error:
            return signed(CROSS, printable(str(error)))
        wrote = printable(f"✓ {tr('Wrote {path}', path=written)}")
        return Content.assemble((wrote, "$success"), "\n", tr(printing.HOW_TO_PRINT))
