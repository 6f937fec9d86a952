"""The one channel by which news of a fault reaches the player."""

from collections.abc import Callable


class Notices:
    """Keeps what is posted until a front end listens. A notice may come from any thread."""

    def __init__(self) -> None:
        self._early: list[str] = []
        self.post: Callable[[str], object] = self._early.append

    def listen(self, listener: Callable[[str], object]) -> None:
        self.post = listener
        while self._early:
            listener(self._early.pop(0))
