"""The help for a screen: its text, then its keys."""

from dataclasses import replace

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content

from guess_tui.engine.language import tr
from guess_tui.tui.page import Page
from guess_tui.tui.widgets.controls import Clickable, link
from guess_tui.tui.widgets.key_bar import described_keys
from guess_tui.tui.widgets.label import Label, join_lines


class HelpScreen(Page):
    """The help for `subject`, which is the page behind this one."""

    def __init__(self, subject: Page) -> None:
        super().__init__()
        self.subject = subject
        # Noted before the help opens, which would add Back to the keys of the home screen.
        self.listed_actions = [key.action for key in _all_keys(subject) if key.action != "app.help"]

    def heading(self) -> list[str]:
        subject_name, *_details = self.subject.heading()
        return [tr("Help"), subject_name]

    def content(self) -> ComposeResult:
        self.key_list = Clickable(id="keys")
        yield Label(self.subject.help(), id="lesson")
        yield self.key_list

    def draw(self) -> None:
        """List the keys. A screen may describe them more briefly in a narrow window."""
        keys = [key for key in _all_keys(self.subject) if key.action in self.listed_actions]
        name_width = max((len(key.key_display or "") for key in keys), default=0)
        lines = [self._key_line(key, name_width) for key in keys]
        self.key_list.show(join_lines([self._above_the_keys(), *lines]))

    def describe(self, binding: Binding) -> Binding:
        """Keep Help out of the key bar, since the player is already there."""
        if binding.action == "app.help":
            return replace(binding, show=False)
        return binding

    def _above_the_keys(self) -> Content:
        if self.app.has_keys:
            sentence = tr("Press Esc to close this help. Then these keys work:")
        else:
            sentence = tr("You can tap one of these:")
        return Content.styled(sentence, "$muted")

    def _key_line(self, key: Binding, name_width: int) -> Content:
        """Return a key's name and description as a link. A touch screen has only an arrow."""
        name = f"{key.key_display:>{name_width}}" if self.app.has_keys else "▸"
        line = Content.assemble((f"{name}  ", "bold $accent"), key.description)
        return link(line, f"use_key({self.listed_actions.index(key.action)})")

    async def action_use_key(self, index: int) -> None:
        """Close the help and do what a listed key would, so that a mouse can do everything."""
        await self.app.action_back()
        await self.app.run_action(self.listed_actions[index], self.subject)


def _all_keys(page: Page) -> list[Binding]:
    """Return the keys that work on the page just now: its own, and then the app's."""
    page_keys, app_keys = described_keys(page)
    page_actions = {key.action for key in page_keys}
    return page_keys + [key for key in app_keys if key.action not in page_actions]
