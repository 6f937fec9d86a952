"""Every search: Guess my number on each level, and any game of its family."""

from dataclasses import replace
from functools import partial

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content

from guess_tui.engine.errors import InputError
from guess_tui.engine.game import GIVE_UP
from guess_tui.engine.language import tr, translatable
from guess_tui.engine.search import HINT, SOLUTION, Search
from guess_tui.engine.search_words import WHY, SearchWords, feedback
from guess_tui.engine.text import PLAY_AGAIN, best_play_wins
from guess_tui.games import catalogue, day_words
from guess_tui.games.days import DayGame
from guess_tui.tui.game_page import AGAIN, AIDS, HOME, GamePage, enter_submits
from guess_tui.tui.keys import key
from guess_tui.tui.screens.reading import ExplanationScreen
from guess_tui.tui.screens.review import ReviewScreen
from guess_tui.tui.widgets.arena import Arena, Scene, Told
from guess_tui.tui.widgets.bars import lives_bar
from guess_tui.tui.widgets.board import MOST_TILES, Board
from guess_tui.tui.widgets.canvas import Canvas
from guess_tui.tui.widgets.controls import Clickable, link
from guess_tui.tui.widgets.ending import Ending
from guess_tui.tui.widgets.field import NumberBox
from guess_tui.tui.widgets.label import DOT, SIGNS, complaint, lines
from guess_tui.tui.widgets.pictures import sketch

PICK_DELAY = 0.03  # seconds: the typed digit is painted first, and the board just after


