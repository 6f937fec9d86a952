"""The list of brain teasers, each with its levels."""

from textual.app import ComposeResult
from textual.content import Content
from textual.widget import Widget

from guess_tui.engine.language import tr, translatable
from guess_tui.games.teasers.shared import progress
from guess_tui.games.teasers.shared.progress import (
    DAILY_OPTIONS,
    NEW_PUZZLE_LEVEL,
    TEASER_OPTIONS,
    solved_levels,
)
from guess_tui.games.teasers.shared.rules import LEVELS
from guess_tui.tui.keys import key
from guess_tui.tui.page import UP_AND_DOWN, Page
from guess_tui.tui.widgets.controls import MenuItem, link
from guess_tui.tui.widgets.rows import BORDER

TITLE_WIDTH = 10
# What screens.tcss and home.tcss put around an item's text, in columns
BOXED_MARGINS = 6
PLAIN_MARGINS = 3


class TeaserListScreen(Page):
    """A menu item for each teaser. It ends in a chip, which is a small button, for each level."""

    HELP = translatable(
        "A teaser opens at its first level that you have not solved, or at the one whose number"
        " you choose. A tick marks a level that you solved without a hint."
    )
    IS_A_CHOOSER = True
    IS_RETURN_POINT = True
    RETURN_LABEL = translatable("Teasers")
    BINDINGS = [
        *UP_AND_DOWN,
        *(
            key(option.key, f"choose('{option.id}')", option.title, in_bar=False)
            for option in (*TEASER_OPTIONS, *DAILY_OPTIONS)
        ),
        # The first level's key is described for them all.
        key("1", "level(1)", translatable("Level"), shown="1-3"),
        *(key(str(level), f"level({level})") for level in LEVELS[1:]),
        key("n", f"level({NEW_PUZZLE_LEVEL})", translatable("New puzzle")),
    ]

    def heading(self) -> list[str]:
        return [tr(progress.TEASER.title)]

    def help(self) -> str:
        return f"{tr(progress.HELP)}\n\n{super().help()}"

    def reload(self) -> None:
        self.solved_by_teaser = {
            option.id: solved_levels(option.id, self.state.mode_stats) for option in TEASER_OPTIONS
        }

    def content(self) -> ComposeResult:
        self.menu_items = [MenuItem(option, TITLE_WIDTH) for option in TEASER_OPTIONS]
        return self.menu_items

    def first_focus(self) -> Widget:
        return self.menu_items[0]

    def draw(self) -> None:
        """Draw the items in boxes, with gaps or close together, as room allows."""
        text_rows = 2 if self.narrow else 1
        spare_rows_each = self.content_height // len(self.menu_items) - text_rows
        is_boxed = spare_rows_each >= BORDER and not self.narrow
        self.sheet.set_class(spare_rows_each >= 1 and not is_boxed, "gaps")
        text_width = self.content_width - (BOXED_MARGINS if is_boxed else PLAIN_MARGINS)
        for item in self.menu_items:
            item.set_class(is_boxed, "boxed")
            chips = Content(" ").join(
                self._chip(item.option.id, level) for level in (*LEVELS, NEW_PUZZLE_LEVEL)
            )
            item.draw(on_two_lines=self.narrow, at_right=chips, width=text_width)

    def _chip(self, teaser: str, level: int) -> Content:
        """Return a link to one level, with a tick if it is solved, or to a new puzzle."""
        is_solved = level in self.solved_by_teaser[teaser]
        if is_solved:
            text = f"✓{level} "
        elif level == NEW_PUZZLE_LEVEL:
            text = tr("new")
        else:
            text = f" {level} "
        if not self.narrow:
            text = f" {text} "
        colour = "$success" if is_solved else "$foreground"
        chip = Content.styled(text, f"bold {colour} on $panel")
        return link(chip, f"choose('{teaser}', {level})")

    async def action_level(self, level: int) -> None:
        """Open this level of the teaser that has the focus."""
        if isinstance(self.focused, MenuItem):
            await self.action_choose(self.focused.option.id, level)

    async def action_choose(self, teaser: str, level: int | None = None) -> None:
        """Open a teaser. With no level, it opens at the first that is not solved."""
        await self.app.open(progress.request_for_choice(teaser, level, self.state))
