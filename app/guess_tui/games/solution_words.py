"""What a player is told before the solution of a puzzle is shown.

A solution is a list of guesses that wins. A DayGame is one try at a puzzle of the day.
"""

from guess_tui.engine.language import tr, translatable
from guess_tui.engine.search import Search
from guess_tui.games.days import DayGame
from guess_tui.games.teasers.shared.rules import Teaser

SHOW_SOLUTION = translatable("Show the solution")
SOLUTION_IN_SHORT = translatable("Solution")
QUESTION = translatable("Show the solution?")
HELP = translatable("The solution is a list of guesses that wins this puzzle.")


def warning(game: Search) -> str:
    """Say what looking at the solution changes. Say nothing if it changes nothing.

    A front end that has a warning to give asks QUESTION before it shows the solution.
    """
    no_later_win = isinstance(game, DayGame) and game.ends_the_day  # no try can follow it
    if game.saw_solution or no_later_win:
        return ""
    sentences = [
        tr("If you see the solution, your later wins of this puzzle will count as won with help.")
    ]
    if isinstance(game.rules, Teaser) and game.rules.level:  # 1, 2 or 3; any other puzzle has 0
        sentences.append(tr("A win with help does not mark the level as solved."))
    return " ".join(sentences)
