"""Which game a request opens, and what the player may do with it."""

from datetime import timedelta

import pytest

from guess_tui.browser.storage import BrowserStore
from guess_tui.engine.search import HINT, SOLUTION
from guess_tui.engine.span import Span
from guess_tui.games.cards.deck import CLASSIC_TOP, binary_deck
from guess_tui.games.cards.magic import Magic
from guess_tui.games.catalogue import SERIES
from guess_tui.games.request import Request
from guess_tui.session.round import Action
from guess_tui.session.state import FutureDateError, State
from tests.helpers import EASY, NEW_YEAR, begin, play_out, state_with
from tests.session.test_calendar import lose, on, open_day, win
from tests.store.local_storage import LocalStorage


@pytest.fixture
def store():
    return BrowserStore(LocalStorage())


def link(**choices):
    """As a link asks for a game: it goes on, if this very puzzle was left half played."""
    return Request("guess", resumes=True, **choices)


def test_a_link_goes_on_with_the_newest_unfinished_game_of_its_puzzle(store):
    state = State(store)
    choices = {"difficulty": "custom", "range": Span(1, 900), "lives": 9, "seed": "a"}
    request = Request("guess", **choices)
    state.open(request).play(1)
    left_off = play_out(state.open(request), 2)
    win(state.open(request))
    state.open(request._replace(seed="b")).play(3)
    state.open(request._replace(lives=8)).play(4)
    current = state.open(link(**choices))
    assert (current.key, current.game) == (left_off.key, left_off.game)
    assert state.open(request).game.moves == ()


@pytest.mark.parametrize(("difficulty", "moves"), [("expert", (1,)), ("easy", ())])
def test_with_no_seed_a_link_goes_on_only_where_there_is_no_secret(store, difficulty, moves):
    state = state_with(37, store)
    state.open(link(difficulty=difficulty)).play(1)
    assert state.open(link(difficulty=difficulty)).game.moves == moves
    assert State(store).open(link(difficulty=difficulty)).game.moves == moves


def test_tomorrows_puzzle_is_refused_with_both_dates_and_todays_is_offered():
    request = Request("daily", date=NEW_YEAR + timedelta(1))
    with pytest.raises(
        FutureDateError, match=r"Sat.*2027-01-02\. On this device, today is 2027-01-01"
    ) as refusal:
        state_with().open(request)
    assert refusal.value.request_for_today == Request("daily", date=NEW_YEAR)


def test_a_lost_day_opens_on_another_try_unless_the_player_looks_back(store):
    state = on(0, store)
    for _ in range(2):
        lost = lose(open_day(state, "today", 0))
    request = SERIES["today"].request._replace(date=NEW_YEAR)
    assert state.open(request._replace(shows_last_try=True)).game == lost.game
    assert state.open_game(SERIES["today"].game(NEW_YEAR)).game.attempt == 3
    assert (state.open(request).game.attempt, state.open(request).game.moves) == (3, ())


def test_a_lost_daily_is_done_but_a_lost_teaser_is_not(store):
    state = on(0, store)
    for mode, is_done in [("daily", True), ("today", False)]:
        lose(open_day(state, mode, 0))
        assert state.calendar().is_done(mode, NEW_YEAR) is is_done


def test_a_review_gives_nothing_away_until_the_day_is_solved_or_its_solution_shown(store):
    state = on(0, store)

    def holds_back(game):
        return any(mark.is_best_hidden for mark in state.review(game))

    lost = lose(open_day(state, "today", 0)).game
    assert (holds_back(lost), holds_back(lost.play(SOLUTION))) == (True, False)
    assert not holds_back(lose(open_day(state, "daily", 0)).game)
    assert not holds_back(win(begin(state, EASY)).game)
    win(open_day(state, "today", 0))
    assert not holds_back(lost)


