"""No key is lost, doubled or misrouted, however fast it comes."""

import re
import time

import pytest

from guess_tui.session.state import State

EASY = ("guess", "--difficulty", "easy", "--seed", "42")  # the secret is 65


@pytest.mark.parametrize("during_start", [True, False])
def test_keys_in_one_write(start, store, during_start):
    game = start("guess", "--seed", "42") if during_start else start()
    if not during_start:
        game.wait_for("Magic lists")
    # On Expert no early guess can win by chance.
    game.send("e50\r25\r12\r" if during_start else "gx50\r25\r12\r")
    game.wait_for("12 is too")
    assert State(store).resume().game.moves == (50, 25, 12)


def test_keys_typed_before_the_home_screen_is_up(start):
    game = start()
    game.send("m\rynnyy")
    game.wait_for("Your number is 19")


def test_98_guesses_with_corrections_in_one_write(start, store):
    game = start("guess", "--range", "1-1000000000", "--lives", "99", "--seed", "42")
    game.wait_for("Lives 99/99")
    game.send("".join(f"{guess}x\x7f\r" for guess in range(1, 99)))
    game.wait_for("Lives 1/99")
    assert State(store).resume().game.guesses == list(range(1, 99))


def test_escape_and_the_next_key_in_one_write(start):
    game = start(*EASY)
    game.wait_for("Lives")
    game.send("50\r\x1bc70\r\x1bm\r\x1b yyyyy")
    game.wait_for("Your number is 31")
    game.send("nc")
    game.wait_for("50 is too low", "70 is too high")


def test_escape_and_the_next_key_a_moment_apart(start):
    game = start(*EASY)
    game.wait_for("Lives")
    for pause in (0.02, 0.3):  # within the time that Textual waits for more, and after it
        game.send("\x1b")
        time.sleep(pause)
        game.send("r")
    game.send("l")
    game.wait_for("Is it 25?")


def test_a_window_that_loses_the_focus_loses_no_key(start):
    game = start(*EASY)
    game.wait_for("Lives")
    game.send("6\x1b[O5\r")
    game.wait_for("You won")


def test_pastes_and_bytes_that_are_not_text(start):
    game = start(*EASY)
    game.wait_for("Lives")
    game.send("\x1b[200~6\r5\x1b[201~\r")
    game.wait_for('"6  5" is not a number')
    game.send(b"\xff\r65\r")
    game.wait_for("You won", "Lives used: 1 of 10")


def test_a_double_click_never_answers_on_the_next_screen(start):
    game = start("guess")
    game.wait_for("Choose a level")
    game.send(game.click_code("Custom") * 2 + "7")
    game.wait_for("7 to 100 with")
    game.send("\x1b\x1bm\r")
    game.wait_for("Card 1 of 5", "y Yes")
    game.send(game.click_code("Yes") + game.click_code("es  ") + "nnyy")
    game.wait_for("Your number is 19")


def test_quick_clicks_on_the_keypad_all_count_and_keep_their_order(start):
    game = start("guess", "--range", "1-1000000000", "--seed", "42")
    game.wait_for("Del", "Hint")
    one, guess = game.click_code("1", within=" 2 "), game.click_code("Guess", within="Hint")
    game.send(one * 3 + "2" + one + guess + "9\r")
    game.wait_for("11121 is too low", "9 is too low")


def test_nothing_acts_once_quitting_has_begun(start):
    game = start()
    game.wait_for("Magic lists")
    game.send("q\r")
    assert game.status() == 0
    assert b"Traceback" not in game.output


def test_a_press_outside_the_screen_keeps_the_focus(start):
    game = start(*EASY)
    game.wait_for("Lives")
    game.send("\x1b[<0;200;90M\x1b[<0;200;90m65\r")
    game.wait_for("You won")


def test_the_kitty_protocol_is_not_asked_for_and_strange_codes_do_nothing(start):
    game = start(*EASY)
    game.wait_for("Lives")
    game.send("\x1b[53;1:1;53u\x1b[99999999u\x1b[48;0;0;0;0tпять\x1b\r")
    game.wait_for('"пять" is not a number')
    game.send("65\x1b\r")  # Alt-Enter
    game.wait_for("You won")
    assert not re.search(rb"\x1b\[>\d+u", game.output)
