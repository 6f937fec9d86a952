"""Makes the site's pages for teachers from Markdown, once for each language.

The Markdown is in docs/teachers/, and the README.md there explains how it is written.
"""

from .documents import FOLDER, paragraphs
from .layout import pages

__all__ = ["FOLDER", "pages", "paragraphs"]
