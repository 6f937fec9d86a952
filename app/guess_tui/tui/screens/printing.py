"""The screen that writes a deck of cards to a file, for printing."""

from textual.app import ComposeResult
from textual.content import Content
from textual.widget import Widget

from guess_tui.engine.language import tr, translatable
from guess_tui.engine.text import printable
from guess_tui.games.cards import magic_words as words
from guess_tui.games.cards import printing
from guess_tui.games.cards.deck import Deck
from guess_tui.store import files
from guess_tui.tui.keys import ENTER, PRINT, key
from guess_tui.tui.page import Page
from guess_tui.tui.widgets.controls import Button, ButtonRow
from guess_tui.tui.widgets.field import Field
from guess_tui.tui.widgets.label import Label
from guess_tui.tui.widgets.signs import CROSS, with_sign


class PrintScreen(Page):
    """Asks for the file's name. It replaces a file only after warning the player of that file."""

    BINDINGS = [key(ENTER, "press", translatable("Save"), shown="Enter")]

    def __init__(self, deck: Deck) -> None:
        super().__init__()
        self.deck = deck
        self.taken_name: str | None = None  # as typed, if the last try found a file there

    def heading(self) -> list[str]:
        return [words.title(self.deck), tr(PRINT.description)]

    def help(self) -> str:
        return tr(
            "Choose Save to make a file that you can print. It has the cards to cut out, and a"
            " page that explains the trick.\n\n"
            "If you type no folder, the file goes in the folder where you started the game. If a"
            " file with that name is already there, it is kept unless you choose Replace."
        )

    def content(self) -> ComposeResult:
        self.field = Field(value=str(printing.default_file_name(self.deck)), needs_letters=True)
        self.replace_button = Button(tr("Replace"), "replace")
        self.replace_button.display = False
        self.message = Label(id="report")
        prompt = tr(
            "To print the cards for 1 to {top}, first save them in this file:", top=self.deck.top
        )
        yield Label(prompt, classes="question")
        yield self.field
        yield ButtonRow(Button(tr("Save"), "submit").as_default(), self.replace_button)
        yield self.message

    def first_focus(self) -> Widget:
        return self.field

    def action_replace(self) -> None:
        # Only the file that the player was warned of, even if the name has changed since.
        self.action_submit(overwrite=self.field.value == self.taken_name)

    def action_submit(self, overwrite: bool = False) -> None:
        """Try to write the file and say how it went. Offer Replace if the name is taken."""
        self.taken_name = None
        self.message.show(self._write(self.field.value.strip(), overwrite))
        self.replace_button.display = self.taken_name is not None
        self.set_focus(self.field)
        self.redraw()

    def _write(self, name: str, overwrite: bool) -> Content:
        """Write the cards, and return the message for the player. Note the name if it is taken."""
        if not name:
            return with_sign(CROSS, tr("Type a name for the file first."))
        try:
            [path] = printing.write(self.deck, files.parse_file_path(name), overwrite=overwrite)
        except files.AlreadyExistsError as error:
            self.taken_name = self.field.value
            return with_sign(
                CROSS, printable(f"{error} {tr('Type another name, or choose Replace.')}")
            )
        except files.WriteError as error:
            return with_sign(CROSS, printable(str(error)))
        success = printable(f"✓ {tr('The cards are saved in {path}', path=path)}")
        return Content.assemble((success, "$success"), "\n", tr(printing.HOW_TO_PRINT))
