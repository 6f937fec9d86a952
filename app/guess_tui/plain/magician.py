"""Be the magician, as prompts and lines."""

from guess_tui.core.magician import Magician
from guess_tui.layout import card_columns
from guess_tui.plain.console import ask, say
from guess_tui.plain.magic import card_lines
from guess_tui.plain.talk import Talk
from guess_tui.wording import magician as words
from guess_tui.wording.text import yes_no
from guess_tui.wording.trick import lesson


class MagicianTalk(Talk[Magician]):
    def begin(self, first_round: bool) -> None:
        game, cards = self.game, self.game.deck.cards
        say("", words.invitation(game))
        for place, card in enumerate(cards, start=1):
            say("", f"Card {place} of {len(cards)}: {yes_no(game.secret in card.numbers)}")
            say(*card_lines(card.numbers, card_columns(game.deck)))
        say("", words.METHOD)

    def ask_move(self) -> int:
        return self.game.read(ask(words.QUESTION))

    def ending(self) -> list[str]:
        return [*words.ending(self.game), f"{words.run(self.game)}."]

    def review(self) -> list[str]:
        return lesson(self.game.deck)
