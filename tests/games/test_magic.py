from itertools import combinations, product

import pytest

from guess_tui.games.cards.deck import DECK_TOPS, binary_deck
from guess_tui.games.cards.lie_detector import liar_deck
from guess_tui.games.cards.list_files import read_deck
from guess_tui.games.cards.magic import Magic
from tests.helpers import after


def test_all_32_answer_patterns_on_the_real_list_files():
    deck = read_deck()
    for value, answers in enumerate(product((False, True), repeat=5)):
        assert after(Magic(deck), *answers).number == (value or None)


@pytest.mark.parametrize("top", DECK_TOPS)
def test_every_deck_names_the_sum_or_says_that_nothing_fits(top):
    deck = binary_deck(top)
    for value, answers in enumerate(product((False, True), repeat=len(deck.cards))):
        assert after(Magic(deck), *answers).number == (value if 1 <= value <= top else None)


def test_no_number_before_the_end_and_no_answer_after_it():
    trick = after(Magic(binary_deck(31)), True, False, False, True)
    assert (trick.number, trick.over) == (None, False)
    assert after(trick, True, False).moves == (True, False, False, True, True)


def test_the_lie_detector_has_ten_cards_of_sixteen():
    deck = liar_deck()
    assert [card.mask for card in deck.cards] == [16, 8, 4, 2, 1, 22, 23, 25, 27, 28]
    assert {len(card.numbers) for card in deck.cards} == {16}


def lying(count):
    deck = liar_deck()
    for number, lies in product(range(1, 32), combinations(range(1, 11), count)):
        answers = ((number in card.numbers) != (n in lies) for n, card in enumerate(deck.cards, 1))
        yield number, lies, after(Magic(deck), *answers)


def test_all_341_cases_with_at_most_one_lie_are_caught():
    cases = [*lying(0), *lying(1)]
    assert len(cases) == 341
    for number, lies, trick in cases:
        assert (trick.number, trick.lie_place) == (number, lies[0] if lies else None)


def test_all_1395_cases_with_two_lies_name_no_number():
    assert [trick.number for _, _, trick in lying(2)] == [None] * 1395
