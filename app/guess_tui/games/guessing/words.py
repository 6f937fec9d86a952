"""The sentences of Guess my number, and of the daily puzzle."""

from guess_tui.engine.language import format_count, tr, translatable
from guess_tui.engine.search import Search
from guess_tui.engine.search_words import LIVES, SearchWords
from guess_tui.engine.text import best_play_wins, format_range, quoted
from guess_tui.games.entry import MenuOption
from guess_tui.games.guessing.levels import DIFFICULTIES, Difficulty
from guess_tui.games.guessing.rules import DAILY_LEVEL, Level

GUESS = MenuOption(
    "guess", "g", translatable("Guess my number"), translatable("Find my secret, from 1 to 100.")
)
DAILY = MenuOption(
    "daily", "d", translatable("Daily puzzle"), translatable("One a day, the same for everyone.")
)
CHOOSE_DIFFICULTY = translatable("How hard shall I make it?")
DIFFICULTY_HELP = translatable(
    "Best play always guesses the middle of the numbers that are left. The odds say how often"
    " even that wins, so a loss on Hard need not be your fault.\n\n"
    "On Expert I have not fixed my number. I always keep the larger side, and never lie."
    " Only sound play wins, and it always does."
)
SEED_HELP = translatable(
    "A seed is any word or number. Everyone who types the same range and seed gets the same"
    " secret, so a whole class can play one game."
)
ADVERSARIAL_RULE = translatable(
    "I have not fixed my number. I always keep the larger side, but I never lie."
)


CUSTOM = MenuOption(
    "custom", "c", translatable("Custom"), translatable("Your own range, lives and seed.")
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
    odds = best_play_wins(level.chance_at_start)
    description = f"{LIVES.amount(level.lives)}, {odds}. {tr(difficulty.remark)}"
    return MenuOption(level.mode, difficulty.key, difficulty.title, description)


def outlook(level: Level) -> str:
    """Describe a level and its odds: "1 to 100 with 5 lives: best play wins 31%"."""
    return tr(
        "{span} with {lives}: {odds}",
        span=format_range(level.span),
        lives=LIVES.amount(level.lives),
        odds=best_play_wins(level.chance_at_start),
    )


class GuessingWords(SearchWords):
    """The sentences about one game of Guess my number, or one daily puzzle."""

    UNIT = LIVES
    BETTER_GUESS = translatable("{best} was a better guess, because it was in the middle.")
    SKILL = translatable("Skill is 100% for a guess in the middle, and less for one near an end.")
    HELP = translatable(
        "Guess a number, and I say whether it is too high or too low. A slip of the"
        " fingers costs nothing.\n\nHint, or a ? as your guess, gives the best one. The game is"
        " then marked as helped."
    )

    def __init__(self, game: Search) -> None:
        if game.rules is DAILY_LEVEL:
            super().__init__(game, tr(DAILY.title), tr(DAILY_TITLE))
        else:
            super().__init__(game, tr(GUESS.title), tr(LEVEL_TITLES[game.mode]))

    def heading(self) -> list[str]:
        parts = [self.title, self.level, format_range(self.rules.span)]
        if self.game.seeded:
            parts.append(tr("seed {seed}", seed=quoted(self.game.seed)))
        return parts

    def rule(self) -> str:
        if self.rules.is_adversarial:
            return tr(ADVERSARIAL_RULE)
        return tr("I am thinking of a number from {span}.", span=format_range(self.rules.span))

    def reminder(self) -> str:
        return tr(ADVERSARIAL_RULE) if self.rules.is_adversarial else ""

    def hint_reason(self, guess: int) -> str:
        if self.game.budget_left == 1:
            return tr("On your last life, any number that is left is as good.")
        return tr("It is in the middle, so even a miss rules out half.")

    def closing_words(self) -> list[str]:
        possible = self.game.possible
        if self.game.won:
            return []
        if possible.size == 1:
            return [tr("So close: it was the only number left.")]
        if possible.size <= self.rules.start.size * CLOSE_SHARE:
            count = format_count(possible.size)
            return [tr("Good try: you got it down to {count} numbers.", count=count)]
        if self.game.summary.skill == 1:
            return [tr("Bad luck: no guesses would have been better.")]
        return [tr("Good try. The review shows what works better.")]

    def about_next_round(self) -> str:
        return tr("Another round is for practice.") if self.rules is DAILY_LEVEL else ""
