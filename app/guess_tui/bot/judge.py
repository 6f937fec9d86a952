"""Plays a learner's bot against every secret, by the game's own rules.

The judge never runs the learner's code itself. It asks a runner to, and reads the runner's replies.

A bot is a file with a function called `guess`. A "fact" is a value that it may ask for, such as
`low` or `high`. A game is "stopped" if the bot ran out of time or memory, or its process died.
"""

from collections.abc import Callable, Generator, Sequence
from pathlib import Path
from types import CodeType
from typing import Any, NamedTuple, Protocol

from guess_tui.bot import crash_advice, file_advice, return_advice, stop_advice
from guess_tui.bot.faults import Fault, UnplayableError
from guess_tui.bot.program import Program, read
from guess_tui.bot.replies import Reply
from guess_tui.bot.trial import Trial, can_lie
from guess_tui.engine.errors import InputError
from guess_tui.engine.language import tr
from guess_tui.engine.rules import Rules
from guess_tui.engine.search_words import COINS
from guess_tui.games import catalogue

MAX_NUMBERS = 10_000  # in the range of a game that a bot may play
MAX_STOPS = 3  # once this many games have had to be stopped, the rest are not played


class Result(NamedTuple):
    """How the bot did against one secret."""

    secret: int
    game: Trial
    fault: Fault | None  # why the game was lost, or None if it was won
    printed: list[str]  # index 0 has what the file printed as it ran, and index N has turn N's


class BotRunner(Protocol):
    """Runs the learner's code, and stops it when its time is up. See process.py and timed.py."""

    def run_file(self, offered_facts: list[str]) -> Reply: ...

    def guess(self, facts: dict[str, Any]) -> Reply: ...

    def close(self) -> None: ...


