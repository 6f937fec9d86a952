"""Line mode as an ordinary web page. assets/site/modules/plain.js shows what is said and asked.

Line mode is made of conversations: generators that yield lines to say and Questions to ask, and are
sent each answer (see plain/conversation.py). This file runs them, and leads from one to the next.

`document` is the page's JavaScript. A request names a place to go, such as a game or the calendar.
A round is the game being played, with the key that it is saved under. A bookmark is a note of the
round, which the tab keeps through a reload. Text styled "unseen" is only for screen readers.
"""

import asyncio
from typing import Any

from guess_tui.browser import bookmark, copies, links
from guess_tui.browser.bridge import Document
from guess_tui.browser.plain_page.turns import question_fields, turn_json
from guess_tui.browser.storage import BrowserStore
from guess_tui.engine import stats_words
from guess_tui.engine.errors import InputError
from guess_tui.engine.language import tr, translatable
from guess_tui.engine.search import Search
from guess_tui.engine.text import UNREADABLE
from guess_tui.games import catalogue
from guess_tui.games.entry import MenuOption
from guess_tui.games.request import Request
from guess_tui.plain import days, menu, stats
from guess_tui.plain.conversation import (
    NO,
    QUIT,
    YES,
    ConsoleOrPage,
    Conversation,
    Option,
    Output,
    Question,
    StyledText,
    T,
    Table,
    choose,
)
from guess_tui.session import languages
from guess_tui.session.round import Round
from guess_tui.session.state import FutureDateError, State

MAIN_MENU = Request()  # a request with no command
LINK_TO_THIS_PAGE = "plain=1"  # the link that opens the plain page, and names no game

TEACHERS = MenuOption(
    "teachers", "f", translatable("For teachers"), translatable("Lesson plans and worksheets.")
)
SAVE = Option(None, "s", translatable("save"), translatable("Save a copy"))
LOAD = Option(None, "l", translatable("load"), translatable("Load a copy"))
DELETE = Option(None, "d", translatable("delete"), translatable("Delete all"))
ACCEPT_OFFER = Option(None, word=translatable("go"), label=translatable("Next puzzle"))

PROGRESS_SECONDS = 3  # between two reports on an import: time enough to read one aloud
REDRAW_SECONDS = 0.05  # a pause in which the browser can draw the page


class OfferAcceptedError(Exception):
    """Ends the current conversation, because the player chose another game that was offered."""

    def __init__(self, request: Request) -> None:
        super().__init__(request)
        self.request = request


