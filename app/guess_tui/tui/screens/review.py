"""The review of a finished guessing game, or of its solution, turn by turn.

It has two views. The first gives each turn a grade in words, and the second gives its skill and
luck in figures. In a game where luck cannot help, the first view also shows the sums for one chosen
turn: what each guess would have needed for a sure win.
"""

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
from guess_tui.tui.widgets.cost_table import cost_table
from guess_tui.tui.widgets.label import Label, join_lines, table
from guess_tui.tui.widgets.number_line import range_bar
from guess_tui.tui.widgets.signs import ANSWER_SIGNS

SHORTEST_BAR = 12  # with less room than this, the bars are left out
# The gaps in the table of turns grow with the width that is left over beside the tightest table.
TIGHT_TABLE_WIDTH = 28
WIDTH_PER_GAP = 6
WIDEST_GAP = 3
DOUBLE_SPACES_FROM_WIDTH = 40
SUM_PATTERN = r"\d+ \+ \d+ = \d+"
GRADE_STYLES = {
    Grade.BEST: "bold $success",
    Grade.GOOD: "$success",
    Grade.LUCKY: "$primary",
    Grade.RISKY: "$warning",
    Grade.WASTEFUL: "$warning",
    Grade.LOST_THE_WIN: "bold $error",
    Grade.ALREADY_LOST: "$muted",
    Grade.NO_GRADE: "$muted",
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
    """A row for each turn, under the verdict on the whole game and any sums."""

    BINDINGS = [
        key("left", "next_turn(-1)", translatable("Earlier"), shown="←"),
        key("right", "next_turn(1)", translatable("Later"), shown="→"),
        key("s", "switch_figures", translatable("Skill and luck")),
    ]
    shows_figures = False
    has_bars = False  # whether the last drawing had room for them

    def __init__(self, game: Search, is_solution: bool = False) -> None:
        super().__init__()
        self.game = game
        self.is_solution = is_solution
        self.game_words = catalogue.words_for(game)
        self.turn_reviews = review(game) if is_solution else self.state.review(game)
        self.has_sums = is_solution or game.rules.is_adversarial
        self.chosen = turning_point(self.turn_reviews)
        self.set_class(self.has_sums, "from-the-top")

    def heading(self) -> list[str]:
        return [tr("Solution") if self.is_solution else tr("Review"), *day_words.heading(self.game)]

    def help(self) -> str:
        sentences = [tr(ABOUT_BARS)] if self.has_bars else []
        sentences.append(tr(ABOUT_GRADES))
        if self.has_sums:
            sentences.append(tr(ABOUT_SUMS))
        return "\n".join([" ".join(sentences), "", *words.legend(self.game_words)])

    def content(self) -> ComposeResult:
        self.sums = Label(classes="above")
        self.costs = Label(classes="above")
        self.turns = Clickable()
        legend = [words.skill_sentence(self.game), *words.legend(self.game_words)]
        self.legend = Label("\n".join(legend), classes="small-print")
        if self.is_solution:
            verdict = tr("This is one safe way to play it.")
        else:
            ending = self.game_words.ending()
            yield Label(f"{ending.outcome} {ending.secret}", id="detail")
            verdict = words.verdict(self.game_words, self.turn_reviews)
        yield Label(verdict, classes="question above")
        yield from (self.sums, self.costs, self.turns, self.legend)

    @property
    def _shows_sums(self) -> bool:
        return self.has_sums and not self.shows_figures

    def draw(self) -> None:
        lines = self._turns_in_figures() if self.shows_figures else self._turns_in_words()
        self.turns.show(join_lines(lines))
        self.legend.display = self.shows_figures
        self.sums.display = self._shows_sums
        self.costs.display = self._shows_sums
        if self._shows_sums:
            self.sums.show(self._sums_of_chosen_turn())
            self.costs.show(cost_table(self.game_words, self.chosen, self.content_width))

    def _sums_of_chosen_turn(self) -> Content:
        """Explain the chosen turn. Each sum is highlighted, and starts a line so as not to wrap."""
        if self.is_solution:
            text = words.solution_step(self.game_words, self.chosen)
        else:
            text = "\n".join(words.explain_cost(self.game_words, self.chosen))
        text = re.sub(f" (?={SUM_PATTERN})", "\n  ", text)
        return Content(text).highlight_regex(SUM_PATTERN, style="bold $accent")

    def _turns_in_words(self) -> list[Content]:
        """Return a heading, then for each turn its facts, a bar if there is room, and its grade."""
        cells = [(tr("Turn"), tr("Guessed"), tr("Left")), *map(self._facts, self.turn_reviews)]
        table_gap = (self.content_width - TIGHT_TABLE_WIDTH) // WIDTH_PER_GAP
        heading, *fact_lines = table(cells, gap=min(WIDEST_GAP, max(1, table_gap)))
        grades = [_grade(reviewed) for reviewed in self.turn_reviews]
        grade_width = max(len(tr("Verdict")), *map(len, grades))
        gap = "  " if self.content_width >= DOUBLE_SPACES_FROM_WIDTH else " "
        bar_width = self.content_width - len(heading) - grade_width - 2 * len(gap)
        self.has_bars = bar_width >= SHORTEST_BAR

        above_bars = " " * bar_width + gap if self.has_bars else ""
        lines = [Content.styled(heading + gap + above_bars + tr("Verdict"), "bold $muted")]
        for index, reviewed in enumerate(self.turn_reviews):
            sign = ANSWER_SIGNS[reviewed.turn.answer]
            line = Content(fact_lines[index] + gap).highlight_regex(sign.text, style=sign.style)
            if self.has_bars:
                line += self._bar(reviewed, bar_width) + gap
            line += grades[index]
            if self._is_chosen(reviewed):
                line = line.stylize("bold")
            lines.append(link(line, f"choose_turn({index})") if self.has_sums else line)
        return lines

    def _is_chosen(self, reviewed: TurnReview) -> bool:
        return self.has_sums and reviewed is self.chosen

    def _facts(self, reviewed: TurnReview) -> tuple[str, str, str]:
        """Return a turn's number, its guess, and how many numbers were left before and after it."""
        turn = reviewed.turn
        arrow = "▸" if self._is_chosen(reviewed) else " "
        left_after = "✓" if turn.answer is Answer.CORRECT else format_count(turn.after.size)
        most_left_after = format_count(self.turn_reviews[0].turn.after.size)
        return (
            f"{arrow}{turn.number:2}",
            f"{turn.guess} {ANSWER_SIGNS[turn.answer].text}",
            f"{format_count(turn.before.size)} → {left_after.rjust(len(most_left_after))}",
        )

    def _turns_in_figures(self) -> list[Content]:
        """Return a table of skill and luck, or a sentence for each turn if no table fits."""
        cells = [
            (format_range(reviewed.turn.before), *words.table_row(reviewed))
            for reviewed in self.turn_reviews
        ]
        heading, *figure_lines = table([(tr("Possible"), *map(tr, words.HEADINGS)), *cells])
        gap = "  "
        turn_digits = 2
        bar_width = self.content_width - turn_digits - 2 * len(gap) - len(heading)
        self.has_bars = bar_width >= SHORTEST_BAR
        if not self.has_bars:
            return [Content(words.figures_sentence(reviewed)) for reviewed in self.turn_reviews]

        lines = [Content.styled(heading.rjust(self.content_width), "bold $muted")]
        for reviewed, figures in zip(self.turn_reviews, figure_lines, strict=True):
            number = (f"{reviewed.turn.number:{turn_digits}}{gap}", "$muted")
            style = "$error" if reviewed.chance_lost else ""
            bar = self._bar(reviewed, bar_width)
            lines.append(Content.assemble(number, bar, gap, (figures, style)))
        return lines

    def _bar(self, reviewed: TurnReview, width: int) -> Content:
        """Draw the numbers that were possible before the turn, with a dot for its guess."""
        turn = reviewed.turn
        return Content.assemble(*range_bar(turn.before, self.game.rules.span, width, turn.guess))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "next_turn":
            return self._shows_sums and len(self.turn_reviews) > 1
        if action == "switch_figures":
            return not self.is_solution
        return True

    def action_next_turn(self, direction: int) -> None:
        """Choose the next turn (1) or the one before (-1), stopping at the ends."""
        chosen_index = self.chosen.turn.number - 1
        last_index = len(self.turn_reviews) - 1
        self.action_choose_turn(min(max(0, chosen_index + direction), last_index))

    def action_choose_turn(self, index: int) -> None:
        self.chosen = self.turn_reviews[index]
        self.body.scroll_home(animate=False)  # the sums are at the top
        self.redraw()

    def action_switch_figures(self) -> None:
        self.shows_figures = not self.shows_figures
        self.redraw()


def _grade(reviewed: TurnReview) -> Content:
    return Content.styled(tr(words.GRADES[reviewed.grade]), GRADE_STYLES[reviewed.grade])
