"""The numbers that are still possible, drawn in ASCII."""

from guess_tui.core.span import Span
from guess_tui.wording.guessing import numbers_left
from guess_tui.wording.review import stretch
from guess_tui.wording.text import from_to


def bar(part: Span, whole: Span, width: int) -> str:
    filled = stretch(part, whole, width)
    return "[" + "".join("#" if cell in filled else "." for cell in range(width)) + "]"


def number_line(possible: Span, whole: Span, *remarks: str) -> list[str]:
    return [
        f"{whole.low} {bar(possible, whole, width=50)} {whole.high}",
        ", ".join([f"{numbers_left(possible)} ({from_to(possible)})", *remarks]),
    ]
