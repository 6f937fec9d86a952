"""Every search: Guess my number on each level, and any game of its family."""

from textual.app import ComposeResult
from textual.content import Content

from guess_tui import catalogue
from guess_tui.core.search import HINT, Move, Search
from guess_tui.tui.game_page import AGAIN, AIDS, HOME, GamePage, enter_submits
from guess_tui.tui.host import Place
from guess_tui.tui.keys import key
from guess_tui.tui.widgets.clickable import Clickable, link
from guess_tui.tui.widgets.ending import Ending
from guess_tui.tui.widgets.label import lines
from guess_tui.tui.widgets.lives_bar import LivesBar
from guess_tui.tui.widgets.number_box import NumberBox
from guess_tui.tui.widgets.number_line import NumberLine
from guess_tui.tui.widgets.turn_log import TurnLog
from guess_tui.wording.search import SearchWords, feedback

MARKS = "↑→↓"


class SearchScreen(GamePage[Search]):
    DEFAULT_CLASSES = "tall"
    HELP = (
        "Type a number, or click it in on the keypad or the number line. I say whether it is too"
        " high or too low. Each guess takes a life, but a slip of the fingers or a repeat is free."
        "\n\nFor a hint, press Hint or guess a ?. The game is then marked as helped."
    )
    BINDINGS = [
        *enter_submits("Guess"),
        AIDS,
        AGAIN,
        HOME,
        key("r", "review", "Review"),
        key("c", "copy", "Copy"),
    ]
    box: NumberBox

    @property
    def words(self) -> SearchWords:
        return catalogue.words_for(self.game)

    def heading(self) -> list[str]:
        return self.words.heading()

    def content(self) -> ComposeResult:
        self.lives_bar = LivesBar()
        self.number_line = NumberLine(classes="pickable")
        self.turn_log = TurnLog("Your guesses")
        buttons = {"submit": "Guess", f"move('{HINT}')": "Hint"}
        self.playing = self.box = NumberBox("your guess, or ?", buttons)
        self.share = Clickable(id="share")
        self.ending = Ending("Review", self.share)
        self.copied = False
        return [self.lives_bar, self.number_line, self.turn_log, self.box, self.ending]

    def draw(self) -> None:
        game, words = self.game, self.words
        self.lives_bar.draw(words.left(), game.left, game.rules.budget, self.room)
        self.lives_bar.display = not (game.over and (self.short or game.rules.day))
        self.number_line.display = self.shows_aids
        rows = [(turn, feedback(turn), words.advice(turn)) for turn in game.turns]
        self.turn_log.draw(rows, words.rule())
        if game.over:
            self._draw_ending(words)
        else:
            span = game.rules.span
            self.number_line.draw(game.possible, span, self.room, words.outlook(), self.short)
            self.box.draw(self.room, self.refusal, self._advice(words))

    def _advice(self, words: SearchWords) -> Content:
        if self.game.hint_is_showing:
            return Content.styled(words.hint(), "$accent")
        return Content.styled(words.reminder() if self.game.turns else "", "$muted")

    def _draw_ending(self, words: SearchWords) -> None:
        headline, secret, used = words.ending()
        self.ending.draw(self.game, f"{headline} {secret}", used)
        self.ending.offer.show(words.OFFER)
        self.share.display = bool(result := words.result(MARKS))
        if result:
            # The terminal never says whether it took the copy, and some cannot.
            copied = ["Copied, if your terminal allows it."] if self.copied else []
            notes = Content.styled("\n".join([*result[1:], *copied]), "$muted")
            line = Content.styled(result[0], "bold $primary")
            self.share.show(link(lines([line, notes]), "copy"))

    def read(self, typed: str) -> Move:
        return self.game.read(typed)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "copy":
            return self.game.over and bool(self.words.result(MARKS))
        return super().check_action(action, parameters)

    async def action_review(self) -> None:
        await self.host.visit(Place.REVIEW, self.game)

    def action_pick(self, number: int) -> None:
        self.box.field.fill(str(number))

    def action_copy(self) -> None:
        self.app.copy_to_clipboard(self.words.result(MARKS)[0])
        self.copied = True
        self.redraw()
