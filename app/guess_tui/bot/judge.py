"""Plays the learner's function against every secret, by the game's own rules."""

from collections.abc import Callable, Generator
from dataclasses import dataclass, replace
from pathlib import Path
from types import CodeType
from typing import Any, NamedTuple, Protocol, Self

from guess_tui.bot import crashes, mistakes
from guess_tui.bot.faults import Fault, Unusable
from guess_tui.bot.program import Program, read
from guess_tui.bot.runner import Reply
from guess_tui.engine.errors import InputError
from guess_tui.engine.language import tr
from guess_tui.engine.rules import Rules
from guess_tui.engine.search import Search
from guess_tui.engine.search_words import COINS
from guess_tui.engine.span import Answer
from guess_tui.engine.turn import Turn
from guess_tui.games import catalogue

MOST_NUMBERS, MOST_STOPS = 10_000, 3
MISSES = Answer.TOO_LOW, Answer.TOO_HIGH


@dataclass(frozen=True)
class Trial(Search):
    """A search in which the judge gives the answers, in place of the host."""

    turns: tuple[Turn[Any], ...] = ()
    holds_back: bool = False  # the safe guesses, as for a day's puzzle

    def facts(self) -> dict[str, object]:
        """All that a bot may ask for."""
        possible = self.possible
        usual = {"low": possible.low, "high": possible.high, "numbers": possible.numbers}
        return usual | {"left": self.budget_left} | self.rules.bot_facts(possible)

    def answered(self, guess: int, secret: int, lie: bool) -> Self:
        """Raises an InputError if the rules do not take this guess."""
        turn = Turn(len(self.turns) + 1, self.possible, guess, Answer.CORRECT)
        if guess != secret:
            lie = lie and can_lie(turn, secret)
            misses = (turn._replace(answer=answer) for answer in MISSES)
            turn = next(miss for miss in misses if miss.is_lie(secret) == lie)
        return replace(self.play(guess), turns=(*self.turns, turn))


def can_lie(turn: Turn[Any], secret: int) -> bool:
    """The rules allow a lie wherever the secret stays possible after either answer."""
    return all(secret in turn.before.after(turn.guess, answer) for answer in MISSES)


def best_possible(rules: Rules[Any]) -> int:
    """How many of the secrets best play wins."""
    return round(rules.chance_at_start * len(rules.start.numbers))


class Result(NamedTuple):
    secret: int
    game: Trial
    fault: Fault | None  # None if it was won
    printed: list[str]  # by the file itself, and then for each guess


class Runs(Protocol):
    """Whatever runs the learner's code, and stops it when its time is up."""

    def run_file(self, offered: list[str]) -> Reply: ...

    def guess(self, facts: dict[str, Any]) -> Reply: ...

    def end(self) -> None: ...


class Judge:
    def __init__(self, program: Program, start: Trial, begin: Callable[[CodeType], Runs]) -> None:
        self.program, self.start, self.begin = program, start, begin
        self.runner: Runs | None = None
        self.stops = 0

    def results(self) -> Generator[Result, None, None]:
        """One for each secret, until too many games have had to be stopped.

        Raises Unusable if the file has no function that can play.
        """
        try:
            for secret in self.start.possible.numbers:
                if self.stops < MOST_STOPS:
                    yield self.worst(secret)
        finally:
            if self.runner:
                self.runner.end()

    def worst(self, secret: int, lies: tuple[int, ...] = ()) -> Result:
        """Play with lies at these turns, and try later ones. Worst is a loss, then a long win."""
        worst = result = self.play(secret, lies)
        for turn in result.game.turns[max(lies, default=0) :]:
            if not worst.fault and can_lie(turn, secret):
                other = self.worst(secret, (*lies, turn.number))
                if other.fault or len(other.game.turns) > len(worst.game.turns):
                    worst = other
        return worst

    def play(self, secret: int, lies: tuple[int, ...]) -> Result:
        game = self.start
        runner = self.runner = self.runner or self.begin(self.program.code)
        reply = opening = runner.run_file(list(game.facts()))
        printed, is_going = [opening.printed], opening.kind == "ready"
        while is_going and not game.over:
            facts = game.facts()
            reply = runner.guess({name: facts[name] for name in opening.value})
            printed.append(reply.printed)
            if is_going := reply.kind == "number" and reply.value == int(reply.value):
                try:
                    game = game.answered(int(reply.value), secret, len(game.turns) + 1 in lies)
                except InputError:
                    is_going = False
        if reply.is_last:
            runner.end()
            self.runner, self.stops = None, self.stops + 1
        if not is_going:
            return Result(secret, game, self.fault_in(reply, game, reply is not opening), printed)
        return Result(secret, game, None if game.won else spent(game), printed)

    def fault_in(self, reply: Reply, game: Trial, is_playing: bool) -> Fault:
        program, line = self.where(reply)
        match reply.kind:
            case "no guess":
                raise Unusable(mistakes.no_guess(program))
            case "unknown":
                raise Unusable(mistakes.unknown_fact(reply.value, game.facts(), program))
            case "input" if not (is_playing or mistakes.has_a_guess(self.program)):
                raise Unusable(mistakes.no_guess(self.program))
            case "input":
                fault = mistakes.asked_for_input()
            case "number" if reply.value == int(reply.value):
                fault = mistakes.refused(int(reply.value), game, program, line)
            case "number":
                fault = mistakes.not_whole(reply.value, program, line)
            case "other":
                fault = mistakes.not_a_number(reply.value, program, line)
            case "error":
                if reply.value.module_file and reply.value.is_syntax:
                    self.read(reply.value.module_file)  # which says what is wrong in that file
                fault = crashes.fault_in(reply, program, line, game.facts())
            case "memory":
                fault = mistakes.out_of_memory(is_limited=reply.value)
            case "slow":
                advice, line = mistakes.why_slow(reply, program) if line else ("", 0)
                fault = mistakes.too_slow(is_playing)._replace(advice=advice)
            case _:
                fault = mistakes.gone()
        return fault._replace(place=program.place(line) if line else None)

    def where(self, reply: Reply) -> tuple[Program, int]:
        """Which of the learner's files it came from, and the line, or else 0."""
        if not reply.calls:
            return self.program, 0
        file, line = reply.calls[0][:2]
        return self.program if file == self.program.code.co_filename else self.read(file), line

    def read(self, file: str) -> Program:
        return read(Path(file), name=Path(file).name)


def spent(game: Trial) -> Fault:
    if game.facts().get("eggs") == 0:
        return Fault("eggs", tr("It ran out of eggs."))
    if catalogue.words_for(game).UNIT == COINS:
        return Fault("coins", tr("It ran out of coins."))
    return Fault("lives", tr("It ran out of lives."))
