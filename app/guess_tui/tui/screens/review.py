"""The review of a finished guessing game, or of its solution, turn by turn.

It has two views. The first gives each turn a grade in words, and the second gives its skill and
luck. In a game where luck cannot help, the first view also shows the sums for one chosen turn: what
each guess would have needed for a sure win. A solution has only the first view, with no grades.

Luck cannot help where the rules are "adversarial": the program fixes no secret, and gives the worst
answer that is still true. Skill is how good a guess was beside the best one, and luck is how much
the answer helped. A solution is a game that the program played perfectly, to show the way.
"""

import re
from dataclasses import replace

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content

from guess_tui.engine import review_words as words
from guess_tui.engine import skill_words
from guess_tui.engine.language import format_count, tr, translatable
from guess_tui.engine.review import Grade, TurnReview, review, turning_point
from guess_tui.engine.search import Search
from guess_tui.engine.span import Answer
from guess_tui.games import catalogue, day_words
from guess_tui.tui.keys import key
from guess_tui.tui.page import Page
from guess_tui.tui.widgets.controls import Clickable, link
from guess_tui.tui.widgets.cost_table import cost_table
from guess_tui.tui.widgets.label import Label, join_lines, table
from guess_tui.tui.widgets.number_line import GUESS_CELL, POSSIBLE_CELL, range_bar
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
    Grade.WEAK: "$warning",
    Grade.LOST_THE_WIN: "bold $error",
    Grade.ALREADY_LOST: "$muted",
    Grade.NO_GRADE: "$muted",
}
NARROW_KEY_NAMES = {"next_turn(-1)": translatable("Earlier"), "next_turn(1)": translatable("Later")}
ABOUT_TURNS = translatable(
    "Each row is one turn. It shows the guess, and how many numbers were possible before and after"
    " my answer."
)
ABOUT_SUMS = translatable(
    "I always give the answer that is worst for you. So add what a guess costs and what you need"
    " after that answer. If you have that much, you can still win."
)
CHOOSE_A_TURN = translatable("Choose a row to read about that turn.")


