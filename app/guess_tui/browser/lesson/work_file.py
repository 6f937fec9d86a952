"""Writes and reads the work file, which holds all of a learner's work in the lesson.

The file is TOML, with comments in the learner's language. docs/learning.md describes it. The page
holds the same work as JSON, in the shape of `Work`.

In each step of the lesson the learner's code plays one game against every possible secret number.
"""

import json
import re
import tomllib
from typing import Any, TypedDict

from guess_tui.bot.steps import STEPS, Step
from guess_tui.browser.lesson.words import WORDS, result_sentence
from guess_tui.engine.errors import InputError
from guess_tui.engine.language import tr

FILE_NAME = "my-work.txt"  # any device can show a .txt file
FORMAT = "guess-tui lesson work"
VERSION = 1
FORMAT_LINE = f'format = "{FORMAT}"'
MAX_BYTES = 20_000_000  # room for the largest bot as each step's draft and as both of its runs
# What a TOML string between ''' cannot hold: those marks, or a control character but tab or \n.
NEEDS_ESCAPES = re.compile(r"'''|'\Z|[\x00-\x08\x0b-\x1f\x7f]")


class Run(TypedDict):
    """One press of Run: the code, and how many secrets it won."""

    won: int | None  # None if the code could not play at all, as after a syntax error
    code: str


class StepWork(TypedDict):
    """A learner's work on one step. Each part is None until there is one."""

    draft: str | None  # the code in the editor
    finished: Run | None  # the first run that finished the step
    last: Run | None  # the latest run


class Work(TypedDict):
    """A learner's work on the whole lesson."""

    name: str
    steps: list[StepWork]  # one for each step, in order


class DamagedError(Exception):
    """A work file holds something that `write` never writes."""


def write(work: Work, date: str) -> str:
    """Return the text of the work file. `date` is today's, as in 2026-12-30."""
    lines = [
        FORMAT_LINE,
        f"version = {VERSION}",
        "# " + tr('This is your work in "Write a bot". To go on with it, press Open a file there.'),
        f"name = {_quoted(work['name'])}",
        f"date = {_quoted(date)}",
    ]
    for step, step_work in zip(STEPS, work["steps"], strict=True):
        lines += ["", "", *_step_lines(step, step_work)]
    lines += ["", "", "[end]"]  # by which `read` knows that the file was not cut short
    return "\n".join(lines) + "\n"


def _step_lines(step: Step, work: StepWork) -> list[str]:
    """Write one step's table. Its last run is left out if that is the run that finished it."""
    draft = work["draft"]
    finished = work["finished"]
    last = work["last"]
    state = tr(WORDS["is_done"] if finished else WORDS["is_not_done"])
    lines = [f"# {step.heading()}. {state}", f"[step.{step.number}]"]
    if draft is not None:
        lines.append(f"code = {_code_block(draft)}")
    if finished:
        lines += _run_lines(step, "finished", finished, draft)
    if last and last != finished:
        lines += _run_lines(step, "last", last, draft)
    return lines


def _run_lines(step: Step, kind: str, run: Run, draft: str | None) -> list[str]:
    """Write one run. Its code is left out if it is the same as the step's draft."""
    won = run["won"]
    result = tr(WORDS["could_not_play"]) if won is None else result_sentence(step, won)
    lines = ["", f"[step.{step.number}.{kind}]  # {result}"]
    if won is not None:
        lines.append(f"won = {won}")
    if run["code"] != draft:
        lines.append(f"code = {_code_block(run['code'])}")
    return lines


def _code_block(code: str) -> str:
    """Write code as a TOML string: line for line as it is, unless TOML needs it escaped."""
    return _quoted(code) if NEEDS_ESCAPES.search(code) else f"'''\n{code}'''"


def _quoted(text: str) -> str:
    """Write a TOML string on one line. JSON's escapes are TOML's too, but it leaves DEL out."""
    return json.dumps(text, ensure_ascii=False).replace("\x7f", "\\u007f")


def is_work_file(content: bytes) -> bool:
    """Return whether this is meant to be a work file. It may still be cut short or damaged."""
    # \W* passes over a byte order mark, which an editor may have put first.
    return re.search(rf"^\W*{FORMAT_LINE}".encode(), content[:1000], re.MULTILINE) is not None


def read(content: bytes, file_name: str) -> Work:
    """Return the work in a work file. Raise InputError unless all of it can be read."""
    try:
        document = tomllib.loads(content.decode("utf-8-sig"))
        if _field(document, "version", int) > VERSION:
            newer = tr(
                "{file} was saved by a newer version of this lesson. Reload the page, and try"
                " again.",
                file=file_name,
            )
            raise InputError(newer)
        return _read_work(document)
    except InputError:
        raise
    except (DamagedError, ValueError, RecursionError):  # bad UTF-8 and bad TOML are ValueErrors
        damaged = tr(
            "{file} is saved work, but part of it is missing or was changed. Try another copy.",
            file=file_name,
        )
        raise InputError(damaged) from None


def _read_work(document: dict[str, Any]) -> Work:
    """Check the parsed TOML and return its work. Raise DamagedError if anything is amiss."""
    _check_keys(document, {"format", "version", "name", "date", "step", "end"})
    _check_keys(_field(document, "end", dict), set())  # a file that was cut short has no [end]
    if document["version"] != VERSION:
        raise DamagedError
    tables = _field(document, "step", dict)
    _check_keys(tables, {str(step.number) for step in STEPS})
    steps = [_read_step(step, _field(tables, str(step.number), dict)) for step in STEPS]
    return Work(name=_field(document, "name", str), steps=steps)


def _read_step(step: Step, table: dict[str, Any]) -> StepWork:
    _check_keys(table, {"code", "finished", "last"})
    draft = _field(table, "code", str) if "code" in table else None
    finished = _read_run(step, table, "finished", draft)
    # The run that finished a step must have won as many secrets as the step asks for.
    if finished and (finished["won"] is None or not step.is_enough(finished["won"])):
        raise DamagedError
    last = _read_run(step, table, "last", draft)
    return StepWork(draft=draft, finished=finished, last=last or finished)


def _read_run(step: Step, step_table: dict[str, Any], kind: str, draft: str | None) -> Run | None:
    """Read the step's "finished" or "last" run, if any. One with no code has the draft's."""
    if kind not in step_table:
        return None
    table = _field(step_table, kind, dict)
    _check_keys(table, {"won", "code"})
    won = _field(table, "won", int) if "won" in table else None
    if won is not None and not 0 <= won <= step.start.possible.size:
        raise DamagedError
    return Run(won=won, code=_field({"code": draft} | table, "code", str))


def _field(table: dict[str, Any], key: str, wanted_type: type) -> Any:
    """Return the table's value for this key, which must be there and have exactly this type."""
    if type(table.get(key)) is not wanted_type:
        raise DamagedError
    return table[key]


def _check_keys(table: dict[str, Any], allowed: set[str]) -> None:
    """Refuse an unknown key, since passing over it could lose part of the work."""
    if not table.keys() <= allowed:
        raise DamagedError
