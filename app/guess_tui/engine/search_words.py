"""The sentences that are shown during a search and at its end. Every front end uses these."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, NamedTuple

from guess_tui.engine.game import GIVE_UP
from guess_tui.engine.language import format_count, plural, tr, translatable
from guess_tui.engine.search import HINT, Search
from guess_tui.engine.span import Answer
from guess_tui.engine.text import format_chance, format_range
from guess_tui.engine.turn import PossibleNumbers, Turn

WHY = translatable("Why it works")
FEEDBACK = {
    Answer.TOO_LOW: translatable("{guess} is too low"),
    Answer.TOO_HIGH: translatable("{guess} is too high"),
    Answer.CORRECT: translatable("{guess} is correct"),
}
ADVICE = {
    Answer.TOO_LOW: translatable("go higher"),
    Answer.TOO_HIGH: translatable("go lower"),
    Answer.CORRECT: translatable("found it"),
}
RULED_OUT = {
    Answer.TOO_LOW: translatable("go higher: {guess} was already too low"),
    Answer.TOO_HIGH: translatable("go lower: {guess} was already too high"),
}


class Meter(NamedTuple):
    """Something that runs out, as the bar above the game shows it."""

    text: str  # such as "Lives 3/5"
    left: int
    total: int


class Unit(NamedTuple):
    """The words for what guesses are paid with: lives or coins."""

    amount: Callable[[int], str]  # turns 3 into "3 lives"
    meter: str  # the sentence for what is left
    used: str  # the sentence for what was spent
    needed: str  # in the review: the caption of the table of what each guess needs


class EndingSentences(NamedTuple):
    """The three sentences that end every search."""

    outcome: str
    secret: str
    budget_used: str


LIVES = Unit(
    amount=lambda count: plural("{count} life", "{count} lives", count),
    meter=translatable("Lives {left}/{total}"),
    used=translatable("Lives used: {used} of {total}"),
    needed=translatable("The lives that each guess needs on turn {turn}, to be sure of a win:"),
)
COINS = Unit(
    amount=lambda count: plural("{count} coin", "{count} coins", count),
    meter=translatable("Coins {left}/{total}"),
    used=translatable("Coins used: {used} of {total}"),
    needed=translatable("The coins that each guess needs on turn {turn}, to be sure of a win:"),
)


class SearchWords(ABC):
    """The sentences about one search as it stands. Each game has a subclass with its own.

    The methods return translated text. The constants are English, and must be passed to `tr`.
    """

    UNIT: Unit
    BETTER_GUESS: str  # in the review: what the {best} guess would have done
    SKILL: str  # in the review: what the skill figure means in this game
    HELP: str
    INTRO = ""  # shown before the first guess
    SUDDEN_LOSS = translatable("One answer to it loses at once.")
    WHY_IT_WORKS: list[str] = []  # paragraphs that explain the winning plan, after the game
    PICTURE = ""  # a drawing in text that goes with those paragraphs

    def __init__(self, game: Search, title: str, level: str) -> None:
        self.game = game
        self.rules = game.rules
        self.title = title  # such as "Guess my number"
        self.level = level  # the short name in lists of games, such as "Hard" or "Eggs 2"

    @abstractmethod
    def heading(self) -> list[str]:
        """Return the parts of the screen's title, the most important first."""

    @abstractmethod
    def rule(self) -> str:
        """Say how the game is played."""

    @abstractmethod
    def reminder(self) -> str:
        """Say the rule in short. It stays in view when the guesses take the full rule's place."""

    @abstractmethod
    def hint_reason(self, guess: int) -> str:
        """Say why this guess, which a hint has just given, is a good one."""

    @abstractmethod
    def closing_words(self) -> list[str]:
        """Return the sentences that follow the ending, such as a kind word after a loss."""

    def meters(self) -> list[Meter]:
        left = max(0, self.game.budget_left)
        total = self.rules.budget
        return [Meter(tr(self.UNIT.meter, left=left, total=total), left, total)]

    def meters_text(self) -> str:
        """Return all the meters on one line: "Lives 3/4, Eggs 1/2"."""
        return ", ".join(meter.text for meter in self.meters())

    def describe_possible(self, on_the_board: bool = False) -> list[str]:
        """Say what the secret can still be, in several wordings from the longest to the shortest.

        A screen shows the first that fits. `on_the_board` means that it also draws the numbers.
        """
        return numbers_left(self.game.possible)

    def describe_chance(self) -> list[str]:
        """Give the chance of winning, longest wording first, in the games that show it."""
        return chance_to_win(self.game.best_chance) if self.rules.shows_win_chance else []

    def describe_remaining(self, remaining: PossibleNumbers) -> str:
        """Name the numbers that a guess leaves, for the arithmetic in the review."""
        has_gaps = remaining.size < remaining.high - remaining.low + 1
        if not has_gaps:
            return format_range(remaining)
        return tr(
            "the {count} numbers from {span}", count=remaining.size, span=format_range(remaining)
        )

    def fixed_facts(self) -> list[str]:
        """Say what the player needs even with the aids off, such as prices, longest wording first.

        The aids are the extras that keep track of the numbers that are left.
        """
        return []

    def doubtful(self) -> list[int]:
        """Return the numbers that are possible only if the host has lied."""
        return []

    def prices(self) -> dict[int, str]:
        """Return the price to write under each number on the board, if the game has prices."""
        return {}

    def remark(self, turn: Turn[Any]) -> str:
        """Return the few words that stand beside a turn in the log, such as "go higher"."""
        if earlier := self.game.ruled_out_by(turn):
            return tr(RULED_OUT[earlier.answer], guess=earlier.guess)
        return tr(ADVICE[turn.answer])

    def turn_sentence(self, turn: Turn[Any]) -> str:
        """Say a turn's answer and its remark as one sentence, for line mode."""
        if turn.answer is Answer.CORRECT:
            return f"{feedback(turn)}."
        return f"{feedback(turn)} - {self.remark(turn)}."

    def hint(self) -> str:
        """Name a best guess and say why, or say that no win is left."""
        if self.game.can_give_up:
            return self.no_win_is_left()
        possible = self.game.possible
        guess = self.rules.best_guess(possible)
        is_last_number = possible.size == 1
        reason = tr("It is the only number left.") if is_last_number else self.hint_reason(guess)
        return f"{tr('Hint: try {guess}.', guess=guess)} {reason}"

    def no_win_is_left(self) -> str:
        budget = self.UNIT.amount(self.game.budget_left)
        return tr("You can no longer win with {budget}.", budget=budget)

    def ending(self) -> EndingSentences:
        return EndingSentences(
            outcome=self._outcome(),
            secret=tr("The number was {secret}.", secret=self.game.secret),
            budget_used=tr(self.UNIT.used, used=self.game.budget_used, total=self.rules.budget),
        )

    def _outcome(self) -> str:
        game = self.game
        if GIVE_UP in game.moves:
            return tr("You lost, because you gave up.")
        if not game.won:
            return tr("You lost.")
        if game.saw_solution:
            return tr("You won, after seeing the solution.")
        if HINT in game.moves:
            return tr("You won, with a hint!")
        if game.helped:
            return tr("You won, with help in an earlier try.")
        return tr("You won!")

    def why_too_expensive(self, guess: int) -> str:
        """Say what a refused guess would cost, and what to do instead."""
        game = self.game
        cost = tr(
            "Guessing {guess} costs {price}, but you have {left}.",
            guess=guess,
            price=self.UNIT.amount(game.rules.cost_of_a_miss(guess)),
            left=game.budget_left,
        )
        if game.possible.size == 1:  # the right guess may have a higher price, which is not paid
            return f"{cost} {tr('Only one number fits my answers. Guess that one.')}"
        return f"{cost} {tr('Choose a cheaper number.')}"

    def about_next_round(self) -> str:
        """Say what "Play again?" would start. Say nothing if it is more of the same."""
        return ""


def feedback(turn: Turn[Any]) -> str:
    """Return the host's answer in words: "50 is too high"."""
    return tr(FEEDBACK[turn.answer], guess=turn.guess)


def chance_to_win(chance: float) -> list[str]:
    """Give the chance of winning, in a long and a short wording. Give none if a win is certain."""
    if chance == 1:
        return []
    percent = format_chance(chance)
    return [
        tr("chance to win with the best guesses: {chance}", chance=percent),
        tr("chance to win: {chance}", chance=percent),
    ]


def numbers_left(possible: PossibleNumbers) -> list[str]:
    """Say how many numbers are left, in several wordings from the longest to the shortest."""
    count = possible.size
    span = format_range(possible)
    full = plural("{count} number left: {span}", "{count} numbers left, {span}", count, span=span)
    if count == 1:
        return [full, tr("only {number}", number=span)]
    return [full, tr("{count} left, {span}", count=format_count(count), span=span), span]
