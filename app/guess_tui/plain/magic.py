"""The card trick, as prompts and lines. Try it: python -m guess_tui.plain.magic"""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from guess_tui.engine.text import HOW_DID_IT_KNOW, in_rows
from guess_tui.games.cards import magic_words as words
from guess_tui.games.cards.list_files import read_deck
from guess_tui.games.cards.magic import Magic
from guess_tui.plain.console import Option, choose, say, yes_or_no
from guess_tui.plain.talk import BACK, Talk
from guess_tui.session.state import State

SHORT = Option(object(), "s", "short", shown=False)
OFFER_SHORT = "To have the cards in fewer words, type short."


def card_lines(numbers: Sequence[int], columns: int) -> list[str]:
    return ["".join(f"{number:4}" for number in row) for row in in_rows(numbers, columns)]


def check_list(numbers: Sequence[int], columns: int = 4, can_go_back: bool = False) -> bool | None:
    """Print a card and ask until the player says yes (True), no (False) or back (None)."""
    back = [Option(None, BACK.key, BACK.word)] if can_go_back else []
    answer: bool | None = ask_about(card_lines(numbers, columns), back)
    return answer


def ask_about(card: list[str], more: list[Option[Any]]) -> Any:
    say(*card)
    return choose(words.QUESTION, [*yes_or_no(True, False), *more], again=card)


class MagicTalk(Talk[Magic]):
    OFFER_REVIEW = f"{HOW_DID_IT_KNOW} Type r to see."
    is_short = False

    def begin(self, first_round: bool) -> None:
        invitation = words.invitation(self.game.deck)
        opening = [invitation, words.promise(self.game.deck), OFFER_SHORT]
        say(*(opening if first_round else ["", invitation]))

    def ask_move(self) -> object:
        numbers, deck = self.game.card.numbers, self.game.deck
        say("", words.progress(self.game))
        while True:
            brief = words.in_short(numbers, deck) if self.is_short else ""
            card = [brief] if brief else card_lines(numbers, deck.columns)
            if (answer := ask_about(card, [*self.allowed(BACK), SHORT])) is not SHORT.value:
                return answer
            self.is_short = True

    def ending(self) -> list[str]:
        return ["", *filter(None, words.ending(self.game))]

    def review(self) -> list[str]:
        game, number = self.game, self.game.number
        assert number
        return [*words.spoken_answers(game, number), *words.lesson(game.deck)]


def main() -> None:
    """Load the five lists, and play until the player stops or the input ends."""
    state = State()
    with suppress(EOFError):
        MagicTalk(state, state.start(Magic(read_deck()))).play()


if __name__ == "__main__":
    from guess_tui.plain.exits import run

    raise SystemExit(run(main))
