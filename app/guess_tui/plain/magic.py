"""The magic-list trick as plain questions. Try it: python -m guess_tui.plain.magic"""

from collections.abc import Sequence
from contextlib import suppress

from guess_tui.core.cards import Deck
from guess_tui.core.trick import Trick
from guess_tui.lists import read_deck
from guess_tui.plain.cards import card_lines, end_round
from guess_tui.plain.console import BACK, YES_OR_NO, choose, pass_on_notices, say
from guess_tui.state import State
from guess_tui.wording import trick as words


def check_list(numbers: Sequence[int], columns: int = 4, can_go_back: bool = False) -> bool | None:
    """Print a card and ask until the player says yes (True), no (False) or back (None)."""
    say(*card_lines(numbers, columns))
    answer = choose(words.QUESTION, YES_OR_NO | BACK if can_go_back else YES_OR_NO)
    return None if answer == "back" else answer == "yes"


def play(state: State, deck: Deck) -> None:
    """Play as many rounds as the player wants."""
    say(words.invitation(deck), words.promise(deck))
    current = state.start(Trick(deck))
    while True:
        while not current.game.over:
            trick = current.game
            say("", words.progress(trick))
            answer = check_list(trick.card.numbers, words.columns(deck), bool(trick.moves))
            if answer is None:
                current.take_back()
            else:
                current.play(answer)
            pass_on_notices(state)

        choice = end_round(current.game)
        if choice == "no":
            return
        if choice == "back":
            current.take_back()
        else:
            say("", words.invitation(deck))
            current = current.again()


def main() -> None:
    """Load the five lists, and play until the player stops or the input ends."""
    deck = read_deck()
    with suppress(EOFError):
        play(State(), deck)


if __name__ == "__main__":
    from guess_tui.plain.exits import run

    raise SystemExit(run(main))
