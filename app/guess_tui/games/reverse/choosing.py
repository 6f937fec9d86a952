"""How a request, or a saved game, leads to a range."""

from guess_tui.engine.reading import span_in
from guess_tui.engine.span import USUAL_RANGE
from guess_tui.games.entry import Entry
from guess_tui.games.request import RANGE
from guess_tui.games.reverse import words
from guess_tui.games.reverse.rules import Reverse

REVERSE = Entry(
    words.REVERSE,
    start=lambda request, dealer: Reverse(request.range or USUAL_RANGE),
    restore=lambda mode, setup: Reverse(span_in(setup)),
    flags=(RANGE,),
)
