"""Asks the game itself for the figures that the pages for teachers give."""

import runpy
from collections import Counter
from datetime import date
from functools import cache

from app.site.packages import PROJECT
from guess_tui.bot.steps import STEPS
from guess_tui.browser import links
from guess_tui.engine.search import Search
from guess_tui.engine.span import Answer, Span, true_answer
from guess_tui.games.cards.magic import Magic
from guess_tui.games.guessing.rules import custom
from guess_tui.games.teasers.eggs import Eggs
from tests.helpers import state_with


def opened_by(link):
    """The game that a link such as "play=magic" starts."""
    return state_with().open(links.read(link, date.today())).game


def ends(span):
    return [span.low, span.high]


# Guess my number


def middles(low, high):
    return list(custom().best_guesses(Span(low, high)))


def sides(low, high, guess):
    """How many numbers are left if the guess is too high, and if it is too low."""
    span = Span(low, high)
    return [span.below(guess).size, span.above(guess).size]


def guesses_needed(count):
    return custom(Span(1, count)).budget


def unlucky_chain(count):
    """The count of numbers before each best guess, if every answer is the worst one."""
    if count == 1:
        return [1]
    best = middles(1, count)[0]
    return [count, *unlucky_chain(max(sides(1, count, best)))]


def most_wins(lives):
    """How many of the secrets from 1 to 100 the best play finds."""
    rules = custom(lives=lives)
    return round(rules.chance_at_start * rules.span.size)


def record_of(game):
    """The lowest, the highest and the guess of each turn, with the best play."""
    return [[*ends(turn.before), turn.guess] for turn in game.solution().turns]


# The cards

DECK = opened_by("play=magic").deck
LIAR_DECK = opened_by("play=liar").deck


def values(deck=DECK):
    return [card.numbers[0] for card in deck.cards]


def digits(number, deck=DECK):
    """The true answer for each card: 1 for yes and 0 for no."""
    return [int(is_yes) for is_yes in deck.true_answers(number)]


def binary(number):
    return "".join(map(str, digits(number)))


def with_lie(number, card, deck=LIAR_DECK):
    answers = digits(number, deck)
    answers[card - 1] = 1 - answers[card - 1]
    return answers


def trick(answers, deck=LIAR_DECK):
    """The finished trick, after these answers."""
    return Magic(deck, tuple(map(bool, answers)))


def fewest_differences():
    """On how many of the lie detector's cards any two numbers must differ."""
    numbers = LIAR_DECK.span.numbers
    return min(
        len(trick(digits(number, LIAR_DECK)).lies_about(other))
        for number in numbers
        for other in numbers
        if other != number
    )


# Eggs


def eggs(high, count=2):
    return Eggs(Span(1, high), count)


def reach(lives, egg_count=2):
    """The most numbers that these lives are sure to search."""
    high = 1
    while eggs(high + 1, egg_count).budget <= lives:
        high += 1
    return high


def safe_first_guesses(rules):
    return list(rules.best_guesses(rules.start))


def only_safe_guess(rules, possible):
    [guess] = rules.best_guesses(possible)
    return guess


def climb(rules):
    """The safe guesses, if each but the last is too low."""
    guesses = []
    possible = rules.start
    while possible.size:
        guesses.append(only_safe_guess(rules, possible))
        possible = possible.after(guesses[-1], Answer.TOO_LOW)
    return guesses


def jumps(lives):
    guesses = climb(eggs(reach(lives)))
    return [guess - before for before, guess in zip([0, *guesses], guesses, strict=False)]


def after_a_break(rules, *guesses):
    """The numbers and the lives that are left, if only the last guess is too high."""
    possible = rules.start
    for guess in guesses[:-1]:
        possible = possible.after(guess, Answer.TOO_LOW)
    return [possible.after(guesses[-1], Answer.TOO_HIGH).size, rules.budget - len(guesses)]


def played(rules, *guesses):
    return Search(rules, "", moves=guesses)


# The bots


def step_rules(step):
    return STEPS[step - 1].rules


def bot(name):
    """The function in docs/examples/bots/, or the lesson's first bot."""
    if name == "first":
        return lambda low, high: low
    return runpy.run_path(PROJECT / "docs/examples/bots" / f"{name}.py")["guess"]


@cache
def won_games(name, step):
    """The guesses of each game that a bot wins in a step, by its secret."""
    guess = bot(name)
    wanted = guess.__code__.co_varnames[: guess.__code__.co_argcount]
    rules = step_rules(step)
    won = {}
    for secret in rules.span.numbers:
        possible = rules.start
        left = rules.budget
        guesses = []
        while left >= 0 and not rules.is_lost(possible) and secret not in guesses:
            facts = {"low": possible.low, "high": possible.high, "left": left}
            facts |= rules.bot_facts(possible)
            guesses.append(guess(*(facts[name] for name in wanted)))
            answer = true_answer(guesses[-1], secret)
            left -= rules.cost(guesses[-1], answer)
            possible = possible.after(guesses[-1], answer)
        if secret in guesses and left >= 0:
            won[secret] = guesses
    return won


def wins(name, step):
    return len(won_games(name, step))


def wins_by_guess(name, step):
    """How many secrets a bot finds with its first guess, its second, and so on."""
    counts = Counter(map(len, won_games(name, step).values()))
    return [counts[length] for length in sorted(counts)]
