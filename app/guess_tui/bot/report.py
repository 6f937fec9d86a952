"""What the judge found, as sentences and as JSON."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from statistics import fmean
from typing import NamedTuple

from guess_tui.bot import faults
from guess_tui.bot.judge import Result, Trial, best_possible
from guess_tui.bot.program import Program
from guess_tui.engine.search_words import feedback
from guess_tui.engine.text import counted, from_to, listed, runs
from guess_tui.games import catalogue

MOST_FAULTS, MOST_RUNS = 5, 6
GUESSES = "guess", "guesses"


class Line(NamedTuple):
    text: str = ""
    style: str = ""  # for the picture


@dataclass(frozen=True)
class Report:
    program: Program
    start: Trial
    results: list[Result]

    @cached_property
    def wins(self) -> list[int]:
        """The guesses that each won secret took."""
        return [len(result.game.turns) for result in self.results if not result.fault]

    @property
    def best(self) -> int:
        return best_possible(self.start.rules)

    @property
    def is_best(self) -> bool:
        return len(self.wins) >= self.best

    def as_json(self) -> dict[str, object]:
        name = self.program.name
        lost = [
            {"secret": secret, "guesses": game.guesses, "why": " ".join(faults.told(fault, name))}
            for secret, game, fault, _ in self.results
            if fault
        ]
        return {
            "secrets": len(self.results),
            "won": len(self.wins),
            "best_possible": self.best,
            "most_guesses": max(self.wins, default=None),
            "mean_guesses": fmean(self.wins) if self.wins else None,
            "lost": lost,
        }

    def heading(self) -> str:
        words = catalogue.words_for(self.start)
        return f"{self.program.name} plays {', '.join(words.heading())}. {words.left()}."

    def lines(self) -> Iterator[Line]:
        yield from self._verdict()
        groups = self._losses()
        if groups:
            yield from _story(groups[0][0])
        elif any(result.printed for result in self.results):
            yield Line("What your file prints is shown only beside a lost game.", "dim")
        for group in groups[:MOST_FAULTS]:
            assert group[0].fault
            what, *more = faults.told(group[0].fault, self.program.name, self.program.source)
            yield from [Line(), Line(what, "bold red"), *map(Line, more)]
            yield Line(f"That lost {_secrets(sorted(result.secret for result in group))}.", "dim")
        if len(groups) > MOST_FAULTS:
            yield from [Line(), Line(f"Mend those first. In all there are {len(groups):,} faults.")]

    def _verdict(self) -> Iterator[Line]:
        won, best = len(self.wins), self.best
        wins = f"Wins {won:,} of {len(self.results):,}"
        if won == best:
            yield Line(f"{wins}, which is all that can be won.", "bold green")
        elif won < best:
            yield Line(f"{wins}. Best play wins {best:,}.", "bold yellow")
        else:
            yield Line(f"{wins}. No fixed plan wins more than {best:,}, so that was luck.", "bold")
        if won:
            most, mean = counted(max(self.wins), *GUESSES), fmean(self.wins)
            yield Line(f"A win takes at most {most}, {mean:.1f} on average.")

    def _losses(self) -> list[list[Result]]:
        """The lost games in groups, one for each fault. The simplest comes first."""
        groups = defaultdict(list)
        for result in sorted(self.results, key=_difficulty):
            if result.fault:
                groups[result.fault.key].append(result)
        return list(groups.values())


def _difficulty(result: Result) -> tuple[bool, int]:
    return result.fault == faults.NOT_PLAYED, len(result.game.turns)


def _story(result: Result) -> Iterator[Line]:
    secret, game, _, printed = result

    def prints(number: int) -> list[Line]:
        return [Line(f"    It printed: {text}", "cyan") for at, text in printed if at == number]

    yield Line()
    yield Line(f"The simplest lost game has the secret {secret}.", "bold")
    yield from prints(0)
    for turn in game.turns:
        left = catalogue.words_for(replace(game, turns=game.turns[: turn.number])).left()
        said = f"{feedback(turn)}{' (a lie)' if game.is_lie(turn, secret) else ''}. {left}."
        yield Line(f"  Guess {turn.number}, from {from_to(turn.before)}: {said}")
        yield from prints(turn.number)
    if not game.over:
        number = len(game.turns) + 1
        yield Line(f"  Guess {number}, from {from_to(game.possible)}: this is where it went wrong.")
        yield from prints(number)


def _secrets(secrets: list[int]) -> str:
    some = runs(secrets)
    shown = some if len(some) <= MOST_RUNS else [*some[:MOST_RUNS], "more"]
    return f"{counted(len(secrets), 'secret')}: {listed(shown)}"
