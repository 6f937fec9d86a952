"""Reads the five magicList files, and refuses any set that could name a wrong number."""

import json
import re
import stat
from collections.abc import Iterator
from itertools import takewhile
from pathlib import Path

from guess_tui.engine.errors import InputError
from guess_tui.engine.language import tr
from guess_tui.engine.parsing import parse_number
from guess_tui.engine.span import Span
from guess_tui.games.cards.deck import CLASSIC_TOP, Card, Deck, binary_deck
from guess_tui.store import files

LIST_NUMBERS = range(1, 6)
LARGEST_FILE = 64 * 1024
ON_A_CARD = Span(1, CLASSIC_TOP)
TRUE_CARDS = binary_deck(CLASSIC_TOP).cards

LINE_END = r"\r*\n|[\r\x85\u2028\u2029]"
COMMENT = r"(#|//).*|^\s*(;|--|%)\s*[^\W\d].*"
SCIENTIFIC = r"\b\d(\.\d+)?[eE][+-]\d\d?\b"  # as in 1.6E+01, from a spreadsheet or NumPy
ZERO_DECIMALS = r"(?<=\d)[.,]0+(?!\d)"  # no card holds 0, so 16,0 can only be 16
CELL = r"""[^\s,;|，、"'“”‘’=\[\](){}\x00\x1a\u200b\ufeff]+"""
WORD = r"[^\W\d_]{2}"


class ListError(Exception):
    """A list file cannot be used. The message names the file, the line and the cause."""


def create_list(number: int, folder: str | Path | None = None) -> list[int]:
    """The 16 numbers in magicList<number>.txt, in the file's order.

    The file comes from `folder`, or else from the five that come with the game.
    """
    path = _find(number, folder)
    try:
        # Checked first, since merely opening a named pipe would wait for ever.
        if not stat.S_ISREG(path.stat().st_mode):
            raise ListError(tr("{path} is not a regular file.", path=path))
        with path.open("rb") as file:
            content = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise ListError(
            tr("{path} cannot be read: {cause}.", path=path, cause=files.cause(error))
        ) from error
    if len(content) > LARGEST_FILE:
        raise ListError(
            tr("{path} is larger than 64 KiB. A list holds just 16 numbers.", path=path)
        )
    return _checked(path, list(_numbers(path, _decoded(path, content))))


def read_deck(folder: str | Path | None = None) -> Deck:
    """The five lists as a deck. A card's value comes from what it holds, not from its name."""
    cards: list[Card] = []
    for number in LIST_NUMBERS:
        numbers = create_list(number, folder)
        card = Card(min(numbers), tuple(numbers))
        for earlier_number, earlier in enumerate(cards, start=1):
            if earlier.mask == card.mask:
                first, second = _find(earlier_number, folder), _find(number, folder)
                raise ListError(
                    tr(
                        "{first} and {second} in {folder} are the same card."
                        " The trick needs five different ones.",
                        first=first.name,
                        second=second.name,
                        folder=first.parent,
                    )
                )
        cards.append(card)
    return Deck(CLASSIC_TOP, tuple(cards))


def list_path(number: int, folder: Path) -> Path:
    """The list's file in the folder, in whatever letter case; or else where it would go."""
    usual = folder / f"magicList{number}.txt"
    if files.exists(usual) or not folder.is_dir():
        return usual
    alike = (path for path in folder.iterdir() if path.name.lower() == usual.name.lower())
    return min(alike, default=usual)


