"""Sums up a bot's games, as lines of text and as JSON.

A bot is a learner's program, which the judge has played once against each possible secret. A game's
"fault" is why it was lost, so a result with no fault is a win. The second argument of a `Line` is
its role, which chooses its style.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean
from typing import NamedTuple

from guess_tui.bot.faults import Fault, Place
from guess_tui.bot.file_advice import unreachable_code
from guess_tui.bot.judge import Result, best_possible
from guess_tui.bot.lines import Line, describe_fault
from guess_tui.bot.program import Program
from guess_tui.bot.replay import replay
from guess_tui.bot.trial import Trial
from guess_tui.engine.language import format_count, plural, tr
from guess_tui.engine.text import join_words, number_runs
from guess_tui.games import catalogue

MAX_FAULTS_SHOWN = 5
MAX_RANGES_LISTED = 6  # in a list of secrets such as "1, 4 to 9, 12"

# The marks on the board, which is a grid that has one tile for each secret.
WON = "✓"
LOST = "✗"
NOT_PLAYED = "?"


class Loss(NamedTuple):
    """One fault, and all the secrets that the bot lost by it."""

    fault: Fault
    secrets: list[int]


@dataclass(frozen=True)
class Report:
    """What the judge found when one program played one game against each secret."""

    program: Program
    start: Trial  # the game before its first guess
    results: list[Result]  # in order of secret. The last are missing if the judge gave up.

    @cached_property
    def guesses_per_win(self) -> list[int]:
        return [len(result.game.turns) for result in self.results if not result.fault]

    @property
    def won(self) -> int:
        """How many secrets the bot won."""
        return len(self.guesses_per_win)

    @property
    def best_possible(self) -> int:
        """How many secrets a perfect player wins."""
        return best_possible(self.start.rules)

    @property
    def secrets_not_played(self) -> list[int]:
        return list(self.start.possible.numbers[len(self.results) :])

    @cached_property
    def shortest_loss(self) -> Result | None:
        """The lost game with the fewest turns, which is the easiest one to follow."""
        lost = (result for result in self.results if result.fault)
        return min(lost, key=_turn_count, default=None)

    @cached_property
    def losses(self) -> list[Loss]:
        """The lost games, grouped by fault. Each fault is worded as in its shortest game."""
        groups: dict[tuple[str, Place | None], Loss] = {}
        for result in sorted(self.results, key=_turn_count):
            fault = result.fault
            if not fault:
                continue
            # A slow bot may be stopped on any line, so its line does not make it another fault.
            place = None if fault.kind == "slow" else fault.place
            loss = groups.setdefault((fault.kind, place), Loss(fault, []))
            loss.secrets.append(result.secret)
        return [Loss(loss.fault, sorted(loss.secrets)) for loss in groups.values()]

    def as_json(self) -> dict[str, object]:
        """Return what `bot --json` prints. docs/interface.md describes it."""
        lost: list[dict[str, object]] = []
        for result in self.results:
            if result.fault:
                why = f"{result.fault.headline} {result.fault.advice}".strip()
                lost.append({"secret": result.secret, "guesses": result.game.guesses, "why": why})
        for secret in self.secrets_not_played:
            lost.append({"secret": secret, "guesses": [], "why": _why_not_played()})
        return {
            "secrets": self.start.possible.size,
            "won": self.won,
            "best_possible": self.best_possible,
            "most_guesses": max(self.guesses_per_win, default=None),
            "mean_guesses": fmean(self.guesses_per_win) if self.won else None,
            "lost": lost,
        }

    def heading(self) -> str:
        """Name the bot's file and the game, with the lives or coins that the game starts with."""
        words = catalogue.words_for(self.start)
        return tr(
            "{file} plays {game}. {lives}.",
            file=self.program.name,
            game=", ".join(words.heading()),
            lives=words.meters_text(),
        )

    def marks(self) -> dict[int, str]:
        """Return the board's mark for each secret, such as "✓3" for a win in three guesses."""
        played = {
            result.secret: LOST if result.fault else f"{WON}{_turn_count(result)}"
            for result in self.results
        }
        return played | dict.fromkeys(self.secrets_not_played, NOT_PLAYED)

    def legend(self) -> str:
        """Explain the marks on the board."""
        if self.secrets_not_played:
            return tr("✓3 means won in 3 guesses, ✗ means lost, and ? means not played.")
        return tr("✓3 means won in 3 guesses, and ✗ means lost.")

    def lines(self) -> Iterator[Line]:
        """Yield the whole report for a terminal: the score, one lost game, and the faults."""
        yield from self.score_lines()
        if self.shortest_loss:
            secret = self.shortest_loss.secret
            yield Line()
            yield Line(
                tr(
                    "Here is the shortest game that it lost. The secret was {secret}.",
                    secret=secret,
                ),
                "title",
            )
            yield from replay(self.shortest_loss)
        elif any(any(result.printed) for result in self.results):
            yield Line(tr("What your file prints is shown only beside a lost game."), "aside")
        yield from self.fault_lines()

    def score_lines(self) -> Iterator[Line]:
        """Say how many secrets the bot won, against perfect play, and in how many guesses."""
        counts = {
            "won": format_count(self.won),
            "all": format_count(self.start.possible.size),
            "best": format_count(self.best_possible),
        }
        if self.won == self.best_possible:
            yield Line(tr("Wins {won} of {all}, which is all that can be won.", **counts), "good")
        elif self.won < self.best_possible:
            yield Line(tr("Wins {won} of {all}. The best plan wins {best}.", **counts), "fair")
        else:  # only a bot that plays differently from game to game, as by chance, can do this
            lucky = tr(
                "Wins {won} of {all}. No fixed plan wins more than {best}, so that was luck.",
                **counts,
            )
            yield Line(lucky, "title")
        if self.won:
            yield Line(
                plural(
                    "A win takes at most {count} guess, {mean} on average.",
                    "A win takes at most {count} guesses, {mean} on average.",
                    max(self.guesses_per_win),
                    mean=f"{fmean(self.guesses_per_win):.1f}",
                )
            )

    def fault_lines(self) -> Iterator[Line]:
        """Describe the code that never runs, and then the first few faults that lost games."""
        for fault in list(unreachable_code(self.program))[:MAX_FAULTS_SHOWN]:
            yield Line()
            yield from describe_fault(fault, "fair")
        for loss in self.losses[:MAX_FAULTS_SHOWN]:
            secrets_lost = plural(
                "That lost {count} game, with the secret {secrets}.",
                "That lost {count} games, with the secrets {secrets}.",
                len(loss.secrets),
                secrets=_list_briefly(loss.secrets),
            )
            yield Line()
            yield from describe_fault(loss.fault)
            yield Line(secrets_lost, "aside")
        if len(self.losses) > MAX_FAULTS_SHOWN:
            there_are_more = plural(
                "Fix those first. There is {count} problem in total.",
                "Fix those first. There are {count} problems in total.",
                len(self.losses),
            )
            yield Line()
            yield Line(there_are_more)
        if self.secrets_not_played:
            yield Line()
            yield Line(_why_not_played(), "aside")


def progress_sentence(secrets_judged: int, start: Trial) -> str:
    return tr(
        "Judged {done} of {all} secrets.",
        done=format_count(secrets_judged),
        all=format_count(start.possible.size),
    )


def _turn_count(result: Result) -> int:
    return len(result.game.turns)


def _why_not_played() -> str:
    return tr("Three games had to be stopped, so the rest were not played.")


def _list_briefly(secrets: list[int]) -> str:
    """Write "1, 4 to 9 and 12". A long list ends in two dots, and its sentence adds the third."""
    ranges = number_runs(secrets)
    if len(ranges) <= MAX_RANGES_LISTED:
        return join_words(ranges)
    return ", ".join([*ranges[:MAX_RANGES_LISTED], ".."])
