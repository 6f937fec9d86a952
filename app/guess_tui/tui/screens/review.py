"""A finished search, turn by turn: in words, or else with its skill and luck."""

import re

from textual.app import ComposeResult
from textual.content import Content

from guess_tui.engine import review_words as words
from guess_tui.engine.language import format_count, tr, translatable
from guess_tui.engine.review import Grade, TurnReview, review, turning_point
from guess_tui.engine.search import Search
from guess_tui.engine.span import Answer
from guess_tui.engine.text import format_range
from guess_tui.games import catalogue, day_words
from guess_tui.tui.keys import key
from guess_tui.tui.page import Page
from guess_tui.tui.widgets.controls import Clickable, link
from guess_tui.tui.widgets.label import SIGNS, Label, lines, table
from guess_tui.tui.widgets.needs import needs_table
from guess_tui.tui.widgets.number_line import bar

SHORTEST_BAR = 12
SUM = r"\d+ \+ \d+ = \d+"
COLOURS = {
    Grade.BEST: "bold $success",
    Grade.GOOD: "$success",
    Grade.LUCKY: "$primary",
    Grade.RISKY: "$warning",
    Grade.WASTEFUL: "$warning",
    Grade.LOST_THE_WIN: "bold $error",
    Grade.ALREADY_LOST: "$muted",
}
ABOUT_BARS = translatable(
    "Each bar is the numbers that were still possible, and the dot is your guess."
)
ABOUT_GRADES = translatable(
    "A risky guess made a win less likely, and a wasteful one got you less far than another would."
)
ABOUT_SUMS = translatable(
    "A guess needs its own cost, plus what its worst answer leaves. It is safe if you have that"
    " much. Choose any turn to see its sums."
)


class ReviewScreen(Page):
    """Where luck cannot help, one turn at a time is chosen, and its sums stand above the rest."""

    BINDINGS = [
        key("left", "turn(-1)", translatable("Earlier"), shown="←"),
        key("right", "turn(1)", translatable("Later"), shown="→"),
        key("s", "switch_figures", translatable("Skill and luck")),
    ]
    shows_figures = has_bars = False

    def __init__(self, game: Search, is_solution: bool = False) -> None:
        super().__init__()
        self.game, self.is_solution = game, is_solution
        self.game_words = catalogue.words_for(game)
        self.marks = review(game) if is_solution else self.state.review(game)
        self.has_sums = is_solution or game.rules.is_adversarial
        self.chosen = turning_point(self.marks)
        self.set_class(self.has_sums, "from-the-top")

    def heading(self) -> list[str]:
        return [tr("Solution") if self.is_solution else tr("Review"), *day_words.heading(self.game)]

    def help(self) -> str:
        said = [ABOUT_BARS] * self.has_bars + [ABOUT_GRADES] + [ABOUT_SUMS] * self.has_sums
        return "\n".join([" ".join(map(tr, said)), "", *words.legend(self.game_words)])

    def content(self) -> ComposeResult:
        self.sums, self.needs = Label(classes="above"), Label(classes="above")
        self.turns = Clickable()
        legend = [words.skill_sentence(self.game), *words.legend(self.game_words)]
        self.legend = Label("\n".join(legend), classes="small-print")
        verdict = tr("This is one safe way to play it.")
        if not self.is_solution:
            yield Label(" ".join(self.game_words.ending()[:2]), id="detail")
            verdict = words.verdict(self.game_words, self.marks)
        yield Label(verdict, classes="question above")
        yield from (self.sums, self.needs, self.turns, self.legend)

    def draw(self) -> None:
        self.turns.show(lines(self._figures() if self.shows_figures else self._in_words()))
        self.legend.display = self.shows_figures
        self.sums.display = self.needs.display = self.has_sums and not self.shows_figures
        if self.sums.display:
            game_words, mark = self.game_words, self.chosen
            said = (
                [words.solution_step(game_words, mark)]
                if self.is_solution
                else words.explain_cost(game_words, mark)
            )
            apart = re.sub(f" (?={SUM})", "\n  ", "\n".join(said))  # so that no sum is wrapped
            self.sums.show(Content(apart).highlight_regex(SUM, style="bold $accent"))
            self.needs.show(needs_table(game_words, mark, self.room))

    def _in_words(self) -> list[Content]:
        cells = [(tr("Turn"), tr("Guessed"), tr("Left")), *map(self._cells, self.marks)]
        heading, *starts = table(cells, gap=min(3, max(1, (self.room - 28) // 6)))
        grades = [Content.styled(tr(words.GRADES[m.grade]), COLOURS[m.grade]) for m in self.marks]
        gap = " " if self.room < 40 else "  "
        width = self.room - len(heading) - max(len(tr("Verdict")), *map(len, grades)) - 2 * len(gap)
        self.has_bars = width >= SHORTEST_BAR
        over_the_bars = (" " * width + gap) * self.has_bars
        rows = [Content.styled(heading + gap + over_the_bars + tr("Verdict"), "bold $muted")]
        for place, (mark, start, grade) in enumerate(zip(self.marks, starts, grades, strict=True)):
            sign, colour = SIGNS[mark.turn.answer]
            row = Content(start + gap).highlight_regex(sign, style=colour)
            row += (self._bar(mark, width) + gap if self.has_bars else "") + grade
            row = row.stylize("bold") if self._is_chosen(mark) else row
            rows.append(link(row, f"choose({place})") if self.has_sums else row)
        return rows

    def _is_chosen(self, mark: TurnReview) -> bool:
        return self.has_sums and mark is self.chosen

    def _cells(self, mark: TurnReview) -> tuple[str, str, str]:
        turn = mark.turn
        after = "✓" if turn.answer is Answer.CORRECT else format_count(turn.after.size)
        width = len(format_count(self.marks[0].turn.after.size))
        return (
            f"{'▸' * self._is_chosen(mark):1}{turn.number:2}",
            f"{turn.guess} {SIGNS[turn.answer][0]}",
            f"{format_count(turn.before.size)} → {after:>{width}}",
        )

    def _figures(self) -> list[Content]:
        cells = [(format_range(mark.turn.before), *words.table_row(mark)) for mark in self.marks]
        heading, *figures = table([(tr("Possible"), *map(tr, words.HEADINGS)), *cells])
        width = self.room - len(heading) - 6
        self.has_bars = width >= SHORTEST_BAR
        if not self.has_bars:
            return [Content(words.figures_sentence(mark)) for mark in self.marks]
        rows = [Content.styled(heading.rjust(self.room), "bold $muted")]
        for mark, text in zip(self.marks, figures, strict=True):
            number = (f"{mark.turn.number:2}  ", "$muted")
            style = "$error" if mark.chance_lost else ""
            rows.append(Content.assemble(number, self._bar(mark, width), "  ", (text, style)))
        return rows

    def _bar(self, mark: TurnReview, width: int) -> Content:
        return Content.assemble(
            *bar(mark.turn.before, self.game.rules.span, width, mark.turn.guess)
        )

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "turn":
            return self.has_sums and not self.shows_figures and len(self.marks) > 1
        return not (action == "switch_figures" and self.is_solution)

    def action_turn(self, direction: int) -> None:
        self.action_choose(
            min(max(0, self.chosen.turn.number - 1 + direction), len(self.marks) - 1)
        )

    def action_choose(self, place: int) -> None:
        self.chosen = self.marks[place]
        self.body.scroll_home(animate=False)
        self.redraw()

    def action_switch_figures(self) -> None:
        self.shows_figures = not self.shows_figures
        self.redraw()
