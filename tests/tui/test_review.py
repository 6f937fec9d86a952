"""The review and the statistics on the full screen."""

from datetime import timedelta

import pytest

from guess_tui.engine.review import review
from guess_tui.engine.search import Search
from guess_tui.games import catalogue
from guess_tui.games.teasers import TEASERS
from guess_tui.plain.stats import statistics
from guess_tui.session.state import State
from guess_tui.tui.widgets.cost_table import cost_table
from tests.helpers import NEW_YEAR, best_play, play_out, state_with
from tests.tui.player import playing


async def test_a_long_table_shows_only_the_part_around_the_guess_and_the_safe_one():
    async with playing("50⏎25⏎r", command="teaser", name="eggs", level=3) as player:
        player.sees("guess 1-8 9-14 15 … 49 50 51 …", "needs 15 ✓14 15 … 49 50 51 …")
        player.sees("already lost")  # the turns are in view without scrolling
        assert player.text.count("  needs ") == 1


@pytest.mark.parametrize("teaser", TEASERS, ids=lambda teaser: teaser.__name__)
@pytest.mark.parametrize("is_hidden", [False, True])
def test_every_table_is_one_block_with_the_guess_and_explains_its_signs(teaser, is_hidden):
    rules = teaser.at_level(3)
    game = Search(rules, "a")
    while not game.over and len(game.turns) < 3:
        game = game.play(game.possible.high)
    for reviewed in review(game, is_hidden):
        lines = cost_table(catalogue.words_for(game), reviewed, width=76).plain.splitlines()
        [guesses] = [line for line in lines if line.startswith("guess")]
        [needs] = [line for line in lines if line.startswith("needs")]
        assert str(reviewed.turn.guess) in guesses.split()
        assert ("✓" in needs) == bool(reviewed.safe_guesses)
        for sign in "✓✗?":
            assert (sign in needs) == any(line.startswith(f"{sign} ") for line in lines)


async def test_the_last_guess_of_a_lost_daily_has_no_grade_in_either_view():
    async with playing("1⏎2⏎3⏎4⏎5⏎6⏎7⏎r", command="daily") as player:
        for _view in range(2):
            [last_turn] = [line for line in player.lines if " 94 → " in line or "7 to 100" in line]
            assert last_turn.rstrip().endswith("no grade")
            player.sees("A guess has no grade if")
            await player.type("s")


async def test_a_solution_has_no_grades():
    async with playing("³y", command="daily", date=NEW_YEAR - timedelta(1)) as player:
        player.sees("It is in the middle of 1 to 100.")
        player.does_not_see("Grade", "best", "needs")


def solve_days(store, days_ago):
    """Solve a different kind of puzzle on each of these days."""
    for ago, series in zip(days_ago, catalogue.SERIES.values(), strict=True):
        day = NEW_YEAR - timedelta(ago)
        current = State(store, today=lambda day=day: day).open(series.request._replace(date=day))
        play_out(current, *best_play(current.game).guesses)


@pytest.mark.parametrize(
    ("days_ago", "streak"), [((2, 1, 0), "solved puzzle: 3."), ((9, 8, 7), "record is 3 days")]
)
async def test_the_statistics_have_one_streak_of_days_and_say_what_counts(store, days_ago, streak):
    solve_days(store, days_ago)
    state = state_with(37, store)
    in_line_mode = " ".join(line for line in statistics(state) if isinstance(line, str))
    async with playing("s", state=state, size=(80, 30)) as player:
        for text in (in_line_mode, " ".join(player.text.split())):
            assert streak in text
            assert "A day counts" in text
            assert text.lower().count("days in a row") == 1
            assert not any(other in text for other in ("(record", "win in a row", "streak"))
