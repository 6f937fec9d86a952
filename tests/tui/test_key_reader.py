import pytest
from hypothesis import given
from hypothesis import strategies as st
from textual import events

from guess_tui.tui import key_reader

PIECES = ["\x1b", "\x1b[", "\x1b[<", "\x1b[200~", "\x1b[48;", *"0159;:uMmtO~$y?ж"]


@pytest.fixture(autouse=True)
def _no_waiting(monkeypatch):
    monkeypatch.setattr(key_reader, "KEY_TIMEOUT_SECONDS", 0)
    monkeypatch.setattr(key_reader, "PASTE_TIMEOUT_SECONDS", 0)


def names(messages):
    return [
        each.key if isinstance(each, events.Key) else getattr(each, "text", type(each).__name__)
        for each in messages
    ]


def read(*chunks):
    reader = key_reader.KeyReader()
    return names([*(message for chunk in chunks for message in reader.feed(chunk)), *reader.tick()])


@pytest.mark.parametrize(
    ("chunks", "keys"),
    [
        (["\x1b"], ["escape"]),
        (["\x1b\x1bm"], ["escape", "escape", "m"]),
        (["\x1b", "b"], ["escape", "b"]),
        (["\x1b", "\r"], ["escape", "enter"]),
        (["\x1b\r"], ["enter"]),
        (["\x1bb"], ["ctrl+left"]),
        (["\x1b", "[", "A\x1bOP\x1b[[B\x1b[Z"], ["up", "f1", "f2", "shift+tab"]),
        (["\x1b[<0;5", ";5M"], ["MouseDown"]),
        (["\x1b[200~5\x1b", "0\x1b[20", "1~x"], ["5\x1b0", "x"]),
        (["\x1b[200~never ends"], ["never ends"]),
        (["\x1b[53;1:1;53u5\x1b]11;rgb:0/0/0\x07ж\x1b[" + "9" * 99 + "m五"], ["5", "ж", "五"]),
    ],
)
def test_what_is_read(chunks, keys):
    assert read(*chunks) == keys


@given(st.lists(st.lists(st.sampled_from(PIECES) | st.characters()).map("".join)))
def test_nothing_raises_or_swallows_a_later_key(chunks):
    reader = key_reader.KeyReader()
    for chunk in chunks:
        list(reader.feed(chunk))
    list(reader.tick())
    assert names(reader.feed("\x03")) == ["ctrl+c"]


@pytest.mark.parametrize("piece", [4096, 4099, 13001])
def test_of_a_huge_paste_only_enough_to_refuse_it_is_kept(piece):
    reader, text, events = key_reader.KeyReader(), f"\x1b[200~{'7' * 10**6}\x1b[201~x", []
    for start in range(0, len(text), piece):
        events += reader.feed(text[start : start + piece])
        assert len(reader._unfinished) < 20_000
    paste, key = events
    assert (set(paste.text), len(paste.text) > 5000, key.key) == ({"7"}, True, "x")
