import io
import json
import re
from datetime import date, timedelta

import pytest

from guess_tui import cli
from guess_tui.games.cards.deck import DECK_TOPS, binary_deck
from guess_tui.games.cards.lie_detector import liar_deck
from guess_tui.games.cards.magic_words import describe_card_briefly
from guess_tui.plain import magic
from guess_tui.session.state import State
from tests.helpers import begin_daily

HARD = ("guess", "--difficulty", "hard", "--seed", "42")  # the secret is 65


def lines(answers):
    return "".join(f"{answer}\n" for answer in answers)


def check(result, *phrases):
    """The phrases come in this order, in plain ASCII, and nothing went wrong."""
    assert (result.status, result.err) == (0, "")
    assert re.fullmatch(r"[ -~\n]*", result.out)
    assert not re.search(r"[#.=*|^_-]{3}", result.out.replace('..."', ""))  # a reader speaks each
    rest = result.out
    for phrase in phrases:
        assert phrase in rest, f"{phrase!r} is missing or out of order in:\n{result.out}"
        rest = rest.split(phrase, 1)[1]


def test_a_win_then_the_review_then_another_round(run):
    check(
        run(*HARD, typed=lines([50, 75, 65, "r", "s", "y"])),
        *("Lives 5/5", "50 is too low", "50 numbers left, 51 to 100", "chance to win is 30%"),
        *("Lives 4/5", "75 is too high", "You won", "The number was 65", "Lives used: 3 of 5"),
        *(
            "Play again?",
            "On turn 2 you guessed 75. It left 24 of 50 numbers. Grade: best.",
            "On turn 2, my number was from 51 to 100, and you guessed 75. Its skill is 100%.",
            "Play again?",
            "Lives 5/5",
        ),
    )


def test_a_loss(run):
    result = run(*HARD, typed=lines([1, 2, 3, 4, 5, "n"]))
    check(result, "You lost", "The number was 65", "Lives used: 5 of 5")


def test_bad_entries_cost_nothing(run):
    result = run(*HARD, typed=lines([50, "abc", 101, "", 50, "9" * 5000, "\x1b[2J"]))
    check(result, "not a number", "not allowed", "Type a number", "already tried", "too long")
    assert "Lives 3/5" not in result.out
    assert max(map(len, result.out.splitlines())) < 80


def test_a_hint_and_a_wasted_guess(run):
    result = run(*HARD, typed=lines([50, "?", 20, 65]))
    check(result, "Hint: try 75", "Lives 4/5", "50 was already too low", "You won, with a hint")


def test_the_aids_can_be_hidden_and_shown(run):
    assert "numbers left" not in run(*HARD, "--no-aids", typed="50\n").out
    check(run(*HARD, "--no-aids", typed="aids\n"), "Lives 5/5", "100 numbers left")


@pytest.mark.parametrize(
    ("answers", "is_shown"),
    [(["hide"], False), (["hide", "hide"], False), (["show"], True), (["hide", "show"], True)],
)
def test_hide_and_show_do_what_they_say(run, answers, is_shown):
    after_the_guess = run(*HARD, typed=lines([*answers, 50])).out.split("50 is too low")[1]
    assert ("numbers left" in after_the_guess) == is_shown


def test_it_asks_for_the_game_and_the_difficulty(run):
    check(run(typed="g\nwhat\nHard\n"), "You need luck too", '"what" is not an answer', "Lives 5/5")


def test_the_custom_questions(run):
    result = run("guess", typed=lines(["c", "5-5", "", "0", "", "class 4b", 30]))
    check(result, "must be higher than the first", "not allowed", "Lives 7/7", "You won")


def test_expert_says_how_it_plays(run):
    check(run("guess", "--difficulty", "expert"), "I can change my number", "Lives 7/7")


def test_resume(run):
    run(*HARD, typed="50\n")
    check(run("resume", typed="65\n"), "50 is too low", "Lives 4/5", "You won")
    check(run("resume"), "no unfinished game")


def test_after_a_move_in_another_window_the_moves_so_far_are_shown(run, store, monkeypatch, capsys):
    run(*HARD, typed="50\n")

    class SlowPlayer(io.StringIO):
        """Types only after another window has guessed 70."""

        def readline(self, *size):
            if self.tell() == 0:
                State(store).resume().play(70)
            return super().readline(*size)

    monkeypatch.setattr("sys.stdin", SlowPlayer("60\n"))
    assert cli.main(["resume"]) == 0
    _, told, recap = capsys.readouterr().out.partition("continued in another window")
    assert told
    assert re.findall(r"\d+ is too \w+", recap) == ["50 is too low", "70 is too high"]


