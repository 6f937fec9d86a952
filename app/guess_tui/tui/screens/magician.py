"""Be the magician: the program answers the cards, and the player adds them up."""

from dataclasses import replace

from textual.app import ComposeResult

from guess_tui.engine.language import tr, translatable
from guess_tui.engine.text import format_range
from guess_tui.games.cards import magician_words as words
from guess_tui.games.cards.deck import binary_deck
from guess_tui.games.cards.magic_words import lesson
from guess_tui.games.cards.magician import Magician
from guess_tui.tui.game_page import AGAIN, HOME, HOW, GamePage, enter_submits
from guess_tui.tui.keys import key
from guess_tui.tui.screens.reading import ExplanationScreen
from guess_tui.tui.widgets.canvas import Canvas
from guess_tui.tui.widgets.decks import deck_after, deck_choice, marked_cards
from guess_tui.tui.widgets.ending import Ending
from guess_tui.tui.widgets.field import NumberBox
from guess_tui.tui.widgets.label import complaint
from guess_tui.tui.widgets.rows import BLANK, Room, Row, in_the_middle, paragraph
from guess_tui.tui.widgets.tiles import keypad


class MagicianScreen(GamePage[Magician]):
    HELP = words.HELP
    FILLS_A_LARGE_WINDOW = False
    BINDINGS = [
        *enter_submits(translatable("Answer")),
        key("f3", "next_deck", translatable("Deck"), shown="F3"),
        AGAIN,
        HOME,
        HOW,
    ]
    box: NumberBox

    def heading(self) -> list[str]:
        return [tr(words.MAGICIAN.title), words.run(self.game)]

    def content(self) -> ComposeResult:
        self.table = Canvas(self._picture)
        self.playing = self.box = NumberBox({"submit": tr("Answer")})
        self.ending = Ending(words.HOW)
        return [self.table, self.box, self.ending]

    def draw(self) -> None:
        self.table.paint()
        self.box.prompt(format_range(self.game.deck.span))
        if self.game.over:
            self.ending.draw(self.game, *words.ending(self.game))

    def _picture(self, width: int, height: int) -> list[Row]:
        game, room = self.game, Room(height)
        ways = marked_cards(game.deck, game.secret, width)
        if game.over:
            return in_the_middle(room.take(*ways), height)
        room.take(BLANK * 3)  # the keypad's least, and the question's
        cards = room.take(*ways)
        decks = room.take(deck_choice(game.deck, width))
        method = room.take(paragraph(tr(words.METHOD), "$muted", width))
        invitation = room.take(paragraph(words.invitation(game), "", width))
        gap = room.take(BLANK * 2)[:1]
        pad = keypad(width, room.left + 1)
        question = paragraph(tr(words.QUESTION), "bold", width)
        under = [*(paragraph(*complaint(self.refusal), width) or question + method), *pad]
        above = [*decks, *gap, *invitation, *gap, *cards]
        return [*in_the_middle(above, height - len(under)), *under]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return super().check_action("move" if action == "next_deck" else action, parameters)

    def action_next_deck(self) -> None:
        self.action_deck(deck_after(self.game.deck, 1))

    def action_deck(self, top: int) -> None:
        if top != self.game.deck.top:
            self.current = self.state.start(replace(self.game, deck=binary_deck(top)))
            self.box.take()
            self._show("")

    async def action_review(self) -> None:
        await self.app.push_screen(
            ExplanationScreen([tr(words.MAGICIAN.title), tr(words.HOW)], lesson(self.game.deck))
        )
