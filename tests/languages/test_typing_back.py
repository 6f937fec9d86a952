"""Whatever the game prints can be typed back, and the system's list of languages is followed."""

from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from guess_tui.engine.errors import InputError
from guess_tui.engine.language import format_count, simplify_text
from guess_tui.engine.parsing import WIDEST_RANGE, parse_day, parse_number, parse_range
from guess_tui.engine.span import Span
from guess_tui.engine.text import format_date, printable
from guess_tui.session import languages

TODAY = date(2026, 12, 30)
in_any_language = st.sampled_from(languages.codes())


@given(in_any_language, st.integers(2, WIDEST_RANGE.high), st.sampled_from(["", "."]))
def test_a_printed_number(code, number, full_stop):
    languages.use(code)
    printed = printable(format_count(number))
    with_usual_spaces = " ".join(printed.split())
    for typed in (printed, with_usual_spaces):
        assert parse_number(typed + full_stop, WIDEST_RANGE) == number
        assert parse_range(f"1-{typed}") == Span(1, number)


@given(in_any_language, st.dates(), st.sampled_from(["", "."]))
def test_a_printed_date(code, day, full_stop):
    languages.use(code)
    assert parse_day(format_date(day) + full_stop, TODAY) == day
    assert parse_day(day.isoformat(), TODAY) == day


@pytest.mark.parametrize(
    ("code", "typed"), [("en", "10 000"), ("es", "10 00"), ("es", "50\t100"), ("es", "1.000")]
)
def test_digits_grouped_in_another_way_are_refused(code, typed):
    languages.use(code)
    with pytest.raises(InputError):
        parse_number(typed, WIDEST_RANGE)


def test_english_refuses_a_date_whose_order_is_in_doubt():
    with pytest.raises(InputError, match="is not a date"):
        parse_day("01/02/2026", TODAY)


def test_a_dictated_answer_loses_its_full_stop_but_a_lone_sign_stays():
    typed = ["Yes.", "¡Sí!", "?", "."]
    assert [simplify_text(each) for each in typed] == ["yes", "si", "?", "."]


def test_a_narrow_space_is_printed_but_a_control_character_is_not():
    assert printable("10\u202f000\x1b\u2028") == "10\u202f000\\x1b\\u2028"


@pytest.mark.parametrize(
    ("wishes", "code"),
    [("ca:es:en", "es"), ("es_419:es", "es"), ("es_419", "es"), ("en_GB:es", "en"), ("ca", None)],
)
def test_the_systems_list_of_languages_is_read_in_order(monkeypatch, wishes, code):
    monkeypatch.setenv("LANGUAGE", wishes)
    assert languages.of_the_system() == code
