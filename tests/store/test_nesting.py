"""JSON that is nested over 100 deep is refused before it can crash Python."""

import json

import pytest

from guess_tui.store.files import read_json


def nested(levels):
    """Return JSON with one list or object inside another. Each level is "[" or "{"."""
    value = 0
    for level in levels:
        value = [value] if level == "[" else {"inner": value}
    return json.dumps(value)


@pytest.mark.parametrize("pattern", ["[", "{", "[{"])
def test_the_limit_is_100_levels(pattern):
    levels = pattern * 101
    deepest = f"[{nested(levels[:99])}, [], {{}}]"
    assert read_json(deepest) == json.loads(deepest)
    with pytest.raises(RecursionError):
        read_json(nested(levels[:101]))


def test_brackets_in_a_string_are_not_levels():
    assert read_json(json.dumps("[" * 200)) == "[" * 200
