"""The words of Guess my number, and of the daily puzzle."""

from collections.abc import Callable
from datetime import date
from functools import cached_property

from guess_tui.engine.records import Record
from guess_tui.engine.review import Grade, review
from guess_tui.engine.search import Search
from guess_tui.engine.search_words import LIVES, SearchWords
from guess_tui.engine.text import best_play, counted, from_to, listed, percent, quoted
from guess_tui.games.entry import Item
from guess_tui.games.guessing.rules import EASY, EXPERT, HARD, Level

GUESS = Item("guess", "g", "Guess my number", "Find my secret, from 1 to 100.")
DAILY = Item("daily", "d", "Daily puzzle", "One a day, the same for everyone.")
DAILY_LEVEL = "Daily"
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
MARKS = {  # not arrows: from higher and lower, anyone could tell the number
    Grade.BEST: "★",
    Grade.GOOD: "●",
    Grade.LUCKY: "◆",
    Grade.RISKY: "◇",
    Grade.WASTEFUL: "○",
    Grade.LOST_THE_WIN: "✗",
}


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
CHOICES = (
    _choice(EASY, "e", "Room for mistakes."),
    _choice(HARD, "h", "It is mostly luck."),
    _choice(EXPERT, "x", "I dodge your guesses."),
    CUSTOM,
)
LEVELS = {item.id: item.title for item in CHOICES}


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
        super().__init__(game, GUESS.title, LEVELS[game.mode])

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

    def comfort(self) -> str:
        possible = self.game.possible
        if possible.size == 1:
            return "So close: it was the only number left."
        if possible.size * 4 <= self.rules.start.size:
            return f"Good try: you got it down to {possible.size:,} numbers."
        if self.game.summary.skill == 1:
            return "Bad luck: no guesses would have been better."
        return "Good try. The review shows what works better."


class DailyWords(GuessingWords):
    def __init__(self, game: Search) -> None:
        SearchWords.__init__(self, game, DAILY.title, DAILY_LEVEL)

    def heading(self) -> list[str]:
        return [self.title, str(self.rules.day), from_to(self.rules.span)]

    def next_round(self) -> str:
        return "Another round is for practice."

    def result(self) -> list[str]:
        game = self.game
        score = f"{len(game.turns) if game.won else 'X'}/{self.rules.budget}"
        skill = percent(game.summary.skill)
        marks = "".join(MARKS[grade] for grade in self._grades)
        line = f"guess-tui daily {self.rules.day}  {score}  {marks}  skill {skill}"
        legend = [f"{sign} {grade}" for grade, sign in MARKS.items() if grade in self._grades]
        return [self.owning_up(line), f"Each guess was {listed(legend, 'or')}."]

    def spoken_result(self) -> list[str]:
        return [
            f"In the daily puzzle of {self.rules.day}, your skill was"
            f" {percent(self.game.summary.skill)}.",
            f"In order, your guesses were: {', '.join(self._grades)}.",
        ]

    def whats_next(self, today: date, records: Callable[[str], Record]) -> list[str]:
        is_done = today in records(self.game.mode).days
        daily = "A new puzzle comes tomorrow." if is_done else "Today's puzzle is still waiting."
        return [f"{daily} For a harder one, try today's teaser."]

    @cached_property
    def _grades(self) -> list[Grade]:
        return [mark.grade for mark in review(self.game)]
