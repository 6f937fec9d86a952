"""Packs the site's Python code into zip archives. pack.mjs runs this script inside Pyodide.

Code is packed as bytecode, which starts several times sooner than source. Only Pyodide's own
Python can compile bytecode that Pyodide will load.

- library.zip is the standard library. Python imports straight from the archive.
- textual.zip is Textual and the libraries that it needs, also imported from the archive.
- game.zip is the game. The page unpacks it, since the game reads its stylesheets as files.
"""

import importlib
import py_compile
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple
from zipfile import ZipFile, ZipInfo

WORK = Path("/work")  # build.py puts the next two folders here, and collects the archives
LIBRARIES = WORK / "libraries"
GAME = WORK / "game"
STANDARD_LIBRARY = Path(f"/lib/python{sysconfig.get_config_var('py_version_nodot')}.zip")
FRONT_ENDS = ("browser", "tui", "plain")  # the packages of guess_tui that the site starts from
# Two of py_compile's levels of optimisation.
KEEP_DOCSTRINGS = 0
DROP_DOCSTRINGS = 2


class Entry(NamedTuple):
    """One file in an archive."""

    path: str
    content: bytes


def import_the_game() -> None:
    """Import every front end, which fills sys.modules and fails if a library is missing."""
    sys.dont_write_bytecode = True
    sys.path += [str(LIBRARIES), str(GAME)]
    for front_end in FRONT_ENDS:
        for path in sorted((GAME / "guess_tui" / front_end).rglob("[!_]*.py")):
            importlib.import_module(".".join(path.relative_to(GAME).with_suffix("").parts))


def standard_library_entries() -> Iterator[Entry]:
    """Yield the imported standard modules as bytecode, and the others as source, being smaller."""
    imported_files = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
    with ZipFile(STANDARD_LIBRARY) as archive:
        for path in archive.namelist():
            entry = Entry(path, archive.read(path))
            is_imported = f"{STANDARD_LIBRARY}/{path}" in imported_files
            yield to_bytecode(entry) if is_imported else entry


def folder_entries(folder: Path, pattern: str) -> Iterator[Entry]:
    """Yield the files under `folder` that match `pattern`, with Python files as bytecode."""
    for path in sorted(folder.rglob(pattern)):
        if path.is_file():
            entry = Entry(path.relative_to(folder).as_posix(), path.read_bytes())
            yield to_bytecode(entry) if path.suffix == ".py" else entry


def to_bytecode(source: Entry) -> Entry:
    """Compile a .py file into the .pyc file that takes its place."""
    reads_own_docstrings = "pyodide" in source.path
    Path("source").write_bytes(source.content)  # py_compile works only on files
    py_compile.compile(
        "source",
        "bytecode",
        dfile=source.path,  # the name that tracebacks show
        doraise=True,
        optimize=KEEP_DOCSTRINGS if reads_own_docstrings else DROP_DOCSTRINGS,
        invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
    )
    return Entry(source.path.removesuffix(".py") + ".pyc", Path("bytecode").read_bytes())


def write_archive(name: str, entries: Iterable[Entry]) -> None:
    """Write an uncompressed zip. build.py gzips it, which a browser undoes faster than Python."""
    with ZipFile(WORK / name, "w") as archive:
        for entry in entries:
            # A ZipInfo has a fixed date, so the same code always gives the same archive.
            archive.writestr(ZipInfo(entry.path), entry.content)


import_the_game()
write_archive("library.zip", standard_library_entries())
write_archive("textual.zip", folder_entries(LIBRARIES, "*.py"))
write_archive("game.zip", folder_entries(GAME, "*"))
