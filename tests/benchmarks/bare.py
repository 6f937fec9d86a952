"""The yardstick: a Textual app with one Input and nothing else."""

from textual.app import App
from textual.widgets import Input


class Bare(App):
    def compose(self):
        yield Input(placeholder="ready")


if __name__ == "__main__":
    Bare().run()
