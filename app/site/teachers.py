"""Makes the page for teachers from docs/teachers.md, once for each language."""

import html
import json
import re
from string import Template

from markdown_it import MarkdownIt  # it comes with Rich
from markdown_it.token import Token

from guess_tui.engine.language import current_language, tr
from guess_tui.session import languages

from . import words
from .packages import PAGE, PROJECT

SOURCE = PROJECT / "docs" / "teachers.md"
MARKDOWN = MarkdownIt("js-default")
GAME_LINK = re.compile(r"<code>(\?[^<]*)</code>")
OTHER_DOC = re.compile(r'<a href="([^"#]*)[^"]*">(.*?)</a>', re.DOTALL)


def paragraphs() -> list[str]:
    """What there is to translate: each heading, paragraph and list item."""
    return [_in_one_line(token) for token in _tokens() if token.type == "inline"]


def name_in(code: str) -> str:
    return "teachers.html" if code == languages.ENGLISH else f"teachers-{code}.html"


def pages() -> dict[str, bytes]:
    return {name_in(code): text.encode() for code, text in words.in_each_language(page).items()}


def page() -> str:
    """In the language in use."""
    tokens, code = _tokens(), current_language()
    for token in tokens:
        if token.type == "inline":
            token.children = MARKDOWN.parseInline(tr(_in_one_line(token)))[0].children
    body = MARKDOWN.renderer.render(tokens, MARKDOWN.options, {})
    # The other docs are not on the site, so they are named. The game's links are made live.
    keeping = "" if code == languages.ENGLISH else f"&amp;lang={code}"
    body = OTHER_DOC.sub(r"\2 (<code>docs/\1</code>)", body)
    body = GAME_LINK.sub(rf'<a href="./\1{keeping}">\g<0></a>', body)
    others = {other: name_in(other) for other in languages.codes() if other != code}
    template, style = (
        (PAGE / name).read_text(encoding="utf-8") for name in ("teachers.html", "page.css")
    )
    return Template(template).substitute(
        {name: html.escape(sentence) for name, sentence in words.table().items()},
        lang=code,
        keeping=keeping,
        others=json.dumps(others),
        languages=words.links_to_languages(others),
        style=style,
        body=body,
    )


def _tokens() -> list[Token]:
    return MARKDOWN.parse(SOURCE.read_text(encoding="utf-8"))


def _in_one_line(token: Token) -> str:
    return " ".join(token.content.split())
