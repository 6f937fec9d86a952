"""Export and import for any front end: bytes and sentences, and no files."""

from collections import Counter
from collections.abc import Iterator

from guess_tui.engine.progress import gather
from guess_tui.engine.reading import Refusal
from guess_tui.engine.text import counted, printable
from guess_tui.session import copy_file
from guess_tui.session.merging import Fate, merge
from guess_tui.session.saver import Saver
from guess_tui.store.rows import GameRow


class Export:
    """A copy of every game, in `content`. Raises Refusal rather than make one that is not whole."""

    def __init__(self, saver: Saver) -> None:
        rows, store = saver.rows(), saver.store
        if store.failing or (store.started_afresh and not rows):
            raise Refusal("No copy was made, since your saved games cannot be read.")
        lines = copy_file.lines_for(rows)
        self.content = copy_file.write(lines)
        self._games, self._damaged = len(lines), len(rows) - len(lines)
        if len(self.content) > copy_file.MOST_BYTES:
            raise Refusal(f"No copy was made, since one over {copy_file.LIMIT} cannot be loaded.")

    def report(self, name: str) -> list[str]:
        """What to say once the content is in a file of this name."""
        left_out = [f"Left out {counted(self._damaged, 'damaged game')}."] if self._damaged else []
        return [f"Wrote {counted(self._games, 'game')} to {printable(name)}", *left_out]


class Import:
    """Nothing changes until `finish`. A Refusal names the file and the cause."""

    def __init__(self, name: str, content: bytes) -> None:
        self._name = name
        try:
            self._entries = copy_file.read(content)
        except Refusal as cause:
            raise refusal(name, str(cause)) from None
        self._checked: list[GameRow | None] = []

    def steps(self, seconds: float) -> Iterator[str]:
        """Replays the games, and stops after each spell of so many seconds to say how far it is."""
        to_come = map(copy_file.checked, self._entries[len(self._checked) :])
        for done in gather(to_come, self._checked, seconds):
            yield f"Checked {done:,} of {counted(len(self._entries), 'game')}."

    @property
    def left_out(self) -> list[int]:
        """The places, counted from 1, of the games that failed their replay."""
        return [place for place, row in enumerate(self._checked, start=1) if not row]

    def finish(self, saver: Saver) -> list[str]:
        """Add the games, all of them or none, and say what became of them."""
        self._checked += map(copy_file.checked, self._entries[len(self._checked) :])
        arriving = [row for row in self._checked if row]
        fates: Counter[Fate] = Counter()

        def change(here: list[GameRow]) -> list[GameRow]:
            nonlocal fates
            changed, fates = merge(here, arriving)
            return changed

        saver.catch_up()
        if saver.store.revise(None, change) is None:
            raise Refusal(f"Nothing was added from {printable(self._name)}. {saver.store.fault}")
        return self._report(fates)

    def _report(self, fates: Counter[Fate]) -> list[str]:
        said = [f"Added {counted(fates[Fate.ADDED], 'game')} from {printable(self._name)}."]
        if count := fates[Fate.PLAYED_ON]:
            said.append(f"Updated {counted(count, 'game')} that had been played further.")
        if count := fates[Fate.KNOWN]:
            said.append(f"{counted(count, 'game was', 'games were')} already here.")
        if count := fates[Fate.PARTED]:
            said.append(f"Kept {counted(count, 'game')} as played here, not as in the file.")
        if places := self.left_out:
            said.append(
                f"Left out {counted(len(places), 'game')} that cannot be replayed, starting with"
                f" game {places[0]:,}. The file is damaged there, or needs a newer guess-tui."
            )
        return said


def refusal(name: str, cause: str) -> Refusal:
    return Refusal(f"Nothing was added from {printable(name)}: {cause}.")
