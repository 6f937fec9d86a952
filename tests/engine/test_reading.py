import pytest
from hypothesis import given
from hypothesis import strategies as st

from guess_tui.engine.errors import InputError
from guess_tui.engine.parsing import WIDEST_RANGE, parse_lives, parse_number, parse_range
from guess_tui.engine.span import Span

HUNDRED, MILLION = Span(1, 100), Span(1, 1_000_000)


def problem(read, *arguments):
    with pytest.raises(InputError) as refused:
        read(*arguments)
    return str(refused.value)


@pytest.mark.parametrize(
    "typed", ["50", " 50 ", "+50", "050", "50.0", "50.", "５０", "٥٠", "50.00"]
)
def test_ways_to_type_fifty(typed):
    assert parse_number(typed, HUNDRED) == 50


@pytest.mark.parametrize(
    ("expected", "entries"),
    [
        ("Type a number", ["", "   ", "\t"]),
        ("is not a number", ["abc", "4a2", "5,5", "5 0", "1_0", "1e2", "²", "-", "[/]", "1,00"]),
        ("is not a whole number", ["5.5", "50.01"]),
        ("read in two ways", ["1.000", "50.000"]),
        ("is not allowed", ["0", "101", "-5", "1,000"]),
        ("far too long", ["9" * 5000]),
    ],
)
def test_each_kind_of_bad_entry_is_told_apart(expected, entries):
    assert all(expected in problem(parse_number, typed, HUNDRED) for typed in entries)
    assert all(len(problem(parse_number, typed, HUNDRED)) <= 74 for typed in entries)


@given(st.integers(WIDEST_RANGE.low, WIDEST_RANGE.high))
def test_any_number_reads_back_with_or_without_commas(number):
    assert parse_number(str(number), WIDEST_RANGE) == number
    assert parse_number(f"{number:,}", WIDEST_RANGE) == number


@given(st.text() | st.text("0123456789+-,. _e５²"))
def test_any_text_is_a_number_in_range_or_is_refused(typed):
    try:
        number = parse_number(typed, MILLION)
    except InputError:
        return
    assert number in MILLION


@pytest.mark.parametrize("typed", ["1-1000", "1 to 1000", " 1 - 1,000 ", "1..1000", "1–1000"])
def test_ways_to_type_a_range(typed):
    assert parse_range(typed) == Span(1, 1000)


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("100", "is not a range"),
        ("5-5", "must be higher than the first"),
        ("9-1", "must be higher than the first"),
        ("-5-10", "is not allowed"),
        ("0-1000000001", "is not allowed"),
        ("a-b", "is not a number"),
    ],
)
def test_bad_ranges(typed, expected):
    assert expected in problem(parse_range, typed)


def test_lives_go_from_1_to_99():
    assert (parse_lives("1"), parse_lives("99")) == (1, 99)
    assert all("from 1 to 99" in problem(parse_lives, typed) for typed in ("0", "100"))
