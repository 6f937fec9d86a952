"""Runs inside Pyodide, and packs the Python code as bytecode, which starts several times sooner.

library.zip is the standard library, and textual.zip what the full screen needs besides. Both are
imported from as they are.
game.zip is unpacked by the page, since the game reads its stylesheets and lists as files.
"""

import importlib
import py_compile
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from pathlib import Path
from zipfile import ZipFile, ZipInfo

WORK = Path("/work")
LIBRARIES, GAME = WORK / "libraries", WORK / "game"
STANDARD = Path(f"/lib/python{sysconfig.get_config_var('py_version_nodot')}.zip")

Entry = tuple[str, bytes]


def import_the_game() -> None:
    """This shows which standard modules the game uses, and that no library is missing."""
    sys.dont_write_bytecode = True
    sys.path += [str(LIBRARIES), str(GAME)]
    for front_end in ("browser", "tui", "plain"):
        for path in sorted((GAME / "guess_tui" / front_end).rglob("[!_]*.py")):
            importlib.import_module(".".join(path.relative_to(GAME).with_suffix("").parts))


def standard_library() -> Iterator[Entry]:
    """What the game does not import stays as source, which is smaller."""
    used = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
    with ZipFile(STANDARD) as archive:
        for name in archive.namelist():
            content = archive.read(name)
            yield compiled(name, content) if f"{STANDARD}/{name}" in used else (name, content)


def contents(folder: Path, pattern: str) -> Iterator[Entry]:
    for path in sorted(folder.rglob(pattern)):
        if path.is_file():
            name, content = path.relative_to(folder).as_posix(), path.read_bytes()
            yield compiled(name, content) if path.suffix == ".py" else (name, content)


def compiled(name: str, source: bytes) -> Entry:
    Path("source").write_bytes(source)
    py_compile.compile(
        "source",
        "bytecode",
        dfile=name,
        doraise=True,
        optimize=0 if "pyodide" in name else 2,  # no docstrings, but Pyodide reads its own
        invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
    )
    return f"{name}c", Path("bytecode").read_bytes()


def write(name: str, entries: Iterable[Entry]) -> None:
    # Not compressed: the build compresses the whole, and the browser undoes that far faster.
    with ZipFile(WORK / name, "w") as archive:
        for path, content in entries:
            archive.writestr(ZipInfo(path), content)  # with no date, so that builds are repeatable


import_the_game()
write("library.zip", standard_library())
write("textual.zip", contents(LIBRARIES, "*.py"))
write("game.zip", contents(GAME, "*"))
