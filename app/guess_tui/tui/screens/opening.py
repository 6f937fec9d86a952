"""Before the trick: think of a number, and choose the deck."""

from textual.app import ComposeResult

from guess_tui.engine.language import tr, translatable
from guess_tui.games.cards import magic_words as words
from guess_tui.games.cards.list_files import ListError
from guess_tui.games.cards.magic import Magic
from guess_tui.session.round import Round
from guess_tui.tui.keys import ENTER, PRINT, key
from guess_tui.tui.page import Page
from guess_tui.tui.screens.magic import MagicScreen
from guess_tui.tui.widgets.canvas import Canvas
from guess_tui.tui.widgets.controls import Button, ButtonRow
from guess_tui.tui.widgets.decks import deck_after, deck_choice
from guess_tui.tui.widgets.label import Label
from guess_tui.tui.widgets.spotlight import spotlight


class OpeningScreen(Page):
    HELP = words.HELP
    BINDINGS = [
        key(f"{ENTER},space", "start", translatable("Start"), shown="Enter"),
        key("right", "next_deck(1)", translatable("Deck"), shown="← →"),
        key("left", "next_deck(-1)"),
        PRINT,
    ]

    def __init__(self, current: Round[Magic]) -> None:
        super().__init__()
        self.deck = current.game.deck

    def heading(self) -> list[str]:
        return [words.title(self.deck)]

    def content(self) -> ComposeResult:
        self.invitation = Label(classes="question")
        self.promise = Label(id="detail")
        self.decks = Canvas(lambda width, _: deck_choice(self.deck, width), "decks")
        self.decks.display = not self.deck.lies_allowed
        self.big_range = Canvas(
            lambda *size: spotlight(f"1-{self.deck.top}", "$accent", *size), "range"
        )
        yield from (self.big_range, self.invitation, self.promise, self.decks)
        yield ButtonRow(
            Button(tr("Start"), "start", focusable=False).main(),
            Button(tr("Print the cards"), "print", focusable=False),
            classes="apart",
        )

    def draw(self) -> None:
        self.big_range.paint()
        self.invitation.show(words.invitation(self.deck))
        self.promise.show(words.promise(self.deck))
        self.decks.paint()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return not (action == "next_deck" and self.deck.lies_allowed)

    def action_next_deck(self, direction: int) -> None:
        self.action_deck(deck_after(self.deck, direction))

    def action_deck(self, top: int) -> None:
        try:
            self.deck = self.state.deck(top)
        except ListError as error:
            self.app.announce(str(error))
        self.redraw()

    async def action_start(self) -> None:
        await self.app.push_screen(MagicScreen(self.state.start(Magic(self.deck))))

    async def action_print(self) -> None:
        await self.app.print_cards(self.deck)
