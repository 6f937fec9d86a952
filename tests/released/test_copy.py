"""An exported file opens whole for ever. Never make it anew: add one for each new version."""

import json
from pathlib import Path

from guess_tui.plain.stats import to_json
from guess_tui.session.state import State
from tests.helpers import NEW_YEAR
from tests.released.test_promises import holds

HERE = Path(__file__).parent


def test_version_1_gives_the_statistics_of_the_device_that_wrote_it(run, store):
    assert run("stats", "--import", HERE / "copy-1.json").status == 0
    state = State(store, today=lambda: NEW_YEAR)
    then = json.loads((HERE / "second-release.json").read_bytes())
    assert holds(json.loads(json.dumps(to_json(state.stats_by_mode()))), then)
    assert (len(store.rows()), state.resume().game.moves) == (56, (9,))
