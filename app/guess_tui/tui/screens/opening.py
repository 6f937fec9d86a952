"""Before the card trick: think of a number, and choose the deck.

A deck is the set of cards for the numbers from 1 to its `top`. The lie detector is the form of the
trick in which the player may lie once.
"""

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
from guess_tui.tui.widgets.decks import OTHER_DECK, deck_choice, next_deck_top
from guess_tui.tui.widgets.label import Label
from guess_tui.tui.widgets.rows import Row
from guess_tui.tui.widgets.spotlight import spotlight


class OpeningScreen(Page):
    """Asks the player to think of a number. The trick starts, and is saved, only after this."""

    BINDINGS = [
        key(f"{ENTER},space", "start", translatable("Start"), shown="Enter"),
        key("right", "next_deck(1)", OTHER_DECK, shown="← →"),
        key("left", "next_deck(-1)"),
        PRINT,
    ]

    def __init__(self, game_round: Round[Magic]) -> None:
        super().__init__()
        self.deck = game_round.game.deck

    def heading(self) -> list[str]:
        return [words.title(self.deck)]

    def help(self) -> str:
        return words.help_text(self.deck)

    def content(self) -> ComposeResult:
        self.invitation = Label(classes="question")
        self.promise = Label(id="detail")
        self.deck_choice = Canvas(lambda width, height: deck_choice(self.deck, width), "decks")
        self.deck_choice.display = self._has_choice_of_decks
        self.large_range = Canvas(self._range_picture, "range")
        yield from (self.large_range, self.invitation, self.promise, self.deck_choice)
        yield ButtonRow(
            Button(tr("Start"), "start", focusable=False).as_default(),
            Button(tr(PRINT.description), "print", focusable=False),
            classes="apart",
        )

    @property
    def _has_choice_of_decks(self) -> bool:
        return not self.deck.lies_allowed  # the lie detector has only one deck

    def _range_picture(self, width: int, height: int) -> list[Row]:
        return spotlight(f"1-{self.deck.top}", "$accent", width, height)

    def draw(self) -> None:
        self.large_range.paint()
        self.invitation.show(words.invitation(self.deck))
        self.promise.show(words.promise(self.deck))
        self.deck_choice.paint()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "next_deck":
            return self._has_choice_of_decks
        return True

    def action_next_deck(self, direction: int) -> None:
        self.action_deck(next_deck_top(self.deck, direction))

    def action_deck(self, top: int) -> None:
        """Change to the deck whose highest number is `top`, or say why it cannot be read."""
        try:
            self.deck = self.state.deck(top)
        except ListError as error:
            self.app.announce(str(error))
        self.redraw()

    async def action_start(self) -> None:
        await self.app.push_screen(MagicScreen(self.state.start(Magic(self.deck))))

    async def action_print(self) -> None:
        await self.app.print_cards(self.deck)
