"""Writes and reads the exported file, in which games move to another device.

It is JSON, with one game on each line. docs/saving.md describes the format.

Each game has the key that it is saved under, its mode (a name such as "hard"), its setup (what was
fixed before the first move), its moves, and its skill (how good its guesses were, from 0 to 1).
"""

import json
from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime
from typing import Any

from guess_tui.engine.errors import InputError
from guess_tui.engine.game import Game
from guess_tui.engine.language import format_count, tr
from guess_tui.games import catalogue
from guess_tui.store import rows
from guess_tui.store.files import read_json
from guess_tui.store.rows import GameRow

FileGame = dict[str, Any]  # one game, as the file has it

FORMAT = "guess-tui games"
VERSION = 1
REQUIRED_FIELDS = {"key", "mode", "setup", "moves"}
MAX_BYTES = 64_000_000
SIZE_LIMIT_TEXT = f"{MAX_BYTES // 1_000_000} MB"
MAX_KEY_LENGTH = 200


def to_lines(stored_rows: Iterable[GameRow]) -> list[str]:
    """Return a line of JSON for each game. Skip a row that is too damaged to be written so."""
    lines = []
    for row in stored_rows:
        with suppress(Exception):  # a damaged value may be of any type
            file_game = {
                "key": row["key"],
                "mode": row["mode"],
                "played_at": row["played_at"],
                "skill": row["skill"],
                "setup": read_json(row["setup"]),
                "moves": read_json(row["moves"]),
            }
            lines.append(json.dumps(file_game, allow_nan=False))
    return lines


def join_lines(lines: Iterable[str]) -> bytes:
    """Return the content of a whole file, with these lines from `to_lines` as its games."""
    games = ",".join(f"\n{line}" for line in lines)
    return f'{{"format": "{FORMAT}", "version": {VERSION}, "games": [{games}\n]}}\n'.encode()


def read(content: bytes) -> list[FileGame]:
    """Return a file's games, not yet replayed. If it is no export, raise InputError to say why."""
    document = _parse_json(content)
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise _not_an_export_error()
    version = document.get("version")
    games = document.get("games")
    if isinstance(version, int) and version > VERSION:
        raise InputError(
            tr(
                "The file is from a newer guess-tui. Update guess-tui on this device, then try"
                " again."
            )
        )
    if version != VERSION or not isinstance(games, list):
        raise InputError(tr("The file's version number or its list of games is missing or wrong."))
    for place, file_game in enumerate(games, start=1):
        is_complete = isinstance(file_game, dict) and REQUIRED_FIELDS.issubset(file_game)
        if not is_complete:
            raise InputError(
                tr(
                    'Game {place} in the file is not complete. Each game needs "key", "mode",'
                    ' "setup" and "moves".',
                    place=format_count(place),
                )
            )
    return games


def to_checked_row(file_game: FileGame) -> GameRow | None:
    """Replay a game of the file, and return the row to store. Return None if it is not valid."""
    setup = json.dumps(file_game["setup"])
    moves = json.dumps(file_game["moves"])
    game = rows.replay(catalogue.restore, file_game["mode"], setup, moves)
    if game is None or not _is_valid_key(file_game["key"], game):
        return None

    row = rows.to_row(file_game["key"], game)
    # Keep the skill as it was judged when the game was played, so the statistics stay the same.
    skill = file_game.get("skill")
    if isinstance(skill, int | float) and 0 <= skill <= 1:
        row["skill"] = skill
    with suppress(TypeError, ValueError):  # with no readable time, the row keeps the present one
        row["played_at"] = datetime.fromisoformat(file_game.get("played_at", "")).isoformat()
    return row


def _is_valid_key(key: object, game: Game) -> bool:
    """Return whether this game could have been saved under this key."""
    if not isinstance(key, str) or not key.isprintable() or len(key) > MAX_KEY_LENGTH:
        return False
    if game.key:
        # A puzzle of the day has a fixed key, to which a second copy adds "~2".
        return key.startswith(game.key)
    is_from_first_release = key.isalnum()  # its random keys have no mode in front
    return key.startswith(f"{game.mode}-") or is_from_first_release


def _parse_json(content: bytes) -> object:
    """Return the value that the file holds, or raise InputError to say why it cannot be read."""
    if len(content) > MAX_BYTES:
        raise InputError(tr("The file is too large: it is over {limit}.", limit=SIZE_LIMIT_TEXT))
    try:
        text = content.decode(json.detect_encoding(content)).rstrip()
        if text:
            return read_json(text)
        cause = tr("The file is empty.")
    except UnicodeDecodeError:
        cause = tr(
            "The file is not UTF-8 text. If you saved it from a text editor, save it again"
            " and choose the encoding UTF-8."
        )
    except RecursionError:
        cause = tr("The file cannot be read: it has too many lists inside other lists.")
    except MemoryError:
        cause = tr("The file has too many parts to be read.")
    except json.JSONDecodeError as error:
        starts_like_an_export = text.lstrip().startswith("{")
        if not starts_like_an_export:
            raise _not_an_export_error() from None
        cause = tr(
            "The file is incomplete or damaged, at line {line}.", line=format_count(error.lineno)
        )
    except ValueError:  # Python refuses a number with thousands of digits
        raise _not_an_export_error() from None
    raise InputError(cause)


def _not_an_export_error() -> InputError:
    return InputError(tr("The file is not a copy of games that guess-tui saved."))
