"""Export and import for any front end: bytes and sentences, and no files."""

from collections import Counter
from collections.abc import Iterator

from guess_tui.engine.errors import InputError
from guess_tui.engine.language import format_count, plural, tr
from guess_tui.engine.progress import collect_with_progress
from guess_tui.engine.text import printable
from guess_tui.session import copy_file
from guess_tui.session.merging import MergeResult, merge
from guess_tui.session.saver import Saver
from guess_tui.store.rows import GameRow


class Export:
    """A copy of every game, in `content`. Raises InputError rather than make one that is no use."""

    def __init__(self, saver: Saver) -> None:
        rows = saver.rows()
        lines = copy_file.lines_for(rows)
        if not lines and (rows or saver.store.failing):
            raise InputError(tr("No copy was made, since your saved games cannot be read."))
        if not rows:
            raise InputError(tr("No copy was made, since there are no saved games."))
        self.content = copy_file.write(lines)
        self._games, self._damaged = len(lines), len(rows) - len(lines)
        if len(self.content) > copy_file.MOST_BYTES:
            raise InputError(
                tr(
                    "No copy was made, since one over {limit} cannot be loaded.",
                    limit=copy_file.LIMIT,
                )
            )

    def report(self, name: str) -> list[str]:
        """What to say once the content is in a file of this name."""
        wrote = plural(
            "Wrote {count} game to {name}",
            "Wrote {count} games to {name}",
            self._games,
            name=printable(name),
        )
        return [wrote, *self._left_out()]

    def offered(self, name: str) -> list[str]:
        """The same on a web page, which never learns whether its download was saved."""
        asked = plural(
            "Asked the browser to download {count} game as {name}.",
            "Asked the browser to download {count} games as {name}.",
            self._games,
            name=name,
        )
        return [asked, *self._left_out()]

    def _left_out(self) -> list[str]:
        said = plural(
            "Left out {count} damaged game.", "Left out {count} damaged games.", self._damaged
        )
        return [said] if self._damaged else []


class Import:
    """Nothing changes until `finish`. An InputError names the file and the cause."""

    def __init__(self, name: str, content: bytes | None) -> None:
        self._name = printable(name)
        if content is None:
            raise self._refusal(tr("The browser could not read the file."))
        try:
            self._entries = copy_file.read(content)
        except InputError as cause:
            raise self._refusal(str(cause)) from None
        self._checked: list[GameRow | None] = []

    def steps(self, seconds: float) -> Iterator[str]:
        """Replays the games, and stops after each spell of so many seconds to say how far it is."""
        to_come = map(copy_file.checked, self._entries[len(self._checked) :])
        for done in collect_with_progress(to_come, self._checked, seconds):
            yield plural(
                "Checked {done} of {count} game.",
                "Checked {done} of {count} games.",
                len(self._entries),
                done=format_count(done),
            )

    @property
    def left_out(self) -> list[int]:
        """The places, counted from 1, of the games that failed their replay."""
        return [place for place, row in enumerate(self._checked, start=1) if not row]

    def finish(self, saver: Saver) -> list[str]:
        """Add the games, all of them or none, and say what became of them."""
        self._checked += map(copy_file.checked, self._entries[len(self._checked) :])
        arriving = [row for row in self._checked if row]
        results: Counter[MergeResult] = Counter()

        def change(here: list[GameRow]) -> list[GameRow]:
            nonlocal results
            changed, results = merge(here, arriving)
            return changed

        saver.flush()
        if saver.store.revise(None, change) is None:
            raise self._refusal(saver.store.fault)
        return self._report(results)

    def _refusal(self, cause: str) -> InputError:
        return InputError(f"{tr('Nothing was added from {name}.', name=self._name)} {cause}")

    def _report(self, results: Counter[MergeResult]) -> list[str]:
        added = results[MergeResult.ADDED] + results[MergeResult.DIVERGED]
        said = [
            plural(
                "Added {count} game from {name}.",
                "Added {count} games from {name}.",
                added,
                name=self._name,
            )
        ]
        if count := results[MergeResult.DIVERGED]:
            said.append(
                plural(
                    "{count} game was played another way here, so both copies were kept.",
                    "{count} games were played another way here, so both copies of each were kept.",
                    count,
                )
            )
        if count := results[MergeResult.UPDATED]:
            said.append(
                plural(
                    "Updated {count} game that had been played further.",
                    "Updated {count} games that had been played further.",
                    count,
                )
            )
        if count := results[MergeResult.ALREADY_HERE]:
            said.append(
                plural("{count} game was already here.", "{count} games were already here.", count)
            )
        if places := self.left_out:
            said.append(
                plural(
                    "Left out {count} game that cannot be replayed, starting with game {place}.",
                    "Left out {count} games that cannot be replayed, starting with game {place}.",
                    len(places),
                    place=format_count(places[0]),
                )
            )
            said.append(tr("The file is damaged there, or needs a newer guess-tui."))
        return said
