"""Tells one of a bot's games guess by guess, with what the bot printed.

A bot is a learner's program. A "safe" guess is one after which perfect play is still sure to win.
`Result.printed` has what the file printed as it loaded, and then one item for each call of `guess`.
"""

from collections.abc import Iterator
from typing import Any

from guess_tui.bot.faults import SPACES_PER_INDENT
from guess_tui.bot.judge import Result
from guess_tui.bot.limits import LONGEST_TEXT
from guess_tui.bot.lines import Line
from guess_tui.bot.trial import Trial
from guess_tui.engine.language import tr
from guess_tui.engine.review import TurnReview, review
from guess_tui.engine.review_words import explain_cost
from guess_tui.engine.search_words import feedback
from guess_tui.engine.text import format_range
from guess_tui.engine.turn import Turn
from guess_tui.games import catalogue

MAX_PRINTED_LINES = 8  # shown for one turn


def replay(result: Result) -> Iterator[Line]:
    """Yield a line for each turn, and after a loss the reason for it."""
    game = result.game
    yield from _printed_lines(result.printed[0])
    for turn in game.turns:
        yield Line(f"  {_describe_turn(turn, result)}", "turn")
        yield from _printed_lines(result.printed[turn.number])

    next_turn = len(game.turns) + 1
    failed_on_next_turn = next_turn < len(result.printed)  # it was called, but no guess was played
    if failed_on_next_turn:
        sentence = tr(
            "Turn {turn}, from {range}: this is where it went wrong.",
            turn=next_turn,
            range=format_range(game.possible),
        )
        yield Line(f"  {sentence}", "turn")
        yield from _printed_lines(result.printed[next_turn])
    for paragraph in _why_it_was_lost(game):
        yield Line(paragraph, "sum")


def _describe_turn(turn: Turn[Any], result: Result) -> str:
    game_so_far = result.game.after_turn(turn.number)
    values = {
        "turn": turn.number,
        "range": format_range(turn.before),
        "answer": feedback(turn),
        "left": catalogue.words_for(game_so_far).meters_text(),  # such as "Lives 3/7"
    }
    if turn.is_lie(result.secret):
        return tr("Turn {turn}, from {range}: {answer} (a lie). {left}.", **values)
    return tr("Turn {turn}, from {range}: {answer}. {left}.", **values)


def _why_it_was_lost(game: Trial) -> list[str]:
    """Return the review's arithmetic for the guess that gave up a certain win, if one did."""
    was_played_and_lost = game.over and not game.won
    could_be_sure_to_win = game.rules.chance_at_start >= 1
    if not was_played_and_lost or not could_be_sure_to_win:
        return []
    # The safe guesses are hidden for a puzzle of the day, since they would give it away.
    for reviewed in review(game, hide_best_guesses=game.hides_safe_guesses):
        if reviewed.chance_lost:  # the first guess that lowered the chance of winning
            return explain_cost(catalogue.words_for(game), _with_nearest_safe_guess(reviewed))
    return []


def _with_nearest_safe_guess(reviewed: TurnReview) -> TurnReview:
    """Name the safe guess that is nearest to the bot's, since that is the smallest change to it."""
    if not reviewed.safe_guesses:
        return reviewed
    nearest = min(reviewed.safe_guesses, key=lambda safe: abs(safe - reviewed.turn.guess))
    return reviewed._replace(best=nearest)


def _printed_lines(printed: str) -> Iterator[Line]:
    """Yield the first few lines that the bot printed. Blank ones are left out."""
    texts = [text for text in printed.split("\n") if text.strip()]
    for text in texts[:MAX_PRINTED_LINES]:
        shown = text.rstrip().expandtabs(SPACES_PER_INDENT)
        if len(shown) > LONGEST_TEXT:
            shown = f"{shown[:LONGEST_TEXT]}..."
        yield Line("    " + tr("It printed: {text}", text=shown), "print")
    if len(texts) > MAX_PRINTED_LINES:
        yield Line("    " + tr("It printed more, which is not shown."), "print")
