"""Every search: Guess my number on each level, and any game of its family."""

from functools import partial

from textual.app import ComposeResult
from textual.content import Content
from textual.geometry import Size

from guess_tui.engine.reading import Refusal
from guess_tui.engine.search import HINT, Move, Search
from guess_tui.engine.search_words import WHY, SearchWords, feedback
from guess_tui.engine.text import PLAY_AGAIN
from guess_tui.games import catalogue
from guess_tui.tui.game_page import AGAIN, AIDS, HOME, GamePage, enter_submits
from guess_tui.tui.keys import key
from guess_tui.tui.screens.explanation import ExplanationScreen
from guess_tui.tui.screens.review import ReviewScreen
from guess_tui.tui.widgets.arena import Arena
from guess_tui.tui.widgets.clickable import Clickable, link
from guess_tui.tui.widgets.ending import Ending
from guess_tui.tui.widgets.label import lines
from guess_tui.tui.widgets.lives_bar import LivesBar
from guess_tui.tui.widgets.number_box import NumberBox
from guess_tui.tui.widgets.pictures import sketch
from guess_tui.tui.widgets.signs import SIGNS
from guess_tui.tui.widgets.turn_log import Told

OTHER_ROWS = 9  # what the arena's panel must leave to everything else
PICK_DELAY = 0.03  # seconds: the typed digit is painted first, and the board just after


class SearchScreen(GamePage[Search]):
    DEFAULT_CLASSES = "tall pickable"
    BINDINGS = [
        *enter_submits("Guess"),
        key("f4", "give_up", "New round", shown="F4"),
        AIDS,
        AGAIN,
        HOME,
        key("r", "review", "Review"),
        key("w", "why", "Why"),
        key("c", "copy", "Copy"),
        key("b", "suggestion", "Teaser"),
    ]
    box: NumberBox

    @property
    def words(self) -> SearchWords:
        return catalogue.words_for(self.game)

    def heading(self) -> list[str]:
        return self.words.heading()

    def help(self) -> str:
        return f"{self.words.rule()}\n\n{self.words.HELP}"

    def content(self) -> ComposeResult:
        self.lives_bar = LivesBar()
        self.arena = Arena("Your guesses")
        buttons = {"submit": "Guess", f"move('{HINT}')": "Hint", "give_up": "New round"}
        self.playing = self.box = NumberBox("your guess", buttons)
        self.share = Clickable(id="share")
        self.ending = Ending("Review", self.share)
        self.copied = ""
        return [self.lives_bar, self.arena, self.box, self.ending]

    def on_mount(self) -> None:
        self.watch(self.box.field, "value", self._pick_soon, init=False)

    def _pick_soon(self) -> None:
        if self.arena.board.display:
            self.set_timer(PICK_DELAY, self._pick)

    def _pick(self) -> None:
        if not self.game.over:
            self.arena.board.pick(self._typed_number())

    def _typed_number(self) -> int | None:
        try:
            move = self.read(self.box.field.value)
        except Refusal:
            return None
        return move if isinstance(move, int) else None

    def draw(self) -> None:
        game, words = self.game, self.words
        self.lives_bar.draw(words.meters(), self.room)
        self.lives_bar.display = not game.over
        told = [Told(turn, feedback(turn), words.remark(turn)) for turn in game.turns]
        self.arena.draw(told, words.rule())
        if game.over:
            self._draw_ending(words)
        else:
            self._draw_play(words)

    def _draw_play(self, words: SearchWords) -> None:
        game, arena = self.game, self.arena
        latest = ("?", "$faint")
        if game.turns:
            sign, colour = SIGNS[game.turns[-1].answer]
            latest = (f"{game.turns[-1].guess} {sign}", colour)
        arena.fit(game.rules.span, Size(self.room, self.rows - OTHER_ROWS))
        arena.board.picked = self._typed_number()
        arena.show_search(game.possible if self.shows_aids else None, latest, words.doubtful())
        if self.short and not game.turns and len(words.rule()) > 2 * self.room:
            arena.number_line.display = False  # it tells nothing yet, and the rule needs its row
        if self.shows_aids:
            arena.show_caption(words.possible(arena.board.display), words.outlook())
        else:
            arena.show_caption(words.givens())
        _, hint, new_round = self.box.buttons
        hint.display, new_round.display = not game.can_give_up, game.can_give_up
        self.box.field.placeholder = " your guess" if self.narrow else " your guess, or ?"
        self.box.keypad.display = not arena.board.display
        self.box.draw(self.room, self.refusal, self._advice(words))
        self.copied = ""

    def _advice(self, words: SearchWords) -> Content:
        if self.game.hint_is_showing or self.game.can_give_up:
            return Content.styled(words.hint(), "$accent")
        opening = "" if self.short else words.PROMISE
        return Content.styled(words.reminder() if self.game.turns else opening, "$muted")

    def _draw_ending(self, words: SearchWords) -> None:
        game, result = self.game, words.result()
        headline, secret, used = words.ending()
        details = [f"{used}.", *words.epilogue()]
        self.ending.why.display = bool(words.LESSON)
        self.ending.why.show("Why?" if self.narrow else WHY)
        self.ending.draw(game, f"{headline} {secret}", " ".join(details))
        self.ending.offer.show(f"{PLAY_AGAIN} {words.next_round()}".strip())
        notes = [*result[1:], *words.whats_next(self.state.today(), self.state.record)]
        if self.copied:
            notes[:1] = [self.copied]
        self.share.display = bool(result)
        if result:
            line = link(Content.styled(result[0], "bold $primary"), "copy")
            self.share.show(lines([line, Content.styled("\n".join(notes), "$muted")]))
        spare = self.rows - OTHER_ROWS - (len(notes) + 2 if result else 0)
        self.arena.fit(game.rules.span, Size(self.room, spare))
        if game.won:
            self.arena.show_find(game.secret)
        else:
            self.arena.show_miss(game.possible if self.shows_aids else None, game.secret)

    def read(self, typed: str) -> Move:
        return self.game.read(typed)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        match action:
            case "give_up":
                return self.game.can_give_up
            case "copy":
                return self.game.over and bool(self.words.result())
            case "why":
                return self.game.over and bool(self.words.LESSON)
            case "suggestion":
                return self.game.over and catalogue.BY_MODE[self.game.mode].suggests is not None
        return super().check_action(action, parameters)

    def action_give_up(self) -> None:
        self.box.take()
        self.action_again()

    async def action_review(self) -> None:
        await self.app.push_screen(ReviewScreen(self.game))

    async def action_why(self) -> None:
        words = self.words
        picture = partial(sketch, words.PICTURE)
        await self.app.push_screen(ExplanationScreen([words.title, WHY], words.LESSON, picture))

    async def action_suggestion(self) -> None:
        if suggested := catalogue.BY_MODE[self.game.mode].suggests:
            await self.app.open(suggested)

    def action_pick(self, number: int) -> None:
        self.box.field.fill(str(number))
        self._pick()

    async def action_copy(self) -> None:
        self.copied = await self.app.copy(self.words.result()[0], catalogue.request_for(self.game))
        self.redraw()
