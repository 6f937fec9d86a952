"""A sentence stands in English where it is used. These calls give it in the player's language."""

from gettext import NullTranslations

_catalogue = NullTranslations()


def tr(sentence: str, /, **places: object) -> str:
    """A whole sentence with named places: tr("{guess} is too low", guess=25)."""
    return sentence and _catalogue.gettext(sentence).format(**places)


def plural(one: str, many: str, count: int, /, **places: object) -> str:
    """The same, with a {count} that picks the form: plural("{count} life", "{count} lives", 3)."""
    return _catalogue.ngettext(one, many, count).format(count=grouped(count), **places)


def grouped(count: int) -> str:
    """A large count, with its thousands set apart."""
    return f"{count:,}".replace(",", tr("1,000")[1:-3])


def later(sentence: str) -> str:
    """Marks a sentence that is made before a language is chosen. Give it to `tr` to show it."""
    return sentence
