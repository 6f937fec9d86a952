"""Plays the learner's function against every secret, by the game's own rules."""

from collections.abc import Generator
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, Self

from guess_tui.bot import faults
from guess_tui.bot.faults import Fault
from guess_tui.bot.process import Process
from guess_tui.bot.program import Program, Unusable
from guess_tui.bot.runner import Reply
from guess_tui.engine.reading import Refusal
from guess_tui.engine.rules import Rules
from guess_tui.engine.search import Search
from guess_tui.engine.span import Answer
from guess_tui.engine.turn import Turn
from guess_tui.games import catalogue

MOST_NUMBERS, MOST_STOPS = 10_000, 3
MISSES = Answer.HIGHER, Answer.LOWER


@dataclass(frozen=True)
class Trial(Search):
    """A search in which the judge gives the answers, in place of the host."""

    turns: tuple[Turn[Any], ...] = ()

    def facts(self) -> dict[str, object]:
        """All that a bot may ask for."""
        possible = self.possible
        usual = {"low": possible.low, "high": possible.high, "numbers": possible.numbers}
        return usual | {"left": self.left} | self.rules.facts(possible)

    def answered(self, guess: int, secret: int, lie: bool) -> Self:
        """Raises a Refusal if the rules do not take this guess."""
        turn = Turn(len(self.turns) + 1, self.possible, guess, Answer.CORRECT)
        if guess != secret:
            lie = lie and can_lie(turn, secret)
            misses = (turn._replace(answer=answer) for answer in MISSES)
            turn = next(miss for miss in misses if self.is_lie(miss, secret) == lie)
        return replace(self.play(guess), turns=(*self.turns, turn))

    def is_lie(self, turn: Turn[Any], secret: int) -> bool:
        return secret not in self.rules.span.after(turn.guess, turn.answer)


def can_lie(turn: Turn[Any], secret: int) -> bool:
    """The rules allow a lie wherever the secret stays possible after either answer."""
    return all(secret in turn.before.after(turn.guess, answer) for answer in MISSES)


def best_possible(rules: Rules[Any]) -> int:
    """How many of the secrets best play wins."""
    return round(rules.best_chance(rules.start, rules.budget) * len(rules.start.numbers))


class Result(NamedTuple):
    secret: int
    game: Trial
    fault: Fault | None  # None if it was won
    printed: list[tuple[int, str]]


class Judge:
    def __init__(self, program: Program, start: Trial) -> None:
        self.program, self.start = program, start
        self.process: Process | None = None
        self.stops = 0

    def results(self) -> Generator[Result, None, None]:
        """One for each secret. Raises Unusable if the file has no function that can play."""
        try:
            yield from map(self.worst, self.start.possible.numbers)
        finally:
            if self.process:
                self.process.end()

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
        game, fault = self.start, None
        if self.stops == MOST_STOPS:
            return Result(secret, game, faults.NOT_PLAYED, [])
        process = self.process = self.process or Process(self.program.code)
        reply = opening = process.run_file(list(game.facts()))
        if opening.kind != "ready":
            fault = self.fault_in(opening, is_playing=False)
        while not (fault or game.over):
            facts = game.facts()
            reply = process.guess({name: facts[name] for name in opening.value})
            if reply.kind != "number":
                fault = self.fault_in(reply, is_playing=True)
            elif reply.value != (guess := int(reply.value)):
                fault = faults.not_whole(reply.value)
            else:
                try:
                    game = game.answered(guess, secret, lie=len(game.turns) + 1 in lies)
                except Refusal:
                    line = faults.line_of(self.program.source, reply.line)
                    fault = faults.refused(guess, game, line)
        if reply.kind in ("slow", "gone"):
            process.end()
            self.process, self.stops = None, self.stops + 1
        if fault:
            fault = fault._replace(line=reply.line)
        elif not game.won:
            fault = faults.spent(catalogue.words_for(game))
        return Result(secret, game, fault, process.printed)

    def fault_in(self, reply: Reply, is_playing: bool) -> Fault:
        program, facts = self.program, self.start.facts()
        match reply.kind:
            case "other":
                return faults.not_a_number(reply.value)
            case "error":
                return faults.raised(reply.value, facts, {*program.names, *program.functions})
            case "slow":
                return faults.slow(is_playing)
            case "no guess":
                fault = faults.no_guess(program.name, program.functions)
            case "unknown":
                fault = faults.unknown_fact(reply.value, facts, program.functions.get("guess"))
            case _:
                return faults.GONE
        raise Unusable(fault, program.name, program.source)
