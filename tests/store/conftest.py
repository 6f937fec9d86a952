from itertools import count

import pytest

from guess_tui.browser.storage import BrowserStore
from guess_tui.session.state import State
from guess_tui.store.sqlite import SQLiteStore
from tests.helpers import NEW_YEAR
from tests.store.local_storage import LocalStorage


@pytest.fixture(params=["terminal", "browser"])
def device(request, tmp_path):
    """Makes the state of a device with no games yet. A test runs once for each kind of store."""
    folders = (tmp_path / str(number) for number in count())

    def device():
        in_browser = request.param == "browser"
        store = BrowserStore(LocalStorage()) if in_browser else SQLiteStore(next(folders))
        return State(store, today=lambda: NEW_YEAR)

    return device
