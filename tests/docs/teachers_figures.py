"""Every figure in the pages for teachers, as the game works it out.

Each key is some words from one paragraph or table. Its value has all the figures there, in order,
and may group them in lists. A number that is written here is one that the text chooses as its
example, or a count that the sentence itself makes plain.
"""

from guess_tui.bot.steps import STEPS
from guess_tui.engine.span import Answer, Span
from guess_tui.games.teasers.toll import Toll
from tests.docs import teachers_solver as ask
from tests.docs.teachers_solver import DECK, LIAR_DECK

YES = 1
NO = 0


def first_page():
    return {
        "A card has many numbers to listen to": [10, 10, 19],
        "Its answer key is a separate page": [4],  # the paper size A4
        "let pairs take turns": [3],
    }


def halving():
    easy = ask.opened_by("play=guess&difficulty=easy&seed=class+4b")
    lives = easy.rules.budget
    hundred = ask.ends(easy.rules.span)
    after_70 = easy.play(70)
    after_20 = after_70.play(20)
    after_50 = easy.rules.span.after(50, Answer.TOO_LOW)
    upper_half = ask.ends(after_50)
    better = ask.middles(*upper_half)
    chain = ask.unlucky_chain(100)
    needed = ask.guesses_needed(100)
    [best_of_15] = ask.middles(1, 15)
    [best_of_11] = ask.middles(1, 11)
    million = ask.opened_by("play=guess&range=1-1000000").rules
    after_ten = ask.unlucky_chain(million.span.high)[10]
    return {
        "able to halve a number up to": [2 * easy.rules.span.high],
        "in a row on the board": [1, 15],
        "For example, with a secret": [
            hundred,
            ask.record_of(easy)[0][-1],
            ask.record_of(easy)[1:3],
        ],
        "Let the class call out guesses": [hundred, lives],
        "This link's secret is always": [
            [easy.secret, 70, ask.ends(after_70.possible)],
            [20, ask.ends(after_20.possible)],
        ],
        "you would find only the secrets": [lives, 1, lives],
        "Point at the row on the board": [3, best_of_15],
        "numbers either way": [
            [3, ask.sides(1, 15, 3)],
            [best_of_15, max(ask.sides(1, 15, best_of_15)), best_of_15],
        ],
        "without writing out every number": [21, 40],
        "This row has two middle numbers": [21, 40, 21 + 40, (21 + 40) // 2, ask.middles(21, 40)],
        "Needing fewer is luck": [needed],
        "One pupil writes down a secret": ask.ends(ask.opened_by("play=reverse").span),
        "If we never have any luck": [chain[0]],
        "Halve each count": [chain, 25, max(ask.sides(1, 25, *ask.middles(1, 25)))],
        "one for each number in the chain": [len(chain) - 1, needed],
        "Take predictions first": [1, 200],
        "Twice as many numbers": [ask.guesses_needed(200), ask.unlucky_chain(200)[1], needed],
        "Your friend wants to guess": [hundred, 50, 60],
        "Whatever the answer is, at most": [
            [better, upper_half, max(ask.sides(*upper_half, better[0]))],
            [60, after_50.above(60).size],
        ],
        "put a finger on each end": [21, 40, 40 // 2],
        "Fold the strip": [1, 15],
        "The strip has": [ask.guesses_needed(15), ask.unlucky_chain(15)],
        "Expert gives": [ask.opened_by("play=guess&difficulty=expert").rules.budget],
        "a game up to": [million.span.high],
        "count the numbers in the chain": [
            [million.budget, million.span.high],
            [10, after_ten, ask.guesses_needed(after_ten)],
        ],
        # The worksheet
        "Circle the best guess": [1, 11],
        "if too low | 2 | | |": [2, best_of_11, 9],
        "The best guess is": [best_of_11, max(ask.sides(1, 11, best_of_11))],
        "if too low | 2 | 1": [[guess, ask.sides(1, 11, guess)] for guess in (2, best_of_11, 9)],
        "____ From": [1, 19, 31, 49, 62, 74],
        "The middles are": [ask.middles(1, 19), ask.middles(31, 49), ask.middles(62, 74)],
        "or right? | 1 | 100 | | |": hundred,
        "Here is a game whose secret is": [easy.secret],
        "| the secret": ask.record_of(easy),
        "You play well, but have no luck": [40],
        "0 → ____": [40],
        "How many guesses do you need for": [40, 80],
        "The chain is": [
            [ask.unlucky_chain(40), ask.guesses_needed(40)],
            [80, ask.guesses_needed(80), ask.unlucky_chain(80)[1]],
        ],
    }


def cards():
    values = ask.values()
    whole_range = ask.ends(DECK.span)
    small_deck = ask.opened_by("play=magic&max=15").deck
    large_deck = ask.opened_by("play=magic&max=100").deck
    worth_64, worth_32, *_ = ask.values(large_deck)
    fooled = ask.trick(ask.with_lie(19, card=3, deck=DECK), DECK).number
    our_answers = ask.with_lie(19, card=3)
    our_trick = ask.trick(our_answers)
    friends_answers = ask.with_lie(5, card=2)
    friends_trick = ask.trick(friends_answers)
    places = list(range(1, len(LIAR_DECK.cards) + 1))
    apart = ask.fewest_differences()
    to_write = [6, 17, 27]
    to_read = [10, 28]
    suspects = [5, 12, 13]
    return {
        "able to add and subtract": [DECK.top],
        "and read one back": [DECK.top],
        "print its cards": ask.ends(small_deck.span),
        "Each card has a value": [len(DECK.cards), values, whole_range],
        "Our usual numbers have columns": [YES, NO],
        "The class agrees on a number": [whole_range, 19],
        "It added their first numbers": [DECK.values_in(19), 19, values],
        "Can we go backwards": [13],
        "is too big. Take 1": [
            [16, 8, 13 - 8, 4, 13 - 8 - 4, 2, 1],
            [13, DECK.values_in(13)],
        ],
        "That is called binary": [YES, NO],
        "Read the digits one at a time": [19, ask.binary(19), 13, ask.binary(13)],
        "Why does the trick stop": [DECK.top],
        "That is a yes on every card": [values, sum(values), worth_32],
        "Could it be any other": [8, 2],
        "the trick never fails": [DECK.values_in(10), 10],
        "Can it tell that we lied": [19, our_trick.lie_place],
        "that is added too": [fooled, values[our_trick.lie_place - 1], fooled],
        "finds both the number and the lie": [
            len(LIAR_DECK.cards),
            our_trick.number,
            our_trick.lie_place,
        ],
        "In each row,": [YES, NO],
        "| We said": [
            [places, our_answers],
            [[number, ask.digits(number, LIAR_DECK)] for number in (19, fooled)],
        ],
        "We lied only once": [
            [[number, len(our_trick.lies_about(number))] for number in (19, fooled)],
            our_trick.number,
        ],
        "extra cards are not added up": [len(LIAR_DECK.cards) - len(DECK.cards), apart, apart - 1],
        "Which cards hold": [22, 22],
        "The cards worth": [
            [DECK.values_in(22), ask.binary(22)],
            [16, 22 - 16, 8, 4, 22 - 16 - 4, 2],
        ],
        "Each card is asked only once": [4 + 4, 4, 4],
        "A zero keeps the other digits": [19, ask.binary(19).replace("0", ""), 0b111],
        "Give the pupil towers": [
            [ask.ends(small_deck.span), len(small_deck.cards), ask.values(small_deck)],
        ],
        "How many cards does": ask.ends(large_deck.span),
        "The new ones are worth": [len(large_deck.cards), worth_32, worth_64, worth_64 - 1],
        "The computer notices": [2, apart - 2],
        # The worksheet
        "In the last two rows": [YES, NO],
        "| 17 | | |": [values, to_write, [ask.digits(number) for number in to_read]],
        "| 6 | 0 |": [values, [[number, ask.digits(number)] for number in to_write + to_read]],
        "A sum should use only": values,
        "Your friend thinks of": suspects,
        "| Your friend |": [
            [places, friends_answers],
            [[number, ask.digits(number, LIAR_DECK)] for number in suspects],
        ],
        "One lie cannot explain those": [
            [friends_trick.number, friends_trick.lie_place],
            [[number, len(friends_trick.lies_about(number))] for number in (12, 13)],
        ],
    }


def new_rules():
    level_1, level_2, level_3 = (
        ask.opened_by(f"play=teaser&name=eggs&level={level}").rules for level in (1, 2, 3)
    )
    tower = ask.ends(level_1.span)
    lives = level_1.budget
    plan = ask.climb(level_1)
    first, second, third, fourth = plan
    _, second_jump, third_jump, fourth_jump = ask.jumps(lives)
    exit_puzzle = ask.opened_by("play=teaser&name=eggs&range=1-15").rules
    [exit_guess] = ask.safe_first_guesses(exit_puzzle)
    numbers_below, lives_left = ask.after_a_break(exit_puzzle, exit_guess)
    small = ask.opened_by("play=teaser&name=eggs&range=1-6").rules
    one_egg = ask.eggs(6, count=1)
    safe_of_100 = ask.safe_first_guesses(level_3)
    toll = ask.opened_by("play=teaser&name=toll&level=1").rules
    [toll_guess] = ask.safe_first_guesses(toll)
    below = toll.span.below(toll_guess)
    expensive = toll.span.above(toll_guess - 1)
    cheap_guess = toll.best_guesses(below)[0]
    next_cheap_guess = ask.only_safe_guess(toll, below.above(cheap_guess))
    tried = [first - 1, first, first + 1]
    return {
        "like the floors of a tower": [tower, level_1.eggs],
        "Each jump uses a life": [level_1.level, plan],
        "The secret is a floor": [tower, lives, level_1.eggs],
        "Whichever the class chooses": ask.middles(*tower),
        "how many numbers can we search": [3],
        "Each number takes a life": [ask.reach(3, egg_count=1)],
        "Imagine that the egg breaks": [level_1.eggs, lives],
        "and we have 3 lives to count": [
            [first, ask.after_a_break(level_1, first)],
            [first + 1, ask.after_a_break(level_1, first + 1)],
        ],
        "We must jump as far as is safe": [
            [first - 1, level_1.span.above(first - 1).size],
            [lives - 1, level_1.eggs, ask.reach(lives - 1)],
        ],
        "so we jump": [
            [lives - 1, second_jump, second],
            [lives - 2, ask.ends(Span(first + 1, second - 1))],
            [third_jump, third, fourth_jump, fourth],
        ],
        "how many numbers can one life search": [level_1.eggs, 2, 3, 4],
        "Add up the jumps": [ask.reach(1), [[ask.jumps(n), ask.reach(n)] for n in (2, 3, 4)]],
        "Why not a higher one": [ask.ends(exit_puzzle.span), exit_puzzle.eggs, exit_puzzle.budget],
        "are just enough to count through": [
            [exit_guess, lives_left, numbers_below],
            [exit_guess + 1, ask.after_a_break(exit_puzzle, exit_guess + 1)[0]],
        ],
        "To check, play": ask.ends(exit_puzzle.span),
        "before each jump": [first, 2 * first, ask.after_a_break(level_1, first, 2 * first)],
        "paper balls": [ask.ends(small.span), small.budget],
        "breaks, count up from the lowest": ask.climb(small),
        "How many lives does": ask.ends(level_3.span),
        "There is room to spare": [
            level_3.budget,
            [[n, ask.reach(n)] for n in (level_3.budget - 1, level_3.budget)],
            [safe_of_100[0], safe_of_100[-1]],
        ],
        "Change the rule again": [ask.ends(toll.span), toll.budget],
        "coins together": [
            [toll_guess, toll.budget - toll_guess],
            ask.only_safe_guess(toll, toll.span.above(toll_guess)),
            [cheap_guess, next_cheap_guess, toll.worst_case_cost(below)],
        ],
        "too many expensive numbers": [
            [toll_guess - 1, toll.budget - (toll_guess - 1)],
            [ask.ends(expensive), toll.worst_case_cost(expensive)],
        ],
        # The worksheet
        "you must not break it": ask.ends(one_egg.span),
        "might be the highest number": [ask.safe_first_guesses(one_egg), one_egg.budget],
        "Your first guess is too high": [tower, level_1.eggs, lives],
        "Enough lives? | 3 | | |": tried,
        "the highest safe first guess": [first],
        "| not enough": [[guess, ask.after_a_break(level_1, guess)] for guess in tried],
        "Write down a game that you win": [level_1.level],
        "| Eggs left |": [lives, level_1.eggs],
        "for as long as no egg breaks": plan,
        "while no egg breaks": [level_2.eggs, level_2.budget, level_2.level],
        "How many numbers can you search with": [level_2.budget],
        "The plan searches": [ask.climb(level_2), ask.jumps(level_2.budget), level_2.span.size],
    }


def bots():
    games = ask.step_rules(1).span.size
    counted_up = sorted(ask.won_games("first", 1))
    few_lives = ask.step_rules(3).budget
    limit = ask.most_wins(few_lives)
    doubling = ask.wins_by_guess("halving", 3)
    small_tower = ask.step_rules(4)
    tall_tower = ask.step_rules(5)
    too_far = tall_tower.span.low + tall_tower.budget
    toll = ask.step_rules(6)
    tiny = Toll(Span(1, 3))
    [tiny_guess] = ask.safe_first_guesses(tiny)
    bot_of_step = {1: "first", 2: "halving", 3: "halving", 4: "halving", 5: "eggs"}
    one_more = ask.most_wins(few_lives + 1)
    return {
        "The page takes pupils through": [len(STEPS)],
        "This bot plays": [games, ask.step_rules(1).budget],
        "It always guesses the lowest": [len(counted_up), counted_up[0], counted_up[-1]],
        "The brackets make Python add first": [2, ask.wins("halving", 2)],
        "Can anyone's bot win more": [few_lives],
        "The counts double": [ask.wins("halving", 3), doubling],
        "the halving bot plays Eggs": ask.ends(small_tower.span),
        "we wrote nothing about eggs": [ask.wins("halving", 4), small_tower.span.size],
        "must change its first line": [
            ask.ends(tall_tower.span),
            tall_tower.eggs,
            tall_tower.budget,
        ],
        "if only one egg is left": [1],
        "This bot starts with": [
            [tall_tower.span.low, tall_tower.budget, 1, too_far - 1],
            ask.won_games("eggs", 5)[games][:3],
            ask.wins("eggs", 5),
        ],
        "however clever it is": [few_lives, 3],
        "Each guess wins for one secret": [doubling[1], doubling[2], few_lives, doubling, limit],
        "halves only": [2, 51, 100, 51 + 100 // 2],
        "open a lost game, and count": [too_far, ask.after_a_break(tall_tower, too_far)],
        "let one pupil be the bot": [3, 2],
        "How many games could a bot win": [few_lives + 1],
        "The extra guess": [one_more, one_more - limit, limit, one_more - limit, one_more],
        # The worksheet
        "| What I noticed": list(bot_of_step),
        "| What to notice": [
            [step, ask.wins(name, step), ask.step_rules(step).span.size]
            for step, name in bot_of_step.items()
        ],
        "Your plan for step 2": [2],
        "Count the wins in step": [3],
        "Won on guess": list(range(1, few_lives + 1)),
        "Each count is twice": [doubling, limit],
        "Your plan for step 5": [5],
        # The bots' answers
        "gives the same bot only": [few_lives],
        "is Toll, from": [ask.ends(toll.span), toll.budget],
        "So the bot chooses": [
            [ask.ends(tiny.span), tiny_guess, tiny.budget],
            [[guess, tiny.worst_case_cost_of(tiny.start, guess)] for guess in (1, 3)],
            ask.bot("toll")(1, 3),
        ],
        "In the real game it starts": [ask.bot("toll")(*ask.ends(toll.span)), ask.wins("toll", 6)],
    }


def all_figures():
    return first_page() | halving() | cards() | new_rules() | bots()
