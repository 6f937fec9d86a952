"""Line mode as an ordinary web page. assets/site/modules/plain.js shows what is said and asked."""

import asyncio
import json
from collections.abc import Awaitable
from typing import Any, Protocol

from guess_tui.browser import bookmark, copies, links
from guess_tui.browser.bridge import Host
from guess_tui.browser.storage import BrowserStore
from guess_tui.engine import stats_words
from guess_tui.engine.errors import InputError
from guess_tui.engine.language import tr, translatable
from guess_tui.engine.search import Search
from guess_tui.engine.text import UNREADABLE, printable
from guess_tui.games import catalogue
from guess_tui.games.request import Request
from guess_tui.plain import menu, stats
from guess_tui.plain.conversation import (
    NO,
    QUIT,
    YES,
    Conversation,
    Either,
    Option,
    Question,
    Said,
    Styled,
    T,
    Table,
    choose,
    meaning,
)
from guess_tui.session import languages
from guess_tui.session.round import Round
from guess_tui.session.state import FutureDateError, State

THE_MENU = Request()
SAVE = Option(None, "s", translatable("save"), translatable("Save a copy"))
LOAD = Option(None, "l", translatable("load"), translatable("Load a copy"))
DELETE = Option(None, "d", translatable("delete"), translatable("Delete all"))
GO = Option(None, word=translatable("go"), label=translatable("Play that one"))
SECONDS_A_STEP = 3  # of an import: time enough to say how far it is


class Document(Host, Protocol):
    def show(self, turn: str) -> None:
        """Add to the log, and perhaps ask a question. It is all in this JSON."""

    def next_answer(self) -> Awaitable[str]: ...


class Elsewhere(Exception):
    """The player has taken up the offer of another game."""


