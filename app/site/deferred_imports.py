"""Lets Pyodide import a module from an archive that the page has not installed yet.

pack.py splits each library into two archives: the modules that the game is known to use, and the
"deferred" archive with all the others. A page starts without the deferred archive. If one of its
modules is imported after all, the finder below gets the archive first, so no module is missing.

This file runs in the browser: pack.py adds it to the standard library's first archive.
"""

import sys
import zlib
from collections.abc import Callable, Iterable
from importlib.machinery import ModuleSpec
from pathlib import Path
from typing import Any
from zipimport import zipimporter

GZIP_FORMAT = 16 + zlib.MAX_WBITS  # how zlib is told to expect a gzip header


class DeferredFinder:
    """An import hook for the modules of one deferred archive.

    `read_gzipped` is a JavaScript function that returns the gzipped archive, waiting for the
    network if it must. It is given the name of the module that is wanted. It is None if the page
    has already written the archive to `path`.
    """

    def __init__(
        self, path: str, modules: Iterable[str], read_gzipped: Callable[[str], Any] | None
    ) -> None:
        self.archive = Path(path)
        self.modules = set(modules)
        self.read_gzipped = read_gzipped

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        """Tell Python how to import the module, or return None if it is not in this archive."""
        if name not in self.modules:
            return None
        if self.read_gzipped and not self.archive.exists():
            gzipped = self.read_gzipped(name).to_bytes()
            self.archive.write_bytes(zlib.decompress(gzipped, GZIP_FORMAT))
        parent_packages = name.split(".")[:-1]
        return zipimporter(str(self.archive.joinpath(*parent_packages))).find_spec(name)


def install(
    path: str, modules: Iterable[str], read_gzipped: Callable[[str], Any] | None = None
) -> None:
    """Make the modules of a deferred archive importable.

    sys.path alone would not do, since Python looks for `encodings.cp1252` only in the archive that
    `encodings` came from. The archive still goes there, because that is how the lesson tells a
    library's code from the pupil's.
    """
    sys.path.append(path)
    sys.meta_path.append(DeferredFinder(path, modules, read_gzipped))
