"""What the judge found, as sentences and as JSON."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from statistics import fmean
from typing import Literal, NamedTuple

from guess_tui.bot import mistakes
from guess_tui.bot.faults import Fault
from guess_tui.bot.judge import Result, Trial, best_possible
from guess_tui.bot.program import Program
from guess_tui.bot.runner import LONGEST_TEXT
from guess_tui.engine.language import format_count, plural, tr
from guess_tui.engine.review import review
from guess_tui.engine.review_words import explain_cost
from guess_tui.engine.search_words import feedback
from guess_tui.engine.text import format_range, join_words, number_runs
from guess_tui.games import catalogue

MOST_FAULTS, MOST_RUNS, MOST_PRINTS = 5, 6, 8
WON, LOST, NOT_PLAYED = "✓", "✗", "?"

Role = Literal["", "title", "good", "fair", "bad", "code", "turn", "print", "sum", "aside"]


class Line(NamedTuple):
    text: str = ""
    role: Role = ""  # a terminal and a page each have a look for it


@dataclass(frozen=True)
class Report:
    program: Program
    start: Trial
    results: list[Result]  # of the games that were played

    @cached_property
    def wins(self) -> list[int]:
        """The guesses that each won secret took."""
        return [len(result.game.turns) for result in self.results if not result.fault]

    @property
    def not_played(self) -> list[int]:
        return list(self.start.possible.numbers[len(self.results) :])

    @property
    def best(self) -> int:
        return best_possible(self.start.rules)

    @property
    def is_best(self) -> bool:
        return len(self.wins) >= self.best

    def as_json(self) -> dict[str, object]:
        lost = [
            (secret, game.guesses, f"{fault.headline} {fault.advice}".strip())
            for secret, game, fault, _ in self.results
            if fault
        ]
        lost += [(secret, [], _why_not_played()) for secret in self.not_played]
        return {
            "secrets": self.start.possible.size,
            "won": len(self.wins),
            "best_possible": self.best,
            "most_guesses": max(self.wins, default=None),
            "mean_guesses": fmean(self.wins) if self.wins else None,
            "lost": [dict(zip(("secret", "guesses", "why"), each, strict=True)) for each in lost],
        }

    def heading(self) -> str:
        words = catalogue.words_for(self.start)
        game, file = ", ".join(words.heading()), self.program.name
        return tr("{file} plays {game}. {lives}.", file=file, game=game, lives=words.meters_text())

    def marks(self) -> dict[int, str]:
        """What the board shows for each secret."""
        played = {
            secret: LOST if fault else f"{WON}{len(game.turns)}"
            for secret, game, fault, _ in self.results
        }
        return played | dict.fromkeys(self.not_played, NOT_PLAYED)

    def legend(self) -> str:
        if self.not_played:
            return tr("✓3 means won in 3 guesses, ✗ means lost, and ? means not played.")
        return tr("✓3 means won in 3 guesses, and ✗ means lost.")

    def lines(self) -> Iterator[Line]:
        yield from self.verdict()
        if lost := self.simplest_loss:
            title = tr("The simplest lost game has the secret {secret}.", secret=lost.secret)
            yield from [Line(), Line(title, "title"), *story(lost)]
        elif any(any(result.printed) for result in self.results):
            yield Line(tr("What your file prints is shown only beside a lost game."), "aside")
        yield from self.faults()

    def verdict(self) -> Iterator[Line]:
        won, best = len(self.wins), self.best
        counts = {
            "won": format_count(won),
            "all": format_count(self.start.possible.size),
            "best": format_count(best),
        }
        if won == best:
            yield Line(tr("Wins {won} of {all}, which is all that can be won.", **counts), "good")
        elif won < best:
            yield Line(tr("Wins {won} of {all}. Best play wins {best}.", **counts), "fair")
        else:
            lucky = tr(
                "Wins {won} of {all}. No fixed plan wins more than {best}, so that was luck.",
                **counts,
            )
            yield Line(lucky, "title")
        if won:
            yield Line(
                plural(
                    "A win takes at most {count} guess, {mean} on average.",
                    "A win takes at most {count} guesses, {mean} on average.",
                    max(self.wins),
                    mean=f"{fmean(self.wins):.1f}",
                )
            )

    def faults(self) -> Iterator[Line]:
        for unused in list(mistakes.never_run(self.program))[:MOST_FAULTS]:
            yield from [Line(), *told(unused, "fair")]
        for fault, secrets in self.losses[:MOST_FAULTS]:
            lost = plural(
                "That lost {count} secret: {secrets}.",
                "That lost {count} secrets: {secrets}.",
                len(secrets),
                secrets=_some_of(secrets),
            )
            yield from [Line(), *told(fault), Line(lost, "aside")]
        if (count := len(self.losses)) > MOST_FAULTS:
            more = plural(
                "Mend those first. In all there is {count} fault.",
                "Mend those first. In all there are {count} faults.",
                count,
            )
            yield from [Line(), Line(more)]
        if self.not_played:
            yield from [Line(), Line(_why_not_played(), "aside")]

    @cached_property
    def simplest_loss(self) -> Result | None:
        return min((each for each in self.results if each.fault), key=_length, default=None)

    @cached_property
    def losses(self) -> list[tuple[Fault, list[int]]]:
        """Each fault, as its simplest game shows it, with all the secrets that it lost."""
        groups = defaultdict(list)
        for secret, _, fault, _ in sorted(self.results, key=_length):
            if fault:  # a slow bot may be stopped on any line
                groups[fault.kind, fault.kind != "slow" and fault.place].append((fault, secret))
        return [(group[0][0], sorted(secret for _, secret in group)) for group in groups.values()]


def judged(count: int, start: Trial) -> str:
    return tr(
        "Judged {done} of {all} secrets.",
        done=format_count(count),
        all=format_count(start.possible.size),
    )


def told(fault: Fault, role: Role = "bad") -> Iterator[Line]:
    """What happened, the line where it did, and the advice."""
    yield Line(fault.headline, role)
    if fault.place and fault.place.quote:
        yield Line(f"    {fault.place.quote}", "code")
    if fault.advice:
        yield Line(fault.advice)


def story(result: Result) -> Iterator[Line]:
    """One game, guess by guess, with what the bot printed."""
    secret, game, _, printed = result
    yield from _prints(printed[0])
    for turn in game.turns:
        left = catalogue.words_for(replace(game, turns=game.turns[: turn.number])).meters_text()
        places = {"turn": turn.number, "range": format_range(turn.before), "answer": feedback(turn)}
        if turn.is_lie(secret):
            said = tr("Turn {turn}, from {range}: {answer} (a lie). {left}.", left=left, **places)
        else:
            said = tr("Turn {turn}, from {range}: {answer}. {left}.", left=left, **places)
        yield from [Line(f"  {said}", "turn"), *_prints(printed[turn.number])]
    for last in printed[len(game.turns) + 1 :]:
        said = tr(
            "Turn {turn}, from {range}: this is where it went wrong.",
            turn=len(game.turns) + 1,
            range=format_range(game.possible),
        )
        yield from [Line(f"  {said}", "turn"), *_prints(last)]
    yield from (Line(text, "sum") for text in _why_it_was_lost(game))


def _why_it_was_lost(game: Trial) -> list[str]:
    """The review's sums for the guess that gave up a sure win, if one did."""
    if game.won or not game.over or game.rules.chance_at_start < 1:
        return []
    marks = review(game, hide_best_guesses=game.holds_back)
    slip = next((mark for mark in marks if mark.chance_lost), None)
    return explain_cost(catalogue.words_for(game), slip) if slip else []


def _prints(printed: str) -> Iterator[Line]:
    texts = [text.rstrip().expandtabs(4) for text in printed.split("\n") if text.strip()]
    for text in texts[:MOST_PRINTS]:
        shown = text if len(text) <= LONGEST_TEXT else f"{text[:LONGEST_TEXT]}..."
        yield Line("    " + tr("It printed: {text}", text=shown), "print")
    if texts[MOST_PRINTS:]:
        yield Line("    " + tr("It printed more, which is not shown."), "print")


def _length(result: Result) -> int:
    return len(result.game.turns)


def _why_not_played() -> str:
    return tr("Three games had to be stopped, so the rest were not played.")


def _some_of(secrets: list[int]) -> str:
    some = number_runs(secrets)
    return join_words(some) if len(some) <= MOST_RUNS else ", ".join([*some[:MOST_RUNS], ".."])
