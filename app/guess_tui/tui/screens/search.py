"""The screen of every search: Guess my number on each level, the teasers and the daily puzzles.

A search is a game in which the player guesses, and hears "too high" or "too low". A teaser is a
search with unusual rules. The arena is the widget that draws a `Scene`: the board of numbers, and
the log of the turns. The "aids" are its parts that show which numbers are still possible.

Only a daily puzzle that is done has a result to share, so `result_to_share` is also the test for
one. A series is one kind of daily puzzle.
"""

from dataclasses import replace
from functools import partial

from textual.app import ComposeResult
from textual.binding import Binding

from guess_tui.engine.errors import InputError
from guess_tui.engine.game import GIVE_UP
from guess_tui.engine.language import tr, translatable
from guess_tui.engine.search import HINT, SOLUTION, Search
from guess_tui.engine.search_words import WHY, SearchWords, feedback
from guess_tui.games import catalogue, day_words, solution_words
from guess_tui.games.days import DayGame
from guess_tui.tui.game_page import AGAIN, AIDS, HOME, GamePage, enter_submits
from guess_tui.tui.keys import key
from guess_tui.tui.screens.explanation import ExplanationScreen
from guess_tui.tui.screens.review import ReviewScreen
from guess_tui.tui.screens.solution_warning import SolutionWarningScreen
from guess_tui.tui.widgets.arena import Arena, Scene
from guess_tui.tui.widgets.bars import lives_bar
from guess_tui.tui.widgets.board import MAX_TILES, Board
from guess_tui.tui.widgets.canvas import Canvas
from guess_tui.tui.widgets.field import NumberBox
from guess_tui.tui.widgets.label import SEPARATOR
from guess_tui.tui.widgets.pictures import sketch
from guess_tui.tui.widgets.rows import Row, StyledText
from guess_tui.tui.widgets.search_ending import COPY, REVIEW, SearchEnding, label_of
from guess_tui.tui.widgets.signs import ANSWER_SIGNS, error_text
from guess_tui.tui.widgets.turn_log import LogEntry

HIGHLIGHT_DELAY_SECONDS = 0.03  # so that a typed digit is painted first, and the board just after
DAY_RESULT_HEIGHT = 10  # the rows that a finished day's result may need in a narrow window
PICTURE_HELP = translatable(
    "The picture shows which numbers are still possible. ▲ means go higher, and ▼ means go lower."
)


