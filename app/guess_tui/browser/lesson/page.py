"""The functions that the lesson's page calls, through its web worker. Each returns JSON.

In each step of the lesson the learner writes a bot, which is a function that guesses. The judge
plays it once against every possible secret. A step's aim, `wins`, is how many of those it must win.
"""

import json
from collections.abc import Callable
from pathlib import Path
from types import CodeType
from urllib.parse import parse_qsl

from guess_tui.bot import program
from guess_tui.bot.faults import Fault, UnplayableError
from guess_tui.bot.judge import Judge, Result
from guess_tui.bot.report import Report, progress_sentence
from guess_tui.bot.steps import STEPS
from guess_tui.bot.timed import (
    RECURSION_LIMIT,
    SAFE_RECURSION_LIMIT,
    SECONDS_PER_HEARTBEAT,
    TimedRunner,
)
from guess_tui.browser import links
from guess_tui.browser.bridge import Buffer
from guess_tui.browser.lesson import files, work_file
from guess_tui.browser.lesson.reports import fault_as_data, report_as_data
from guess_tui.cli.parser import parse_step
from guess_tui.engine.errors import InputError
from guess_tui.engine.language import tr
from guess_tui.engine.progress import collect_with_progress
from guess_tui.session import languages

BOT_FILE = "mybot.py"
PATIENCE = 5  # seconds without a heartbeat, after which the page ends the worker


def opening(link: str, language: str) -> str:
    """Set the language, and return the "number" of the link's step and any "notice" about it.

    Each new worker is asked this first. `link` is what follows the question mark in the address.
    """
    languages.use(language)
    linked_step = None
    notice = ""
    try:
        links.game_parameters(link)  # only to report a bad `lang` or `plain`
    except InputError as error:
        notice = str(error)
    typed_step = dict(parse_qsl(link)).get("step")
    if typed_step is not None:
        try:
            linked_step = parse_step(typed_step)
        except InputError as error:
            notice = tr("The lesson has no such step. {why}", why=error)
    return json.dumps({"number": linked_step, "notice": notice})


def read_file(name: str, content: Buffer | None) -> str:
    """Return the "work" or the "code" in a file that the learner chose, or else a "refusal"."""
    if content is None:
        return json.dumps({"refusal": tr("The browser could not read {file}.", file=name)})
    try:
        return json.dumps(files.read(name, content.to_bytes()))
    except InputError as error:
        return json.dumps({"refusal": str(error)})


def write_work(work_as_json: str, date: str) -> str:
    """Return the name and the text of a work file that holds this work."""
    text = work_file.write(json.loads(work_as_json), date)
    return json.dumps({"file": work_file.FILE_NAME, "text": text})


def run(
    code: str, step_number: int, send_progress: Callable[[str], None], has_overflowed: bool = False
) -> str:
    """Judge the code on one step's game. Return the report, and whether the step "isDone" by it.

    `send_progress` gets a sentence to show, or "" as a heartbeat: a sign that nothing is stuck.
    `has_overflowed` means that this code has already overflowed the browser's stack once.
    """
    recursion_limit = SAFE_RECURSION_LIMIT if has_overflowed else RECURSION_LIMIT

    def new_runner(compiled: CodeType) -> TimedRunner:
        return TimedRunner(compiled, lambda: send_progress(""), recursion_limit)

    step = STEPS[step_number - 1]
    start = step.start
    judge = None
    try:
        # Going through bytes gives the editor's text the checks that a file gets, such as its size.
        source = program.decode(code.encode(errors="replace"), BOT_FILE)
        bot = program.parse(source, Path(BOT_FILE))
        judge = Judge(bot, start, new_runner)
        results: list[Result] = []
        for count in collect_with_progress(judge.results(), results, SECONDS_PER_HEARTBEAT):
            send_progress(progress_sentence(count, start))
        answer = report_as_data(Report(bot, start, results), step)
    except InputError as error:
        answer = fault_as_data(Fault("refused", str(error)))
    except UnplayableError as error:
        answer = fault_as_data(error.fault)
    # "spoilsWorker" tells the page to start a new worker. Code can affect the next run only
    # through an import, or by being stopped half way.
    needs_new_worker = judge is not None and (judge.stopped_games > 0 or "import" in code)
    return json.dumps(answer | {"spoilsWorker": needs_new_worker})


def check_old_run(
    code: str, won: int, step_number: int, send_progress: Callable[[str], None]
) -> str:
    """Return whether the step "isDone" by a run that version 1 of the stored items recorded.

    That version kept only the number of wins. For a step with no aim, the wins do not show whether
    every game was played to its end, so the code is judged again.
    """
    step = STEPS[step_number - 1]
    if step.wins:
        return json.dumps({"isDone": step.is_enough(won)})
    return run(code, step_number, send_progress)
