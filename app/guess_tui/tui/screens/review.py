"""A finished search, guess by guess: in words, or else with its skill and luck."""

from itertools import count

from textual.app import ComposeResult
from textual.content import Content

from guess_tui.engine import review_words as words
from guess_tui.engine.review import Grade, Mark
from guess_tui.engine.search import Search
from guess_tui.engine.text import from_to
from guess_tui.games import catalogue, day_words
from guess_tui.tui.keys import key
from guess_tui.tui.page import Page
from guess_tui.tui.widgets.board import Board
from guess_tui.tui.widgets.canvas import Canvas
from guess_tui.tui.widgets.label import Label, lines, table
from guess_tui.tui.widgets.number_line import bar
from guess_tui.tui.widgets.rows import Row
from guess_tui.tui.widgets.signs import SIGNS

SHORTEST_BAR = 12
COLOURS = {
    Grade.BEST: "bold $success",
    Grade.GOOD: "$success",
    Grade.LUCKY: "$primary",
    Grade.RISKY: "$warning",
    Grade.WASTEFUL: "$warning",
    Grade.LOST_THE_WIN: "bold $error",
    Grade.ALREADY_LOST: "$muted",
}


class ReviewScreen(Page):
    HELP = words.HELP
    BINDINGS = [key("s", "switch_figures", words.FIGURES)]

    def __init__(self, game: Search) -> None:
        super().__init__()
        self.game = game
        self.game_words = catalogue.words_for(game)
        self.marks = self.state.review(game)
        self.shows_figures = False

    def heading(self) -> list[str]:
        return ["Review", *day_words.heading(self.game)]

    def help(self) -> str:
        return "\n".join([self.HELP, "", *words.legend(self.game_words)])

    def content(self) -> ComposeResult:
        self.guesses = Label()
        outcome, secret, _ = self.game_words.ending()
        self.legend = Label(
            "\n".join([words.overall(self.game), *words.legend(self.game_words)]),
            classes="small-print",
        )
        yield Label(f"{outcome} {secret}", id="detail")
        yield Label(words.verdict(self.game_words, self.marks), classes="question above")
        if self.game_words.prices():
            yield Canvas(self._prices, "prices")
        yield from (self.guesses, self.legend)

    def _prices(self, width: int, height: int) -> list[Row]:
        span = self.game.rules.span
        return Board(span, span, prices=self.game_words.prices()).rows(width, height)

    def draw(self) -> None:
        self.guesses.show(lines(self._figures() if self.shows_figures else self._in_words()))
        self.legend.display = self.shows_figures
        for prices in self.sheet.query(Canvas):
            fits = (rows for rows in count(2, 2) if self._prices(self.room, rows))
            prices.styles.height = next(fits)

    def _in_words(self) -> list[Content]:
        digits = max(len(str(mark.turn.guess)) for mark in self.marks)
        steps = table([(words.progress(mark),) for mark in self.marks])
        starts = [
            Content.assemble(
                (f"{mark.turn.number:2} ", "$muted"),
                (f"{mark.turn.guess:{digits + (not self.narrow)}} ", "bold"),
                SIGNS[mark.turn.answer],
                f" {step} " if self.narrow else f"   {step}  ",
            )
            for mark, step in zip(self.marks, steps, strict=True)
        ]
        grades = [Content.styled(m.grade, COLOURS[m.grade]) for m in self.marks]
        width = self.room - starts[0].cell_length - max(g.cell_length for g in grades) - 2
        return [
            start + (self._bar(mark, width) + "  " if width >= SHORTEST_BAR else "") + grade
            for mark, start, grade in zip(self.marks, starts, grades, strict=True)
        ]

    def _figures(self) -> list[Content]:
        cells = [(from_to(mark.turn.before), *words.figures(mark)) for mark in self.marks]
        heading, *figures = table([("Possible", *words.HEADINGS), *cells])
        width = self.room - len(heading) - 6
        if width < SHORTEST_BAR:
            return [Content(words.figures_sentence(mark)) for mark in self.marks]
        rows = [Content.styled(heading.rjust(self.room), "bold $muted")]
        for mark, text in zip(self.marks, figures, strict=True):
            number = (f"{mark.turn.number:2}  ", "$muted")
            style = "$error" if mark.chance_given_away else ""
            rows.append(Content.assemble(number, self._bar(mark, width), "  ", (text, style)))
        return rows

    def _bar(self, mark: Mark, width: int) -> Content:
        return Content.assemble(
            *bar(mark.turn.before, self.game.rules.span, width, mark.turn.guess)
        )

    def action_switch_figures(self) -> None:
        self.shows_figures = not self.shows_figures
        self.redraw()
