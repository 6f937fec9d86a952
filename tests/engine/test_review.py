"""A verdict is true, and agrees with the figures beside it, in random play of every search."""

import random
import re
from dataclasses import replace
from functools import cache

import pytest

from guess_tui.engine import review_words, skill_words
from guess_tui.engine.review import Grade, review
from guess_tui.engine.search import Search
from guess_tui.engine.span import Answer, Span
from guess_tui.games import catalogue
from guess_tui.games.day_words import MARKS, result_to_share
from guess_tui.games.guessing.rules import DAILY_LEVEL, custom
from guess_tui.games.teasers import TEASERS
from guess_tui.games.teasers.toll import Toll
from tests.helpers import EASY, EXPERT, HARD, NEW_YEAR, after, daily_game, guessing

RULES = [
    *(EASY, HARD, EXPERT, DAILY_LEVEL, custom(Span(5, 12), 2), custom(Span(0, 3), 1)),
    *(teaser.at_level(level) for teaser in TEASERS for level in (1, 2)),
    Toll(Span(0, 4)),
    Toll(Span(0, 9)),
]
every_search = pytest.mark.parametrize("rules", RULES, ids=lambda rules: rules.mode)


@cache
def random_games(rules):
    dice, games = random.Random(str(rules)), []
    for number in range(150):
        game, care = Search(rules, str(number)), dice.choice([0, 0.5, 0.9, 1])
        while not game.over:
            free = [n for n in rules.span.numbers if rules.allows_repeats or n not in game.guesses]
            guess = dice.choice(dice.choice([free, game.possible.numbers]))
            game = game.play(rules.best_guess(game.possible) if dice.random() < care else guess)
        games.append(game)
    return games


def verdict(game):
    return review_words.verdict(catalogue.words_for(game), review(game))


def before(game, mark):
    return replace(game, moves=game.moves[: mark.turn.number - 1])


def wins_from(game):
    while not game.over:
        game = game.play(game.rules.best_guess(game.possible))
    return game.won


@pytest.mark.slow
@every_search
def test_each_grade_agrees_with_its_figures(rules):
    for game in random_games(rules):
        marks = review(game)
        for mark in marks:
            row = skill_words.table_row(mark)
            is_best = mark.grade is Grade.BEST
            assert (row.guess == row.best, row.skill == "100%") == (is_best, is_best), (game, mark)
            assert not row.chance or mark.grade not in (Grade.BEST, Grade.GOOD)
            was_lost = rules.is_adversarial and not wins_from(before(game, mark))
            assert (mark.grade is Grade.ALREADY_LOST) == was_lost, (game, mark)
            if is_best:
                assert mark.turn.before.low <= mark.turn.guess <= mark.turn.before.high
                assert game.budget_by_turn[mark.turn.number] >= 0, "it could not be paid for"
        is_perfect = {mark.grade for mark in marks} - {Grade.NO_GRADE} == {Grade.BEST}
        assert ("perfectly" in verdict(game)) == is_perfect, game
        assert review_words.skill_sentence(game).endswith("was 100%.") == is_perfect, game
        assert not (is_perfect and "works better" in str(catalogue.words_for(game).closing_words()))


@pytest.mark.slow
@every_search
def test_a_verdict_names_the_guess_that_gave_most_away_and_blames_no_winner(rules):
    for game in random_games(rules):
        marks, said = review(game), verdict(game)
        most = max(mark.chance_lost for mark in marks)
        named = re.search(r"turn (\d+)(?:, you could no| you were lucky| you .{5,20}\. That)", said)
        assert bool(named) == bool(most), (game, said)
        if named:
            mark = marks[int(named[1]) - 1]
            assert mark.chance_lost == most
            assert ("lucky to find" in said) == (mark.turn.answer is Answer.CORRECT)
            assert not (game.won and "no longer win" in said)
        if any(mark.grade is Grade.WEAK for mark in marks):
            assert not re.search("best guesses|unlucky|perfectly", said), game


@every_search
def test_a_guess_that_could_have_won_does_win(rules):
    for game in random_games(rules):
        if found := re.search(r"After turn (\d+).* With a guess of (.*), you could", verdict(game)):
            there = replace(game, moves=game.moves[: int(found[1]) - 1])
            for guess in re.findall(r"\d+", found[2]):
                assert wins_from(there.play(int(guess))), (game, guess)


