"""Puts each page for teachers into the HTML template, with its heading, buttons and navigation."""

from html import escape
from string import Template

from guess_tui.engine.language import current_language, tr
from guess_tui.session import languages

from .. import words
from ..packages import PAGE as SITE_ASSETS
from .content import Content, blank, game_address
from .documents import FIRST_PAGE, Kind, Page, all_pages

ASSETS = SITE_ASSETS / "teachers"


def pages() -> dict[str, bytes]:
    """Return the files for the site by name: every page in every language, and what they share."""
    shared_style = (SITE_ASSETS / "page.css").read_bytes()
    files = {
        "teachers.css": shared_style + (ASSETS / "page.css").read_bytes(),
        "teachers.js": (ASSETS / "page.js").read_bytes(),
    }
    for pages_by_name in words.in_each_language(pages_in_current_language).values():
        files |= {name: html.encode() for name, html in pages_by_name.items()}
    return files


def pages_in_current_language() -> dict[str, str]:
    return {page.file_name(current_language()): _render(page) for page in all_pages()}


def _render(page: Page) -> str:
    language = current_language()
    content = Content(page)
    translations = {code: page.file_name(code) for code in languages.codes() if code != language}
    texts = {
        "lang": language,
        "kind": page.kind.value,
        "title": _full_title(page, content.title),
        "game": game_address(),
        "to_game": tr("Open the games"),
        "first_page": FIRST_PAGE.file_name(language),
        "to_first_page": tr("All the lessons"),
        "print": tr("Print"),
        "show_answers": tr("Show all answers"),
        "hide_answers": tr("Hide all answers"),
    }
    template = Template((ASSETS / "page.html").read_text(encoding="utf-8"))
    return template.substitute(
        {name: escape(text) for name, text in texts.items()},
        languages=words.links_to_languages(translations),
        name_and_address=_name_and_address() if page.kind is Kind.WORKSHEET else "",
        body=content.html(),
    )


def _full_title(page: Page, title: str) -> str:
    if page.kind is Kind.WORKSHEET:
        return tr("Worksheet {number}: {title}", number=page.lesson_number, title=title)
    if page.kind is Kind.KEY:
        return tr("Answer key {number}: {title}", number=page.lesson_number, title=title)
    return title


def _name_and_address() -> str:
    """Return the top of a worksheet. page.js puts the site's real address into the link."""
    name = escape(tr("My name:"))
    instruction = escape(tr("Type this address in your browser:"))
    link_name = escape(tr("Open the games"))
    link = f'<a class="address" href="{escape(game_address())}" target="_blank">{link_name}</a>'
    return f'<p class="pupil">{name} {blank()}</p>\n<p>{instruction} {link}</p>'
