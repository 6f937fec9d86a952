"""The one loop of line mode. Each game says its own lines, in a subclass of Talk."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, Generic, cast

from guess_tui.engine.reading import Refusal
from guess_tui.engine.text import PLAY_AGAIN
from guess_tui.plain.console import Option, choose, say, yes_or_no
from guess_tui.session.round import Action, G, Round
from guess_tui.session.state import State
from guess_tui.store.protocol import Overtaken

BACK = Option(Action.TAKE_BACK, "b", "back")
REVIEW = Option(Action.REVIEW, "r", "review")


class Talk(ABC, Generic[G]):
    OFFER_REVIEW = ""

    def __init__(self, state: State, current: Round[G]) -> None:
        self.state = state
        self.current = current

    @property
    def game(self) -> G:
        return self.current.game

    @abstractmethod
    def begin(self, first_round: bool) -> None: ...

    @abstractmethod
    def ask_move(self) -> Any:
        """A move, or an Action that the round allows."""

    @abstractmethod
    def ending(self) -> list[str]: ...

    @abstractmethod
    def review(self) -> list[str]: ...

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

    def play(self) -> None:
        self.begin(first_round=True)
        while True:
            try:
                match self._ask_what_next() if self.game.over else self.ask_move():
                    case Action.STOP:
                        return
                    case Action.TAKE_BACK:
                        self.current.take_back()
                    case Action.AGAIN:
                        self.current.again()
                        self.begin(first_round=False)
                    case move:
                        self.current.play(cast(int | str, move))
                        say(*self.answer())
            except Refusal as refusal:
                say(str(refusal))
                if isinstance(refusal, Overtaken):
                    say(*self.recap())

    def _ask_what_next(self) -> Action:
        say(*self.ending())
        if not self.current.allows(Action.REVIEW):  # the answers clash
            say("Type b to take your last answer back.")
        elif self.OFFER_REVIEW:
            say(self.OFFER_REVIEW)
        options: list[Option[Any]] = self.allowed(
            *yes_or_no(Action.AGAIN, Action.STOP), REVIEW, BACK
        )
        while True:
            choice = choose(PLAY_AGAIN, options + self.asides())
            if isinstance(choice, Action) and choice is not Action.REVIEW:
                return choice
            say("", *(self.review() if choice is Action.REVIEW else choice()), "")