@every_search
def test_lucky_and_unlucky_mean_what_the_legend_says(rules):
    for game in random_games(rules):
        for mark in review(game):
            turn = mark.turn
            other_side = turn.before.size - 1 - turn.after.size
            if rules.is_adversarial or turn.was_ruled_out or turn.before.size == 1:
                assert skill_words.table_row(mark).luck == ""
            elif turn.answer is Answer.CORRECT:
                assert skill_words.table_row(mark).luck == "lucky"
            elif mark.was_lucky:
                assert turn.after.size < other_side
                assert mark.budget_left > 1
            elif mark.was_unlucky:
                assert turn.after.size > other_side


@pytest.mark.parametrize(
    ("secret", "guess", "luck"),
    [(3, 10, "lucky"), (37, 10, "unlucky"), (37, 50, ""), (87, 50, ""), (37, 1, "")],
)
def test_the_luck_of_a_first_guess(secret, guess, luck):
    assert skill_words.table_row(review(guessing(secret, guess))[0]).luck == luck


def test_a_last_guess_among_94_numbers_is_never_praised(run):
    daily = ("daily", "--date", "2026-01-01")
    played = run(*daily, typed="\n".join([*"1234567", "r", "s"])).out
    for said in (played, run("stats", "--review", 1).out):
        about_it = [line for line in said.splitlines() if line.startswith("On turn 7")]
        assert about_it, said
        assert all(line.endswith("This guess has no grade.") for line in about_it)
        assert not re.search(r"Grade: best|skill.* (?:is|was) 100%\.|-0\.\d|halving", said)


def test_a_game_with_no_graded_guess_shows_no_skill(run):
    game = ("guess", "--lives", 1, "--seed", "class 4b")
    run(*game, typed="1")
    said = run("stats").out + run("stats", "--review", 1).out
    assert "no grade" in said
    assert "skill" not in said.lower()


@pytest.mark.parametrize("name", ["eggs", "toll", "lopsided"])
def test_a_recent_games_review_gives_each_sum_once(run, name):
    run("teaser", name, "--level", 1, typed="\n".join("6543217"))
    said = run("stats", "--review", 1).out
    lines = [line for line in said.splitlines() if re.search(r"\d+ \+ \d+ = ", line)]
    assert len(lines) == len(set(lines)) == 2, said
    assert said.count("If you had guessed") == said.count("On turn 1 you guessed") == 1


@every_search
def test_nothing_is_said_to_have_cost_what_could_not_be_paid(rules):
    for game in random_games(rules):
        words = catalogue.words_for(game)
        if game.budget_left < 0:
            assert "That cost" not in words.turn_sentence(game.turns[-1])
            assert words.remark(game.turns[-1]) == "could not pay"
        assert game.budget_used <= rules.budget


def test_the_dailys_marks_are_the_reviews_grades():
    for game in random_games(DAILY_LEVEL):
        line, legends = result_to_share(
            replace(daily_game(NEW_YEAR), seed=game.seed, moves=game.moves)
        )
        grades = [mark.grade for mark in review(game)]
        assert f"  {''.join(MARKS[grade] for grade in grades)}  " in line
        for legend in (" ".join(each.split()) for each in legends):
            assert all(f"{MARKS[each]} {review_words.GRADES[each]}" in legend for each in grades)


def test_a_guess_beside_the_middle_of_a_billion_is_not_called_best():
    game = after(Search(custom(Span(1, 2**29 - 1), 29), "a"), 2**28 + 1)
    assert review(game)[0].grade is Grade.RISKY


@pytest.mark.parametrize(
    ("command", "guesses", "truth"),
    [
        ("teaser gaps --level 1", "16 25 42", "42. It left 1 of 2 numbers. Grade: already lost"),
        ("teaser toll --level 1", "6 7", "By then, no guess could win."),
        ("guess --lives 7 --seed class_4b", "50 25 30", "On turn 3 you were lucky to find"),
        (
            "guess --difficulty hard --seed class_4b",
            "50 25 37 31 30",
            "It was my number. This guess has no grade.",
        ),
        ("teaser toll --range 0-4", "1 2 3", "With a guess of 3, you could have won."),
        ("guess --difficulty easy --seed class_4b", "90 10 80 30", "A better guess was"),
        ("teaser toll --range 0-4", "0 1 4", "0 is too low. That was free."),
        (
            "teaser lopsided --level 1",
            "1 7 6",
            "You needed 2 lives for your last guess, but you had 1.",
        ),
        ("teaser toll --level 1", "5 7 8", "On turn 3, only 8 was left, and you guessed 8."),
    ],
)
def test_verdicts_that_were_once_untrue(run, command, guesses, truth):
    words = [word.replace("_", " ") for word in command.split()]
    assert truth in run(*words, typed="\n".join([*guesses.split(), "r", "s"])).out
