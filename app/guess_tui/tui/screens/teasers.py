"""The list of brain teasers, each with its levels."""

from textual.app import ComposeResult
from textual.content import Content
from textual.widget import Widget

from guess_tui.engine.language import tr, translatable
from guess_tui.games.teasers.shared import progress
from guess_tui.games.teasers.shared.progress import NEW, TEASER_ITEMS, TODAYS, solved_levels
from guess_tui.games.teasers.shared.rules import LEVELS
from guess_tui.tui.keys import key
from guess_tui.tui.page import UP_AND_DOWN, Page
from guess_tui.tui.widgets.controls import MenuItem, link


class TeaserListScreen(Page):
    HELP = translatable(
        "A teaser opens at its first level that you have not solved, or at the one whose number"
        " you choose. A tick marks a level that you solved without a hint."
    )
    LEAVES_A_CHOICE = STAYS_BEHIND = True
    AS_A_PLACE = translatable("Teasers")
    BINDINGS = [
        *UP_AND_DOWN,
        *(
            key(item.key, f"choose('{item.id}')", item.title, bar=False)
            for item in (*TEASER_ITEMS, *TODAYS)
        ),
        key("1", "level(1)", translatable("Level"), shown="1-3"),
        *(key(str(level), f"level({level})") for level in LEVELS[1:]),
        key("n", f"level({NEW})", translatable("New puzzle")),
    ]

    def heading(self) -> list[str]:
        return [tr(progress.TEASER.title)]

    def help(self) -> str:
        return f"{tr(progress.HELP)}\n\n{super().help()}"

    def reload(self) -> None:
        self.solved = {
            item.id: solved_levels(item.id, self.state.mode_stats) for item in TEASER_ITEMS
        }

    def content(self) -> ComposeResult:
        self.teasers = [MenuItem(item, title_width=10) for item in TEASER_ITEMS]
        return self.teasers

    def first_focus(self) -> Widget:
        return self.teasers[0]

    def draw(self) -> None:
        spare = self.rows // len(self.sheet.children) - (2 if self.narrow else 1)  # for each row
        is_boxed = spare >= 2 and not self.narrow
        self.sheet.set_class(spare >= 1 and not is_boxed, "gaps")
        for row in self.teasers:
            row.set_class(is_boxed, "boxed")
            chips = Content(" ").join(self._chip(row.item.id, level) for level in (*LEVELS, NEW))
            row.draw(self.narrow, ending=chips, width=self.room - (6 if is_boxed else 3))

    def _chip(self, name: str, level: int) -> Content:
        text, colour = (f" {level} " if level else tr("new")), "$foreground"
        if level in self.solved[name]:
            text, colour = f"✓{level} ", "$success"
        text = text if self.narrow else f" {text} "
        return link(Content.styled(text, f"bold {colour} on $panel"), f"choose('{name}', {level})")

    async def action_level(self, level: int) -> None:
        if isinstance(self.focused, MenuItem):
            await self.action_choose(self.focused.item.id, level)

    async def action_choose(self, name: str, level: int | None = None) -> None:
        await self.app.open(progress.chosen(name, level, self.state))
