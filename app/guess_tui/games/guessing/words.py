"""The words of Guess my number, and of the daily puzzle."""

from guess_tui.engine.search import Search
from guess_tui.engine.search_words import LIVES, SearchWords
from guess_tui.engine.text import best_play, counted, from_to, quoted
from guess_tui.games.entry import Item
from guess_tui.games.guessing.rules import DAILY_LEVEL, EASY, EXPERT, HARD, Level

GUESS = Item("guess", "g", "Guess my number", "Find my secret, from 1 to 100.")
DAILY = Item("daily", "d", "Daily puzzle", "One a day, the same for everyone.")
CHOOSE_DIFFICULTY = "How hard shall I make it?"
DIFFICULTY_HELP = (
    "Best play always guesses the middle of the numbers that are left. The odds say how often"
    " even that wins, so a loss on Hard need not be your fault.\n\n"
    "On Expert I have not fixed my number. I always keep the larger side, and never lie."
    " Only sound play wins, and it always does."
)
SEED_HELP = (
    "A seed is any word or number. Everyone who types the same range and seed gets the same"
    " secret, so a whole class can play one game."
)
DODGING = "I have not fixed my number. I always keep the larger side, but I never lie."


def lives_of(level: Level) -> str:
    return counted(level.lives, *LIVES)


def odds_of(level: Level) -> str:
    return best_play(level.best_chance(level.span, level.lives))


def outlook(level: Level) -> str:
    return f"{from_to(level.span)} with {lives_of(level)}: {odds_of(level)}"


def _choice(level: Level, key: str, remark: str) -> Item:
    about = f"{lives_of(level)}, {odds_of(level)}. {remark}"
    return Item(level.mode, key, level.mode.title(), about)


CUSTOM = Item("custom", "c", "Custom", "Your own range, lives and seed.")
LEVEL_ITEMS = (
    _choice(EASY, "e", "Room for mistakes."),
    _choice(HARD, "h", "It is mostly luck."),
    _choice(EXPERT, "x", "I dodge your guesses."),
    CUSTOM,
)
LEVEL_TITLES = {item.id: item.title for item in LEVEL_ITEMS} | {DAILY_LEVEL.mode: "Daily"}


class GuessingWords(SearchWords):
    UNIT = LIVES
    BETTER = "{best} would have split the numbers evenly"
    SKILL = "Skill: how evenly the guess split the numbers."
    HELP = (
        "Guess a number, and I say whether it is too high or too low. A slip of the"
        " fingers costs nothing.\n\nHint, or a ? as your guess, gives the best one. The game is"
        " then marked as helped."
    )

    def __init__(self, game: Search) -> None:
        item = DAILY if game.rules is DAILY_LEVEL else GUESS
        super().__init__(game, item.title, LEVEL_TITLES[game.mode])

    def heading(self) -> list[str]:
        seed = [f"seed {quoted(self.game.seed)}"] if self.game.seeded else []
        return [self.title, self.level, from_to(self.rules.span), *seed]

    def rule(self) -> str:
        return self.reminder() or f"I am thinking of a number from {from_to(self.rules.span)}."

    def reminder(self) -> str:
        return DODGING if self.rules.dodges else ""

    def why(self, guess: int) -> str:
        if self.game.left == 1:
            return "On your last life, any number that is left is as good."
        return "It is in the middle, so even a miss rules out half."

    def epilogue(self) -> list[str]:
        possible = self.game.possible
        if self.game.won:
            return []
        if possible.size == 1:
            return ["So close: it was the only number left."]
        if possible.size * 4 <= self.rules.start.size:
            return [f"Good try: you got it down to {possible.size:,} numbers."]
        if self.game.summary.skill == 1:
            return ["Bad luck: no guesses would have been better."]
        return ["Good try. The review shows what works better."]

    def next_round(self) -> str:
        return "Another round is for practice." if self.rules is DAILY_LEVEL else ""