class ReviewScreen(Page):
    """A row for each turn, under the verdict on the whole game and any sums."""

    BINDINGS = [
        key("left", "next_turn(-1)", translatable("Earlier turn"), shown="←"),
        key("right", "next_turn(1)", translatable("Later turn"), shown="→"),
        key("s", "switch_view", translatable("Skill and luck")),
    ]
    shows_skill = False  # whether the second view is open

    def __init__(self, game: Search, is_solution: bool = False) -> None:
        super().__init__()
        self.game = game
        self.is_solution = is_solution
        self.game_words = catalogue.words_for(game)
        # The state's review hides the best guesses of a daily puzzle that may be tried again.
        self.turn_reviews = review(game) if is_solution else self.state.review(game)
        self.can_choose_turn = is_solution or game.rules.is_adversarial
        self.chosen = turning_point(self.turn_reviews)  # the turn that lost the most chance to win
        # Not centred, since the text changes its height from one chosen turn to the next.
        self.set_class(self.can_choose_turn, "from-the-top")

    def heading(self) -> list[str]:
        return [tr("Solution") if self.is_solution else tr("Review"), *day_words.heading(self.game)]

    def help(self) -> str:
        paragraphs = [tr(ABOUT_TURNS)]
        if self.game.rules.is_adversarial:
            paragraphs.append(tr(ABOUT_SUMS))
        if self.can_choose_turn:
            paragraphs.append(tr(CHOOSE_A_TURN))
        return "\n\n".join(paragraphs)

    def content(self) -> ComposeResult:
        self.sums = Label(classes="above")
        self.costs = Label(classes="above")
        self.turns = Clickable()
        self.legend = Label(classes="small-print")
        if self.is_solution:
            verdict = tr("Here is one way to win, turn by turn.")
        else:
            ending = self.game_words.ending()
            yield Label(f"{ending.outcome} {ending.secret}", id="detail")
            verdict = words.verdict(self.game_words, self.turn_reviews)
        yield Label(verdict, classes="question above")
        yield from (self.sums, self.costs, self.turns, self.legend)

    @property
    def _shows_chosen_turn(self) -> bool:
        return self.can_choose_turn and not self.shows_skill

    def draw(self) -> None:
        if self.shows_skill:
            self._draw_skill_and_luck()
        else:
            self._draw_grades()
        self.sums.display = self._shows_chosen_turn
        self.costs.display = self._shows_chosen_turn and self.game.rules.is_adversarial
        if self.sums.display:
            self.sums.show(self._sums_of_chosen_turn())
        if self.costs.display:
            self.costs.show(cost_table(self.game_words, self.chosen, self.content_width))

    def _sums_of_chosen_turn(self) -> Content:
        """Explain the chosen turn. Each sum is highlighted, and starts a line so as not to wrap."""
        if self.is_solution:
            text = words.solution_step(self.game_words, self.chosen)
        else:
            text = "\n".join(words.explain_cost(self.game_words, self.chosen))
        text = re.sub(f" (?={SUM_PATTERN})", "\n  ", text)
        return Content(text).highlight_regex(SUM_PATTERN, style="bold $accent")

    def _draw_grades(self) -> None:
        """Show a heading, then for each turn its facts, a bar if there is room, and its grade."""
        headings = (tr("Turn"), tr("Guessed"), tr("Possible"))
        table_gap = (self.content_width - TIGHT_TABLE_WIDTH) // WIDTH_PER_GAP
        cells = [headings, *map(self._facts, self.turn_reviews)]
        heading, *fact_lines = table(cells, gap=min(WIDEST_GAP, max(1, table_gap)))
        grade_heading = "" if self.is_solution else tr("Grade")
        grades = [Content() if self.is_solution else _grade(each) for each in self.turn_reviews]
        grade_width = max(len(grade_heading), *map(len, grades))
        gap = "  " if self.content_width >= DOUBLE_SPACES_FROM_WIDTH else " "
        bar_width = self.content_width - len(heading) - grade_width - 2 * len(gap)
        has_bars = bar_width >= SHORTEST_BAR

        above_bars = " " * bar_width + gap if has_bars else ""
        lines = [Content.styled(heading + gap + above_bars + grade_heading, "bold $muted")]
        for index, reviewed in enumerate(self.turn_reviews):
            sign = ANSWER_SIGNS[reviewed.turn.answer]
            line = Content(fact_lines[index] + gap).highlight_regex(sign.text, style=sign.style)
            if has_bars:
                line += self._bar(reviewed, bar_width) + gap
            line += grades[index]
            if self._is_chosen(reviewed):
                line = line.stylize("bold")
            lines.append(link(line, f"choose_turn({index})") if self.can_choose_turn else line)
        self.turns.show(join_lines(lines))
        meanings = [] if self.is_solution else words.grade_meanings(self.turn_reviews)
        self.legend.show_or_hide(join_lines([self._signs_legend(has_bars), *meanings]))

    def _signs_legend(self, has_bars: bool) -> Content:
        """Name the signs in the rows, on one line."""
        answers = {turn.answer for turn in self.game.turns}
        signs: list[tuple[tuple[str, str], str]] = [
            (sign, tr(words.ANSWERS[answer]))
            for answer, sign in ANSWER_SIGNS.items()
            if answer in answers
        ]
        if has_bars:
            signs += [(POSSIBLE_CELL, tr("possible numbers")), (GUESS_CELL, tr("guess"))]
        return Content("  ").join(Content.assemble(sign, " ", name) for sign, name in signs)

    def _is_chosen(self, reviewed: TurnReview) -> bool:
        return self.can_choose_turn and reviewed is self.chosen

    def _facts(self, reviewed: TurnReview) -> tuple[str, str, str]:
        """Return a turn's number, its guess, and how many numbers were left before and after it."""
        turn = reviewed.turn
        arrow = "▸" if self._is_chosen(reviewed) else " "
        left_after = "✓" if turn.answer is Answer.CORRECT else format_count(turn.after.size)
        # The first turn leaves the most numbers, so its count is the widest.
        most_left_after = format_count(self.turn_reviews[0].turn.after.size)
        return (
            f"{arrow}{turn.number:2}",
            f"{turn.guess} {ANSWER_SIGNS[turn.answer].text}",
            f"{format_count(turn.before.size)} → {left_after.rjust(len(most_left_after))}",
        )

    def _draw_skill_and_luck(self) -> None:
        """Show a table of skill and luck, or sentences for each turn if the table is too wide."""
        reviews = self.turn_reviews
        legend = skill_words.summary(self.game_words, reviews)
        heading, *rows = table(skill_words.table(reviews))
        if len(heading) > self.content_width:
            lines = [Content(skill_words.row_in_sentences(reviewed)) for reviewed in reviews]
        else:
            lines = [Content.styled(heading, "bold $muted")]
            for reviewed, row in zip(reviews, rows, strict=True):
                lines.append(Content.styled(row, "$error" if reviewed.chance_lost else ""))
            legend += skill_words.table_legend(reviews)
        self.turns.show(join_lines(lines))
        self.legend.show_or_hide(join_lines(legend))

    def _bar(self, reviewed: TurnReview, width: int) -> Content:
        """Draw the numbers that were possible before the turn, with a dot for its guess."""
        turn = reviewed.turn
        return Content.assemble(*range_bar(turn.before, self.game.rules.span, width, turn.guess))

    def describe(self, binding: Binding) -> Binding:
        """Shorten the arrows' names on a narrow screen, to leave room for Skill and luck."""
        if self.window_is_narrow and binding.action in NARROW_KEY_NAMES:
            return replace(binding, description=NARROW_KEY_NAMES[binding.action])
        return binding

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "next_turn":
            return self._shows_chosen_turn and len(self.turn_reviews) > 1
        if action == "switch_view":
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

    def action_switch_view(self) -> None:
        self.shows_skill = not self.shows_skill
        self.redraw()


def _grade(reviewed: TurnReview) -> Content:
    return Content.styled(tr(words.GRADES[reviewed.grade]), GRADE_STYLES[reviewed.grade])
