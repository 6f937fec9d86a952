"""Writes a turn as JSON, for the function `show` in assets/site/modules/plain.js.

A turn is one update of the plain page: what was said since the last one, and perhaps a question.
"""

import json
from collections.abc import Sequence
from typing import Any

from guess_tui.engine.language import tr
from guess_tui.engine.text import printable
from guess_tui.plain.conversation import Option, Question, StyledText, Table


def turn_json(
    parts: Sequence[str | Table], is_new_page: bool, question: dict[str, object] | None
) -> str:
    """Return the turn that shows these sentences, and the first table among them.

    `is_new_page` clears the log first. `question` comes from `question_fields`.
    """
    sentences = [part for part in parts if isinstance(part, str) and part]
    tables = [part for part in parts if isinstance(part, Table)]
    return json.dumps(
        {
            "isNewPage": is_new_page,
            "sentences": [_text_and_style(sentence) for sentence in sentences],
            "table": tables[0]._asdict() if tables else None,
            "question": question,
        }
    )


def question_fields(question: Question, buttons: Sequence[Option[Any]]) -> dict[str, object]:
    """Return a question and its buttons under the names that plain.js reads."""
    return {
        "text": question.text,
        # For each button: the answer that it sends, its label, and the small print under that.
        "options": [(button.typed, tr(button.label), tr(button.description)) for button in buttons],
        "takes": question.answer_kind,
        "standing": question.status,
        "send": tr("Answer"),  # the label of the button beside the answer field
    }


def _text_and_style(sentence: str) -> tuple[str, str]:
    """Return a sentence's text, and its CSS class or ""."""
    text = printable(sentence)
    if sentence[-1].isalnum():
        text += "."  # without a full stop, a screen reader would run on into the next sentence
    style = sentence.style if isinstance(sentence, StyledText) else ""
    return text, style
