"""The sign and the colour of each answer and each day, for those who cannot read the word."""

from textual.content import Content

from guess_tui.engine.span import Answer
from guess_tui.games.days import Standing

SIGNS = {
    Answer.HIGHER: ("▲", "$primary"),
    Answer.LOWER: ("▼", "$accent"),
    Answer.CORRECT: ("✓", "$success"),
}
STANDINGS = {
    Standing.UNTRIED: ("·", "$muted"),
    Standing.BEGUN: ("…", "bold $primary"),
    Standing.LOST: ("✗", "$error"),
    Standing.SOLVED: ("✓", "bold $success"),
}
YES, NO = SIGNS[Answer.CORRECT], ("✗", "$error")


def signed(sign: tuple[str, str], text: str) -> Content:
    return Content.styled(f"{sign[0]} {text}", sign[1])


def complaint(text: str) -> tuple[str, str]:
    return f"{NO[0]} {text}" if text else "", NO[1]
