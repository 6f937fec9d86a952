"""The sentences of Guess my number, and of the daily puzzle.

A level's mode is the name that its games are saved under, such as "hard". On an adversarial level
(Expert) the program fixes no secret. Skill rates the guesses from 0 to 1.
"""

from guess_tui.engine.language import format_count, tr, translatable
from guess_tui.engine.search import Search
from guess_tui.engine.search_words import LIVES, SearchWords, chance_to_win
from guess_tui.engine.text import format_range, quoted
from guess_tui.games.entry import MenuOption
from guess_tui.games.guessing.levels import DIFFICULTIES, Difficulty
from guess_tui.games.guessing.rules import DAILY_LEVEL, Level

GUESS = MenuOption(
    "guess", "g", translatable("Guess my number"), translatable("Find my number, from 1 to 100.")
)
DAILY = MenuOption(
    "daily", "d", translatable("Daily puzzle"), translatable("One a day, the same for everyone.")
)
CHOOSE_DIFFICULTY = translatable("Choose a level.")
DIFFICULTY_HELP = translatable(
    "I think of a number, and you guess it. Each guess costs one life. The best guess is the"
    " middle of the numbers that are left.\n\n"
    "On Hard you have few lives, so you can lose even with the best guesses.\n\n"
    "On Expert I can change my number, but it must fit all my answers. You can still win Expert"
    " every time: always guess the middle."
)
SEED_HELP = translatable(
    "A game code is any word or number. Players who choose the same numbers and the same code get"
    " the same secret number. So a whole class can play the same game."
)
ADVERSARIAL_RULE = translatable("I can change my number, but it must fit all my answers.")


CUSTOM = MenuOption(
    "custom", "c", translatable("Custom"), translatable("You choose the numbers and lives.")
)
DAILY_TITLE = translatable("Daily")
LEVEL_TITLES = {mode: difficulty.title for mode, difficulty in DIFFICULTIES.items()}
LEVEL_TITLES[CUSTOM.id] = CUSTOM.title
CLOSE_SHARE = 1 / 4  # a loss is praised if no more than this share of the numbers was left


def level_options() -> list[MenuOption]:
    """Return the lines of the menu of levels."""
    return [*map(_level_option, DIFFICULTIES.values()), CUSTOM]


def _level_option(difficulty: Difficulty) -> MenuOption:
    level = difficulty.rules
    description = f"{LIVES.amount(level.lives)}. {tr(difficulty.remark)}"
    return MenuOption(level.mode, difficulty.key, difficulty.title, description)


def outlook(level: Level) -> list[str]:
    """Describe a level: ["1 to 100 with 5 lives", "chance to win: 31%"].

    The chance is left out if a win is certain.
    """
    size = tr("{span} with {lives}", span=format_range(level.span), lives=LIVES.amount(level.lives))
    # chance_to_win gives its wordings from the longest to the shortest, or none for a certain win.
    shortest_chance = chance_to_win(level.chance_at_start)[-1:]
    return [size, *shortest_chance]


class GuessingWords(SearchWords):
    """The sentences about one game of Guess my number, or one daily puzzle."""

    UNIT = LIVES
    BETTER_GUESS = translatable("A better guess was {best}, because it was in the middle.")
    SKILL = translatable("Skill is 100% for a guess in the middle, and less for one near an end.")
    HELP = translatable(
        "Type a number, and I tell you if it is too high or too low. Letters and repeated"
        " guesses cost no life.\n\n"
        "Choose Hint, or type ?, and I tell you a good guess. A win after a hint does not add to"
        " your wins in a row."
    )

    def __init__(self, game: Search) -> None:
        if game.rules is DAILY_LEVEL:
            super().__init__(game, tr(DAILY.title), tr(DAILY_TITLE))
        else:
            super().__init__(game, tr(GUESS.title), tr(LEVEL_TITLES[game.mode]))

    def heading(self) -> list[str]:
        parts = [self.title, self.level, format_range(self.rules.span)]
        if self.game.seeded:  # the player chose the seed, which is the text that picks the secret
            parts.append(tr("game code {code}", code=quoted(self.game.seed)))
        return parts

    def rule(self) -> str:
        sentences = [
            tr("I am thinking of a number from {span}.", span=format_range(self.rules.span)),
            self.reminder(),
            tr("Each guess costs one life."),
        ]
        return " ".join(sentence for sentence in sentences if sentence)

    def reminder(self) -> str:
        """Return the rule that stays in view during play. Only an adversarial level has one."""
        return tr(ADVERSARIAL_RULE) if self.rules.is_adversarial else ""

    def hint_reason(self, guess: int) -> str:
        """Say why the guess that a hint gives is a good one."""
        if self.game.budget_left == 1:
            return tr("Any number that is left has the same chance.")
        if self.game.possible.size == 2:
            return tr("It is one of the two numbers that are left.")
        return tr("It is in the middle of the numbers that are left.")

    def closing_words(self) -> list[str]:
        """Return a kind word to follow a loss. A win gets none."""
        possible = self.game.possible
        if self.game.won or self.rules is DAILY_LEVEL:  # the daily has a line to share instead
            return []
        if possible.size == 1:
            return [tr("You were close. It was the only number left.")]
        if possible.size <= self.rules.start.size * CLOSE_SHARE:
            count = format_count(possible.size)
            return [tr("Good try. Only {count} numbers were left.", count=count)]
        if self.game.skill in (None, 1):  # None: all choices were equal. 1: every guess was best.
            return [tr("You had bad luck. There were no better guesses.")]
        return [tr("Good try. The review shows better guesses.")]
