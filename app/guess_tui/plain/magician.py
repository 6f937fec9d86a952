"""Be the magician, as prompts and lines."""

from guess_tui.games.cards import magician_words as words
from guess_tui.games.cards.magic_words import lesson
from guess_tui.games.cards.magician import Magician
from guess_tui.plain.console import ask, say
from guess_tui.plain.talk import Talk

COMMANDS = "Type ? for the cards again, or cards for all of their numbers."


class MagicianTalk(Talk[Magician]):
    def begin(self, first_round: bool) -> None:
        say(
            "",
            words.invitation(self.game),
            *words.spoken_cards(self.game, whole=False),
            words.METHOD,
        )
        if first_round:
            say(COMMANDS)

    def ask_move(self) -> int:
        while (typed := ask(words.QUESTION, f"{words.METHOD} {COMMANDS}")).lower() in (
            "?",
            "cards",
        ):
            say(*words.spoken_cards(self.game, whole=typed != "?"))
        return self.game.read(typed)

    def ending(self) -> list[str]:
        return [*words.ending(self.game), f"{words.run(self.game)}."]

    def review(self) -> list[str]:
        return lesson(self.game.deck)
