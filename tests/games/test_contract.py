"""What every teaser in the list must do. A new one gets these tests unasked."""

import json
import random
import re
from dataclasses import fields, replace
from functools import cache
from itertools import count, islice

import pytest

from guess_tui.engine import review_words
from guess_tui.engine.review import Grade, review, worst_case_of
from guess_tui.engine.search import HINT, Search
from guess_tui.engine.search_words import COINS, LIVES
from guess_tui.engine.span import Answer, Span
from guess_tui.games.request import RANGE, Request
from guess_tui.games.teasers import TEASERS
from guess_tui.games.teasers.shared.entry import TODAY
from guess_tui.games.teasers.shared.rules import LEVELS, Teaser
from guess_tui.session.state import State
from tests.helpers import best_play, play_out
from tests.tui.player import playing

pytestmark = pytest.mark.parametrize("teaser", TEASERS, ids=lambda teaser: teaser.MENU_OPTION.id)

SMALL = 12  # numbers
KEYS_OF_THE_LIST = "tdnq"


def levels(teaser):
    return [teaser.at_level(level) for level in LEVELS]


def ranges(teaser):
    spans = [Span(low, low + more) for low in (0, 1, 6) for more in range(1, 9)]
    return spans if RANGE in teaser.CUSTOM_FLAGS else []


def words_of(game):
    return game.rules.words(game)


def by_brute_force(rules):
    """Whether a position can be won with a budget, and with a guess: by trying everything."""

    @cache
    def can_win(possible, budget):
        return any(wins_with(guess, possible, budget) for guess in rules.span.numbers)

    def wins_with(guess, possible, budget):
        if guess in possible and rules.cost(guess, Answer.CORRECT) > budget:
            return False
        for answer in (Answer.TOO_LOW, Answer.TOO_HIGH):
            after, left = possible.after(guess, answer), budget - rules.cost(guess, answer)
            is_stuck = (after, left) == (possible, budget)
            if after.size and (left < 0 or is_stuck or rules.is_lost(after)):
                return False
            if after.size and not can_win(after, left):
                return False
        return True

    return can_win, wins_with


def brute_force(rules):
    """The par and the safe first guesses."""
    can_win, wins_with = by_brute_force(rules)
    par = next(budget for budget in count() if can_win(rules.start, budget))
    return par, [guess for guess in rules.span.numbers if wins_with(guess, rules.start, par)]


def test_it_has_a_name_a_key_and_sentences_of_its_own(teaser):
    name, key, title, about = teaser.MENU_OPTION
    assert re.fullmatch("[a-z]+", name), "the name is one word in small letters"
    assert re.fullmatch("[a-z]", key), "the key is one small letter"
    assert name != TODAY
    assert key not in KEYS_OF_THE_LIST, "the list itself uses this key"
    assert (0 < len(title) <= 9, 0 < len(about) <= 34) == (True, True), "the list has no room"
    game = Search(teaser.at_level(1), "any")
    for other in set(TEASERS) - {teaser}:
        same = set(other.MENU_OPTION) & set(teaser.MENU_OPTION)
        assert not same, f"{other.MENU_OPTION.title} has {same} already"
        theirs = type(words_of(Search(other.at_level(1), "any")))
        assert theirs.rule is not type(words_of(game)).rule, "it states another teaser's rule"
        assert theirs.WHY_IT_WORKS != words_of(game).WHY_IT_WORKS, (
            "it gives another teaser's lesson"
        )
    assert isinstance(words_of(game).WHY_IT_WORKS, list), "WHY_IT_WORKS is a list of paragraphs"
    assert all([*words_of(game).WHY_IT_WORKS, words_of(game).PICTURE]), (
        "it needs WHY_IT_WORKS and a PICTURE"
    )
    assert 0 < max(map(len, words_of(game).PICTURE.splitlines())) <= 36, "too wide for a phone"


def test_whatever_sets_its_puzzles_apart_is_a_field(teaser):
    plain_values = (int, str, tuple, Answer)
    values = [name for name, value in vars(teaser).items() if isinstance(value, plain_values)]
    own = {name for name in [*teaser.__annotations__, *values] if name[0].islower()}
    stray = own - {each.name for each in fields(teaser)} - set(dir(Teaser))
    assert not stray, f"{stray} needs a type, as in eggs: int = 2, and the class needs @dataclass"
    assert len(set(teaser.levels())) == len(teaser.levels()) == len(LEVELS)


def test_halving_loses_some_of_its_generated_puzzles(teaser):
    for harder in (False, True):
        candidates = islice(teaser.candidates("any", harder), 2000)
        assert any(rules.is_interesting() for rules in candidates), "halving wins all: see its cost"


def test_its_par_equals_the_brute_force(teaser):
    puzzles = [*islice(teaser.candidates("any", harder=False), 20), *levels(teaser)]
    own = [teaser.custom({"low": span.low, "high": span.high}) for span in ranges(teaser)]
    small = sorted(puzzles, key=lambda rules: rules.start.size)[:4]
    for rules in [*own, *small]:
        safe = [n for n in rules.span.numbers if rules.win_chance(rules.start, rules.budget, n)]
        assert (rules.budget, safe) == brute_force(rules), rules


