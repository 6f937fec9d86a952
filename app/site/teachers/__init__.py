"""Makes the site's pages for teachers from Markdown, once for each language.

docs/teachers.md is the first page, and docs/teachers/ has the rest. The README.md there explains
how the Markdown is written.
"""

from .documents import SOURCE, paragraphs
from .layout import pages

__all__ = ["SOURCE", "pages", "paragraphs"]
