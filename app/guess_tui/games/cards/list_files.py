"""Reads the five magicList files, and refuses any set that could name a wrong number.

Each file lists the 16 numbers of one card of the magic trick. The cards are worth 16, 8, 4, 2 and
1, and each holds the numbers from 1 to 31 that need its value in their sum.

People make these files by hand or with a spreadsheet, so the reader is lenient about their form:
docs/list-files.md says what it accepts. A cell is one piece of a line, between separators.
"""

import json
import re
import stat
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from guess_tui.engine.errors import InputError
from guess_tui.engine.language import tr
from guess_tui.engine.parsing import parse_number
from guess_tui.engine.span import Span
from guess_tui.games.cards.deck import CLASSIC_TOP, Card, Deck, binary_deck
from guess_tui.store import files

LIST_NUMBERS = range(1, 6)  # as in the names magicList1.txt to magicList5.txt
MAX_FILE_BYTES = 64 * 1024
ALLOWED_NUMBERS = Span(1, CLASSIC_TOP)
TRUE_CARDS = binary_deck(CLASSIC_TOP).cards
NUMBERS_PER_CARD = len(TRUE_CARDS[0].numbers)
LONGEST_CELL_SHOWN = 20  # characters, in a message
MAX_FAULTS_SHOWN = 3  # wrong numbers in a message, and as many missing ones

# How these files begin: a zip (.docx, .xlsx, .odt), an older Office file, RTF, and PDF.
DOCUMENT_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf", b"%PDF")

# Regular expressions. In them, [^\W\d_] means a letter of any alphabet.
LINE_END = r"\r*\n|[\r\x85\u2028\u2029]"
# From # or // to the end of the line; or a whole line of words that starts with ; or -- or %.
COMMENT = r"(#|//).*|^\s*(;|--|%)\s*[^\W\d].*"
SCIENTIFIC = r"\b\d(\.\d+)?[eE][+-]\d\d?\b"  # as in 1.6E+01, from a spreadsheet or NumPy
ZERO_DECIMALS = r"(?<=\d)[.,]0+(?!\d)"  # no card holds 0, so 16,0 can only be 16
# A run of anything but spaces, separators, quotation marks, brackets and invisible characters.
CELL = r"""[^\s,;|，、"'“”‘’=\[\](){}\x00\x1a\u200b\ufeff]+"""
WORD = r"[^\W\d_]{2}"  # two letters in a row


class ListedNumber(NamedTuple):
    """A number in a list file, and the line that it stands on, counted from 1."""

    number: int
    line: int


class ListError(Exception):
    """A list file cannot be used. The message names the file, the line and the cause."""


def create_list(number: int, folder: str | Path | None = None) -> list[int]:
    """Return the 16 numbers in magicList<number>.txt, in the file's order, or raise ListError.

    The file comes from `folder`, or else from the five that come with the game.
    """
    path = _find_file(number, folder)
    text = _decode(path, _read_bytes(path))
    listed = _parse_numbers(path, text)
    _check_is_a_card(path, listed)
    return [entry.number for entry in listed]


def _read_bytes(path: Path) -> bytes:
    """Return the file's content. Raise ListError if it is unreadable, or too large for a list."""
    try:
        # Checked first, since merely opening a named pipe would wait for ever.
        if not stat.S_ISREG(path.stat().st_mode):
            raise ListError(tr("{path} is not an ordinary file. A list is a text file.", path=path))
        with path.open("rb") as file:
            content = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise ListError(
            tr("{path} cannot be read: {cause}.", path=path, cause=files.describe_error(error))
        ) from error
    if len(content) > MAX_FILE_BYTES:
        raise ListError(
            tr("{path} is larger than 64 KiB. A list needs only 16 numbers.", path=path)
        )
    return content


def read_deck(folder: str | Path | None = None) -> Deck:
    """Return the five lists as a deck, or raise ListError.

    A card's value is its smallest number, whatever the name of its file.
    """
    cards = []
    list_number_by_value: dict[int, int] = {}
    for list_number in LIST_NUMBERS:
        numbers = create_list(list_number, folder)
        value = min(numbers)
        if value in list_number_by_value:
            first = _find_file(list_number_by_value[value], folder)
            second = _find_file(list_number, folder)
            raise ListError(
                tr(
                    "{first} and {second} in {folder} are the same card."
                    " The trick needs five different ones.",
                    first=first.name,
                    second=second.name,
                    folder=first.parent,
                )
            )
        list_number_by_value[value] = list_number
        cards.append(Card(mask=value, numbers=tuple(numbers)))
    return Deck(CLASSIC_TOP, tuple(cards))


def list_path(number: int, folder: Path) -> Path:
    """Return the path of a list's file in any letter case, or the usual path if there is none."""
    usual = folder / f"magicList{number}.txt"
    if files.exists(usual) or not folder.is_dir():
        return usual
    in_other_case = [path for path in folder.iterdir() if path.name.lower() == usual.name.lower()]
    return min(in_other_case, default=usual)  # min, so that the choice among several is repeatable


def _find_file(number: int, folder: str | Path | None) -> Path:
    """Return the path of a list's file. Raise ListError if the file or its folder is missing."""
    directory = files.bundled_folder("magic_lists") if folder is None else Path(folder)
    try:
        if not (files.exists(directory) and directory.is_dir()):
            raise ListError(
                tr(
                    "{path} is not a folder. Give the folder that has the five lists.",
                    path=directory,
                )
            )
        path = list_path(number, directory)
        if not files.exists(path):
            raise ListError(_missing_file_message(path, directory))
    except OSError as error:
        raise ListError(
            tr(
                "The folder {folder} cannot be read: {cause}.",
                folder=directory,
                cause=files.describe_error(error),
            )
        ) from error
    return path


