"""The figures are exact, for every search."""

import json
import os
import subprocess
import sys
from functools import cache

import pytest

from guess_tui.bot.judge import best_possible
from guess_tui.engine.span import Span
from guess_tui.games import catalogue
from guess_tui.games.guessing.rules import custom
from guess_tui.games.teasers import TEASERS
from tests.bot.sources import HALVE, HALVING, bot
from tests.recipe.project import with_toll_eggs

# It is given only the facts, and finds the position that has them by walking the whole game.
COACHED = """
from guess_tui.engine.span import Answer
from guess_tui.games.teasers.shared.entry import TEASERS_BY_NAME

rules = TEASERS_BY_NAME[{name!r}].at_level(1)
after = [rules.start]

def guess(numbers, {own}):
    global after
    facts = dict({given})
    possible = next(p for p in after if (list(p.numbers), rules.bot_facts(p)) == (numbers, facts))
    best = rules.best_guess(possible)
    after = [possible.after(best, answer) for answer in (Answer.TOO_LOW, Answer.TOO_HIGH)]
    return best
"""


@pytest.mark.parametrize(
    ("line", "game", "phrases", "status"),
    [
        (HALVE, "", ["Wins 100 of 100", "at most 7 guesses, 5.8 on average"], 0),
        (HALVE, "guess --difficulty easy", ["Wins 100 of 100", "Lives 10/10"], 0),
        (HALVE, "guess --difficulty hard", ["Wins 31 of 100, which is all that can be won"], 0),
        (HALVE, "guess --difficulty expert", ["Wins 100 of 100"], 0),
        (HALVE, "daily", ["Wins 100 of 100"], 0),
        (HALVE, "--range 0-20 --lives 3", ["Wins 7 of 21"], 0),
        (HALVE, "teaser eggs", ["Level 1", "Wins 9 of 10", "2 is too high", "out of eggs"], 1),
        (HALVE, "teaser toll", ["Wins 7 of 8", "out of coins"], 1),
        (HALVE, "teaser fibber", ["Wins 3 of 5", "3 is too low (a lie)"], 1),
        (HALVE, "teaser market --prices 6, 1, 9", ["Wins 3 of 3", "Coins 1/1"], 0),
        (
            "return low",
            "",
            ["Wins 7 of 100. The best plan wins 100", "The secret was 8", "8 to 100"],
            1,
        ),
        ("return float(low)", "--range 1-2", ["Wins 2 of 2"], 0),
    ],
)
def test_results(judge, home, line, game, phrases, status):
    result = judge(bot(line), *game.split())
    assert [phrase for phrase in phrases if phrase not in result.out] == []
    assert (result.status, result.out.isascii(), home.exists()) == (status, True, False)


@pytest.mark.parametrize(
    ("line", "game", "phrases"),
    [
        ("return low", "", ["turn 1 you guessed 1", "2 to 100", "1 + 7 = 8. You had only 7"]),
        (HALVE, "teaser market --level 2", ["guessed 4", "5 to 7", "2 + 8 = 10. You had only 9"]),
        (
            HALVE,
            "teaser eggs --level 2",
            ["guessed 11", "1 + 10 = 11. You had only 6", "guessed 6:"],
        ),
    ],
)
def test_a_lost_game_names_the_guess_that_lost_the_win_with_its_sum(judge, line, game, phrases):
    shown = judge(bot(line), *game.split()).out
    assert [phrase for phrase in phrases if phrase not in shown] == []


def test_no_guess_is_blamed_where_no_win_was_sure_or_a_day_is_open(judge):
    assert "you guessed" not in judge(HALVING, "--step", "3").out
    shown = judge(bot("return high"), "teaser", "market", "--date", "today").out
    assert ("you guessed" in shown, "If you had guessed" in shown) == (True, False)


def test_more_wins_than_best_play_are_called_luck(judge):
    lucky = "import sys\nsys.games = getattr(sys, 'games', 0) + 1\n" + bot("return sys.games")
    status, out, _ = judge(lucky, "--range", "1-3", "--lives", "1")
    assert (status, "Wins 3 of 3. No fixed plan wins more than 1" in out) == (0, True)


def test_json(figures):
    assert figures(bot("return low"), "--range", "1-3") == {
        "secrets": 3,
        "won": 2,
        "best_possible": 3,
        "most_guesses": 2,
        "mean_guesses": 1.5,
        "lost": [{"secret": 3, "guesses": [1, 2], "why": "It ran out of lives."}],
    }
    nothing = figures(bot("pass"))
    assert (nothing["most_guesses"], nothing["mean_guesses"]) == (None, None)