class SearchScreen(GamePage[Search]):
    BINDINGS = [
        *enter_submits(translatable("Guess")),
        key("f4", "give_up", translatable("Give up"), shown="F4"),
        AIDS,
        AGAIN,
        HOME,
        key("r", "review", translatable("Review")),
        key("w", "why", translatable("Why")),
        key("f3", "solution", translatable("Show the solution"), shown="F3"),
        key("c", "copy", translatable("Copy")),
        key("b", "suggestion", translatable("Teaser")),
    ]
    box: NumberBox

    @property
    def words(self) -> SearchWords:
        return catalogue.words_for(self.game)

    def heading(self) -> list[str]:
        return day_words.heading(self.game)

    def help(self) -> str:
        said = [self.words.rule(), tr(self.words.HELP)]
        if self.state.offers_solution(self.game):
            said.append(tr("If you look at the solution first, a win counts as helped."))
        return "\n\n".join(said)

    def content(self) -> ComposeResult:
        self.lives_bar = Canvas(lambda width, _: [lives_bar(self.words.meters(), width)], "lives")
        self.arena = Arena(tr("Your guesses"))
        buttons = {"submit": tr("Guess"), f"move('{HINT}')": tr("Hint")}
        self.playing = self.box = NumberBox(buttons)
        self.share = Clickable(id="share")
        self.ending = Ending(translatable("Review"), self.share)
        self.copied = ""
        return [self.lives_bar, self.arena, self.box, self.ending]

    def on_mount(self) -> None:
        self.watch(self.box.field, "value", self._pick_soon, init=False)

    def _pick_soon(self) -> None:
        if self.game.rules.span.size <= MOST_TILES:
            self.set_timer(PICK_DELAY, self._pick)

    def _pick(self) -> None:
        if not self.game.over:
            self.arena.pick(self._typed_number())

    def _typed_number(self) -> int | None:
        try:
            move = self.game.parse_move(self.box.field.value)
        except InputError:
            return None
        return move if isinstance(move, int) else None

    def draw(self) -> None:
        game, words, aided = self.game, self.words, self.state.settings.aids
        self.lives_bar.display = not game.over
        self.lives_bar.paint()
        board = Board(game.rules.span, game.rules.start, prices=words.prices())
        if aided:
            board = board._replace(possible=game.possible, turns=game.turns)
        told = [Told(turn, feedback(turn), words.remark(turn)) for turn in game.turns]
        rule = [words.rule(), words.reminder()]
        scene = Scene(board, told, rule, aided, game.over, game.won, givens=words.fixed_facts())
        if game.over:
            self.arena.draw(scene._replace(board=board._replace(picked=game.secret)))
            self._draw_ending(words)
        else:
            self.arena.draw(self._in_play(scene, words))
            is_brief = self.narrow or not self.app.has_keys
            self.box.prompt(tr("your guess") if is_brief else tr("your guess, or ?"))
            self.copied = ""

    def _in_play(self, scene: Scene, words: SearchWords) -> Scene:
        game, latest = self.game, ("?", "$faint")
        if game.turns:
            sign, colour = SIGNS[game.turns[-1].answer]
            latest = (f"{game.turns[-1].guess} {sign}", colour)
        hint = words.hint() if game.hint_is_showing or game.can_give_up else ""

        def possible(on_the_board: bool) -> list[str]:
            odds = [best_play_wins(game.best_chance)] if game.rules.shows_win_chance else []
            return [DOT.join([way, *odds]) for way in words.describe_possible(on_the_board)]

        doubtful = words.doubtful() if scene.aided else []
        return scene._replace(
            board=scene.board._replace(
                picked=self._typed_number(), doubtful=doubtful, can_pick=True
            ),
            latest=latest,
            possible=possible,
            alert=complaint(self.refusal) if self.refusal else (hint, "$accent"),
            reminder=words.reminder() if game.turns else "" if self.short else tr(words.INTRO),
        )

    def _draw_ending(self, words: SearchWords) -> None:
        game, result = self.game, day_words.result_to_share(self.game)
        headline, secret, used = words.ending()
        details = [f"{used}.", *words.closing_words()]
        details += day_words.closing_words(game) if isinstance(game, DayGame) else []
        self.ending.why.display = bool(words.WHY_IT_WORKS)
        self.ending.why.show(tr("Why?") if self.narrow else tr(WHY))
        self.ending.draw(self.game, f"{headline} {secret}", " ".join(details))
        self.ending.offer.show(f"{tr(PLAY_AGAIN)} {words.about_next_round()}".strip())
        self.share.display = bool(result)
        if result and isinstance(game, DayGame):
            notes = [
                self.copied or result.explanation,
                day_words.whats_next(game, self.state.calendar()),
            ]
            line = link(Content.styled(result.line, "bold $primary"), "copy")
            shown = notes[: bool(self.copied)] if self.short else notes
            self.share.show(lines([line, *(Content.styled(note, "$muted") for note in shown)]))

    def describe(self, binding: Binding) -> Binding:
        if binding.action == "suggestion" and (series := catalogue.next_series(self.game)):
            return replace(binding, description=series.title)
        return super().describe(binding)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        match action:
            case "give_up":
                return self.game.can_give_up
            case "solution":
                return self.state.offers_solution(self.game)
            case "copy":
                return bool(day_words.result_to_share(self.game))
            case "why":
                return self.game.over and bool(self.words.WHY_IT_WORKS)
            case "suggestion":
                return bool(catalogue.next_series(self.game))
        return super().check_action(action, parameters)

    def action_give_up(self) -> None:
        self.box.take()
        self.action_move(GIVE_UP)

    async def action_review(self) -> None:
        await self.app.push_screen(ReviewScreen(self.game))

    async def action_solution(self) -> None:
        self.action_move(SOLUTION)
        await self.app.push_screen(ReviewScreen(self.game.solution(), is_solution=True))

    async def action_why(self) -> None:
        words = self.words
        lesson, picture = list(map(tr, words.WHY_IT_WORKS)), partial(sketch, tr(words.PICTURE))
        await self.app.push_screen(ExplanationScreen([words.title, tr(WHY)], lesson, picture))

    async def action_suggestion(self) -> None:
        if series := catalogue.next_series(self.game):
            await self.app.open(series.request._replace(date=self.state.today()))

    def action_pick(self, number: int) -> None:
        self.box.field.fill(str(number))
        self._pick()

    async def action_copy(self) -> None:
        game = self.game
        result = day_words.result_to_share(game)
        assert isinstance(game, DayGame)
        assert result
        request = game.series.request._replace(date=game.day)
        self.copied = await self.app.copy(result.line, request)
        self.redraw()
