"""Turns one page's Markdown into HTML, in the language in use.

These are the pages for teachers. In their Markdown a block quotation is an answer, and a rule (---)
is a line for a pupil to write on. One file gives both a worksheet and its answer key.
"""

from base64 import b64encode
from html import escape
from pathlib import Path

from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode

from guess_tui.engine.language import current_language, tr
from guess_tui.session import languages

from .documents import MARKDOWN, Kind, Page, all_pages, has_words, parse

BLANK = "____"  # on a worksheet, a short space to write in
SITE_LINK = "./"  # page.js shows the site's real address in place of this link's name
KEY_TITLE = "key"  # a link to a worksheet leads to its answer key if it has this title


class Content:
    """The title and the body of one page."""

    def __init__(self, page: Page) -> None:
        self.page = page
        heading, *self.blocks = SyntaxTreeNode(parse(page.source)).children
        self.title = tr(heading.children[0].content)

    def html(self) -> str:
        return "".join(self._block(block) for block in self.blocks if self._is_shown(block))

    def _is_shown(self, block: SyntaxTreeNode) -> bool:
        """Leave the answers out of a worksheet, and the room to write out of an answer key."""
        if self.page.kind is Kind.WORKSHEET:
            return block.type != "blockquote"
        if self.page.kind is Kind.KEY:
            return not _is_room_to_write(block)
        return True

    def _block(self, block: SyntaxTreeNode) -> str:
        """Return one block's HTML. If it links to a Python file, that file's code follows it."""
        if block.type == "blockquote":
            return self._hidden_answer(block)
        program = self._program_linked_by(block)
        listing = _listing(program) if program else ""
        return self._translated(block) + listing

    def _hidden_answer(self, quotation: SyntaxTreeNode) -> str:
        label = escape(tr(quotation.info))  # such as "Answer:", which `parse` has moved there
        answer = "".join(self._block(block) for block in quotation.children)
        return f"<details>\n<summary>{label}</summary>\n{answer}</details>\n"

    def _program_linked_by(self, block: SyntaxTreeNode) -> Path | None:
        """Return the Python file that a paragraph links to, if it links to one."""
        for node in block.walk():
            if node.type == "link" and str(node.attrs["href"]).endswith(".py"):
                return self._file_at(str(node.attrs["href"]))
        return None

    def _translated(self, block: SyntaxTreeNode) -> str:
        """Render a block as HTML, with its texts translated and each ____ made a blank."""
        tokens = block.to_tokens()
        for token in tokens:
            if token.type == "inline":
                token.children = self._translated_text(token.content)
        html: str = MARKDOWN.renderer.render(tokens, MARKDOWN.options, {})
        html = html.replace(f" {BLANK}", f"&nbsp;{BLANK}")  # a blank stays beside its question
        return html.replace(BLANK, blank())

    def _translated_text(self, english: str) -> list[Token]:
        """Translate a text that has Markdown in it, parse it, and point its links at the site."""
        text = tr(english) if has_words(english) else english
        [inline] = MARKDOWN.parseInline(text)
        parts = inline.children or []
        for part in parts:
            if part.type == "link_open":
                part.attrs = {**self._link_attributes(part)}
        return parts

    def _link_attributes(self, link: Token) -> dict[str, str]:
        """Return the attributes that make a link from the repository work on the site."""
        target = str(link.attrs["href"])
        if target == SITE_LINK:
            return {"href": game_address(), "class": "address", "target": "_blank"}
        if target.startswith("?"):  # it opens one game, as in "?play=magic"
            return {"href": game_address(target.removeprefix("?")), "target": "_blank"}
        file = self._file_at(target)
        if file.suffix == ".md":
            page = _page_made_from(file, is_key=link.attrs.get("title") == KEY_TITLE)
            return {"href": page.file_name(current_language())}
        # The file travels inside the link, so that it can be saved with no network.
        contents = b64encode(file.read_bytes()).decode()
        return {"href": f"data:application/octet-stream;base64,{contents}", "download": file.name}

    def _file_at(self, relative_path: str) -> Path:
        return (self.page.source.parent / relative_path).resolve()


def game_address(query: str = "") -> str:
    """Return a link to the game that keeps the language in use: "./?play=magic&lang=es"."""
    parts = [query] if query else []
    if current_language() != languages.ENGLISH:
        parts.append(f"lang={current_language()}")
    return f"./?{'&'.join(parts)}" if parts else "./"


def blank() -> str:
    """Return a short line to write on, with a name for screen readers."""
    return f'<span class="blank" role="img" aria-label="{escape(tr("space to write"))}"></span>'


def _is_room_to_write(block: SyntaxTreeNode) -> bool:
    """Return whether a block is a line to write on, or a table with cells to fill in."""
    if block.type == "table":
        return any(node.type == "inline" and not node.content for node in block.walk())
    return block.type == "hr"


def _listing(program: Path) -> str:
    code = escape(program.read_text(encoding="utf-8"), quote=False)
    return f'<pre lang="en"><code>{code}</code></pre>\n'


def _page_made_from(file: Path, is_key: bool) -> Page:
    for page in all_pages():
        if page.source.resolve() == file and (page.kind is Kind.KEY) == is_key:
            return page
    raise ValueError(f"A page for teachers links to {file.name}, which is not on the site.")