class PlainPage:
    def __init__(self, document: Document, state: State) -> None:
        self.document, self.state = document, state
        self.link = document.link()  # it stays in the address for as long as it is true
        self.linked_key = ""
        self.request = THE_MENU
        self.current: Round[Any] | None = None
        self.offers: dict[str, Request] = {}  # by the key of the round that made each
        self.unsaid: list[str | Table] = []
        self.is_new_page = True
        self.knows_the_menu = False
        state.store.notices.listen(self.say)

    @property
    def key(self) -> str:
        return self.current.key if self.current else ""

    # Where the player goes

    async def play(self) -> None:
        reloaded = bookmark.reopen(self.document.bookmark(), self.state)
        if reloaded and not reloaded.game.moves:  # the full screen may have given it no real key
            reloaded = self.state.start(reloaded.game)
        request = Request(catalogue.RESUME.id) if reloaded else self.linked_request()
        while True:
            self.request, self.current, self.is_new_page = request, reloaded, True
            try:
                request = await self.visit(request) or THE_MENU
            except EOFError:
                request = THE_MENU
            except Elsewhere as elsewhere:
                [request] = elsewhere.args
            except InputError as refusal:
                self.say(str(refusal))
                request = THE_MENU
            reloaded, self.link = None, ""

    def linked_request(self) -> Request:
        try:
            return links.read(self.link, self.state.today())._replace(resumes=True)
        except InputError as refusal:
            self.say(str(refusal))
            return THE_MENU

    async def visit(self, request: Request) -> Request | None:
        """Returns where to go next, if not home."""
        if not request.command:
            self.say(Styled("heading", tr("Choose a game")))
            choosing = menu.choose_game(self.state, in_brief=self.knows_the_menu)
            self.knows_the_menu = True
            return Request(await self.converse(choosing))
        if request.command == catalogue.CALENDAR.id:
            return await self.converse(self.calendar())
        if request.command == catalogue.STATS.id:
            return await self.statistics()
        try:
            self.current = self.current or await self.converse(menu.open_round(self.state, request))
        except FutureDateError as not_yet:
            self.say(Styled("heading", tr("Not yet")), str(not_yet))
            answers = [meaning(YES, not_yet.todays), meaning(NO, THE_MENU)]
            return await self.converse(choose(tr("Play today's?"), answers))
        if not self.current:
            raise InputError(tr(catalogue.NOTHING_TO_RESUME))
        self.is_new_page = True
        await self.converse(menu.talk(self.state, self.current))
        return None

    def calendar(self) -> Conversation[Request]:
        puzzles = stats.recent_puzzles(self.state)
        if self.state.store.failing:
            raise InputError(tr(UNREADABLE))
        yield from (Styled("heading", tr(catalogue.CALENDAR.title)), *puzzles)
        return (yield from stats.choose_puzzle(self.state))

    async def statistics(self) -> Request:
        state = self.state
        report = stats.statistics(state)
        how = tr(
            "Type {save} to save a copy of your games, {load} to load a copy, or {delete} to"
            " delete them all.",
            **{job.word: job.typed for job in (SAVE, LOAD, DELETE)},
        )
        self.say(Styled("heading", tr(catalogue.STATS.title)))
        self.say(*([tr(UNREADABLE)] if state.store.failing else report), Styled("unseen", how))
        options: list[Option[Any]] = [
            Option(game, str(place), label=tr("Review {place}", place=place))
            for place, game in enumerate(state.recent_games(), start=1)
        ]
        jobs = {SAVE: self.save_copy, LOAD: self.load_copy, DELETE: self.delete_all}
        options += [meaning(*job) for job in jobs.items()]
        while True:
            choice = await self.converse(choose(tr("What next?"), options))
            try:
                if isinstance(choice, Search):
                    self.say(*stats.review(state, choice))
                elif await choice():
                    return self.request  # the figures have changed
            except InputError as refusal:
                self.say(str(refusal))

    async def save_copy(self) -> bool:
        self.say(*copies.download(self.document, self.state))
        return False

    async def load_copy(self) -> bool:
        if not (arrival := await copies.choose(self.document)):
            return False
        for progress in arrival.steps(SECONDS_A_STEP):
            self.say(progress)
            self.show()
            await asyncio.sleep(0.05)  # so that the page is drawn
        self.say(*arrival.finish(self.state.saver))
        return True

    async def delete_all(self) -> bool:
        is_sure = await self.converse(stats.confirm_reset([stats_words.lesson_is_kept()]))
        is_done = is_sure and self.state.saver.forget_games()
        self.say(tr(stats_words.DELETED if is_done else stats_words.NOT_DELETED))
        return is_done

    # What the page shows

    async def converse(self, conversation: Conversation[T]) -> T:
        answer = None
        while True:
            try:
                step = conversation.send(answer)
            except StopIteration as end:
                result: T = end.value
                return result
            if isinstance(step, Question):
                answer = await self.ask(step)
            else:
                answer = None
                self.say(step)

    def say(self, *said: Said) -> None:
        for each in said:
            for part in each.page if isinstance(each, Either) else [each]:
                if isinstance(part, Request):
                    self.offers[self.key] = part
                    self.unsaid.append(
                        Styled("unseen", tr("Type {word} to play it.", word=GO.typed))
                    )
                else:
                    self.unsaid.append(part)

    async def ask(self, question: Question) -> str:
        offer = self.offers.get(self.key)
        options = [*question.shown, *[GO] * bool(offer), *[QUIT] * bool(self.request.command)]
        buttons = [(it.typed, tr(it.label), tr(it.about)) for it in options]
        self.note_place()
        self.say(Styled("unseen", f"{question.standing} {question.text}".strip()))
        self.show(question._asdict() | {"options": buttons, "send": tr("Answer")})
        answer = await self.document.next_answer()
        if offer and GO.matches(answer.strip()):
            raise Elsewhere(offer)
        return answer

    def show(self, question: dict[str, object] | None = None) -> None:
        turn = {
            "isNewPage": self.is_new_page,
            "sentences": [  # each with a full stop, or a voice would run on into the next
                [printable(each) + "." * each[-1].isalnum(), getattr(each, "style", "")]
                for each in self.unsaid
                if each and isinstance(each, str)
            ],
            "table": next((it._asdict() for it in self.unsaid if isinstance(it, Table)), None),
            "question": question,
        }
        self.unsaid, self.is_new_page = [], False
        self.document.show(json.dumps(turn))

    def note_place(self) -> None:
        self.linked_key = self.linked_key or self.key
        if self.key != self.linked_key:
            self.link = ""
        mark = bookmark.make(self.current, self.state) if self.current else ""
        self.document.note_place(int(bool(self.request.command)), mark, self.link or "plain=1")


async def play(document: Document) -> None:
    languages.use(document.language())
    await PlainPage(document, State(BrowserStore(document))).play()
