"""`make languages`: updates each language's .po file from the source, and compiles it.

A catalogue is gettext's word for all the translations into one language. Translators edit it as a
.po file, and the game reads it as a compiled .mo file.
"""

import ast
import io
import sys
from collections.abc import Iterator
from pathlib import Path
from string import Formatter

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog, Message, mofile, pofile

from guess_tui.engine import text
from guess_tui.session import languages

from . import teachers
from .packages import PROJECT

FOLDER = PROJECT / "assets" / "languages"
# The functions that mark sentences, and how many of their first arguments are sentences.
MARKERS = {"tr": 1, "translatable": 1, "plural": 2}
HEADER_FIELDS = ("Language", "Plural-Forms", "Content-Type")
MAX_FAULTS_SHOWN = 10

Sentence = str | tuple[str, str]  # one sentence, or its singular and its plural


def sentences() -> Iterator[tuple[Sentence, Path]]:
    """Yield everything that needs translating, each with the file that it is in."""
    for path in sorted((PROJECT / "app").rglob("*.py")):
        for sentence in _sentences_in(path):
            yield sentence, path
    for paragraph in teachers.paragraphs():
        yield paragraph, teachers.FOLDER


def _sentences_in(path: Path) -> Iterator[Sentence]:
    """Yield a Python file's marked sentences. Before Python 3.12, Babel misses any in f-strings."""
    nodes = ast.walk(ast.parse(path.read_bytes()))
    calls = [node for node in nodes if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        function_name = ast.unparse(call.func).split(".")[-1]
        arguments = call.args[: MARKERS.get(function_name, 0)]  # none for any other function
        match [str(each.value) for each in arguments if isinstance(each, ast.Constant)]:
            case [sentence]:
                yield sentence
            case [singular, plural]:
                yield singular, plural


def updated(path: Path) -> Catalog:
    """Return a catalogue of today's sentences, with the translations that the .po file has."""
    content = path.read_bytes() if path.exists() else b""
    old = pofile.read_po(io.BytesIO(content), locale=path.stem)
    new = Catalog(path.stem, header_comment=old.header_comment, fuzzy=False)
    new.mime_headers = [("Plural-Forms", old.plural_forms)]
    for sentence, source in sentences():
        known = old.get(sentence)
        # "Fuzzy" is gettext's mark on a translation that still needs checking.
        translation = known.string if known and not known.fuzzy else None
        file_name = source.relative_to(PROJECT).as_posix().removeprefix("app/guess_tui/")
        new.add(sentence, translation, locations=[(file_name, 0)])
        new[sentence].flags.clear()  # Babel would take "100% sure" for a format with %
    for english, translation in calendar_names(Locale.parse(path.stem)).items():
        new[english].string = translation
        new[english].auto_comments = ["Filled in by `make languages`."]
    return new


def calendar_names(locale: Locale) -> dict[str, str]:
    """Translate the lists of weekdays and months, from the names that Babel knows."""
    lists = {
        text.WEEKDAYS: locale.days["format"]["wide"],
        text.SHORT_WEEKDAYS: locale.days["format"]["abbreviated"],
        text.MONTHS: locale.months["stand-alone"]["wide"],
        text.SHORT_MONTHS: locale.months["format"]["abbreviated"],
    }
    return {
        english: text.NAME_SEPARATOR.join(names[number] for number in sorted(names))
        for english, names in lists.items()
    }


def faults(catalogue: Catalog) -> Iterator[str]:
    """Describe each translation that is missing, or whose {placeholders} are not the English's."""
    for message in catalogue:
        is_the_header = not message.id
        if is_the_header:
            continue
        english = _forms(message.id)[-1]  # the plural form, if there is one
        if not _is_translated(message, catalogue):
            yield f"has no translation for: {english}"
        elif any(_placeholders(form) != _placeholders(english) for form in _forms(message.string)):
            yield f"has other placeholders than: {english}"


def _is_translated(message: Message, catalogue: Catalog) -> bool:
    forms = _forms(message.string)
    forms_needed = catalogue.num_plurals if message.pluralizable else 1
    return len(forms) == forms_needed and all(forms)


def _forms(sentence: object) -> list[str]:
    """Return a sentence's singular and plural forms, or its only form, as a list."""
    if isinstance(sentence, tuple | list):
        return [form or "" for form in sentence]
    return [str(sentence or "")]


def _placeholders(sentence: str) -> set[str] | None:
    """Return the names that stand in braces, or None if a brace is left open."""
    try:
        return {name for _, name, _, _ in Formatter().parse(sentence) if name is not None}
    except ValueError:
        return None


def po_file(catalogue: Catalog) -> bytes:
    content = io.BytesIO()
    pofile.write_po(content, _without_dates(catalogue), width=100, include_lineno=False)
    return content.getvalue()


def mo_file(catalogue: Catalog) -> bytes:
    content = io.BytesIO()
    mofile.write_mo(content, _without_dates(catalogue))
    return content.getvalue()


def _without_dates(catalogue: Catalog) -> Catalog:
    """Trim the catalogue's header, so that the same sentences always give the same files."""
    header = [(name, value) for name, value in catalogue.mime_headers if name in HEADER_FIELDS]
    # Babel has no setting for this: it builds the header in a property, which is replaced here.
    catalogue.__class__ = type("UndatedCatalog", (Catalog,), {"mime_headers": header})
    return catalogue


def mo_path(locale_name: str) -> Path:
    return FOLDER / locale_name / "LC_MESSAGES" / f"{languages.DOMAIN}.mo"


def compile_catalogue(catalogue: Catalog) -> None:
    """Write the language's folder, which makes the game offer the language."""
    locale_name = str(catalogue.locale)
    mo_path(locale_name).parent.mkdir(parents=True, exist_ok=True)
    mo_path(locale_name).write_bytes(mo_file(catalogue))
    own_name = Locale.parse(locale_name).get_display_name() or locale_name
    capitalised = own_name[0].upper() + own_name[1:]
    (FOLDER / locale_name / languages.NAME_FILE).write_bytes(f"{capitalised}\n".encode())


def update_language(path: Path) -> bool:
    """Update one .po file, and compile it if it is complete. Return whether it is."""
    catalogue = updated(path)
    path.write_bytes(po_file(catalogue))
    to_do = list(faults(catalogue))
    for fault in to_do[:MAX_FAULTS_SHOWN]:
        print(f"{path.name} {fault}")
    print(f"{path.name}: {len(to_do):,} of {len(catalogue):,} to do.")
    if not to_do:
        compile_catalogue(catalogue)
    return not to_do


def main(new_codes: list[str]) -> int:
    """Update every language, and start the new ones. The status is 1 while any is incomplete."""
    # English gets an empty catalogue, or gettext would pass over it in LANGUAGE=en:es.
    compile_catalogue(Catalog(languages.ENGLISH, fuzzy=False))
    new_locales = [Locale.parse(code.replace("-", "_")) for code in new_codes]
    paths = {*FOLDER.glob("*.po"), *(FOLDER / f"{locale}.po" for locale in new_locales)}
    are_complete = [update_language(path) for path in sorted(paths)]
    return 0 if all(are_complete) else 1


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except (ValueError, UnknownLocaleError) as error:
        sys.exit(f"The languages were not made: {error}")
