"""The list of brain teasers, each with its levels.

A teaser is a guessing game with unusual rules. It has three fixed levels, and can also generate a
new puzzle, which is asked for as the level NEW_PUZZLE_LEVEL.
"""

from dataclasses import replace

from textual.app import ComposeResult
from textual.binding import Binding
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
from guess_tui.tui.widgets.label import Label
from guess_tui.tui.widgets.rows import BORDER, wrapped

TITLE_WIDTH = 10
# What screens.tcss and home.tcss put around an item's text, in columns
BOXED_MARGINS = 6
PLAIN_MARGINS = 3

LEVEL_NAME = translatable("Level {level}")
INSTRUCTION = translatable("Choose a teaser. Each has levels 1, 2 and 3, and new puzzles.")


class TeaserListScreen(Page):
    """A menu item for each teaser. It ends in a chip, which is a small button, for each level."""

    HELP = translatable(
        "Choose 1, 2 or 3 beside a teaser to play that level. Choose its name to play your next"
        ' level. Choose "new", and I make a new puzzle with the same rule.\n\n✓ means that you'
        " solved the level without help."
    )
    IS_A_CHOOSER = True  # it is not a game, but asks which one to open
    IS_RETURN_POINT = True  # leaving a teaser leads back here, and not to the home screen
    BINDINGS = [
        *UP_AND_DOWN,
        *(
            key(option.key, f"choose('{option.id}')", option.title, in_bar=False)
            for option in (*TEASER_OPTIONS, *DAILY_OPTIONS)
        ),
        *(key(str(level), f"level({level})", LEVEL_NAME, in_bar=False) for level in LEVELS),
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
        return [Label(tr(INSTRUCTION), classes="question above"), *self.menu_items]

    def describe(self, binding: Binding) -> Binding:
        """Name each level's key after its own level."""
        if binding.description == LEVEL_NAME:
            return replace(binding, description=tr(LEVEL_NAME, level=binding.key))
        return binding

    def first_focus(self) -> Widget:
        return self.menu_items[0]

    def draw(self) -> None:
        """Draw the items in boxes, with gaps or close together, as room allows."""
        text_rows = 2 if self.window_is_narrow else 1
        instruction_rows = len(wrapped(tr(INSTRUCTION), self.content_width)) + 1  # and a gap
        rows_each = (self.content_height - instruction_rows) // len(self.menu_items)
        spare_rows_each = rows_each - text_rows
        is_boxed = spare_rows_each >= BORDER and not self.window_is_narrow
        self.sheet.set_class(spare_rows_each >= 1 and not is_boxed, "gaps")
        text_width = self.content_width - (BOXED_MARGINS if is_boxed else PLAIN_MARGINS)
        for item in self.menu_items:
            item.set_class(is_boxed, "boxed")
            chips = Content(" ").join(
                self._chip(item.option.id, level) for level in (*LEVELS, NEW_PUZZLE_LEVEL)
            )
            item.draw(on_two_lines=self.window_is_narrow, at_right=chips, width=text_width)

    def _chip(self, teaser: str, level: int) -> Content:
        """Return a link to one level, with a tick if it is solved, or to a new puzzle."""
        is_solved = level in self.solved_by_teaser[teaser]
        if is_solved:
            text = f"✓{level} "
        elif level == NEW_PUZZLE_LEVEL:
            text = tr("new")
        else:
            text = f" {level} "
        if not self.window_is_narrow:
            text = f" {text} "
        colour = "$success" if is_solved else "$foreground"
        chip = Content.styled(text, f"bold {colour} on $panel")
        return link(chip, f"choose('{teaser}', {level})")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "level":
            return self.app.has_keys  # a finger cannot choose a teaser without opening it
        return super().check_action(action, parameters)

    async def action_level(self, level: int) -> None:
        """Open this level of the teaser that has the focus."""
        if isinstance(self.focused, MenuItem):
            await self.action_choose(self.focused.option.id, level)

    async def action_choose(self, teaser: str, level: int | None = None) -> None:
        """Open a teaser. With no level, it opens at the first that is not solved."""
        await self.app.open(progress.request_for_choice(teaser, level, self.state))
