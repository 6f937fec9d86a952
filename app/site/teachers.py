"""Makes teachers.html from docs/teachers.md."""

import html
import re
from string import Template

from markdown_it import MarkdownIt  # it comes with Rich

from .packages import PAGE, PROJECT, Packages
from .words import WORDS

GAME_LINK = re.compile(r"<code>(\?[^<]*)</code>")
OTHER_DOC = re.compile(r'<a href="([^"#]*)[^"]*">(.*?)</a>', re.DOTALL)


def pages(packages: Packages) -> dict[str, bytes]:
    text, page, style = (
        path.read_text(encoding="utf-8")
        for path in (PROJECT / "docs" / "teachers.md", PAGE / "teachers.html", PAGE / "page.css")
    )
    # The other docs are not on the site, so they are named. The game's links are made live.
    body = OTHER_DOC.sub(r"\2 (<code>docs/\1</code>)", MarkdownIt("js-default").render(text))
    body = GAME_LINK.sub(r'<a href="./\1">\g<0></a>', body)
    words = {name: html.escape(sentence) for name, sentence in WORDS.items()}
    return {"teachers.html": Template(page).substitute(words, style=style, body=body).encode()}
