"""Be the magician, as prompts and lines."""

from guess_tui.core.magician import first_round
from guess_tui.plain.cards import card_lines
from guess_tui.plain.console import ask_for, pass_on_notices, play_again, say
from guess_tui.state import State
from guess_tui.wording import magician as words
from guess_tui.wording.text import yes_no
from guess_tui.wording.trick import columns, lesson


def play(state: State, top: int) -> None:
    current = state.start(first_round(top, state.draw_seed()))
    while True:
        game = current.game
        say("", words.invitation(game))
        for place, card in enumerate(game.deck.cards, start=1):
            say(
                "", f"Card {place} of {len(game.deck.cards)}: {yes_no(game.secret in card.numbers)}"
            )
            say(*card_lines(card.numbers, columns(game.deck)))
        say("", words.METHOD)
        current.play(ask_for(words.QUESTION, game.read))
        pass_on_notices(state)
        say(*words.ending(current.game), f"{words.run(current.game)}.")
        if play_again(lesson(game.deck)) == "no":
            return
        current = current.again()
