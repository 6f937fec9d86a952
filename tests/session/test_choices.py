"""The settings and the language, as the next start finds them."""

import shutil
from unittest.mock import Mock

import pytest

from guess_tui.engine import language
from guess_tui.engine.span import USUAL_RANGE, Span
from guess_tui.session import languages
from guess_tui.session.settings import Settings


def test_the_theme_and_the_aids_can_be_changed_and_changed_back(store):
    settings = Settings(store)
    for theme, aids, stored_aids in [("light", False, "off"), ("dark", True, "on")]:
        settings.toggle_theme()
        settings.toggle_aids()
        for each in (settings, Settings(store)):
            assert (each.theme, each.shows_possible_numbers) == (theme, aids)
        assert store.settings() == {"theme": theme, "aids": stored_aids}


def test_the_last_custom_lives_are_offered_for_their_own_range_only(store):
    settings = Settings(store)
    assert (settings.custom_range, settings.custom_lives(USUAL_RANGE)) == (USUAL_RANGE, None)
    settings.remember_custom(Span(5, 500), 4)
    for each in (settings, Settings(store)):
        assert each.custom_range == Span(5, 500)
        assert (each.custom_lives(Span(5, 500)), each.custom_lives(USUAL_RANGE)) == (4, None)


@pytest.mark.parametrize(
    ("wishes", "spoken"),
    [
        (["es"], "es"),
        (["ES"], "es"),
        (["es-MX"], "es"),
        (["es_ES.UTF-8"], "es"),
        (["es@euro"], "es"),
        ([None, "xx", "es", "en"], "es"),
        (["en-GB", "es"], "en"),
        (["xx"], "en"),
    ],
)
def test_the_first_wish_that_has_a_translation_is_spoken(wishes, spoken):
    languages.use(*wishes)
    assert language.current_language() == spoken


def test_the_language_key_goes_round_all_the_languages():
    names = []
    for _ in languages.codes():
        languages.use(languages.next_code())
        names.append(languages.name_of(language.current_language()))
    assert (names[-1], "Español" in names) == ("English", True)
    assert len(set(names)) == len(names)


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
@pytest.mark.parametrize("variable", ["LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"])
def test_the_systems_language_comes_from_any_of_its_variables(monkeypatch, variable):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LC_CTYPE", "LANG"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("LC_CTYPE", "en_US.UTF-8")  # it names an encoding, and no language
    monkeypatch.setenv(variable, "es_ES.UTF-8")
    assert languages.code_in(languages.of_the_system()) == "es"


@pytest.mark.parametrize(("platform", "code"), [("win32", "es"), ("linux", None)])
def test_only_windows_is_asked_for_its_language_if_no_variable_names_one(
    monkeypatch, platform, code
):
    monkeypatch.setenv("LANGUAGE", "C")
    monkeypatch.setattr(languages, "sys", Mock(platform=platform))
    monkeypatch.setattr("locale.getdefaultlocale", lambda: ("es_MX", "cp1252"))
    assert languages.of_the_system() == code


def test_a_language_keeps_its_name_where_the_usual_encoding_is_not_utf_8(monkeypatch):
    monkeypatch.setattr("io.text_encoding", lambda encoding, *_: encoding or "cp1252")
    assert languages.name_of("es") == "Español"


@pytest.fixture
def with_portuguese(tmp_path, monkeypatch):
    """A third language, with a country in its code. Its files are copies of the Spanish ones."""
    folder = shutil.copytree(languages.FOLDER, tmp_path / "languages")
    shutil.copytree(folder / "es", folder / "pt_BR")
    monkeypatch.setattr(languages, "FOLDER", folder)
    return folder


def test_the_language_key_goes_forwards_through_three_languages(with_portuguese, monkeypatch):
    for current, following in [("en", "es"), ("es", "pt-BR"), ("pt-BR", "en")]:
        monkeypatch.setattr(language, "current_language", Mock(return_value=current))
        assert languages.next_code() == following


def test_a_language_with_no_name_is_not_spoken(with_portuguese):
    assert languages.code_in("pt-BR") == "pt-BR"
    (with_portuguese / "pt_BR" / languages.NAME_FILE).unlink()
    assert languages.code_in("pt-BR") is None
