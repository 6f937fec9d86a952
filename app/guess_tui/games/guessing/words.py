"""The words of Guess my number, and of the daily puzzle."""

from guess_tui.engine.language import grouped, later, tr
from guess_tui.engine.search import Search
from guess_tui.engine.search_words import LIVES, SearchWords
from guess_tui.engine.text import best_play, from_to, quoted
from guess_tui.games.entry import Item
from guess_tui.games.guessing.rules import DAILY_LEVEL, Level

GUESS = Item("guess", "g", later("Guess my number"), later("Find my secret, from 1 to 100."))
DAILY = Item("daily", "d", later("Daily puzzle"), later("One a day, the same for everyone."))
CHOOSE_DIFFICULTY = later("How hard shall I make it?")
DIFFICULTY_HELP = later(
    "Best play always guesses the middle of the numbers that are left. The odds say how often"
    " even that wins, so a loss on Hard need not be your fault.\n\n"
    "On Expert I have not fixed my number. I always keep the larger side, and never lie."
    " Only sound play wins, and it always does."
)
SEED_HELP = later(
    "A seed is any word or number. Everyone who types the same range and seed gets the same"
    " secret, so a whole class can play one game."
)
DODGING = later("I have not fixed my number. I always keep the larger side, but I never lie.")


def outlook(level: Level) -> str:
    odds = best_play(level.chance_at_start)
    lives, span = LIVES.amount(level.lives), from_to(level.span)
    return tr("{span} with {lives}: {odds}", span=span, lives=lives, odds=odds)


CUSTOM = Item("custom", "c", later("Custom"), later("Your own range, lives and seed."))
LEVEL_ITEMS = (
    Item("easy", "e", later("Easy"), later("10 lives, best play wins 100%. Room for mistakes.")),
    Item("hard", "h", later("Hard"), later("5 lives, best play wins 31%. It is mostly luck.")),
    Item(
        "expert", "x", later("Expert"), later("7 lives, best play wins 100%. I dodge your guesses.")
    ),
    CUSTOM,
)
LEVEL_TITLES = {item.id: item.title for item in LEVEL_ITEMS} | {DAILY_LEVEL.mode: later("Daily")}


class GuessingWords(SearchWords):
    UNIT = LIVES
    BETTER = later("{best} would have split the numbers evenly.")
    SKILL = later("Skill: how evenly the guess split the numbers.")
    HELP = later(
        "Guess a number, and I say whether it is too high or too low. A slip of the"
        " fingers costs nothing.\n\nHint, or a ? as your guess, gives the best one. The game is"
        " then marked as helped."
    )

    def __init__(self, game: Search) -> None:
        item = DAILY if game.rules is DAILY_LEVEL else GUESS
        super().__init__(game, tr(item.title), tr(LEVEL_TITLES[game.mode]))

    def heading(self) -> list[str]:
        seed = [tr("seed {seed}", seed=quoted(self.game.seed))] if self.game.seeded else []
        return [self.title, self.level, from_to(self.rules.span), *seed]

    def rule(self) -> str:
        return self.reminder() or tr(
            "I am thinking of a number from {span}.", span=from_to(self.rules.span)
        )

    def reminder(self) -> str:
        return tr(DODGING) if self.rules.dodges else ""

    def why(self, guess: int) -> str:
        if self.game.left == 1:
            return tr("On your last life, any number that is left is as good.")
        return tr("It is in the middle, so even a miss rules out half.")

    def epilogue(self) -> list[str]:
        possible = self.game.possible
        if self.game.won:
            return []
        if possible.size == 1:
            return [tr("So close: it was the only number left.")]
        if possible.size * 4 <= self.rules.start.size:
            return [
                tr("Good try: you got it down to {count} numbers.", count=grouped(possible.size))
            ]
        if self.game.summary.skill == 1:
            return [tr("Bad luck: no guesses would have been better.")]
        return [tr("Good try. The review shows what works better.")]

    def next_round(self) -> str:
        return tr("Another round is for practice.") if self.rules is DAILY_LEVEL else ""
