"""`make languages`: brings each .po file up to date with the sentences, and compiles it."""

import ast
import io
import sys
from collections.abc import Iterator
from pathlib import Path
from string import Formatter

from babel import UnknownLocaleError
from babel.messages import Catalog, Message, mofile, pofile

from . import teachers
from .packages import PROJECT

FOLDER = PROJECT / "assets" / "languages"
CALLS = {"tr": 1, "translatable": 1, "plural": 2}  # and how many of their arguments are sentences
HEADER = ("Language", "Plural-Forms", "Content-Type")

Sentence = str | tuple[str, str]  # one, or a singular and a plural


def sentences() -> Iterator[tuple[Sentence, Path]]:
    """Not by Babel's own search, which before Python 3.12 does not look inside an f-string."""
    for path in sorted((PROJECT / "app").rglob("*.py")):
        calls = (it for it in ast.walk(ast.parse(path.read_bytes())) if isinstance(it, ast.Call))
        for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
            given = call.args[: CALLS.get(ast.unparse(call.func).rpartition(".")[2], 0)]
            if texts := [str(each.value) for each in given if isinstance(each, ast.Constant)]:
                yield (texts[0], texts[1]) if texts[1:] else texts[0], path
    for paragraph in teachers.paragraphs():
        yield paragraph, teachers.SOURCE


def updated(path: Path) -> Catalog:
    """The file's translations, for today's sentences. A file that is not there has none."""
    old = pofile.read_po(io.BytesIO(path.read_bytes() if path.exists() else b""), locale=path.stem)
    new = Catalog(path.stem, header_comment=old.header_comment, fuzzy=False)
    new.mime_headers = [("Plural-Forms", old.plural_forms)]
    for sentence, source in sentences():
        known = old.get(sentence)
        place = (source.relative_to(PROJECT).as_posix().removeprefix("app/guess_tui/"), 0)
        new.add(sentence, known.string if known and not known.fuzzy else None, [place])
        new[sentence].flags.clear()
    return new


def faults(catalogue: Catalog) -> Iterator[str]:
    for message in catalogue:
        english, forms = _forms(message.id), _forms(message.string)
        if message.id and not (all(forms) and len(forms) == _needed(catalogue, message)):
            yield f"has no translation for: {english[0]}"
        elif message.id and any(_places(form) != _places(english[-1]) for form in forms):
            yield f"has other places than: {english[-1]}"


def _needed(catalogue: Catalog, message: Message) -> int:
    return catalogue.num_plurals if message.pluralizable else 1


def _forms(text: object) -> list[str]:
    return [each or "" for each in text] if isinstance(text, tuple | list) else [str(text or "")]


def _places(sentence: str) -> set[str] | None:
    try:
        return {name for _, name, _, _ in Formatter().parse(sentence) if name is not None}
    except ValueError:  # a brace is left open
        return None


def files_for(catalogue: Catalog) -> dict[str, bytes]:
    """By suffix. The header loses its dates, so that the same sentences give the same files."""
    header = [it for it in catalogue.mime_headers if it[0] in HEADER]
    catalogue.__class__ = type("Undated", (Catalog,), {"mime_headers": header})
    text, binary = io.BytesIO(), io.BytesIO()
    pofile.write_po(text, catalogue, width=100, include_lineno=False)
    mofile.write_mo(binary, catalogue)
    return {".po": text.getvalue(), ".mo": binary.getvalue()}


def main(new_codes: list[str]) -> int:
    found = []
    for path in sorted({*FOLDER.glob("*.po"), *(FOLDER / f"{code}.po" for code in new_codes)}):
        catalogue = updated(path)
        lacks = [f"{path.name} {fault}" for fault in faults(catalogue)]
        for suffix, content in files_for(catalogue).items():
            if suffix == ".po" or not lacks:  # a language is offered only once it is whole
                path.with_suffix(suffix).write_bytes(content)
        print(*lacks[:10], f"{path.name}: {len(lacks):,} of {len(catalogue):,} to do.", sep="\n")
        found += lacks
    return 1 if found else 0


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except (ValueError, UnknownLocaleError) as error:
        sys.exit(f"The languages were not made: {error}")
