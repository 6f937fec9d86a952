"""The words of Guess my number, and of the daily puzzle."""

from guess_tui.core.guessing import EASY, EXPERT, HARD, Dodging, Level
from guess_tui.wording.menu import LEVELS, Name
from guess_tui.wording.search import SearchWords
from guess_tui.wording.text import PLAY_AGAIN, best_play, counted, from_to, percent

CHOOSE_DIFFICULTY = "How hard shall I make it?"
CUSTOM = Name(LEVELS["custom"], "Your own range, lives and seed.")
REMARKS = {EASY: "Room for mistakes.", HARD: "It is mostly luck.", EXPERT: "I dodge your guesses."}
DODGING = "I have not fixed my number. I always keep the larger side, but I never lie."
PRACTICE = "That is for practice, with a new number."
SHARP_SKILL, FAIR_SKILL = 0.95, 0.7


def odds_of(level: Level) -> str:
    return best_play(level.best_chance(level.span, level.lives))


def difficulty(level: Level) -> Name:
    lives = counted(level.lives, "life", "lives")
    return Name(LEVELS[level.mode], f"{lives}, {odds_of(level)}. {REMARKS[level]}")


def next_daily(is_open: bool) -> str:
    return "Today's puzzle is still waiting." if is_open else "A new puzzle comes tomorrow."


class GuessingWords(SearchWords):
    HINT = "Hint: try {guess}. It is in the middle, so even a miss rules out half."
    BETTER = "{best} would have split the numbers evenly"

    def rule(self) -> str:
        return self.reminder() or super().rule()

    def reminder(self) -> str:
        return DODGING if isinstance(self.rules, Dodging) else ""


class DailyWords(GuessingWords):
    OFFER = f"{PLAY_AGAIN} {PRACTICE}"

    def heading(self) -> list[str]:
        return [self.title, str(self.rules.day), from_to(self.rules.span)]

    def result(self, marks: str) -> list[str]:
        """`marks` are the signs for a sharp, a fair and a wasteful guess.

        They do not point the way of the answers: from those, anyone could work out the number.
        """
        game, (sharp, fair, wasteful) = self.game, tuple(marks)
        trail = "".join(
            sharp if skill >= SHARP_SKILL else fair if skill >= FAIR_SKILL else wasteful
            for skill in game.skills
        )
        score = f"{len(game.turns) if game.won else 'X'}/{self.rules.budget}"
        skill = percent(game.summary.skill)
        line = f"guess-tui daily {self.rules.day}  {score}  {trail}  skill {skill}"
        legend = f"Each guess was {sharp} sharp, {fair} fair or {wasteful} wasteful."
        return [f"{line}  (hint)" if game.helped else line, legend]
