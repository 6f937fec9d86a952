import pytest

from guess_tui.engine.errors import InputError
from guess_tui.engine.parsing import parse_seed
from guess_tui.engine.seeds import pick_number
from guess_tui.engine.span import USUAL_RANGE
from tests.helpers import NEW_YEAR, daily_game


@pytest.mark.parametrize(
    ("seed", "secret"), [("class 4b", 30), ("  CLASS 4B ", 30), ("42", 65), ("４２", 65)]
)
def test_a_seed_gives_the_same_secret_in_every_release(seed, secret):
    assert pick_number(seed, USUAL_RANGE) == secret


def test_the_daily_secret_comes_from_the_date():
    assert daily_game(NEW_YEAR).secret == 87
    assert daily_game(NEW_YEAR).day == NEW_YEAR


@pytest.mark.parametrize("typed", ["", "  ", "x" * 201, "a\x1b[2J", "\udcff"])
def test_a_seed_that_nobody_could_type_is_refused(typed):
    with pytest.raises(InputError):
        parse_seed(typed)
