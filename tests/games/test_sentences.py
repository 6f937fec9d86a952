from datetime import timedelta

import pytest

from guess_tui.engine import review_words, skill_words, text
from guess_tui.engine.review import Grade, review
from guess_tui.engine.search import HINT, SOLUTION, Search
from guess_tui.engine.span import Answer, Span
from guess_tui.games.cards import magician_words as magician
from guess_tui.games.cards.deck import binary_deck
from guess_tui.games.cards.magician import Magician
from guess_tui.games.catalogue import SERIES, words_for
from guess_tui.games.day_words import result_to_share
from guess_tui.games.guessing.rules import custom
from guess_tui.games.reverse import words as reverse
from guess_tui.games.reverse.rules import Reverse
from guess_tui.games.teasers.eggs import Eggs
from guess_tui.games.teasers.gaps import Gaps
from guess_tui.games.teasers.lopsided import Lopsided
from guess_tui.games.teasers.market import Market
from guess_tui.games.teasers.toll import Toll
from tests.helpers import (
    EASY,
    EXPERT,
    HARD,
    NEW_YEAR,
    after,
    best_play,
    daily_game,
    guessing,
    seed_for,
)

HIGHER, LOWER = Answer.TOO_LOW, Answer.TOO_HIGH


def test_outside_text_is_spelled_out_and_cut_short():
    assert text.quoted("\x1b[2J") == '"\\x1b[2J"'
    assert text.quoted("x" * 99) == '"xxxxxxxxxxxxxxxxxxxx..."'


def test_a_chance_is_never_rounded_to_impossible_or_certain():
    assert [text.format_chance(share) for share in (0, 1e-9, 0.999, 1)] == [
        "0%",
        "<1%",
        ">99%",
        "100%",
    ]


@pytest.mark.parametrize(
    ("game", "verdict"),
    [
        (best_play(guessing(1, level=HARD)), "You played perfectly, but you were unlucky."),
        (guessing(50, 50, level=HARD), "You played perfectly and had some luck too."),
        (best_play(Search(EXPERT, "a")), "You played perfectly and needed no luck."),
        (
            guessing(37, 50, 5, 27, 38, 32, level=HARD),
            "On turn 2 you guessed 5. That lowered your chance to win from 31% to 24%. A better",
        ),
        (guessing(37, 50, 70, 37, level=HARD), "70 could not be my number"),
        (guessing(65, 65, level=HARD), "not in the middle, but you were lucky"),
        (guessing(65, 1, level=custom(lives=1)), "no guess was better than another"),
        (guessing(65, 9, 1, level=custom(lives=2)), "On turn 2 you guessed 1. That lowered"),
        (guessing(65, 40, 41, level=custom(lives=2)), "You were unlucky. No other guesses"),
        (guessing(1, 1, level=HARD), "lucky to find my number. 50 was a safer guess."),
        (guessing(1, 2, 1, level=HARD), "You needed luck to win. On turn 1 you guessed 2."),
        (guessing(37, 20, 37, level=EASY), "On turn 1 you guessed 20. A better guess was 50"),
        (guessing(37, HINT, 50, 25, 37), "With help, you made the best guesses."),
    ],
)
def test_verdicts(game, verdict):
    assert verdict in review_words.verdict(words_for(game), review(game))


def test_a_row_of_the_review():
    [mark] = review(guessing(3, 10, level=HARD))
    assert skill_words.table_row(mark) == ("1", "1 to 100", "10", "lucky", "50", "48%", "31% → 25%")


def test_the_daily_result_does_not_give_the_number_away():
    games = [best_play(daily_game(NEW_YEAR + timedelta(days))) for days in range(300)]
    in_six = [game for game in games if len(game.turns) == 6]
    results = {result_to_share(game)[0].split("  ", 1)[1] for game in in_six}
    assert results == {"6/7  ★★★★★★  skill 100%", "6/7  ★★★★★·  skill 100%"}
    assert len({game.secret for game in in_six}) > 20


@pytest.mark.parametrize(
    ("answers", "clash"),
    [
        ([LOWER, *[HIGHER] * 6], "7 you said higher than 49. On turn 1 you said lower than 50."),
        ([HIGHER] * 7, "higher than 100, but 100 is the highest number"),
        ([LOWER] * 6, "lower than 1, but 1 is the lowest number"),
    ],
)
def test_reverse_names_what_cannot_be_true(answers, clash):
    headline, detail = reverse.ending(after(Reverse(Span(1, 100)), *answers))
    assert headline == "No number from 1 to 100 fits."
    assert clash in detail


