"""A copy of the project, to which a teaser is added just as docs/architecture.md says."""

import shutil
from pathlib import Path

PROJECT = Path(__file__).parents[2]
TEASER = Path(__file__).with_name("tolleggs.py")
IMPORT, LINE = "from guess_tui.games.teasers.tolleggs import TollEggs\n", "    TollEggs,\n"


def with_the_new_teaser(copy):
    for folder in ("app", "assets", "docs", "magic_lists"):
        shutil.copytree(PROJECT / folder, copy / folder)
    shutil.copy(PROJECT / "pyproject.toml", copy)
    teasers = copy / "app/guess_tui/games/teasers"
    shutil.copy(TEASER, teasers)
    listed = (teasers / "__init__.py").read_text(encoding="utf-8")
    listed = listed.replace("\nTEASERS", f"{IMPORT}\nTEASERS").replace(",\n]", f",\n{LINE}]")
    (teasers / "__init__.py").write_text(listed, encoding="utf-8")
    return copy
