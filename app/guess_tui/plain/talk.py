"""The game loop of line mode. Each game supplies its own lines in a subclass of Talk.

A function that returns a Conversation is a generator. In it, `yield from lines` says the lines, and
`answer = yield from choose(...)` asks a question. conversation.py explains this.

A round holds the game that is being played, and saves each move. An Action is a choice other than a
move, such as UNDO or AGAIN. The state has the settings and saved games, and starts each round.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, Generic

from guess_tui.engine.errors import InputError
from guess_tui.engine.language import tr, translatable
from guess_tui.engine.text import HOW_IT_WORKS, PLAY_AGAIN
from guess_tui.plain.conversation import NO, YES, Conversation, Option, Output, StyledText, choose
from guess_tui.session.round import Action, G, Round
from guess_tui.session.state import State
from guess_tui.store.protocol import ConflictError

BACK = Option(Action.UNDO, "b", translatable("back"), translatable("Undo"))
REVIEW = Option(Action.REVIEW, "r", translatable("review"), translatable("Review"))
EXPLANATION = Option(Action.REVIEW, "r", translatable("review"), HOW_IT_WORKS)

# An option whose value is a function. Choosing it says the lines that the function returns, or
# holds the conversation that it returns.
InfoOption = Option[Callable[[], list[str] | Conversation[None]]]


class Talk(ABC, Generic[G]):
    """Plays one kind of game in line mode, round after round. G is the class of that game."""

    REVIEW_OPTION = REVIEW  # a game whose review only explains how it works has EXPLANATION

    def __init__(self, state: State, current: Round[G]) -> None:
        self.state = state
        self.current = current

    @property
    def game(self) -> G:
        return self.current.game

    # What every game supplies

    @abstractmethod
    def opening(self, is_first_round: bool) -> list[Output]:
        """Return what to say as a round starts. Only the first round needs the instructions."""

    @abstractmethod
    def ask_move(self) -> Conversation[Any]:
        """Ask the player, and return a move or an Action that the round allows, such as UNDO."""

    @abstractmethod
    def ending(self) -> list[Output]:
        """Return the lines that say how the round ended."""

    @abstractmethod
    def review(self) -> list[str]:
        """Return the lines that explain the finished round, for a player who asks."""

    # What a game may add

    def review_offer(self) -> list[Output]:
        """Return the lines that tell the player how to ask for the review."""
        return []

    def move_result(self) -> list[str]:
        """Return the reply to the latest move, such as "50 is too high"."""
        return []

    def recap(self) -> list[str]:
        """Return all the moves so far, for a game that was played earlier or in another window."""
        return []

    def info_options(self) -> list[InfoOption]:
        """Return what the player can ask to read after a round, besides the review."""
        return []

    # The loop

    def play(self) -> Conversation[None]:
        """Play rounds until the player says no to "Play again?". Quitting raises EOFError."""
        yield from self.opening(is_first_round=True)
        while True:
            try:
                if self.game.over:
                    choice = yield from self._end_round()
                else:
                    choice = yield from self.ask_move()
                if choice is Action.STOP:
                    return
                yield from self._carry_out(choice)
            except ConflictError as error:  # another window has moved in this game
                yield str(error)
                yield from self.recap()
            except InputError as error:
                yield str(error)

    def allowed_options(self, *options: Option[Action]) -> list[Option[Any]]:
        """Return those of the options whose Action the round allows now."""
        return [option for option in options if self.current.allows(option.value)]

    def _carry_out(self, choice: Any) -> Conversation[None]:
        """Undo a move, start the next round, or play the choice as a move."""
        if choice is Action.UNDO:
            self.current.undo()
        elif choice is Action.AGAIN:
            self.state.start_next_round(self.current)
            yield from self.opening(is_first_round=False)
        else:
            self.current.play(choice)
            for line in self.move_result():
                yield StyledText("news", line)

    def _end_round(self) -> Conversation[Action]:
        """Say how the round ended, ask "Play again?", and return AGAIN, STOP or UNDO.

        An answer that only asks to read something, such as the review, is dealt with here.
        """
        yield from self.ending()
        if self.current.allows(Action.REVIEW):
            yield from self.review_offer()
        else:  # the player's answers fit no number, so there is nothing to review
            yield tr("Type {key} to undo your last answer.", key=BACK.typed)
        actions = self.allowed_options(
            YES.with_value(Action.AGAIN), NO.with_value(Action.STOP), self.REVIEW_OPTION, BACK
        )
        while True:
            choice = yield from choose(tr(PLAY_AGAIN), actions + self.info_options())
            if choice is Action.REVIEW:
                tell = self.review
            elif isinstance(choice, Action):
                return choice
            else:
                tell = choice  # the value of an InfoOption
            yield ""
            yield from tell()
            yield ""


def with_heading(heading: str, *lines: str) -> list[Output]:
    """Return the first line styled as a heading, and then the other lines that are not empty."""
    return [StyledText("heading", heading), *(line for line in lines if line)]
