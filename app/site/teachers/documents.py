"""Lists the pages for teachers, and reads the Markdown that each one is made from."""

import re
from dataclasses import dataclass
from enum import Enum
from pathlib import Path

from markdown_it import MarkdownIt  # it comes with Rich
from markdown_it.token import Token

from guess_tui.session import languages

from ..packages import PROJECT

FOLDER = PROJECT / "docs" / "teachers"
OVERVIEW = FOLDER / "overview.md"
MARKDOWN = MarkdownIt("js-default")  # it has tables, and treats any HTML as text

# A quotation holds an answer, and starts with a label in bold: "> **Answer:** Guess 5."
LABELLED_TEXT = re.compile(r"\*\*(?P<label>.+?)\*\* (?P<text>.+)")


class Kind(Enum):
    """What a page is for. Each value is also the class by which the stylesheet knows the page."""

    GUIDE = "guide"  # the first page, a lesson's plan, or the programs
    WORKSHEET = "worksheet"  # questions and room to write, without the answers
    KEY = "key"  # the same questions with their answers, and no room to write


@dataclass(frozen=True)
class Page:
    """One page for teachers. A worksheet and its answer key are two pages from the same file."""

    source: Path
    kind: Kind = Kind.GUIDE

    @property
    def lesson_number(self) -> str:
        """The number at the end of the file's name: "2" for worksheet-2.md."""
        return self.source.stem.rpartition("-")[-1]

    def file_name(self, language: str) -> str:
        """Return the page's name on the site, such as teachers-key-2-es.html."""
        parts = ["teachers"]
        if self.kind is Kind.KEY:
            parts += ["key", self.lesson_number]
        elif self.source != OVERVIEW:
            parts.append(self.source.stem)
        if language != languages.ENGLISH:
            parts.append(language)
        return "-".join(parts) + ".html"


FIRST_PAGE = Page(OVERVIEW)


def all_pages() -> list[Page]:
    plans = [Page(path) for path in sorted(FOLDER.glob("lesson-*.md"))]
    sheets = sorted(FOLDER.glob("worksheet-*.md"))
    worksheets = [Page(path, Kind.WORKSHEET) for path in sheets]
    keys = [Page(path, Kind.KEY) for path in sheets]
    return [FIRST_PAGE, *plans, *worksheets, *keys, Page(FOLDER / "programs.md")]


def parse(source: Path) -> list[Token]:
    """Read a file as markdown-it's flat list of tokens, in which "inline" ones hold the text.

    Each text is put on one line, so that rewrapping it does not lose its translation. An answer's
    label moves to the `info` of the token that opens the quotation.
    """
    tokens = MARKDOWN.parse(source.read_text(encoding="utf-8"))
    unlabelled_answer = None
    for token in tokens:
        if token.type == "blockquote_open":
            unlabelled_answer = token
        if token.type != "inline":
            continue
        token.content = " ".join(token.content.split())
        if unlabelled_answer:
            labelled = LABELLED_TEXT.fullmatch(token.content)
            if not labelled:
                raise ValueError(f"{source.name} has an answer with no label: {token.content}")
            unlabelled_answer.info = labelled["label"]
            token.content = labelled["text"]
            unlabelled_answer = None
    return tokens


def has_words(text: str) -> bool:
    """Return whether a text needs translating. A table's cell may be empty, or only a number."""
    return any(character.isalpha() for character in text)


def paragraphs() -> list[str]:
    """Return each text to translate, once: headings, paragraphs, list items, cells and labels."""
    texts = []
    for page in all_pages():
        for token in parse(page.source):
            if token.type == "blockquote_open":
                texts.append(token.info)
            elif token.type == "inline" and has_words(token.content):
                texts.append(token.content)
    return list(dict.fromkeys(texts))
