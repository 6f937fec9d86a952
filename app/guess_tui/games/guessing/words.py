"""The words of Guess my number, and of the daily puzzle."""

from collections.abc import Callable
from datetime import date

from guess_tui.engine.records import Record
from guess_tui.engine.request import Request
from guess_tui.engine.review import FAIR_SKILL, SHARP_SKILL
from guess_tui.engine.search_words import SearchWords
from guess_tui.engine.text import best_play, counted, from_to, percent
from guess_tui.games.guessing.rules import EASY, EXPERT, HARD, Level
from guess_tui.games.menu import LEVELS, Name

CHOOSE_DIFFICULTY = "How hard shall I make it?"
CUSTOM = Name(LEVELS["custom"], "Your own range, lives and seed.")
REMARKS = {EASY: "Room for mistakes.", HARD: "It is mostly luck.", EXPERT: "I dodge your guesses."}
DODGING = "I have not fixed my number. I always keep the larger side, but I never lie."
SHARP, FAIR, WASTEFUL = "★●○"  # not arrows: from higher and lower, anyone could tell the number


def odds_of(level: Level) -> str:
    return best_play(level.best_chance(level.span, level.lives))


def difficulty(level: Level) -> Name:
    lives = counted(level.lives, "life", "lives")
    return Name(LEVELS[level.mode], f"{lives}, {odds_of(level)}. {REMARKS[level]}")


class GuessingWords(SearchWords):
    HINT = "Hint: try {guess}. It is in the middle, so even a miss rules out half."
    BETTER = "{best} would have split the numbers evenly"
    SKILL = "Skill: how evenly the guess split the numbers."

    def rule(self) -> str:
        return self.reminder() or super().rule()

    def reminder(self) -> str:
        return DODGING if self.rules.dodges else ""


class DailyWords(GuessingWords):
    SUGGESTS = Request("teaser", name="today")

    def heading(self) -> list[str]:
        return [self.title, str(self.rules.day), from_to(self.rules.span)]

    def next_round(self) -> str:
        return "Another round is for practice."

    def result(self) -> list[str]:
        game = self.game
        score = f"{len(game.turns) if game.won else 'X'}/{self.rules.budget}"
        skill = percent(game.summary.skill)
        line = f"guess-tui daily {self.rules.day}  {score}  {self._marks()}  skill {skill}"
        legend = f"Each guess was {SHARP} sharp, {FAIR} fair or {WASTEFUL} wasteful."
        return [f"{line}  (hint)" if game.helped else line, legend]

    def spoken_result(self) -> list[str]:
        sharp, fair, wasteful = map(self._marks().count, (SHARP, FAIR, WASTEFUL))
        return [
            f"In the daily puzzle of {self.rules.day}, your skill was"
            f" {percent(self.game.summary.skill)}.",
            f"You made {counted(sharp, 'sharp guess', 'sharp guesses')}, {fair} fair"
            f" and {wasteful} wasteful.",
        ]

    def whats_next(self, today: date, records: Callable[[str], Record]) -> list[str]:
        is_done = today in records(self.game.mode).days
        daily = "A new puzzle comes tomorrow." if is_done else "Today's puzzle is still waiting."
        return [f"{daily} For a harder one, try today's teaser."]

    def _marks(self) -> str:
        return "".join(
            SHARP if skill >= SHARP_SKILL else FAIR if skill >= FAIR_SKILL else WASTEFUL
            for skill in self.game.skills
        )