def _missing_file_message(path: Path, folder: Path) -> str:
    """Say that a file is missing, and point to a wrongly named one if that is there instead."""
    message = tr("{name} is missing from the folder {folder}.", name=path.name, folder=folder)
    with_two_endings = folder / f"{path.name}.txt"  # Windows hides .txt, so people add it again
    if files.exists(with_two_endings):
        advice = tr("Rename {wrong} to {right}.", wrong=with_two_endings.name, right=path.name)
        return f"{message} {advice}"
    return message


def _decode(path: Path, content: bytes) -> str:
    """Return a file's bytes as text. Raise ListError if they are a document and not plain text."""
    if content.startswith(DOCUMENT_SIGNATURES):
        raise ListError(
            tr("{path} is a document or a spreadsheet. Save it as plain text.", path=path)
        )
    encoding = json.detect_encoding(content)  # tells UTF-8, UTF-16 and UTF-32 apart, in any text
    return content.decode(encoding, errors="replace")


def _parse_numbers(path: Path, text: str) -> list[ListedNumber]:
    """Return every number below the titles. Raise ListError for any other cell there."""
    lines = [_split_into_cells(line) for line in re.split(LINE_END, text)]
    title_count = _count_title_lines(lines)
    listed = []
    for line_number, cells in enumerate(lines[title_count:], start=title_count + 1):
        for cell in cells:
            listed.append(ListedNumber(_parse_cell(path, line_number, cell), line_number))
    return listed


def _parse_cell(path: Path, line_number: int, cell: str) -> int:
    """Return the number in a cell, or raise a ListError that says where the cell is."""
    try:
        return parse_number(cell, ALLOWED_NUMBERS)
    except InputError:
        raise ListError(
            tr(
                '{path}, line {line}: "{cell}" is not a whole number from 1 to 31.',
                path=path,
                line=line_number,
                cell=cell[:LONGEST_CELL_SHOWN],
            )
        ) from None


def _split_into_cells(line: str) -> list[str]:
    """Return a line's cells, without its comment or label, and with 1.6E+01 or 16.0 as 16."""
    line = re.sub(COMMENT, "", line)
    line = re.sub(SCIENTIFIC, lambda match: str(float(match.group())), line)
    line = re.sub(ZERO_DECIMALS, "", line)
    cells = re.findall(CELL, _without_label(line))
    # Bullets and ruled lines hold no letter or digit.
    return [cell for cell in cells if any(character.isalnum() for character in cell)]


def _without_label(line: str) -> str:
    """Turn "Card 1: 16, 17, 18" into " 16, 17, 18". Return a line that has no label unchanged.

    A label has words, and is followed by several cells that have none. So "Worth: 16" stays whole.
    """
    parts = re.split("[:=]", line, maxsplit=1)
    if len(parts) == 1:
        return line
    label, rest = parts
    label_has_words = re.search(WORD, label) is not None
    rest_is_a_list = re.search(WORD, rest) is None and len(re.findall(CELL, rest)) > 1
    return rest if label_has_words and rest_is_a_list else line


def _count_title_lines(lines: list[list[str]]) -> int:
    """Return how many lines at the top are titles or blank. Each line is given as its cells.

    "5 magic cards" can be a title, but "4,checked" is more likely a faulty line of the list. So a
    line that starts with a number is a title only if a whole card's numbers follow the titles.
    """
    titles = list(takewhile(_is_blank_or_has_words, lines))
    cells_below = sum(len(cells) for cells in lines[len(titles) :])
    if cells_below >= NUMBERS_PER_CARD:
        return len(titles)
    for index, cells in enumerate(titles):
        starts_with_a_number = bool(cells) and cells[0].isdecimal()
        if starts_with_a_number:
            return index
    return len(titles)


def _is_blank_or_has_words(cells: list[str]) -> bool:
    """Return whether a line could be a title. One letter among digits, as in `l6`, is no word."""
    return not cells or any(cell.isalpha() or re.search(WORD, cell) for cell in cells)


def _check_is_a_card(path: Path, listed: list[ListedNumber]) -> None:
    """Raise ListError unless the numbers are exactly those of one true card, in any order."""
    if not listed:
        raise ListError(tr("{path} has no numbers. A list needs 16 numbers.", path=path))
    numbers = {entry.number for entry in listed}
    closest = min(TRUE_CARDS, key=lambda card: len(numbers.symmetric_difference(card.numbers)))
    wrong = _describe_wrong_numbers(listed, closest)
    missing = [
        tr("{number} is missing", number=number)
        for number in closest.numbers
        if number not in numbers
    ]
    if not wrong and not missing:
        return
    causes = wrong[:MAX_FAULTS_SHOWN] + missing[:MAX_FAULTS_SHOWN]
    not_shown = len(wrong) + len(missing) - len(causes)
    if not_shown:
        causes.append(tr("and {count} more", count=not_shown))
    raise ListError(
        tr(
            "{path} is not a correct card. Compared with the card whose smallest number is"
            " {value}: {causes}.",
            path=path,
            value=closest.mask,
            causes=", ".join(causes),
        )
    )


def _describe_wrong_numbers(listed: list[ListedNumber], card: Card) -> list[str]:
    """Return a phrase for each listed number that is not on the card, or is repeated."""
    faults = []
    seen = set()
    for number, line in listed:
        if number not in card.numbers:
            faults.append(tr("{number} does not belong (line {line})", number=number, line=line))
        elif number in seen:
            faults.append(tr("{number} is repeated (line {line})", number=number, line=line))
        seen.add(number)
    return faults