def _find(number: int, folder: str | Path | None) -> Path:
    home = files.bundled("magic_lists") if folder is None else Path(folder)
    try:
        if not (files.exists(home) and home.is_dir()):
            raise ListError(
                tr("{path} is not a folder. Name the folder that holds the five lists.", path=home)
            )
        path = list_path(number, home)
        if not files.exists(path):
            doubled = home / f"{path.name}.txt"  # Windows hides the ending, so people add it again
            said = [tr("{name} is missing from the folder {folder}.", name=path.name, folder=home)]
            said += [tr("Rename {name}.", name=doubled.name)] * files.exists(doubled)
            raise ListError(" ".join(said))
    except OSError as error:
        raise ListError(
            tr(
                "The folder {folder} cannot be read: {cause}.",
                folder=home,
                cause=files.cause(error),
            )
        ) from error
    return path


def _decoded(path: Path, content: bytes) -> str:
    if content.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf", b"%PDF")):
        raise ListError(
            tr("{path} is a document or a spreadsheet. Save it as plain text.", path=path)
        )
    return content.decode(json.detect_encoding(content), errors="replace")


def _numbers(path: Path, text: str) -> Iterator[tuple[int, int]]:
    """Each number in the text, with the line that it stands on."""
    lines = [_cells(line) for line in re.split(LINE_END, text)]
    for line_number, cells in list(enumerate(lines, start=1))[_title_lines(lines) :]:
        for cell in cells:
            try:
                yield parse_number(cell, ON_A_CARD), line_number
            except InputError:
                raise ListError(
                    tr(
                        '{path}, line {line}: "{cell}" is not a whole number from 1 to 31.',
                        path=path,
                        line=line_number,
                        cell=cell[:20],
                    )
                ) from None


def _cells(line: str) -> list[str]:
    line = re.sub(SCIENTIFIC, lambda cell: str(float(cell[0])), re.sub(COMMENT, "", line))
    line = re.sub(ZERO_DECIMALS, "", line)
    label, *rest = re.split("[:=]", line, maxsplit=1)
    is_labelled = rest and re.search(WORD, label) and not re.search(WORD, rest[0])
    if is_labelled and len(re.findall(CELL, rest[0])) > 1:
        line = rest[0]  # as in "Card 1: 16, 17, 18"
    # Bullets and ruled lines hold no letter or digit.
    return [cell for cell in re.findall(CELL, line) if any(map(str.isalnum, cell))]


def _title_lines(lines: list[list[str]]) -> int:
    """How many lines come before the list."""
    titles = list(takewhile(lambda cells: not cells or _has_words(cells), lines))
    if sum(map(len, lines[len(titles) :])) >= len(TRUE_CARDS[0].numbers):
        return len(titles)
    # "5 magic cards" can be a title, but above a list that is short, "4,checked" is part of it.
    return len(list(takewhile(lambda cells: not (cells and cells[0].isdecimal()), titles)))


def _has_words(cells: list[str]) -> bool:
    """Words make a title. A single letter among digits, as in `l6`, is a typing slip."""
    return any(cell.isalpha() or re.search(WORD, cell) for cell in cells)


def _checked(path: Path, found: list[tuple[int, int]]) -> list[int]:
    """The numbers, if they are exactly one of the five cards."""
    numbers = [number for number, _ in found]
    if not numbers:
        raise ListError(tr("{path} holds no numbers. A list needs 16.", path=path))
    meant = min(TRUE_CARDS, key=lambda card: len(set(card.numbers) ^ set(numbers)))
    faults = []
    seen = set()
    for number, line in found:
        if number not in meant.numbers:
            faults.append(tr("{number} does not belong (line {line})", number=number, line=line))
        elif number in seen:
            faults.append(tr("{number} is repeated (line {line})", number=number, line=line))
        seen.add(number)
    missing = [tr("{number} is missing", number=n) for n in meant.numbers if n not in seen]
    if faults or missing:
        told = faults[:3] + missing[:3]
        untold = len(faults) + len(missing) - len(told)
        causes = ", ".join(told + [tr("and {count} more", count=untold)] * bool(untold))
        raise ListError(
            tr(
                "{path} is not quite the card worth {value}: {causes}.",
                path=path,
                value=meant.mask,
                causes=causes,
            )
        )
    return numbers
