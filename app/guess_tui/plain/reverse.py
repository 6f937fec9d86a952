"""Reverse, as prompts and lines."""

from guess_tui.core.reverse import Reverse
from guess_tui.core.span import Answer, Span
from guess_tui.plain.console import BACK, OFFER_BACK, choose, pass_on_notices, play_again, say
from guess_tui.plain.number_line import number_line
from guess_tui.state import State
from guess_tui.wording import reverse as words

ANSWERS = {answer[0]: answer.value for answer in Answer}


def play(state: State, span: Span) -> None:
    current = state.start(Reverse(span))
    say(words.invitation(current.game))
    say("Answer h if yours is higher, l if it is lower, c if I am correct, or b to go back.")
    while True:
        game = current.game
        choice = end_round(game) if game.over else ask_about(game, state.aids)
        if choice == "no":
            return
        if choice == "yes":
            say("", words.invitation(game))
            current = current.again()
        elif choice == "back":
            current.take_back()
        else:
            current.play(Answer(choice))
        pass_on_notices(state)


def ask_about(game: Reverse, aids: bool) -> str:
    say("", *(number_line(game.possible, game.span) if aids else []))
    return choose(words.question(game), ANSWERS | BACK if game.moves else ANSWERS)


def end_round(game: Reverse) -> str:
    say("", *words.ending(game))
    if game.won:
        return play_again(words.explanation(game), "Type r to see how.", can_go_back=True)
    return play_again([], OFFER_BACK, can_go_back=True)
