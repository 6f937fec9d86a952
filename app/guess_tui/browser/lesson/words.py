"""The lesson's fixed words: its labels, its messages and its steps. None depends on a learner."""

from typing import Any

from guess_tui.bot.steps import STEPS, Step, starter
from guess_tui.engine.language import tr, translatable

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


def fixed_words() -> dict[str, Any]:
    """Return all that the page can show before a run, in the current language, ready for JSON."""
    return {
        "words": {name: tr(sentence) for name, sentence in WORDS.items()},
        "steps": [_words_of(step) for step in STEPS],
        "starter": starter(),
    }


def _words_of(step: Step) -> dict[str, object]:
    return {
        "number": step.number,
        "title": tr(step.title),
        "heading": step.heading(),
        "paragraphs": step.paragraphs(),
        "ending": step.ending(),
        "wins": step.wins,
        # The page fills in {won}.
        "result": tr("Wins {won} of {all}.", won="{won}", all=step.start.possible.size),
    }