class Judge:
    """Judges one program at one game. `start` is that game before its first guess."""

    def __init__(
        self, program: Program, start: Trial, new_runner: Callable[[CodeType], BotRunner]
    ) -> None:
        self.program = program
        self.start = start
        self.new_runner = new_runner
        self.runner: BotRunner | None = None
        self.stopped_games = 0

    def results(self) -> Generator[Result, None, None]:
        """Yield a result for each secret in turn, until too many games have had to be stopped.

        Raise UnplayableError if the file has no function that can play.
        """
        try:
            for secret in self.start.possible.numbers:
                if self.stopped_games >= MAX_STOPS:
                    break
                yield self._worst_result(secret)
        finally:
            self._close_runner()

    def _worst_result(self, secret: int, lie_turns: tuple[int, ...] = ()) -> Result:
        """Play with lies on these turns, and again with one more on each later turn that allows it.

        Some rules let an answer be a lie, and the bot must win wherever the lie falls. Return the
        first loss, or else the longest win. If the rules allow no lie, only one game is played.
        """
        result = self._play(secret, lie_turns)
        worst = result
        turns_after_last_lie = result.game.turns[max(lie_turns, default=0) :]
        for turn in turns_after_last_lie:
            if worst.fault:
                break
            if can_lie(turn, secret):
                other = self._worst_result(secret, (*lie_turns, turn.number))
                if other.fault or len(other.game.turns) > len(worst.game.turns):
                    worst = other
        return worst

    def _play(self, secret: int, lie_turns: tuple[int, ...]) -> Result:
        """Run the file afresh, and play one game until it is over or the bot fails to guess."""
        if self.runner is None:
            self.runner = self.new_runner(self.program.code)
        game = self.start
        opening = self.runner.run_file(list(game.facts()))
        printed = [opening.printed]
        if opening.kind != "ready":
            return Result(secret, game, self._handle_failure(opening, is_playing=False), printed)
        while not game.over:
            facts = game.facts()
            arguments = {name: facts[name] for name in opening.wanted_facts}
            reply = self.runner.guess(arguments)
            printed.append(reply.printed)
            if not reply.is_whole_number:
                return Result(secret, game, self._handle_failure(reply, is_playing=True), printed)
            turn_number = len(game.turns) + 1
            try:
                game = game.after_guess(int(reply.number), secret, turn_number in lie_turns)
            except InputError:  # a repeated guess, or one outside the range
                fault = self._refused_guess(reply, game, opening.wanted_facts)
                return Result(secret, game, fault, printed)
        if game.won:
            return Result(secret, game, None, printed)
        advice = return_advice.advise_on_impossible_guess(game, opening.wanted_facts, self.program)
        return Result(secret, game, _ran_out(game)._replace(advice=advice), printed)

    def _handle_failure(self, reply: Reply, is_playing: bool) -> Fault:
        """Return the fault in a reply that has no guess, and drop the runner if it was stopped.

        `is_playing` is False if the file's top-level code failed, before `guess` was called.
        """
        if reply.was_stopped:
            self._close_runner()
            self.stopped_games += 1
        program, line = self._locate(reply)
        match reply.kind:
            case "no guess":
                raise UnplayableError(file_advice.no_guess(program))
            case "unknown parameter":
                facts = self.start.facts()
                raise UnplayableError(file_advice.unknown_fact(reply.parameter, facts, program))
            # A file that asks for input and has no `guess` is a whole game, and not a bot.
            case "input" if not is_playing and not file_advice.has_a_guess(self.program):
                raise UnplayableError(file_advice.no_guess(self.program))
            case "slow":
                return stop_advice.too_slow(reply, program, is_playing)
            case "input":
                fault = stop_advice.asked_for_input()
            case "memory":
                fault = stop_advice.out_of_memory(reply.is_memory_limited)
            case "number":  # a whole number would have been played, so this is a fraction
                fault = return_advice.not_whole(reply.number, program, line)
            case "not a number":
                fault = return_advice.not_a_number(reply.type_name, program, line)
            case "error":
                fault = self._crash(reply, program, line)
            case _:  # the process ended without a reply
                fault = stop_advice.python_stopped()
        return fault._replace(place=program.place(line) if line else None)

    def _crash(self, reply: Reply, program: Program, line: int) -> Fault:
        """Explain an exception. A syntax error in an imported file ends the judging instead."""
        assert reply.crash
        if reply.crash.own_module_file and reply.crash.is_syntax_error:
            # Reading it raises UnplayableError, with the line at fault in that file.
            _read_imported_file(reply.crash.own_module_file)
        return crash_advice.fault_for(reply, program, line, self.start.facts())

    def _refused_guess(self, reply: Reply, game: Trial, wanted_facts: Sequence[str]) -> Fault:
        program, line = self._locate(reply)
        fault = return_advice.refused(int(reply.number), game, wanted_facts, program)
        return fault._replace(place=program.place(line) if line else None)

    def _locate(self, reply: Reply) -> tuple[Program, int]:
        """Return the learner's file that the reply came from, and the line, or 0 if unknown."""
        if not reply.calls:
            return self.program, 0
        innermost = reply.calls[0]
        if innermost.file == self.program.code.co_filename:
            return self.program, innermost.line
        return _read_imported_file(innermost.file), innermost.line

    def _close_runner(self) -> None:
        if self.runner:
            self.runner.close()
            self.runner = None


def best_possible(rules: Rules[Any]) -> int:
    """Return how many of the secrets a perfect player wins."""
    return round(rules.chance_at_start * len(rules.start.numbers))


def _read_imported_file(file: str) -> Program:
    path = Path(file)
    return read(path, name=path.name)


def _ran_out(game: Trial) -> Fault:
    """Say what the bot ran out of, in a game that it played to the end and lost."""
    # In some games a guess that is too high breaks an egg, and the last egg ends the game.
    if game.facts().get("eggs") == 0:
        return Fault("eggs", tr("It ran out of eggs."))
    if catalogue.words_for(game).UNIT == COINS:  # some games charge coins in place of lives
        return Fault("coins", tr("It ran out of coins."))
    return Fault("lives", tr("It ran out of lives."))
