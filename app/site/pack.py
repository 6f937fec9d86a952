"""Packs the site's Python code into zip archives. pack.mjs runs this script inside Pyodide.

Code is packed as bytecode, which starts several times sooner than source. Only Pyodide's own
Python can compile bytecode that Pyodide will load.

- library.zip is the standard library. Python imports straight from the archive.
- textual.zip is Textual and the libraries that it needs, also imported from the archive.
- game.zip is the game. The page unpacks it, since the game reads its stylesheets as files.

So that a page starts sooner, library.zip and textual.zip hold only the modules that the game is
known to use. All the others go into library-deferred.zip and textual-deferred.zip, which are
downloaded later, and deferred.json lists them. A module that is wrongly deferred can still be
imported: see deferred_imports.py.
"""

import ast
import importlib
import json
import py_compile
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from zipfile import ZipFile, ZipInfo

WORK = Path("/work")  # build.py puts the next three here, and collects the archives
LIBRARIES = WORK / "libraries"
GAME = WORK / "game"
FINDER = WORK / "deferred_imports.py"
STANDARD_LIBRARY = Path(f"/lib/python{sysconfig.get_config_var('py_version_nodot')}.zip")
FRONT_ENDS = ("browser", "tui", "plain")  # the packages of guess_tui that the site starts from
# Modules that the libraries import only while the game runs. A browser test fails, and names the
# module, if it has to import one that is deferred.
IMPORTED_LATE = (
    "encodings.cp437",  # for the file names in a zip
    # A loaded copy of the games may be in any of JSON's encodings.
    "encodings.utf_8_sig",
    "encodings.utf_16",
    "encodings.utf_16_be",
    "encodings.utf_16_le",
    "encodings.utf_32",
    "encodings.utf_32_be",
    "encodings.utf_32_le",
    "encodings.unicode_escape",  # for showing a character that cannot be printed
    "rich._unicode_data.unicode17-0-0",  # the widths of characters
    "rich.traceback",  # for an error in a background task: see rich_traceback.py
    "textual.layouts.factory",
    "textual.pilot",
    "textual.scrollbar",
)
# Two of py_compile's levels of optimisation.
KEEP_DOCSTRINGS = 0
DROP_DOCSTRINGS = 2


class Entry(NamedTuple):
    """One file in an archive."""

    path: str
    content: bytes

    @property
    def is_python(self) -> bool:
        return self.path.endswith(".py")

    @property
    def module(self) -> str:
        """The name by which a .py file is imported: `json` for json/__init__.py."""
        return self.path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def import_the_game() -> None:
    """Import every front end, which fills sys.modules and fails if a library is missing."""
    sys.dont_write_bytecode = True
    sys.path += [str(LIBRARIES), str(GAME)]
    for front_end in FRONT_ENDS:
        # The pattern skips each __init__.py, which is imported with the modules beside it.
        for path in sorted((GAME / "guess_tui" / front_end).rglob("[!_]*.py")):
            importlib.import_module(".".join(path.relative_to(GAME).with_suffix("").parts))


def import_what_the_game_names() -> None:
    """Import every library module that the game's source names, even inside a function."""
    for path in sorted(GAME.rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if not isinstance(node, ast.Import | ast.ImportFrom):
                continue
            statement = ast.unparse(node)
            is_relative = isinstance(node, ast.ImportFrom) and node.level > 0
            if is_relative or "guess_tui" in statement:
                continue
            with suppress(ImportError):  # some exist only on Windows, or in a terminal
                exec(statement, {})


def standard_library_entries() -> Iterator[Entry]:
    with ZipFile(STANDARD_LIBRARY) as archive:
        for path in archive.namelist():
            yield Entry(path, archive.read(path))


def folder_entries(folder: Path, pattern: str) -> Iterator[Entry]:
    """Yield the files under `folder` that match `pattern`."""
    for path in sorted(folder.rglob(pattern)):
        if path.is_file():
            yield Entry(path.relative_to(folder).as_posix(), path.read_bytes())


def pack_library(name: str, entries: Iterable[Entry], used_modules: set[str]) -> list[str]:
    """Write NAME.zip and NAME-deferred.zip. Return the names of the deferred modules."""
    first = []
    deferred = []
    for entry in entries:
        if entry.is_python and entry.module in used_modules:
            first.append(to_bytecode(entry))
        else:
            deferred.append(entry)  # as source, which is smaller than bytecode
    write_archive(f"{name}.zip", first)
    write_archive(f"{name}-deferred.zip", deferred)
    modules = {entry.module for entry in deferred if entry.is_python}
    # A package with no __init__.py has no entry of its own, so it is known only as a parent.
    parents = {module.rpartition(".")[0] for module in modules if "." in module}
    return sorted((modules | parents) - used_modules)


def to_bytecode(source: Entry) -> Entry:
    """Compile a .py file into the .pyc file that takes its place."""
    reads_own_docstrings = "pyodide" in source.path  # all others drop theirs, to be smaller
    Path("source").write_bytes(source.content)  # py_compile works only on files
    py_compile.compile(
        "source",
        "bytecode",
        dfile=source.path,  # the name that tracebacks show
        doraise=True,
        optimize=KEEP_DOCSTRINGS if reads_own_docstrings else DROP_DOCSTRINGS,
        # No source is shipped to check against, and a timestamp would differ in each build.
        invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
    )
    return Entry(source.path.removesuffix(".py") + ".pyc", Path("bytecode").read_bytes())


def write_archive(name: str, entries: Iterable[Entry]) -> None:
    """Write an uncompressed zip. build.py gzips it, which a browser undoes faster than Python."""
    with ZipFile(WORK / name, "w") as archive:
        for entry in entries:
            # A ZipInfo has a fixed date, so the same code always gives the same archive.
            archive.writestr(ZipInfo(entry.path), entry.content)


def main() -> None:
    """Learn which modules the game uses by importing it, and then write the archives."""
    import_the_game()
    import_what_the_game_names()
    for name in IMPORTED_LATE:
        importlib.import_module(name)
    used_modules = {FINDER.stem, *sys.modules}

    standard = [*standard_library_entries(), Entry(FINDER.name, FINDER.read_bytes())]
    bundled = folder_entries(LIBRARIES, "*.py")
    deferred_modules = {
        "library-deferred.zip": pack_library("library", standard, used_modules),
        "textual-deferred.zip": pack_library("textual", bundled, used_modules),
    }
    (WORK / "deferred.json").write_text(json.dumps(deferred_modules))
    game = folder_entries(GAME, "*")
    write_archive("game.zip", (to_bytecode(entry) if entry.is_python else entry for entry in game))


main()
