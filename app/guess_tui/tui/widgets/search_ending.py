"""The end of a guessing game: its result, and the buttons for what to do next.

A "finished day" is a daily puzzle that is solved, or has no try left. It has a line of text to
share and its own buttons, and may lead on to the next series, which is a harder daily puzzle.
"""

import textwrap

from textual.app import ComposeResult
from textual.containers import VerticalGroup
from textual.content import Content

from guess_tui.engine.language import tr, translatable
from guess_tui.engine.search import Search
from guess_tui.engine.search_words import WHY
from guess_tui.engine.text import PLAY_AGAIN
from guess_tui.games import catalogue, day_words, solution_words
from guess_tui.tui.measured_screen import MeasuredScreen
from guess_tui.tui.widgets.controls import Button, ButtonRow, Clickable, link
from guess_tui.tui.widgets.ending import Ending, yes_and_no
from guess_tui.tui.widgets.label import Label, join_lines

REVIEW = translatable("Review")
COPY = translatable("Copy")
WHY_IN_SHORT = translatable("Why?")


def label_of(action: str, is_narrow: bool) -> str:
    """Return the name of "solution" or "why", for both its button and its key."""
    if action == "solution":
        return solution_words.SOLUTION_IN_SHORT if is_narrow else solution_words.SHOW_SOLUTION
    return WHY_IN_SHORT if is_narrow else WHY


class DayResult(VerticalGroup):
    """The line to share, and the buttons of a finished day. "Play again?" comes last."""

    def __init__(self) -> None:
        super().__init__()
        self.share = Clickable(id="share")
        self.next_button = Button(tr(day_words.NEXT_PUZZLE), "next_series")
        self.offer = Label()

    def compose(self) -> ComposeResult:
        yield self.share
        yield ButtonRow(Button(tr(COPY), "copy"), self.next_button, Button(tr(REVIEW), "review"))
        yield ButtonRow(self.offer, *yes_and_no(), classes="one-line")

    def draw(self, game: Search, copy_message: str, screen: MeasuredScreen) -> None:
        """Show the result. `copy_message` says how copying went, in place of the explanation."""
        result = day_words.result_to_share(game)
        assert result
        lines = [link(Content.styled(result.line, "bold $primary"), "copy")]
        # The explanations say the same thing, from the longest wording to the shortest.
        explanation = result.explanations[-1] if screen.window_is_short else result.explanations[0]
        # Textual's own wrapping would break a line at a no-break space.
        for note in textwrap.wrap(copy_message or explanation, screen.content_width):
            lines.append(Content.styled(note, "$muted"))
        self.share.show(join_lines(lines))
        self.next_button.display = bool(catalogue.next_series(game))
        about_next_round = "" if screen.window_is_narrow else day_words.about_next_round(game)
        self.offer.show(f"{about_next_round} {tr(PLAY_AGAIN)}".strip())


class SearchEnding(Ending):
    """The result, and then either a `DayResult` or "Play again?" with its buttons."""

    def __init__(self) -> None:
        self.solution_button = Button("", "solution")
        self.why_button = Button("", "why")
        super().__init__(REVIEW, self.solution_button, self.why_button)
        self.day_result = DayResult()

    def compose(self) -> ComposeResult:
        return [*super().compose(), self.day_result]

    def draw_result(self, game: Search) -> None:
        """Say how the game ended, and show the part that belongs under that."""
        words = catalogue.words_for(game)
        sentences = words.ending()
        details = [f"{sentences.budget_used}.", *words.closing_words()]
        self.draw(game, f"{sentences.outcome} {sentences.secret}", " ".join(details))
        ends_a_day = bool(day_words.result_to_share(game))
        self.day_result.display = ends_a_day
        self.offer.display = not ends_a_day
        self.buttons.display = not ends_a_day

    def draw_offer(self, game: Search, offers_solution: bool, is_narrow: bool) -> None:
        """Ask "Play again?". There is room for the solution or for why it works, but not both."""
        self.offer.show(f"{tr(PLAY_AGAIN)} {day_words.about_next_round(game)}".strip())
        has_explanation = bool(catalogue.words_for(game).WHY_IT_WORKS)
        self.solution_button.display = offers_solution
        self.why_button.display = has_explanation and not offers_solution
        for button in (self.solution_button, self.why_button):
            button.show(tr(label_of(button.action, is_narrow)))
