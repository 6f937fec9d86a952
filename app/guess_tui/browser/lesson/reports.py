"""Turns a bot's report into the plain data that the lesson's page draws, ready for JSON.

A bot is the learner's program. In one run it plays a game against each possible secret, for one
step of the lesson. A fault is what went wrong, so a result that has one is a lost game.
"""

from collections.abc import Iterable

from guess_tui.bot.faults import Fault
from guess_tui.bot.judge import Result
from guess_tui.bot.lines import Line, describe_fault
from guess_tui.bot.replay import replay
from guess_tui.bot.report import Report
from guess_tui.bot.steps import Step
from guess_tui.engine.language import plural, tr
from guess_tui.engine.text import printable


def fault_as_data(fault: Fault) -> dict[str, object]:
    """Describe a run in which no game could be played. "line" is the one to mark in the editor."""
    return {
        "isDone": False,
        "faults": _for_the_page(describe_fault(fault)),
        "line": fault.place.line if fault.place else None,
    }


def report_as_data(report: Report, step: Step) -> dict[str, object]:
    """Describe a run that played. "board" has a tile for each secret, with that secret's game."""
    games = {result.secret: _game_as_data(result) for result in report.results}
    for secret in report.secrets_not_played:
        games[secret] = {"title": tr("Secret {secret}: not played", secret=secret)}
    marks = report.marks()
    places = [loss.fault.place for loss in report.losses if loss.fault.place]
    is_done = step.is_done_by(report)
    ending = {"done": step.done_sentence(), "afterwards": step.closing_words(report)}
    return {
        "isDone": is_done,
        "ending": ending if is_done else None,
        "heading": report.heading(),
        "won": report.won,
        "verdict": _for_the_page(report.score_lines()),
        "faults": _for_the_page(report.fault_lines()),
        "line": places[0].line if places else None,
        "board": [{"secret": secret, "mark": marks[secret], **games[secret]} for secret in marks],
        "legend": report.legend(),
        # The secret whose game the page shows first.
        "simplest": report.shortest_loss.secret if report.shortest_loss else None,
    }


def _game_as_data(result: Result) -> dict[str, object]:
    """Describe one secret's game. Its "story" is the lines that tell it turn by turn."""
    story = list(replay(result))
    if result.fault:
        title = tr("Secret {secret}: lost", secret=result.secret)
        story.append(Line(result.fault.headline, "bad"))
    else:
        title = plural(
            "Secret {secret}: won in {count} guess",
            "Secret {secret}: won in {count} guesses",
            len(result.game.turns),
            secret=result.secret,
        )
    return {
        "title": title,
        "isWon": not result.fault,
        "guesses": result.game.guesses,
        "story": _for_the_page(story),
    }


def _for_the_page(lines: Iterable[Line]) -> list[Line]:
    """Drop a terminal's blank lines and indents, and spell out any invisible characters."""
    return [Line(_visible(line.text.strip(" ")), line.role) for line in lines if line.text]


def _visible(text: str) -> str:
    # The test comes first because it is much quicker, and a report has some thousand lines.
    return text if text.isprintable() else printable(text)