def test_a_finished_daily_shows_its_result(run):
    run("daily", typed=lines(range(1, 8)))
    check(run("daily"), "The number was", "the daily puzzle of 2", "One grade for each", "skill")


def test_the_trick_with_a_slip_an_explanation_and_a_second_round(run):
    check(
        run("magic", typed=lines(["yes", "y", "b", "No", "maybe", "n", " Y ", *"yry", *"nnnnn"])),
        *("Card 1 of 5", "  16  17  18  19\n  20", "Is your number on this card?"),
        *("Card 3 of 5", "Card 2 of 5", '"maybe" is not an answer', "Your number is 19"),
        *(
            "Play again?",
            "16, 2 and 1. They add up to 19",
            "1 0 0 1 1",
            "No number from 1 to 31 fits",
        ),
    )


def test_the_explanation_does_not_spoil_the_trick_unasked(run):
    assert "binary" not in run("magic", typed=lines("ynnyy")).out


@pytest.mark.parametrize(
    ("words", "answers", "phrases"),
    [
        (["magic", "--max", 100], "yynnynn", ["Card 7 of 7", "Your number is 100"]),
        (["magic", "--max", 100], "yyyyyyy", ["No number from 1 to 100 fits"]),
        (["liar"], "ynnyynynyy", ["Your number is 19", "You told no lie"]),
        (
            ["liar"],
            "ynnyynnnyyr",
            ["You lied on card 7", "19 is on cards 1, 4, 5, 7, 9 and 10", "which part to repair"],
        ),
        (["liar"], "nnnyynnnyy", ["No number from 1 to 31 fits"]),
        (["reverse"], "lhbhc", ["Is it 50?", "Is it 37?", "Is it 25?", "Your number is 37"]),
        (["reverse", "--range", "1-3"], "hhbc", ["3 is the highest", "Is it 3?", "number is 3"]),
    ],
)
def test_the_other_games(run, words, answers, phrases):
    check(run(*words, typed=lines(answers)), *phrases)


def test_the_magician(run, monkeypatch):
    monkeypatch.setattr("guess_tui.engine.seeds.pick_number", lambda seed, span: 19)
    check(
        run("magician", typed=lines(["cards", "abc", 32, 19, "y", 19, "y", 18])),
        *(
            "Card 1 of 5: Yes. It starts with 16.",
            "Card 2 of 5: No",
            "It has 16, 17, 18",
            "not a number",
            "not allowed",
            "Right!",
        ),
        *("2 wins in a row", "16 + 2 = 18, then 18 + 1 = 19"),
    )
    check(run("stats"), "3 rounds of Be the magician", "your record is 2 wins")
    assert json.loads(run("stats", "--json").out)["magician_best_run"] == 2


