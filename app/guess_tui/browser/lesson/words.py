"""The lesson's fixed words: its labels, its messages and its steps.

None depends on a learner, so the site's build writes them out, and the page can show them before
Python arrives. See app/site/lesson.py.
"""

from string import Formatter
from typing import Any

from guess_tui.bot.steps import STEPS, Step, starter
from guess_tui.engine.language import tr, translatable

# The page fills in any {placeholder}.
WORDS = {
    "lesson": translatable("Write a bot"),
    "steps": translatable("Steps"),
    "done": translatable("done"),
    "next": translatable("Next step"),
    # The editor
    "editor": translatable("Your bot"),
    "keys": translatable(
        "Ctrl+Enter runs. Ctrl+S saves. Tab indents. To leave the box, press Esc and then Tab."
    ),
    "inherited": translatable(
        "This step starts with a copy of your code from step {number}. Each step keeps its own"
        " code."
    ),
    "take_code": translatable("Use my code from step {number}"),
    "code_taken": translatable("This is your code from step {number}. To go back, press Undo."),
    "run": translatable("Run"),
    "stop": translatable("Stop"),
    "undo": translatable("Undo"),
    # While Python loads
    "python_loading": translatable("Python is loading. You can read and type while you wait."),
    "run_waits": translatable("Your bot will run when Python is ready."),
    "tool_waits": translatable("Please wait. This will happen when Python is ready."),
    "not_downloaded": translatable(
        "Python could not be downloaded. Check the connection, then try again."
    ),
    "not_started": translatable("Python could not start."),
    "no_python": translatable("That did not work, because Python is not ready. Please try again."),
    # The report
    "report": translatable("Report"),
    "not_run": translatable("Press Run, and your bot plays one game for each secret."),
    "running": translatable("Running…"),
    "stopped": translatable("You stopped it. Your code has not changed."),
    "stuck": translatable(
        "Your code took too long, so it was stopped. Look for a very long loop or calculation."
    ),
    "gone": translatable(
        "Python stopped while it ran your code, and gave no reason. Undo your last change, and"
        " try again."
    ),
    "board": translatable("Choose a secret to see its game."),
    "last_run": translatable("Your last run: {result}"),
    "last_code": translatable("The code of that run"),
    "could_not_play": translatable("The bot could not play."),
    "finished": translatable("You have finished this step. {result}"),
    "finished_code": translatable("The code that finished this step"),
    # Saving and opening
    "save": translatable("Save my work"),
    "save_code": translatable("Save as mybot.py"),
    "open": translatable("Open a file"),
    "saved": translatable("Look for {file} in your downloads."),
    "saved_in_frame": translatable(
        "Look for {file} in your downloads. If it is not there, press Copy my work, and ask the"
        " owner of this page to allow downloads."
    ),
    "opened_code": translatable("The code from {file} is in this step. To go back, press Undo."),
    "opened_work": translatable("Your work from {file} is open."),
    "refused": translatable("{why} Your work here has not changed."),
    "failed": translatable("That did not work. Please try again."),
    "sure_to_open": translatable(
        "Open the work in {file}? It will replace the code and the results of every step here."
    ),
    "replace_work": translatable("Replace my work"),
    "keep_work": translatable("Keep my work"),
    "not_kept": translatable(
        "This browser is not keeping your work. Save it as a file before you leave."
    ),
    "again": translatable("Start again"),
    "sure_to_delete": translatable(
        "Start the whole lesson again? Your code, your results and your name will be deleted from"
        " this browser."
    ),
    "delete_work": translatable("Delete my work"),
    # Handing in
    "name": translatable("Name (optional)"),
    "name_line": translatable("Name: {name}"),
    "date_line": translatable("Date: {date}"),
    "copy": translatable("Copy my work"),
    "copied": translatable("Your work is copied. Paste it where your teacher wants it."),
    "not_copied": translatable("The browser would not copy it. Select it below, and copy that."),
    "print": translatable("Print my work"),
    "not_printed": translatable("If nothing opened, press Copy my work, and print that copy."),
    "no_work": translatable("You have no results yet. Run your bot first."),
    "not_tried": translatable("No result yet."),
    "is_done": translatable("Done."),
    "is_not_done": translatable("Not done yet."),
}


def fixed_words() -> dict[str, Any]:
    """Return all that the page can show before a run, in the current language, ready for JSON."""
    return {
        "words": {name: _keeping_placeholders(sentence) for name, sentence in WORDS.items()},
        "steps": [_words_of(step) for step in STEPS],
        "starter": starter(),  # the code that the editor begins with
    }


def result_sentence(step: Step, won: int | str) -> str:
    return tr("Wins {won} of {all}.", won=won, all=step.start.possible.size)


def _keeping_placeholders(sentence: str) -> str:
    """Translate the sentence, and leave each {placeholder} in it for the page to fill in."""
    names = [name for _, name, _, _ in Formatter().parse(sentence) if name]
    return tr(sentence, **{name: f"{{{name}}}" for name in names})


def _words_of(step: Step) -> dict[str, object]:
    return {
        "number": step.number,
        "title": tr(step.title),
        "heading": step.heading(),
        "paragraphs": step.paragraphs(),
        "result": result_sentence(step, won="{won}"),  # the page fills in the number
    }
