"""The list of brain teasers: today's, then each with their levels."""

from textual.app import ComposeResult
from textual.content import Content
from textual.widget import Widget

from guess_tui.games.request import Request
from guess_tui.games.teasers.shared import progress
from guess_tui.games.teasers.shared.progress import CHOICES, TODAYS, about_today, solved_levels
from guess_tui.games.teasers.shared.rules import LEVELS, TODAY, short_seed
from guess_tui.tui.keys import key
from guess_tui.tui.page import UP_AND_DOWN, Page
from guess_tui.tui.widgets.clickable import link
from guess_tui.tui.widgets.menu_item import MenuItem

NEW = 0  # in the place of a level: a puzzle that is made up on the spot


class TeaserListScreen(Page):
    HELP = (
        f"{progress.HELP}\n\nA teaser's letter opens its first level that you have not solved. For"
        " another, click its number, or go to the teaser with the arrows and type the number. A"
        " tick marks a level that you solved without a hint."
    )
    LEAVES_A_CHOICE = STAYS_BEHIND = True
    BINDINGS = [
        *UP_AND_DOWN,
        *(
            key(item.key, f"choose('{item.id}')", item.title, bar=False)
            for item in (TODAYS, *CHOICES)
        ),
        key("1", "level(1)", "Level", shown="1-3"),
        *(key(str(level), f"level({level})") for level in LEVELS[1:]),
        key("n", f"level({NEW})", "New puzzle"),
    ]

    def __init__(self, request: Request) -> None:
        super().__init__()
        self.request = request

    def heading(self) -> list[str]:
        return [progress.TEASER.title]

    def reload(self) -> None:
        self.news = about_today(self.state.record(TODAY), self.state.today())
        self.solved = {item.id: solved_levels(item.id, self.state.record) for item in CHOICES}

    def content(self) -> ComposeResult:
        self.today = MenuItem(TODAYS, title_width=16).add_class("boxed")
        self.teasers = [MenuItem(item, title_width=10).add_class("boxed") for item in CHOICES]
        return [self.today, *self.teasers]

    def first_focus(self) -> Widget:
        return self.today

    def draw(self) -> None:
        self.today.draw(self.narrow, self.news)
        for row in self.teasers:
            chips = Content(" ").join(self._chip(row.item.id, level) for level in (*LEVELS, NEW))
            row.draw(self.narrow, ending=chips, width=self.room - (1 if self.short else 6))

    def _chip(self, name: str, level: int) -> Content:
        text, colour = (f" {level} " if level else "new"), "$foreground"
        if level in self.solved[name]:
            text, colour = f"✓{level} ", "$success"
        text = text if self.narrow else f" {text} "
        return link(Content.styled(text, f"bold {colour} on $panel"), f"choose('{name}', {level})")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "level" or self.focused is not self.today

    async def action_level(self, level: int) -> None:
        if isinstance(self.focused, MenuItem):
            await self.action_choose(self.focused.item.id, level)

    async def action_choose(self, name: str, level: int | None = None) -> None:
        seed = short_seed(self.state.draw_seed()) if level == NEW else None
        await self.app.open(self.request._replace(name=name, level=level, seed=seed))
