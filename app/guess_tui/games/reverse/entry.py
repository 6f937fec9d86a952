"""The catalogue's entry for Reverse: how to start a game, or restore a saved one.

`start` is given the command's flags as a request. `restore` is given the saved values as a setup.
"""

from guess_tui.engine.parsing import saved_range
from guess_tui.engine.span import USUAL_RANGE
from guess_tui.games.entry import CatalogueEntry
from guess_tui.games.request import RANGE
from guess_tui.games.reverse import words
from guess_tui.games.reverse.rules import Reverse

REVERSE = CatalogueEntry(
    words.REVERSE,
    start=lambda request, context: Reverse(request.range or USUAL_RANGE),
    restore=lambda mode, setup: Reverse(saved_range(setup)),
    flags=(RANGE,),
)
