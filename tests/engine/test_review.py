"""A verdict is true, and agrees with the figures beside it, in random play of every search."""

import random
import re
from dataclasses import replace
from functools import cache

import pytest

from guess_tui.engine import review_words
from guess_tui.engine.review import Grade, review
from guess_tui.engine.search import Search
from guess_tui.engine.span import Answer, Span
from guess_tui.games import catalogue
from guess_tui.games.day_words import MARKS, result_to_share
from guess_tui.games.guessing.rules import DAILY_LEVEL, custom
from guess_tui.games.teasers import TEASERS
from guess_tui.games.teasers.toll import Toll
from tests.helpers import EASY, EXPERT, HARD, NEW_YEAR, after, daily_game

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


@every_search
def test_each_grade_agrees_with_its_figures(rules):
    for game in random_games(rules):
        marks = review(game)
        for mark in marks:
            guess, best, skill, _, given_away = review_words.table_row(mark)
            is_best = mark.grade is Grade.BEST
            assert (guess == best, skill == "100%") == (is_best, is_best), (game, mark)
            assert given_away == "0%" or mark.grade not in (Grade.BEST, Grade.GOOD)
            was_lost = rules.is_adversarial and not wins_from(before(game, mark))
            assert (mark.grade is Grade.ALREADY_LOST) == was_lost, (game, mark)
            if is_best:
                assert mark.turn.before.low <= mark.turn.guess <= mark.turn.before.high
                assert game.budget_by_turn[mark.turn.number] >= 0, "it could not be paid for"
        is_perfect = {mark.grade for mark in marks} - {Grade.NO_GRADE} == {Grade.BEST}
        assert ("perfectly" in verdict(game)) == is_perfect, game
        assert (review_words.skill_sentence(game) == "Your skill was 100%.") == is_perfect, game
        assert not (is_perfect and "works better" in str(catalogue.words_for(game).closing_words()))


@every_search
def test_a_verdict_names_the_guess_that_gave_most_away_and_blames_no_winner(rules):
    for game in random_games(rules):
        marks, said = review(game), verdict(game)
        most = max(mark.chance_lost for mark in marks)
        named = re.search(r"(?:away on turn|Turn) (\d+)(?:\.| cost| was (?!wasteful))", said)
        assert bool(named) == bool(most), (game, said)
        if named:
            mark = marks[int(named[1]) - 1]
            assert mark.chance_lost == most
            assert ("paid off" in said) == (mark.turn.answer is Answer.CORRECT)
            assert not (game.won and re.search("cost|slipped", said))
        if any(mark.grade is Grade.WASTEFUL for mark in marks):
            assert not re.search("safely|gave no chance away|unlucky|perfectly", said), game


@every_search
def test_what_is_called_safe_wins_and_only_means_only(rules):
    for game in random_games(rules):
        said = verdict(game)
        if only := re.search(
            r"turn (\d+)\. (?:From (\d+) to (\d+), t|T)he only safe guess was (\d+)", said
        ):
            there = replace(game, moves=game.moves[: int(only[1]) - 1])
            among = range(int(only[2] or rules.span.low), int(only[3] or rules.span.high) + 1)
            free = [n for n in among if rules.allows_repeats or n not in there.guesses]
            safe = [n for n in free if rules.win_chance(there.possible, there.budget_left, n) == 1]
            assert safe == [int(only[4])], (game, said)
            assert wins_from(there.play(safe[0]))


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
        line, legend = result_to_share(
            replace(daily_game(NEW_YEAR), seed=game.seed, moves=game.moves)
        )
        grades = [mark.grade for mark in review(game)]
        assert f"  {''.join(MARKS[grade] for grade in grades)}  " in line
        assert all(f"{MARKS[grade]} {review_words.GRADES[grade]}" in legend for grade in grades)


def test_a_guess_beside_the_middle_of_a_billion_is_not_called_best():
    game = after(Search(custom(Span(1, 2**29 - 1), 29), "a"), 2**28 + 1)
    assert review(game)[0].grade is Grade.RISKY


@pytest.mark.parametrize(
    ("command", "guesses", "truth"),
    [
        ("teaser gaps --level 1", "16 25 42", "guessed 42. It left 1 of 2 numbers: already lost."),
        ("teaser toll --level 1", "6 7", "The game was already lost."),
        ("guess --lives 7 --seed class_4b", "50 25 30", "Turn 3 was a risk that paid off"),
        (
            "guess --difficulty hard --seed class_4b",
            "50 25 37 31 30",
            "It found the number: no grade.",
        ),
        ("teaser toll --range 0-4", "1 2 3", "From 2 to 4, the only safe guess was 3."),
        ("guess --difficulty easy --seed class_4b", "90 10 80 30", "was wasteful, though it cost"),
        ("teaser toll --range 0-4", "0 1 4", "0 is too low. That was free."),
        ("teaser toll --level 1", "5 7 8", "On turn 3 only 8 was left, and you guessed 8."),
        (
            "teaser lopsided --level 1",
            "1 7 6",
            "You needed 2 lives for your last guess, but you had 1.",
        ),
    ],
)
def test_verdicts_that_were_once_untrue(run, command, guesses, truth):
    words = [word.replace("_", " ") for word in command.split()]
    assert truth in run(*words, typed="\n".join([*guesses.split(), "r", "s"])).out
