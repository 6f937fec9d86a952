"""Every language is whole, and is chosen as the manual says."""

import io
import shutil
import subprocess
import sys
from gettext import GNUTranslations

import pytest
from babel import Locale

from app.site import catalogues
from guess_tui.session import languages
from guess_tui.session.state import State
from tests.languages import made_up
from tests.recipe.project import with_toll_eggs
from tests.terminal.conftest import start  # noqa: F401 (a fixture)

HARD = ("guess", "--difficulty", "hard", "--seed", "class 4b")


@pytest.mark.parametrize("path", sorted(catalogues.FOLDER.glob("*.po")), ids=lambda path: path.name)
def test_every_sentence_has_a_translation_with_its_places_and_is_compiled(path):
    catalogue = catalogues.updated(path)
    assert list(catalogues.faults(catalogue)) == []
    now, then = catalogues.mo_file(catalogue), catalogues.mo_path(path.stem).read_bytes()
    now, then = (GNUTranslations(io.BytesIO(each))._catalog | {"": ""} for each in (now, then))
    assert now == then, "run: make languages"


@pytest.mark.parametrize(
    ("translation", "fault"),
    [
        ("", "no translation"),
        ("{gues} es bajo", "other placeholders"),
        ("{guess es", "other placeholders"),
    ],
)
def test_a_missing_translation_or_a_wrong_place_is_found(translation, fault):
    catalogue = catalogues.updated(catalogues.FOLDER / "es.po")
    catalogue["{guess} is too low"].string = translation
    [found] = catalogues.faults(catalogue)
    assert (fault in found, found.endswith("{guess} is too low")) == (True, True)


def python_in(copy, *words, typed=""):
    variables = {"PYTHONPATH": "app", "PYTHONUTF8": "1"}
    options = {"cwd": copy, "env": variables, "input": typed, "encoding": "utf-8"}
    return subprocess.run([sys.executable, "-m", *words], capture_output=True, **options)


def fill_in(path, translations):
    """Translate these sentences, and copy the English into the rest."""
    catalogue = catalogues.pofile.read_po(io.BytesIO(path.read_bytes()))
    for message in list(catalogue)[1:]:
        if message.pluralizable:
            message.string = (*message.id, message.id[1])[: catalogue.num_plurals]
        else:
            message.string = translations.get(message.id) or message.string or message.id
    path.write_bytes(catalogues.po_file(catalogue))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("code", "wish", "thousand"), [("fr", "fr-CA", "1\u202f000"), ("pt_BR", "pt-br", "1.000")]
)
def test_another_language_is_one_file_and_one_command(tmp_path, code, wish, thousand):
    copy = with_toll_eggs(tmp_path / "copy")
    folder = copy / "assets/languages"
    (folder / "es.po").unlink()
    assert python_in(copy, "app.site.catalogues", code).returncode == 1
    assert not (folder / code).exists()

    fill_in(folder / f"{code}.po", {"{guess} is too high": "{guess}: non", "1,000": thousand})
    assert python_in(copy, "app.site.catalogues").returncode == 0

    # An install puts these two folders inside the package.
    for name in ("assets", "magic_lists"):
        shutil.copytree(copy / name, copy / "app/guess_tui" / name)
    game = ("guess", "--range", "1-2000", "--seed", "b", "--no-save", "--lang", wish)
    said = python_in(copy, "guess_tui", *game, typed=f"2{thousand[1:]}\n").stdout
    assert "2000: non" in said
    assert f"{thousand[:2]}999" in said


def test_no_two_days_or_months_have_one_short_name():
    for code in ("fr", "es", "pt_BR", "vi", "cs"):
        for english, translated in catalogues.calendar_names(Locale.parse(code)).items():
            assert len(set(translated.split("|"))) == len(english.split("|"))


@pytest.mark.parametrize("words", [("--lang", "es", *HARD), (*HARD, "--lang=es_MX")])
def test_the_flag_goes_before_or_after_the_command(run, words):
    assert "50 es demasiado alto" in run(*words, typed="50\n").out


def test_an_unknown_language_is_refused_with_the_choices(run):
    status, out, err = run("stats", "--lang", "klingon")
    assert (status, out) == (2, "")
    assert 'no language called "klingon". Choose en' in err


def test_a_pipe_is_english_whatever_was_chosen(run, store, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "es")
    store.save_setting("language", "es")
    assert "50 is too high" in run(*HARD, typed="50\n").out


@pytest.mark.parametrize(
    ("flag", "chosen", "system", "said"),
    [
        ((), None, "es_AR.UTF-8", "Tu intento"),
        ((), None, "tlh_QO", "Your guess"),
        ((), "en", "es_ES.UTF-8", "Your guess"),
        ((), "es", "C", "Tu intento"),
        ((), "gone", "es", "Tu intento"),
        (("--no-save",), "es", "C", "Your guess"),
        (("--lang", "en"), "es", "es_ES.UTF-8", "Your guess"),
    ],
)
def test_in_a_terminal_which_language_wins(start, store, flag, chosen, system, said):  # noqa: F811
    if chosen:
        store.save_setting("language", chosen)
    start(*HARD, "--plain", *flag, LANGUAGE="", LC_ALL=system, PYTHONUTF8="1").wait_for(said)


def test_what_is_stored_and_printed_as_json_is_the_same_in_any_language(run, store):
    run("teaser", "market", "--date", "ayer", "--lang", "es", typed="?\n")
    run(*HARD, "--lang", "es", typed="50\n")
    assert "Lives 4/5" in run("resume", typed="30\n").out
    assert run("stats", "--json", "--lang", "es").out == run("stats", "--json").out
    assert State(store).resume().game.moves == ("hint",)


@pytest.mark.parametrize("yes", ["sí", "si", "SÍ", "s", "y", "si\u0301"])
def test_yes_in_spanish(run, yes):
    assert "¡Tu número es el 31!" in run("magic", "--lang", "es", typed=f"{yes}\n" * 5).out


@pytest.mark.parametrize(
    "words",
    [
        "--help",
        "guess --help",
        "teaser --help",
        "bot --help",
        "stats --help",
        "cards --help",
        "chess",
        "guess --lives",
        "bot",
        "cards --liar --max 15",
    ],
)
def test_the_command_line_has_no_unmarked_text(run, monkeypatch, words):
    monkeypatch.setattr(languages, "use", lambda *wishes: None)
    with made_up.speak():
        _, out, err = run(*words.split())
    names = made_up.unmarked(run(*words.split()[:-1][:1], "--help").out.split("\n\n")[0])
    commands = (
        "guess magic resume daily teaser calendar reverse liar magician stats cards bot chess"
    )
    flags = "help lang plain no save aids CODE step FILE output easy hard expert"
    assert made_up.unmarked(out + err, [*names, *commands.split(), *flags.split()]) == []
