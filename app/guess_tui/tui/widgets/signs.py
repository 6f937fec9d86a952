"""The coloured signs that stand beside words, for players who cannot read the words."""

from textual.content import Content

from guess_tui.engine.span import Answer
from guess_tui.games.calendar import DayStatus
from guess_tui.tui.widgets.rows import StyledText

TICK = StyledText("✓", "$success")
CROSS = StyledText("✗", "$error")

ANSWER_SIGNS = {  # an arrow points to where the secret is
    Answer.TOO_LOW: StyledText("▲", "$primary"),
    Answer.TOO_HIGH: StyledText("▼", "$accent"),
    Answer.CORRECT: TICK,
}
DAY_SIGNS = {
    DayStatus.UNTRIED: StyledText("·", "$muted"),
    DayStatus.BEGUN: StyledText("…", "bold $primary"),
    DayStatus.LOST: CROSS,
    DayStatus.SOLVED: StyledText("✓", "bold $success"),
}


def with_sign(sign: StyledText, text: str) -> Content:
    """Return the text after the sign, with both in the sign's style."""
    return Content.styled(f"{sign.text} {text}", sign.style)


def error_text(message: str) -> StyledText:
    """Return the message after a cross, in the colour of errors. An empty message stays empty."""
    text = f"{CROSS.text} {message}" if message else ""
    return StyledText(text, CROSS.style)