def test_a_wrong_magician_is_shown_the_sum_step_by_step():
    game = Magician(binary_deck(31), seed_for(19, Span(1, 31))).play(18)
    assert magician.ending(game) == (
        "You said 18, but my number was 19.",
        "Add the first numbers of the Yes cards: 16 + 2 = 18, then 18 + 1 = 19.",
    )


@pytest.mark.parametrize(("guess", "best"), [(50, 50), (51, 51), (52, 50)])
def test_either_of_two_middles_is_best(guess, best):
    assert review(guessing(3, guess))[0].best == best


@pytest.mark.parametrize(("last", "skill"), [(2, None), (5, None), (7, 0)])
def test_on_the_last_life_only_an_impossible_number_is_graded(last, skill):
    assert review(guessing(1, 50, 25, 12, 6, last, level=HARD))[-1].skill == skill


@pytest.mark.parametrize(
    ("game", "grade"),
    [
        (guessing(3, 50), Grade.BEST),
        (guessing(3, 40), Grade.GOOD),
        (guessing(3, 10), Grade.WEAK),
        (guessing(3, 3), Grade.LUCKY),
        (guessing(3, 30, level=custom(lives=7)), Grade.RISKY),
        (after(Search(EXPERT, "a"), 37, 70), Grade.LOST_THE_WIN),
    ],
)
def test_each_guess_gets_one_grade(game, grade):
    assert review(game)[-1].grade is grade


@pytest.mark.parametrize(("dear", "guess"), [(LOWER, 9), (HIGHER, 1)])
def test_lopsideds_rule_names_the_miss_that_really_costs_more(dear, guess):
    game = Search(Lopsided(Span(1, 9), dear, price=3), "any").play(guess)
    miss = words_for(game).turn_sentence(game.turns[0]).removeprefix(f"{guess} is ").split(".")[0]
    assert game.rules.budget - game.budget_left == 3
    assert f"Guessing {miss} costs 3 lives." in words_for(game).rule()


def hinted_games(teaser):
    """Each state of a perfect game, with the guess that a hint names there."""
    for rules in [*map(teaser.at_level, (1, 2, 3)), *map(teaser.from_seed, "abcdef")]:
        game = Search(rules, "any")
        while game.possible.size > 1:
            guess = rules.best_guess(game.possible)
            yield game, guess
            game = game.play(guess)


def test_the_guess_that_gaps_calls_the_middle_one_is_the_middle_one():
    for game, guess in hinted_games(Gaps):
        below, above = words_for(game).count_each_side(guess)
        assert below == above
        assert f"the middle one of the {below + 1 + above} numbers" in words_for(game).hint()


def test_markets_hint_promises_the_number_only_if_either_answer_gives_it():
    for game, guess in hinted_games(Market):
        one_is_left = max(words_for(game).count_each_side(guess)) == 1
        assert ("you will know my number" in words_for(game).hint()) == one_is_left


def test_tolls_rule_takes_its_example_from_the_puzzle():
    assert "so 20 costs 20 coins" in words_for(Search(Toll(Span(6, 20)), "any")).rule()


@pytest.mark.parametrize(
    ("moves", "closing", "next_round"),
    [
        ([5, 2], "Your last egg broke.", "The same puzzle is next."),
        ([5, 2, SOLUTION], "Your last egg broke.", "A win will count as won with help."),
        ([HINT, 4, 7, 9, 10], "does not mark the level as solved.", "The same puzzle is next."),
        ([SOLUTION, 4, 7, 9, 10], "does not mark the level as solved.", "Level 2 is next"),
        ([SOLUTION, HINT, 4, 7, 9, 10], "does not mark the level as solved.", "Level 2 is next"),
    ],
)
def test_a_levels_ending_says_what_help_has_changed(moves, closing, next_round):
    words = words_for(after(Search(Eggs.at_level(1), "any"), *moves))
    assert closing in " ".join(words.closing_words())
    assert next_round in words.about_next_round()


@pytest.mark.parametrize(("eggs", "rule"), [(2, "both eggs break"), (3, "all 3 eggs break")])
def test_the_rule_counts_the_eggs(eggs, rule):
    assert rule in words_for(Search(Eggs(Span(1, 20), eggs), "any")).rule()


@pytest.mark.parametrize("game", [daily_game(NEW_YEAR), SERIES["today"].game(NEW_YEAR)])
def test_a_copied_result_owns_up_to_a_hint(game):
    unaided, helped = (result_to_share(best_play(each))[0] for each in (game, game.play(HINT)))
    assert helped == f"{unaided}  (with help)"


def test_a_loss_with_no_graded_guess_is_put_down_to_luck():
    game = guessing(65, 1, level=custom(lives=1))
    assert words_for(game).closing_words() == ["You had bad luck. There were no better guesses."]
