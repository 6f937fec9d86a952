"""A finished game, guess by guess: what was skill, and what was luck."""

from textual.app import ComposeResult
from textual.content import Content

from guess_tui import catalogue
from guess_tui.core.review import Mark, review
from guess_tui.core.search import Search
from guess_tui.layout import table
from guess_tui.tui.page import Page
from guess_tui.tui.widgets.label import Label, lines
from guess_tui.tui.widgets.number_line import bar
from guess_tui.wording import review as words
from guess_tui.wording.text import from_to

SHORTEST_BAR = 12


class ReviewScreen(Page):
    HELP = "\n".join(
        [
            "Each bar is the numbers that were still possible, and the dot is your guess."
            " Good guesses halve the bar each time.\n",
            *words.LEGEND,
        ]
    )

    def __init__(self, game: Search) -> None:
        super().__init__()
        self.game = game
        self.game_words = catalogue.words_for(game)
        self.marks = review(game)

    def heading(self) -> list[str]:
        return ["Review", *self.game_words.heading()[1:]]

    def content(self) -> ComposeResult:
        self.rows = Label()
        verdict = words.verdict(self.game_words)
        self.verdict = Label(verdict, classes="question")
        self.early_verdict = Label(verdict, id="early-verdict")
        yield from (self.early_verdict, self.rows, self.verdict)
        outcome, secret, _ = self.game_words.ending()
        yield Label(f"{outcome} {secret} {words.overall(self.game)}.", id="detail")
        yield Label("\n".join(words.LEGEND), classes="small-print")

    def draw(self) -> None:
        cells = [(from_to(mark.turn.before), *words.figures(mark)) for mark in self.marks]
        heading, *figures = table([("Possible", *words.HEADINGS), *cells])
        width = self.room - len(heading) - 6
        # The verdict moves to the top if the rows would push it out of view.
        rows_needed = len(self.marks) * (4 if width < SHORTEST_BAR else 1) + 7
        self.verdict.display = rows_needed <= self.app.size.height
        self.early_verdict.display = not self.verdict.display
        if width < SHORTEST_BAR:
            parts = ((self._bar(mark, self.room), words.sentence(mark)) for mark in self.marks)
            self.rows.show(lines(part for pair in parts for part in pair))
            return
        rows = [Content.styled(heading.rjust(self.room), "bold $muted")]
        for mark, text in zip(self.marks, figures, strict=True):
            number = (f"{mark.turn.number:2}  ", "$muted")
            style = "$error" if mark.chance_given_away else ""
            rows.append(Content.assemble(number, self._bar(mark, width), "  ", (text, style)))
        self.rows.show(lines(rows))

    def _bar(self, mark: Mark, width: int) -> Content:
        return bar(mark.turn.before, self.game.rules.span, width, mark.turn.guess)
