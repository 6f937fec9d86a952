"""The full screen on the site: the Textual app, drawn by a terminal emulator in the page."""