class SearchScreen(GamePage[Search]):
    """From the top: the lives, the arena with the board and the log, and the box for a guess."""

    BINDINGS = [
        *enter_submits(translatable("Guess")),
        key("f4", "give_up", translatable("Give up"), shown="F4"),
        AIDS,
        AGAIN,
        HOME,
        key("c", "copy", COPY),
        key("b", "next_series", day_words.NEXT_PUZZLE),
        key("r", "review", REVIEW),
        key("f3", "solution", solution_words.SHOW_SOLUTION, shown="F3"),
        key("w", "why", WHY),
    ]
    number_box: NumberBox
    ending: SearchEnding

    @property
    def words(self) -> SearchWords:
        """The sentences about the game as it stands."""
        return catalogue.words_for(self.game)

    def heading(self) -> list[str]:
        return day_words.heading(self.game)

    def help(self) -> str:
        if day_words.result_to_share(self.game):
            return tr(day_words.SHARE_HELP)
        paragraphs = [self.words.rule(), tr(self.words.HELP), tr(PICTURE_HELP)]
        if self.state.offers_solution(self.game):
            paragraphs.append(tr(solution_words.HELP))
        return "\n\n".join(paragraphs)

    def content(self) -> ComposeResult:
        self.lives_bar = Canvas(self._lives_picture, "lives")
        self.arena = Arena(tr("Your guesses"))
        self.number_box = NumberBox({"submit": tr("Guess"), f"move('{HINT}')": tr("Hint")})
        self.controls = self.number_box
        self.number_box.set_placeholder(tr("your guess"))
        self.ending = SearchEnding()
        self.copy_message = ""  # how copying the result went
        return [self.lives_bar, self.arena, self.number_box, self.ending]

    def _lives_picture(self, width: int, height: int) -> list[Row]:
        return [lives_bar(self.words.meters(), width)]

    # The board highlights the number that is being typed

    def on_mount(self) -> None:
        self.watch(self.number_box.field, "value", self._highlight_soon, init=False)

    def _highlight_soon(self) -> None:
        can_have_a_board = self.game.rules.span.size <= MAX_TILES
        if can_have_a_board:
            self.set_timer(HIGHLIGHT_DELAY_SECONDS, self._highlight_typed_number)

    def _highlight_typed_number(self) -> None:
        if not self.game.over:
            self.arena.pick(self._typed_number())

    def _typed_number(self) -> int | None:
        """Return the guess that is in the box, or None if the box holds anything else."""
        try:
            move = self.game.parse_move(self.number_box.field.value)
        except InputError:
            return None
        return move if isinstance(move, int) else None

    # Drawing

    def draw(self) -> None:
        words = self.words
        self.lives_bar.display = not self.game.over
        self.lives_bar.paint()
        self.arena.display = not self._result_fills_the_window()
        scene = self._scene(words)
        if self.game.over:
            board_with_secret = scene.board._replace(picked=self.game.secret)
            self.arena.draw(scene._replace(board=board_with_secret))
            self._draw_ending()
        else:
            self.arena.draw(self._scene_in_play(scene, words))
            self.copy_message = ""

    def _result_fills_the_window(self) -> bool:
        """Return whether a finished daily puzzle's result leaves no room for the arena."""
        is_low = self.content_height <= DAY_RESULT_HEIGHT
        return is_low and bool(day_words.result_to_share(self.game))

    def _scene(self, words: SearchWords) -> Scene:
        """Return what the arena shows both during the game and after it."""
        game = self.game
        has_aids = self.state.settings.shows_possible_numbers
        board = Board(game.rules.span, possible=game.rules.start, prices=words.prices())
        if has_aids:  # without them, the board does not show what is ruled out
            board = board._replace(possible=game.possible, turns=game.turns)
        return Scene(
            board,
            log=[LogEntry(turn, feedback(turn), words.remark(turn)) for turn in game.turns],
            rule_wordings=[words.rule(), words.reminder()],
            has_aids=has_aids,
            is_over=game.over,
            is_won=game.won,
            fact_wordings=words.fixed_facts(),
        )

    def _scene_in_play(self, scene: Scene, words: SearchWords) -> Scene:
        """Add to the scene what is shown only while the game is on."""

        def possible_wordings(on_the_board: bool) -> list[str]:
            """Say what is possible, with any chance of winning. The longest wording is first."""
            wordings = words.describe_possible(on_the_board)
            chances = words.describe_chance()
            if not chances:
                return wordings
            longest = wordings[0] + SEPARATOR + chances[0]
            return [longest, *(wording + SEPARATOR + chances[-1] for wording in wordings)]

        doubtful = words.doubtful() if scene.has_aids else []  # possible only if an answer lied
        board = scene.board._replace(picked=self._typed_number(), doubtful=doubtful, can_pick=True)
        return scene._replace(
            board=board,
            latest_guess=self._latest_guess(),
            possible_wordings=possible_wordings,
            alert=self._alert(words),
            reminder=self._reminder(words),
        )

    def _latest_guess(self) -> StyledText:
        """Return the last guess with its answer's sign, or "?" before the first."""
        if not self.game.turns:
            return StyledText("?", "$faint")
        turn = self.game.turns[-1]
        sign = ANSWER_SIGNS[turn.answer]
        return StyledText(f"{turn.guess} {sign.text}", sign.style)

    def _alert(self, words: SearchWords) -> StyledText:
        """Return why the last input was refused, or else any hint that is due."""
        if self.error:
            return error_text(self.error)
        if self.game.can_give_up:  # no win is left, and the hint says so
            what_to_do = tr('Choose "Give up".')
            return StyledText(f"{words.hint()} {what_to_do}", "$accent")
        if self.game.hint_is_showing:
            return StyledText(words.hint(), "$accent")
        return StyledText()

    def _reminder(self, words: SearchWords) -> str:
        """Return the rules in brief. Before the first turn, return an introduction if it fits."""
        if self.game.turns:
            return words.reminder()
        return "" if self.window_is_short else tr(words.INTRO)

    def _draw_ending(self) -> None:
        game = self.game
        ending = self.ending
        ending.draw_result(game)
        if ending.day_result.display:
            ending.day_result.draw(game, self.copy_message, screen=self)
        else:
            ending.draw_offer(game, self.state.offers_solution(game), self.window_is_narrow)

    # Actions

    def describe(self, binding: Binding) -> Binding:
        """Use the short names in a narrow window, as the buttons do."""
        if binding.action in ("solution", "why"):
            return replace(binding, description=label_of(binding.action, self.window_is_narrow))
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
            case "next_series":
                return bool(catalogue.next_series(self.game))
        return super().check_action(action, parameters)

    def action_give_up(self) -> None:
        self.number_box.take_text()  # or it would still be there in the next round
        self.action_move(GIVE_UP)

    async def action_review(self) -> None:
        await self.app.push_screen(ReviewScreen(self.game))

    async def action_solution(self) -> None:
        """Show the solution. If that would make later wins count as helped, ask first."""
        if warning := solution_words.warning(self.game):
            question = SolutionWarningScreen(self.heading(), warning, self._show_solution)
            await self.app.push_screen(question)
        else:
            await self._show_solution()

    async def _show_solution(self) -> None:
        """Show a safe way to play. Looking is saved as a move, since it counts as help."""
        self.action_move(SOLUTION)
        if not self.error:  # another window may have moved first, and then nothing was saved
            await self.app.push_screen(ReviewScreen(self.game.solution(), is_solution=True))

    async def action_why(self) -> None:
        """Explain why the winning plan works."""
        words = self.words
        paragraphs = [tr(paragraph) for paragraph in words.WHY_IT_WORKS]
        draw_picture = partial(sketch, tr(words.PICTURE))
        heading = [words.title, tr(WHY)]
        await self.app.push_screen(ExplanationScreen(heading, paragraphs, draw_picture))

    async def action_next_series(self) -> None:
        """Open today's puzzle of the series that is suggested after this game."""
        if series := catalogue.next_series(self.game):
            await self.app.open(series.request._replace(date=self.state.today()))

    def action_pick(self, number: int) -> None:
        """Put a clicked number into the box. It is not a guess until the player sends it."""
        self.number_box.field.fill(str(number))
        self._highlight_typed_number()

    async def action_copy(self) -> None:
        """Copy or share a daily puzzle's result, and say how that went."""
        game = self.game
        result = day_words.result_to_share(game)
        assert isinstance(game, DayGame)
        assert result
        # The site adds a link to the result, which opens this day's puzzle for a friend.
        same_puzzle = game.series.request._replace(date=game.day)
        self.copy_message = await self.app.copy(result.line, same_puzzle)
        self.redraw()