def test_check_list_and_main_work_on_their_own(monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", io.StringIO(lines(["?", "No", *"ynnyy"])))
    assert magic.check_list(range(16, 32)) is False
    assert capsys.readouterr().out.splitlines()[3].split() == ["28", "29", "30", "31"]
    magic.main()
    assert "Your number is 19" in capsys.readouterr().out


@pytest.fixture
def _three_games(run):
    for guesses in ([50, 65], [1, 2, 3, 4, 5], [50]):
        run(*HARD, typed=lines(guesses))


def test_statistics_with_no_games_invite_one(run):
    check(run("stats"), "No games yet")


@pytest.mark.usefixtures("_three_games")
def test_statistics_as_text_and_json(run):
    check(
        run("stats"),
        "Hard: you won 1 of 2 games",
        "31%",
        "won 1 game in 2 guesses",
        "1. Hard, lost",
        "2. Hard, won",
    )
    assert "Easy" not in run("stats").out
    check(run("stats", "--review", 2), "On turn 2 you guessed 65. It was my number.")
    assert json.loads(run("stats", "--json").out)["modes"]["hard"] == {
        "played": 2,
        "won": 1,
        "unfinished": 1,
        "win_rate": 0.5,
        "best_play_rate": 0.31,
        "current_streak": 0,
        "best_streak": 0,
        "wins_by_guesses": {"2": 1},
        "mean_skill": pytest.approx(0.51, abs=0.02),
        "recent_skill": pytest.approx([0.94, 0.08], abs=0.02),
    }


@pytest.mark.usefixtures("_three_games")
@pytest.mark.parametrize(("answer", "left"), [("y\n", 0), ("n\n", 2), ("", 2)])
def test_reset_asks_first(run, answer, left):
    check(run("stats", "--reset", typed=answer), "Delete every saved game")
    assert json.loads(run("stats", "--json").out)["modes"]["hard"]["played"] == left


def test_yesterdays_daily_leads_on_to_todays_teaser(run, store):
    begin_daily(State(store, today=lambda: date.today() - timedelta(1))).play("hint")
    result = run("resume", typed=lines(range(1, 8)))
    check(result, "The next puzzle is today's Teaser", "a practice game", "Play again?")


def test_a_very_long_line_is_one_bad_entry(run):
    result = run(*HARD, typed=lines(["65" + " " * 200_000 + "x", 50]))
    check(result, "too long", "Lives 5/5", "50 is too low")


@pytest.mark.parametrize(("encoding", "shown"), [("utf-8", "sí"), ("ascii", "s\\xed")])
def test_the_players_text_is_shown_as_typed_where_the_stream_allows(monkeypatch, encoding, shown):
    monkeypatch.setattr("sys.stdin", io.StringIO("sí\n"))
    monkeypatch.setattr("sys.stdout", output := io.TextIOWrapper(io.BytesIO(), encoding))
    cli.main(["magic"])
    assert f'"{shown}" is not an answer' in output.buffer.getvalue().decode(encoding)


@pytest.mark.parametrize(
    ("words", "answers"),
    [
        ([], ["g", "c", "1-2", 1, "", 1, "n"]),
        (["magic"], "ynnyyn"),
        (["reverse"], "hyn"),
        (["magician"], [1, "n"]),
        (["stats", "--reset"], "n"),
    ],
)
def test_help_works_at_every_question(run, words, answers):
    result = run(*words, typed=lines(part for answer in answers for part in ("help", answer)))
    assert result.out.count("Type q to quit.") == len(answers)
    assert " is not a" not in result.out


def test_a_question_mark_shows_the_card_again(run):
    assert run("magic", typed="y\n?\n").out.count("   8   9  10  11\n") == 2


def test_a_hopeless_expert_round_can_be_left(run):
    result = run("guess", "--difficulty", "expert", typed=lines(["new", 1, "new"]))
    check(result, '"new" is not a number', "can no longer win", "Lives 6/7", "Lives 7/7")


def test_custom_remembers(run):
    run("guess", typed=lines(["c", "5-500", 3, ""]))
    check(run("guess", typed=lines(["c", "", "", ""])), "Enter for 5 to 500", "Lives 3/3")


def test_short_gives_this_card_and_the_later_ones_as_runs_where_that_is_shorter(run):
    out = run("magic", typed="y\nshort\nn\nn\ny\ny\n").out
    assert "  16  17  18  19\n" in out
    assert "It has 8 to 15, and 24 to 31." in out
    assert "It has 4 to 7, 12 to 15, 20 to 23, and 28 to 31." in out
    assert "   2   3   6   7\n" in out
    assert "It has the odd numbers." in out
    assert "Your number is 19" in out


@pytest.mark.parametrize("deck", [*map(binary_deck, DECK_TOPS), liar_deck()])
def test_a_short_card_names_exactly_its_numbers(deck):
    for card in deck.cards:
        said = describe_card_briefly(card.numbers[::-1], deck)
        runs = re.findall(r"(\d+)(?: to (\d+))?", said)
        named = [n for low, high in runs for n in range(int(low), int(high or low) + 1)]
        odd = list(range(1, deck.top + 1, 2))
        assert not said or (odd if "odd" in said else named) == list(card.numbers)


def test_new_says_where_the_win_slipped_and_starts_the_next_round(run):
    out = run("guess", "--difficulty", "expert", typed="10\nnew\n").out
    assert re.search(
        r"After turn 1, you could no longer win\..*\n.*1 \+ 7 = 8.*\n.*\n\nGuess my number, Expert",
        out,
    )
    assert "Play again?" not in out