def test_best_play_is_what_trying_every_plan_finds():
    @cache
    def most(count, lives):
        splits = range(count if lives else 0)
        return max(
            (1 + most(n, lives - 1) + most(count - 1 - n, lives - 1) for n in splits), default=0
        )

    for count in range(2, 130):
        for lives in range(1, 9):
            assert best_possible(custom(Span(1, count), lives)) == most(count, lives)


@pytest.mark.parametrize("teaser", TEASERS, ids=lambda teaser: teaser.MENU_OPTION.id)
def test_best_play_wins_every_secret_of_every_teaser(figures, teaser):
    rules = teaser.at_level(1)
    own = list(rules.bot_facts(rules.start))
    given = ", ".join(f"{name}={name}" for name in own)
    source = COACHED.format(name=teaser.MENU_OPTION.id, own=", ".join(own), given=given)
    found = figures(source, "teaser", teaser.MENU_OPTION.id)
    assert found["lost"] == []
    assert found["won"] == found["best_possible"] == rules.start.size


@pytest.mark.parametrize("top", [3, 6, 9])
@pytest.mark.parametrize("place", ["len(numbers) // 2", "len(numbers) // 3", "0"])
def test_in_fibber_a_secret_must_be_won_wherever_the_lie_falls(figures, top, place):
    lives = next(each for each in TEASERS if each.MENU_OPTION.id == "fibber")(Span(1, top)).budget

    def guesses_needed(secret, lie_at):
        doubts = dict.fromkeys(range(1, top + 1), 0)
        for turn in range(1, lives + 1):
            numbers = [number for number in doubts if doubts[number] < 2]
            guess = numbers[eval(place, {"numbers": numbers})]
            if guess == secret:
                return turn
            says_higher = (secret > guess) != (turn == lie_at)
            for number in doubts:
                doubts[number] += 2 if number == guess else (number > guess) != says_higher
        return lives + 1

    worst = {n: max(guesses_needed(n, at) for at in range(lives + 1)) for n in range(1, top + 1)}
    source = bot(f"return numbers[{place}]", facts="numbers")
    found = figures(source, "teaser", "fibber", "--range", f"1-{top}")
    wins = [guesses for guesses in worst.values() if guesses <= lives]
    assert [lost["secret"] for lost in found["lost"]] == [n for n in worst if worst[n] > lives]
    assert found["mean_guesses"] == (pytest.approx(sum(wins) / len(wins)) if wins else None)


def test_facts_come_by_name_and_other_parameters_keep_their_defaults(judge):
    facts = "step=0, left=None, /, numbers=None, *, eggs, high, low"
    source = bot("print(step, left, numbers, eggs, low, high)", "return high", facts=facts)
    shown = judge(source, "teaser", "eggs", "--range", "1-3").out
    assert "printed: 0 2 [1, 2, 3] 2 1 3\n" in shown
    assert "printed: 0 1 [1, 2] 1 1 2\n" in shown


def test_the_file_is_run_afresh_for_each_game(figures):
    source = "tried = []\n" + bot("tried.append(0)", "return len(tried)")
    assert figures(source)["won"] == 7


@pytest.mark.parametrize("module", ["helper", "folder.helper", "far"])
def test_its_other_files_start_afresh_too(figures, write, tmp_path, module):
    (tmp_path / "folder").mkdir()
    for name in ("helper.py", "folder/helper.py", "folder/far.py"):
        write("tried = []", name)
    opening = f"import sys\nsys.path.append('{tmp_path}/folder')\nfrom {module} import tried\n"
    assert figures(opening + bot("tried.append(0)", "return len(tried)"))["won"] == 7


def test_a_teaser_that_is_added_is_judged_unasked(write, tmp_path):
    environment = os.environ | {"PYTHONPATH": str(with_toll_eggs(tmp_path / "copy") / "app")}
    file = write(COACHED.format(name="tolleggs", own="eggs", given="eggs=eggs"))
    command = [sys.executable, "-m", "guess_tui", "bot", file, "teaser", "tolleggs", "--json"]
    done = subprocess.run(command, env=environment, capture_output=True)
    assert (done.returncode, json.loads(done.stdout)["won"]) == (0, 8)


@pytest.mark.parametrize(
    ("game", "cause"),
    [
        *((entry.item.id, "A bot cannot play") for entry in catalogue.GAMES if not entry.words),
        ("stats", "A bot cannot play"),
        ("eggs", "as in: teaser eggs"),
        ("teaser", "which teaser"),
        ("teaser eggs --level 4", "from 1 to 3"),
        ("guess --range 1-10001", "at most 10,000 numbers, not 10,001"),
        ("--step 7", "1 to 6"),
        ("--step 2 teaser eggs", "its own game"),
        ("--colour red", "--colour"),
    ],
)
def test_a_game_that_cannot_be_judged_is_refused_with_the_cause(judge, game, cause):
    result = judge(HALVING, *game.split())
    assert (result.status, result.out, cause in result.err) == (2, "", True)
