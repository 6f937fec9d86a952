"""The file in which games move to another device. docs/saving.md describes the format."""

import json
from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime
from typing import Any

from guess_tui.engine.errors import InputError
from guess_tui.engine.language import format_count, tr
from guess_tui.games import catalogue
from guess_tui.store.files import read_json
from guess_tui.store.rows import GameRow, replay, to_row

FileGame = dict[str, Any]  # one game, as the file has it

FORMAT, VERSION = "guess-tui games", 1
NEEDED = {"key", "mode", "setup", "moves"}
MOST_BYTES, LIMIT = 64_000_000, "64 MB"
LONGEST_KEY = 200


def lines_for(rows: Iterable[GameRow]) -> list[str]:
    """Passes over a row that is too damaged to be written as JSON."""
    lines = []
    for row in rows:
        with suppress(Exception):
            entry = {name: row[name] for name in ("key", "mode", "played_at", "skill")}
            entry |= {name: read_json(row[name]) for name in ("setup", "moves")}
            lines.append(json.dumps(entry, allow_nan=False))
    return lines


def write(lines: Iterable[str]) -> bytes:
    games = ",".join(f"\n{line}" for line in lines)
    return f'{{"format": "{FORMAT}", "version": {VERSION}, "games": [{games}\n]}}\n'.encode()


def read(content: bytes) -> list[FileGame]:
    """The games, as yet unchecked, or an InputError that gives the cause."""
    whole = _parse(content)
    if not isinstance(whole, dict) or whole.get("format") != FORMAT:
        raise InputError(tr("The file is not a copy of guess-tui's games."))
    version, games = whole.get("version"), whole.get("games")
    if isinstance(version, int) and version > VERSION:
        raise InputError(tr("The file is from a newer guess-tui. Update this one first."))
    if version != VERSION or not isinstance(games, list):
        raise InputError(tr("The file lacks its version or its list of games."))
    for place, entry in enumerate(games, start=1):
        if not isinstance(entry, dict) or not entry.keys() >= NEEDED:
            raise InputError(
                tr("Its game {place} lacks a key, mode, setup or moves.", place=format_count(place))
            )
    return games


def checked(entry: FileGame) -> GameRow | None:
    """The row for this game, if it can be played again just so."""
    setup, moves = json.dumps(entry["setup"]), json.dumps(entry["moves"])
    key, skill = entry["key"], entry.get("skill")
    game = replay(catalogue.restore, entry["mode"], setup, moves)
    if not (game and isinstance(key, str) and key.isprintable() and len(key) <= LONGEST_KEY):
        return None
    # The first release's random keys have no mode in front.
    if not (key.startswith(game.key or f"{game.mode}-") or (key.isalnum() and not game.key)):
        return None
    row = to_row(key, game)
    if isinstance(skill, int | float) and 0 <= skill <= 1:
        row["skill"] = skill  # as it was judged then, so that the statistics stay the same
    with suppress(TypeError, ValueError):
        row["played_at"] = datetime.fromisoformat(entry.get("played_at", "")).isoformat()
    return row


def _parse(content: bytes) -> object:
    """None if it is not JSON at all."""
    if len(content) > MOST_BYTES:
        raise InputError(tr("The file is over {limit}.", limit=LIMIT))
    try:
        text = content.decode(json.detect_encoding(content)).rstrip()
        if text:
            return read_json(text)
        cause = tr("The file is empty.")
    except UnicodeDecodeError:
        cause = tr("The file is not UTF-8 text. If an editor saved it, save it again as UTF-8.")
    except RecursionError:
        cause = tr("The file is nested too deep.")
    except MemoryError:
        cause = tr("The file has too many parts to be read.")
    except json.JSONDecodeError as error:
        if not text.lstrip().startswith("{"):
            return None
        cause = tr(
            "The file is cut short or damaged, at line {line}.", line=format_count(error.lineno)
        )
    except ValueError:  # a number with thousands of digits
        return None
    raise InputError(cause)
