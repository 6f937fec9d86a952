"""Takes the place of `rich.traceback` on the site. build.py copies it over Rich's own file.

The real module needs Pygments, which the site does not bundle. Textual imports it to log an error
in a background task. If that import failed, Textual would never go on to report the error.
"""

import traceback


class Traceback:
    """The exception that is being handled, as plain text. Rich's options are ignored."""

    def __init__(self, **options: object) -> None:
        self.text = traceback.format_exc()

    def __str__(self) -> str:
        return self.text