def test_its_sums_equal_the_brute_force(teaser):
    dice = random.Random(teaser.MENU_OPTION.id)
    budgets = range(200)
    for rules in levels(teaser)[:2]:
        can_win, wins_with = by_brute_force(rules)
        for seed in range(8):
            game = Search(rules, str(seed))
            while not game.over:
                game = game.play(
                    dice.choice([*game.possible.numbers, rules.best_guess(game.possible)])
                )
            for mark in review(game):
                before = mark.turn.before
                for guess in before.numbers:
                    _, _, cost, part, total = worst_case_of(rules, mark.turn, guess)
                    assert total == next((n for n in budgets if wins_with(guess, before, n)), None)
                    if part and total is not None:
                        assert total - cost == next(n for n in budgets if can_win(part, n))
                said = " ".join(review_words.explain_cost(words_of(game), mark))
                totals = [int(total) for total in re.findall(r"= (\d+)\.", said)]
                budgets_said = set(re.findall(r"You had (?:only )?(\d+)", said))
                assert budgets_said <= {str(game.budget_by_turn[mark.turn.number - 1])}
                assert said.count("You had only") == sum(n > mark.budget_left for n in totals)
                if mark.grade is Grade.LOST_THE_WIN and len(totals) == 2:
                    assert totals[0] > mark.budget_left >= totals[1], said


def test_playing_again_brings_what_it_said(teaser):
    for rules in [*levels(teaser), *(teaser.from_seed(str(seed)) for seed in range(3))]:
        won = best_play(Search(rules, "any"))
        following = won.next_round("other").rules
        assert f"with {following.start.size} numbers" in words_of(won).about_next_round()
        eggs = following.bot_facts(following.start).get("eggs")
        assert (f"{eggs} eggs" in words_of(won).about_next_round()) == bool(eggs)


def test_its_shortcuts_agree_with_the_plain_search(teaser):
    plain = type("Plain", (teaser,), {})  # a subclass has no shortcuts
    for rules in [*levels(teaser)[:2], *islice(teaser.candidates("any", harder=False), 10)]:
        if rules.start.size <= SMALL or not rules.allows_repeats:
            slow = plain(**{each.name: getattr(rules, each.name) for each in fields(rules)})
            assert rules.budget == slow.budget, rules
            assert rules.best_guesses(rules.start) == slow.best_guesses(slow.start), rules


def test_following_the_hints_wins_with_nothing_to_spare(teaser):
    for rules in [*levels(teaser), *(teaser.from_seed(str(seed)) for seed in range(10))]:
        game = Search(rules, "any")
        while not game.over:
            game = game.play(HINT)
            game = game.play(int(re.fullmatch(r"Hint: try (\d+)\. .+", words_of(game).hint())[1]))
        assert (game.won, game.budget_left) == (True, 0), rules


def test_each_kind_of_puzzle_resumes_as_an_equal_game(teaser, store):
    choices = [
        *({"level": level} for level in LEVELS),
        *({"seed": f"é {number}"} for number in range(25)),
        *({"range": span} for span in ranges(teaser)[3::8]),
    ]
    for choice in choices:
        current = State(store).open(Request("teaser", name=teaser.MENU_OPTION.id, **choice))
        play_out(current, current.game.rules.best_guess(current.game.possible), HINT)
        resumed = State(store).resume().game
        assert resumed == current.game
        assert (resumed.budget_left, words_of(resumed).rule()) == (
            current.game.budget_left,
            words_of(current.game).rule(),
        )


def test_a_seed_always_gives_the_same_puzzle_and_seeds_give_many(teaser):
    puzzles = [replace(teaser.from_seed(str(seed % 20)), drawn_from="") for seed in range(40)]
    assert puzzles[:20] == puzzles[20:]
    assert len(set(puzzles)) >= 5


def test_in_line_mode_it_is_lost_won_explained_and_counted(teaser, run):
    name, key, title, _ = teaser.MENU_OPTION
    game = Search(teaser.at_level(1), "any")
    wrong = run("teaser", name, typed="".join(f"{n}\n" for n in game.rules.span.numbers[::-1])).out
    assert "You lost" in wrong
    out = run("teaser", name, "--seed", "a", typed="\n".join(winning(teaser) + list("rsw"))).out
    assert all(text in out for text in ("You won", "perfectly", words_of(game).WHY_IT_WORKS[0]))
    assert (wrong + out).isascii(), "a screen reader needs plain letters"
    for unit in {LIVES, COINS} - {words_of(game).UNIT}:
        assert not re.search(
            rf"\b({unit.amount(1)[2:]}|{unit.amount(2)[2:]})\b", wrong + out, re.IGNORECASE
        )
    assert f"{title}, Level 1" in run("teaser", typed=f"{key}\n1\n").out
    counted = json.loads(run("stats", "--json").out)["teasers"][name]
    assert (counted["played"], counted["won"]) == (2, 1)


def winning(teaser):
    return [str(guess) for guess in best_play(Search(teaser.from_seed("a"), "a")).guesses]


async def test_on_the_screen_its_key_opens_it_and_a_win_earns_a_tick(teaser, store):
    async with playing(f"b{teaser.MENU_OPTION.key}", state=State(store)) as player:
        game = player.app.page.game
        player.sees(f"{teaser.MENU_OPTION.title} · Level 1")
        await player.type("".join(f"{guess}⏎" for guess in best_play(game).guesses) + "r")
        player.sees("You played perfectly")
        await player.type("⎋w")
        player.sees(*words_of(game).WHY_IT_WORKS)
        await player.type("⎋⎋")
        player.sees(f"{teaser.MENU_OPTION.description} ✓1")


async def test_its_whole_rule_fits_the_smallest_screen(teaser):
    async with playing(
        command="teaser", name=teaser.MENU_OPTION.id, level=3, size=(40, 12)
    ) as player:
        player.sees(words_of(player.app.page.game).rule(), "Guess")