def test_a_hint_counts_in_later_tries_only_if_it_came_while_a_win_was_left():
    state = on(0, None)
    early = lose(play_out(open_day(state, "today", 0), HINT))
    state.start_next_round(early)
    assert early.game.helped
    state.start_next_round(lose(early))
    assert early.game.helped

    state = on(0, None)
    late = open_day(state, "today", 0)
    while late.game.best_chance:
        late.play(late.game.possible.high)
    lose(play_out(late, HINT))
    assert HINT in late.game.moves
    state.start_next_round(late)
    assert not late.game.helped


def test_a_hint_in_an_earlier_try_is_remembered_after_a_restart(store):
    lose(play_out(open_day(on(0, store), "today", 0), HINT))
    second_try = open_day(on(0, store), "today", 0)
    second_try.play(second_try.game.rules.best_guess(second_try.game.possible))
    won = win(on(0, store).resume()).game
    assert (won.helped, on(0, store).mode_stats("today").streak) == (True, (0, 0))


def test_a_late_win_is_not_saved_as_unaided(store):
    for day in (0, 1):
        win(open_day(on(1, store), "daily", day))
    assert [game.unaided for game in store.summaries()] == [False, True]


def test_the_best_streak_of_days_outlasts_a_gap(store):
    for days in (0, 1, 2, 4):
        win(open_day(on(days, store), "daily", days))
    assert on(4, store).mode_stats("daily").streak == (1, 3)


def test_a_day_solved_under_a_clock_that_ran_ahead_is_not_in_the_current_streak(store):
    for days in (0, 1):
        win(open_day(on(days, store), "daily", days))
    assert on(0, store).mode_stats("daily").streak == (1, 2)


def allowed(current):
    return {action for action in Action if current.allows(action)}


def test_a_guess_cannot_be_taken_back():
    current = play_out(begin(state_with(37), EASY), 50)
    assert allowed(current) == {Action.MOVE}
    current.play(37)
    assert allowed(current) == {Action.REVIEW, Action.AGAIN, Action.STOP}


def test_an_answer_can_be_taken_back_once_there_is_one():
    current = State().start(Magic(binary_deck(15)))
    assert allowed(current) == {Action.MOVE}
    current.play(True)
    assert allowed(current) == {Action.MOVE, Action.UNDO}


def test_a_hopeless_round_that_is_left_counts_as_lost(store):
    state = State(store)
    current = play_out(state.open(Request("guess", "expert")), 1)
    state.start_next_round(current)
    expert = state.mode_stats("expert")
    assert (expert.played, expert.won, state.resume()) == (1, 0, None)


def test_the_trick_has_the_classic_cards_unless_another_size_is_asked_for():
    state = State()
    assert state.deck(None) == state.deck(CLASSIC_TOP)
    assert (state.deck(None).top, state.deck(15).top) == (CLASSIC_TOP, 15)


def test_the_trick_uses_the_players_own_lists(tmp_path):
    cards = binary_deck(CLASSIC_TOP).cards
    lists = [card.numbers[::-1] for card in cards]
    for place, numbers in enumerate(lists, start=1):
        (tmp_path / f"magicList{place}.txt").write_text("\n".join(map(str, numbers)))
    deck = State(lists_folder=tmp_path).deck(None)
    assert [list(card.numbers) for card in deck.cards] == [list(each) for each in lists]


def test_the_commands_that_open_the_days_are_named_as_they_are_typed():
    commands = [series.command_line for series in SERIES.values()]
    assert commands == ["daily", "teaser", "teaser market"]


def test_nothing_opens_while_the_player_has_yet_to_choose():
    assert State().open(Request("guess")) is None


def test_a_link_does_not_go_on_with_a_game_of_another_level_that_has_the_same_rules(store):
    state = State(store)
    state.open(link(difficulty="hard", seed="a")).play(1)
    custom = state.open(link(difficulty="custom", range=Span(1, 100), lives=5, seed="a"))
    assert (custom.game.mode, custom.game.moves) == ("custom", ())
