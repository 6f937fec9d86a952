"""The one loop of line mode. Each game says its own lines, in a subclass of Talk."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, Generic, cast

from guess_tui.engine.errors import InputError
from guess_tui.engine.language import tr, translatable
from guess_tui.engine.text import PLAY_AGAIN
from guess_tui.plain.conversation import (
    NO,
    YES,
    Conversation,
    Option,
    Said,
    Styled,
    choose,
    meaning,
)
from guess_tui.session.round import Action, G, Round
from guess_tui.session.state import State
from guess_tui.store.protocol import ConflictError

BACK = Option(Action.UNDO, "b", translatable("back"), translatable("Back"))
REVIEW = Option(Action.REVIEW, "r", translatable("review"), translatable("Review"))


class Talk(ABC, Generic[G]):
    def __init__(self, state: State, current: Round[G]) -> None:
        self.state = state
        self.current = current

    @property
    def game(self) -> G:
        return self.current.game

    @abstractmethod
    def begin(self, first_round: bool) -> list[Said]: ...

    @abstractmethod
    def ask_move(self) -> Conversation[Any]:
        """A move, or an Action that the round allows."""

    @abstractmethod
    def ending(self) -> list[Said]: ...

    @abstractmethod
    def review(self) -> list[str]: ...

    def offer_review(self) -> list[Said]:
        return []

    def answer(self) -> list[str]:
        """What the latest move brought."""
        return []

    def recap(self) -> list[str]:
        """All the moves so far, for a game that was played somewhere else."""
        return []

    def asides(self) -> list[Option[Callable[[], list[str]]]]:
        """What else can be asked for after a round."""
        return []

    def allowed(self, *options: Option[Action]) -> list[Option[Any]]:
        return [option for option in options if self.current.allows(option.value)]

    def play(self) -> Conversation[None]:
        yield from self.begin(first_round=True)
        while True:
            try:
                match (yield from self._ask_what_next() if self.game.over else self.ask_move()):
                    case Action.STOP:
                        return
                    case Action.UNDO:
                        self.current.undo()
                    case Action.AGAIN:
                        self.state.start_next_round(self.current)
                        yield from self.begin(first_round=False)
                    case move:
                        self.current.play(cast(int | str, move))
                        yield from (Styled("news", line) for line in self.answer())
            except InputError as refusal:
                yield str(refusal)
                if isinstance(refusal, ConflictError):
                    yield from self.recap()

    def _ask_what_next(self) -> Conversation[Action]:
        yield from self.ending()
        if not self.current.allows(Action.REVIEW):  # the answers clash
            yield tr("Type {key} to take your last answer back.", key=BACK.typed)
        else:
            yield from self.offer_review()
        options: list[Option[Any]] = self.allowed(
            meaning(YES, Action.AGAIN), meaning(NO, Action.STOP), REVIEW, BACK
        )
        while True:
            choice = yield from choose(tr(PLAY_AGAIN), options + self.asides())
            if isinstance(choice, Action) and choice is not Action.REVIEW:
                return choice
            yield from ("", *(self.review() if choice is Action.REVIEW else choice()), "")


def headed(headline: str, *rest: str) -> list[Said]:
    """How a round ended."""
    return [Styled("heading", headline), *filter(None, rest)]
