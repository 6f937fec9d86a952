"""Guess my number, on every level."""

from textual.app import ComposeResult
from textual.content import Content

from guess_tui.core.guessing import HINT, Guessing, Move
from guess_tui.tui.keys import key
from guess_tui.tui.screens.game import AGAIN, AIDS, HOME, GamePage, enter_submits
from guess_tui.tui.screens.page import Page
from guess_tui.tui.widgets.clickable import Clickable, link
from guess_tui.tui.widgets.ending import Ending
from guess_tui.tui.widgets.label import lines
from guess_tui.tui.widgets.lives_bar import LivesBar
from guess_tui.tui.widgets.number_entry import NumberEntry
from guess_tui.tui.widgets.number_line import NumberLine
from guess_tui.tui.widgets.turn_log import TurnLog
from guess_tui.wording import guessing as words
from guess_tui.wording.text import PLAY_AGAIN

ARROWS = "↑→↓"


class GuessingScreen(GamePage[Guessing]):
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
    entry: NumberEntry

    def heading(self) -> list[str]:
        return words.title(self.game)

    def content(self) -> ComposeResult:
        self.lives_bar = LivesBar()
        self.number_line = NumberLine()
        self.turn_log = TurnLog("Your guesses")
        buttons = {"Guess": "submit", "Hint": f"move('{HINT}')"}
        self.playing = self.entry = NumberEntry("your guess, or ?", buttons)
        self.share = Clickable(id="share")
        self.ending = Ending("Review", self.share)
        self.copied = False
        return [self.lives_bar, self.number_line, self.turn_log, self.entry, self.ending]

    def draw(self) -> None:
        game = self.game
        self.lives_bar.draw(game, self.room)
        self.lives_bar.display = not (game.over and (self.short or game.day))
        self.number_line.display = self.shows_aids
        entries = [(turn, words.feedback(turn), words.advice(game, turn)) for turn in game.turns]
        self.turn_log.draw(entries, words.invitation(game))
        if game.over:
            self._draw_ending()
        else:
            outlook = words.outlook(game)
            self.number_line.draw(game.possible, game.level.span, self.room, [outlook], self.short)
            self.entry.draw(self.room, self.refusal, self._advice())

    def _advice(self) -> Content:
        if self.game.hint_is_showing:
            return Content.styled(words.hint(self.game.possible), "$accent")
        if self.game.level.host_dodges and self.game.turns:
            return Content.styled(words.invitation(self.game), "$muted")
        return Content()

    def _draw_ending(self) -> None:
        game = self.game
        headline, secret, lives_used = words.ending(game)
        self.ending.draw(game.won, f"{headline} {secret}", lives_used)
        self.ending.offer.show(f"{PLAY_AGAIN} {words.PRACTICE}" if game.day else PLAY_AGAIN)
        self.share.display = game.day is not None
        if game.day:
            result = Content.styled(words.daily_result(game, ARROWS), "bold $primary")
            # The terminal never says whether it took the copy, and some cannot.
            copied = ["Copied, if your terminal allows it."] if self.copied else []
            notes = Content.styled("\n".join([words.daily_legend(ARROWS), *copied]), "$muted")
            self.share.show(link(lines([result, notes]), "copy"))

    def read(self, typed: str) -> Move:
        return self.game.read(typed)

    def review_page(self) -> Page:
        from guess_tui.tui.screens.review import ReviewScreen

        return ReviewScreen(self.game)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "copy":
            return self.game.over and self.game.day is not None
        return super().check_action(action, parameters)

    def action_pick(self, number: int) -> None:
        self.entry.field.fill(str(number))

    def action_copy(self) -> None:
        self.app.copy_to_clipboard(words.daily_result(self.game, ARROWS))
        self.copied = True
        self.redraw()
