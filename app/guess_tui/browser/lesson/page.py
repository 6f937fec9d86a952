"""What the lesson's web worker runs. The page asks these functions, and gets JSON."""

import gc
import json
import sys
import time
from collections.abc import Callable
from math import inf
from pathlib import Path
from traceback import walk_stack
from types import CodeType, FrameType
from typing import Any
from urllib.parse import parse_qsl

from guess_tui.bot import program
from guess_tui.bot.faults import Fault, Unusable
from guess_tui.bot.judge import Judge, Result
from guess_tui.bot.report import Line, Report, judged, story, told
from guess_tui.bot.runner import SECONDS_A_FILE, SECONDS_A_GUESS, Frames, Reply, Runner
from guess_tui.bot.steps import STEPS, starter
from guess_tui.browser import links
from guess_tui.cli.parser import parse_step
from guess_tui.engine.errors import InputError
from guess_tui.engine.language import plural, tr, translatable
from guess_tui.engine.progress import collect_with_progress
from guess_tui.engine.text import printable
from guess_tui.session import languages

FILE = "mybot.py"
PULSE, PATIENCE = 0.25, 5  # seconds between two signs of life, and until the page gives up on one
DEEPEST = 250  # calls. A worker's stack is small, and a browser's own overflow has no line to show.
WORDS = {
    "lesson": translatable("Write a bot"),
    "steps": translatable("Steps"),
    "done": translatable("done"),
    "editor": translatable("Your bot"),
    "keys": translatable(
        "Ctrl+Enter runs it. Tab indents. To leave the box, press Esc and then Tab."
    ),
    "run": translatable("Run"),
    "stop": translatable("Stop"),
    "undo": translatable("Undo"),
    "save": translatable("Save as mybot.py"),
    "open": translatable("Open a file"),
    "copy": translatable("Copy my work"),
    "again": translatable("Start again"),
    "sure": translatable("Start the whole lesson again? Your code and your ticks will be deleted."),
    "report": translatable("Report"),
    "not_run": translatable("Press Run, and your bot plays one game for each secret."),
    "running": translatable("Running…"),
    "stopped": translatable("You stopped it. Your code is as it was."),
    "stuck": translatable("One guess, or the file itself, took too long, so it was stopped."),
    "gone": translatable("Python itself stopped while it ran your file."),
    "board": translatable("Choose a secret to see its game."),
    "next": translatable("Next step"),
    "opened": translatable("The file is open. Undo brings back what was here."),
    "copied": translatable("Your work is copied. Paste it where you hand it in."),
    "not_copied": translatable("The browser would not copy it. Select it below, and copy that."),
    "no_work": translatable("There is nothing to copy yet. Run your bot first."),
    "not_kept": translatable(
        "This browser is not keeping your work. Save it as a file before you leave."
    ),
    "not_tried": translatable("No result yet."),
    "is_done": translatable("Done."),
    "is_not_done": translatable("Not done yet."),
}


def opening(link: str, language: str) -> str:
    """All that the page shows before a run. Each new worker is asked this first."""
    languages.use(language)
    number, notice = None, ""
    try:
        links.parts_of(link)
    except InputError as refusal:
        notice = str(refusal)
    try:
        if (typed := dict(parse_qsl(link)).get("step")) is not None:
            number = parse_step(typed)
    except InputError as refusal:
        notice = tr("The link names no step of the lesson. {why}", why=refusal)
    steps = [
        {
            "number": step.number,
            "title": tr(step.title),
            "heading": step.heading(),
            "paragraphs": step.paragraphs(),
            "ending": step.ending(),
            "wins": step.wins,
            "result": tr("Wins {won} of {all}.", won="{won}", all=step.start.possible.size),
        }
        for step in STEPS
    ]
    return json.dumps(
        {
            "words": {name: tr(sentence) for name, sentence in WORDS.items()},
            "steps": steps,
            "number": number,
            "notice": notice,
            "starter": starter(),
            "file": FILE,
            "mostBytes": program.MOST_BYTES,
            "patience": PATIENCE,
        }
    )


def opened(name: str, content: Any) -> str:
    if content is None:
        return json.dumps({"notice": tr("The browser could not read {file}.", file=name)})
    try:
        return json.dumps({"code": program.text_of(content.to_bytes(), name)})
    except InputError as refusal:
        return json.dumps({"notice": str(refusal)})