class PlainPage:
    """One tab of the plain page. It knows where the player is, and what is yet to be shown."""

    def __init__(self, document: Document, state: State) -> None:
        self.document = document
        self.state = state
        self.request = MAIN_MENU  # where the player is: the menu, the statistics, a game...
        self.current: Round[Any] | None = None  # the round in play, if they are in a game
        self.link = document.link()  # the link that opened the page, until the player moves on
        self.first_round_key = ""  # the key of the first round that was played here
        self.offers: dict[str, Request] = {}  # games offered to play next, by the offering round
        self.pending: list[str | Table] = []  # said, but not shown yet
        self.is_new_page = True  # whether the next update clears the log
        self.has_seen_the_menu = False
        state.store.notices.listen(self.say)  # warnings that games cannot be read or saved

    @property
    def round_key(self) -> str:
        """The key that the round in play is saved under, or "" outside a game."""
        return self.current.key if self.current else ""

    # Where the player goes

    async def play(self) -> None:
        """Visit one place after another, until the tab is closed.

        The first place is the game that was open before a reload, or else what the link asks for.
        """
        self.current = self._round_before_reload()
        self.request = Request(catalogue.RESUME.id) if self.current else self._linked_request()
        while True:
            self.is_new_page = True
            try:
                self.request = await self._visit(self.request)
            except EOFError:  # a conversation raises this when the player chooses to quit
                self.request = MAIN_MENU
            except OfferAcceptedError as accepted:
                self.request = accepted.request
            except InputError as error:
                self.say(str(error))
                self.request = MAIN_MENU
            self.current = None
            self.link = ""

    def _round_before_reload(self) -> Round[Any] | None:
        """Return the round that was in play when the tab was reloaded, if there was one."""
        current = bookmark.reopen(self.document.bookmark(), self.state)
        if current and not current.game.moves:
            # It is not saved yet. If the bookmark came from the full-screen page, its key may be
            # only a placeholder, so start the game under a new one.
            return self.state.start(current.game)
        return current

    def _linked_request(self) -> Request:
        """Return what the link asks for. If the link is bad, say why and ask for the menu."""
        try:
            request = links.read(self.link, self.state.today())
        except InputError as error:
            self.say(str(error))
            return MAIN_MENU
        return request._replace(resumes=True)  # opening a link again continues its unfinished game

    async def _visit(self, request: Request) -> Request:
        """Show the place that the request names. When the player leaves, return the next one."""
        if not request.command:
            return await self._visit_menu()
        if request.command == catalogue.CALENDAR.id:
            return await self._run_conversation(self._calendar())
        if request.command == catalogue.STATS.id:
            return await self._visit_statistics()
        return await self._visit_game(request)

    async def _visit_menu(self) -> Request:
        """Show the main menu, which is brief after the first time, and return the choice."""
        self.say(StyledText("heading", tr("Choose a game")))
        conversation = menu.choose_game(
            self.state, is_brief=self.has_seen_the_menu, extra_options=[TEACHERS]
        )
        self.has_seen_the_menu = True
        command = await self._run_conversation(conversation)
        if command == TEACHERS.id:
            self.document.follow_link("to_teachers")
            # After the browser's Back button this page may go on running, so it needs a menu.
            return MAIN_MENU
        return Request(command)

    async def _visit_game(self, request: Request) -> Request:
        """Play the requested game until the player stops, and return where to go next."""
        if self.current is None:  # after a reload, the round is open already
            try:
                self.current = await self._run_conversation(menu.open_round(self.state, request))
            except FutureDateError as error:
                return await self._offer_todays_puzzle(error)
        if self.current is None:
            raise InputError(tr(catalogue.NOTHING_TO_RESUME))
        self.is_new_page = True
        await self._run_conversation(menu.play_rounds(self.state, self.current))
        return MAIN_MENU

    async def _offer_todays_puzzle(self, error: FutureDateError) -> Request:
        """Say that a puzzle's day has not come. Return the request for today's, or for the menu."""
        self.say(StyledText("heading", tr("Not yet")), str(error))
        options = [YES.with_value(error.request_for_today), NO.with_value(MAIN_MENU)]
        return await self._run_conversation(choose(tr("Play today's puzzle instead?"), options))

    def _calendar(self) -> Conversation[Request]:
        """Say how the last week's puzzles stand, and return the request for the one chosen."""
        last_week = days.last_week(self.state)
        if self.state.store.failing:  # reading the week failed, which only looks like no games
            raise InputError(tr(UNREADABLE))
        yield StyledText("heading", tr(catalogue.CALENDAR.title))
        yield from last_week
        return (yield from days.choose_puzzle(self.state))

    # The statistics

    async def _visit_statistics(self) -> Request:
        """Show the statistics, and let the player review, save, load or delete games.

        Once the games have changed, return this same place, so that it is shown with new figures.
        """
        instructions = tr(
            "Type {save} to save a copy of your games in a file, {load} to load games from such a"
            " file, or {delete} to delete all your games.",
            save=SAVE.typed,
            load=LOAD.typed,
            delete=DELETE.typed,
        )
        self._say_statistics()
        self.say(StyledText("unseen", instructions))
        options: list[Option[Any]] = [
            Option(game, key=str(number), label=tr("Review game {place}", place=number))
            for number, game in enumerate(self.state.recent_games(), start=1)
        ]
        options += [
            SAVE.with_value(self._save_copy),
            LOAD.with_value(self._load_copy),
            DELETE.with_value(self._delete_all),
        ]
        while True:
            question = choose(tr("What do you want to do?"), options, instructions=instructions)
            choice = await self._run_conversation(question)
            try:
                if isinstance(choice, Search):  # one of the recent games
                    self.say(*stats.full_review(self.state, choice))
                    continue
                games_have_changed = await choice()  # one of the three methods above
                if games_have_changed:
                    return self.request
            except InputError as error:
                self.say(str(error))

    def _say_statistics(self) -> None:
        report = stats.statistics(self.state)
        if self.state.store.failing:
            report = [tr(UNREADABLE)]
        self.say(StyledText("heading", tr(catalogue.STATS.title)), *report)

    async def _save_copy(self) -> bool:
        """Download the saved games as a file. Return False, since that changes none of them."""
        self.say(*copies.download(self.document, self.state))
        return False

    async def _load_copy(self) -> bool:
        """Add the games of a file that the player picks. Return False if they pick none."""
        importer = await copies.choose_import(self.document)
        if importer is None:
            return False
        for progress in importer.steps(PROGRESS_SECONDS):
            self.say(progress)
            self._show_pending()
            await asyncio.sleep(REDRAW_SECONDS)
        self.say(*importer.finish(self.state.saver))
        return True

    async def _delete_all(self) -> bool:
        """Ask, and then delete every saved game. Return whether they were deleted."""
        is_sure = await self._run_conversation(stats.confirm_reset([stats_words.lesson_is_kept()]))
        if is_sure and self.state.saver.delete_games():
            self.say(tr(stats_words.DELETED))
            return True
        self.say(tr(stats_words.NOT_DELETED))
        return False

    # What the page shows

    async def _run_conversation(self, conversation: Conversation[T]) -> T:
        """Say or ask each thing that the conversation yields, and return its result."""
        answer = None
        while True:
            try:
                step = conversation.send(answer)  # runs it as far as its next `yield`
            except StopIteration as finished:
                result: T = finished.value  # what the generator returned
                return result
            if isinstance(step, Question):
                answer = await self.ask(step)
            else:
                answer = None
                self.say(step)

    def say(self, *outputs: Output) -> None:
        """Keep these to be shown with the next question. Skip what is only for a terminal.

        A Request among them offers another game, for as long as this round is in play.
        """
        for output in outputs:
            parts = output.page if isinstance(output, ConsoleOrPage) else [output]
            for part in parts:
                if isinstance(part, Request):
                    self.offers[self.round_key] = part
                    how_to_accept = tr(
                        "Type {word} to play the next puzzle.", word=ACCEPT_OFFER.typed
                    )
                    self.pending.append(StyledText("unseen", how_to_accept))
                else:
                    self.pending.append(part)

    async def ask(self, question: Question) -> str:
        """Show what has been said and the question with its buttons, and wait for the answer."""
        offered_game = self.offers.get(self.round_key)
        buttons = list(question.shown_options)
        if offered_game:
            buttons.append(ACCEPT_OFFER)
        if self.request.command:  # anywhere but in the main menu
            buttons.append(QUIT)
        self._update_history()
        # The question goes in the log too, because that is what a screen reader reads out.
        self.say(StyledText("unseen", f"{question.status} {question.text}".strip()))
        self._show_pending(question_fields(question, buttons))
        answer = await self.document.next_answer()
        if offered_game and ACCEPT_OFFER.matches(answer.strip()):
            raise OfferAcceptedError(offered_game)
        return answer

    def _show_pending(self, question: dict[str, object] | None = None) -> None:
        """Send the page all that has been said since the last update, and perhaps a question."""
        turn = turn_json(self.pending, self.is_new_page, question)
        self.pending = []
        self.is_new_page = False
        self.document.show(turn)

    def _update_history(self) -> None:
        """Tell the browser where the player is, so that Back, reload and the address bar work.

        The address keeps the link that opened the page only until a second round starts.
        """
        if not self.first_round_key:
            self.first_round_key = self.round_key
        if self.round_key != self.first_round_key:
            self.link = ""
        depth = 1 if self.request.command else 0  # from anywhere, Back leads to the main menu
        game_bookmark = bookmark.make(self.current, self.state) if self.current else ""
        self.document.note_place(depth, game_bookmark, self.link or LINK_TO_THIS_PAGE)


async def play(document: Document) -> None:
    """Run the plain page. plain.js calls this once Python has loaded."""
    languages.use(document.language())
    state = State(BrowserStore(document))
    await PlainPage(document, state).play()