def run(code: str, number: int, tell: Callable[[str], None]) -> str:
    """`tell` is given the progress, or nothing as a mere sign of life."""
    start, judge = STEPS[number - 1].start, None
    try:
        learners = program.parse(program.text_of(code.encode(errors="replace"), FILE), Path(FILE))
        judge = Judge(learners, start, lambda compiled: Timed(compiled, tell))
        results: list[Result] = []
        for done in collect_with_progress(judge.results(), results, PULSE):
            tell(judged(done, start))
        shown = _shown(Report(learners, start, results))
    except InputError as refusal:
        shown = _only(Fault("refused", str(refusal)))
    except Unusable as unusable:
        shown = _only(unusable.fault)
    # Only through an import, or by being stopped, can code leave its mark on the next run.
    return json.dumps(shown | {"spoilsWorker": bool(judge and (judge.stops or "import" in code))})


def _only(fault: Fault) -> dict[str, object]:
    return {"faults": _plain(*told(fault)), "line": fault.place and fault.place.line}


def _shown(report: Report) -> dict[str, object]:
    games = {result.secret: _game(result) for result in report.results}
    for secret in report.not_played:
        games[secret] = {"title": tr("Secret {secret}: not played", secret=secret)}
    places = [fault.place for fault, _ in report.losses if fault.place]
    return {
        "heading": report.heading(),
        "won": len(report.wins),
        "verdict": _plain(*report.verdict()),
        "faults": _plain(*report.faults()),
        "line": places[0].line if places else None,
        "board": [{"secret": at, "mark": mark, **games[at]} for at, mark in report.marks().items()],
        "legend": report.legend(),
        "simplest": report.simplest_loss and report.simplest_loss.secret,
    }


def _game(result: Result) -> dict[str, object]:
    secret, game, fault, _ = result
    if fault:
        title = tr("Secret {secret}: lost", secret=secret)
    else:
        title = plural(
            "Secret {secret}: won in {count} guess",
            "Secret {secret}: won in {count} guesses",
            len(game.turns),
            secret=secret,
        )
    lines = _plain(*story(result), *([Line(fault.headline, "bad")] if fault else []))
    return {"title": title, "isWon": not fault, "guesses": game.guesses, "story": lines}


def _plain(*lines: Line) -> list[Line]:
    texts = ((text.strip(" "), role) for text, role in lines if text)
    return [Line(text if text.isprintable() else printable(text), role) for text, role in texts]


class TimeIsUp(BaseException):
    pass


class Timed(Runner):
    """The page's runner. A worker has no second thread, so the learner's code minds the clock.

    Python reports each of its calls and each turn of its loops. What is stuck anywhere else gives
    no sign of life, and then the page ends the whole worker.
    """

    def __init__(self, code: CodeType, tell: Callable[[str], None]) -> None:
        super().__init__(code, is_memory_limited=True)
        self.tell, self.told_at, self.deadline = tell, 0.0, inf
        self.late: Reply | None = None
        sys.setrecursionlimit(DEEPEST)
        self.watch = watch = vars(sys)["monitoring"]  # new in Python 3.12
        self.tool, events = watch.DEBUGGER_ID, watch.events
        watch.use_tool_id(self.tool, __name__)
        for event in (events.PY_START, events.JUMP, events.LINE):
            watch.register_callback(self.tool, event, self.mind_the_clock)
        watch.set_events(self.tool, events.PY_START | events.JUMP)

    def run_file(self, offered: list[str]) -> Reply:
        self.allow(SECONDS_A_FILE)
        return self.in_time(super().run_file(offered))

    def guess(self, facts: dict[str, Any]) -> Reply:
        self.allow(SECONDS_A_GUESS)
        return self.in_time(super().guess(facts))

    def end(self) -> None:
        self.watch.set_events(self.tool, 0)
        self.watch.free_tool_id(self.tool)
        vars(self.module).clear()  # which may hold all the memory that there is
        self.forget()
        gc.collect()

    def own(self, frames: Frames) -> list[tuple[FrameType, int]]:
        """A call that was stopped as it began has only its def to show. Its caller has more."""
        own = super().own(frames)
        return own[1:] if own[1:] and own[0][1] == own[0][0].f_code.co_firstlineno else own

    def allow(self, seconds: float) -> None:
        if (now := time.monotonic()) > self.told_at + PULSE:
            self.tell("")
            self.told_at = now
        self.deadline = now + seconds

    def in_time(self, reply: Reply) -> Reply:
        is_late, self.deadline = time.monotonic() > self.deadline, inf
        if is_late and not reply.is_last:
            return self.late or Reply("slow", printed=reply.printed, is_last=True)
        return reply

    def mind_the_clock(self, code: CodeType, *place: int) -> object:
        if code.co_filename != self.code.co_filename:
            return self.watch.DISABLE
        if time.monotonic() > self.deadline:
            self.late = self.late or self.overrun(walk_stack(sys._getframe(1)))
            # From now on every line raises it, so that no `except` can keep the code going.
            self.watch.set_events(self.tool, self.watch.events.LINE | self.watch.events.JUMP)
            raise TimeIsUp
        return None
