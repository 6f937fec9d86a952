"""Exports and imports games, to move them between devices.

It takes and gives bytes, and returns sentences for the player. The front end handles the files.

A row is one game in the form that the store keeps. The saver gives the stored rows together with
any that are still waiting to be saved.
"""

from collections import Counter
from collections.abc import Iterator

from guess_tui.engine.errors import InputError
from guess_tui.engine.language import format_count, plural, tr
from guess_tui.engine.progress import collect_with_progress
from guess_tui.engine.text import printable
from guess_tui.session import export_file
from guess_tui.session.merging import MergeResult, merge
from guess_tui.session.saver import Saver
from guess_tui.store.rows import GameRow


class Export:
    """An export of every game. `content` holds the bytes of the file."""

    def __init__(self, saver: Saver) -> None:
        """Raise InputError if the file would have no games, or be too large to import."""
        rows = saver.rows()
        lines = export_file.to_lines(rows)
        are_all_damaged = bool(rows) and not lines
        is_store_unreadable = not rows and saver.store.failing
        if are_all_damaged or is_store_unreadable:
            raise InputError(tr("No copy was made, because your saved games cannot be read."))
        if not rows:
            raise InputError(tr("No copy was made, because there are no saved games."))
        self.content = export_file.join_lines(lines)
        self._game_count = len(lines)
        self._damaged_count = len(rows) - len(lines)
        if len(self.content) > export_file.MAX_BYTES:
            raise InputError(
                tr(
                    "No copy was made, because it would be over {limit}. guess-tui cannot load a"
                    " file that large.",
                    limit=export_file.SIZE_LIMIT_TEXT,
                )
            )

    def report(self, name: str) -> list[str]:
        """Return the sentences to show once the content is in a file of this name."""
        wrote = plural(
            "Wrote {count} game to {name}",
            "Wrote {count} games to {name}",
            self._game_count,
            name=printable(name),
        )
        return [wrote, *self._damage_report()]

    def download_report(self, name: str) -> list[str]:
        """Return the sentences for a web page, which never learns if its download was saved."""
        asked = plural(
            "Your browser was asked to download {count} game. Look in your downloads for {name}.",
            "Your browser was asked to download {count} games. Look in your downloads for {name}.",
            self._game_count,
            name=name,
        )
        return [asked, *self._damage_report()]

    def _damage_report(self) -> list[str]:
        """Return a sentence about the games that were too damaged to export, if there were any."""
        count = self._damaged_count
        if count == 0:
            return []
        return [
            plural(
                "{count} damaged game is not in the copy.",
                "{count} damaged games are not in the copy.",
                count,
            )
        ]


class Import:
    """The import of one exported file. Nothing is stored until `finish`.

    Each game is checked by replaying it. That is slow for a large file, so a front end may first
    go through `steps`, to show progress.
    """

    def __init__(self, name: str, content: bytes | None) -> None:
        """Read the file, or raise InputError. `content` is None if a browser could not read it."""
        self._name = printable(name)
        if content is None:
            raise self._nothing_added_error(tr("The browser could not read the file."))
        try:
            self._file_games = export_file.read(content)
        except InputError as cause:
            raise self._nothing_added_error(str(cause)) from None
        # The row of each game that has been checked so far, or None for one that is not valid.
        self._checked: list[GameRow | None] = []

    def steps(self, seconds: float) -> Iterator[str]:
        """Check the games. Every `seconds`, yield a sentence that says how many are done."""
        for done in collect_with_progress(self._check_remaining(), self._checked, seconds):
            yield plural(
                "Checked {done} of {count} game.",
                "Checked {done} of {count} games.",
                len(self._file_games),
                done=format_count(done),
            )

    def _check_remaining(self) -> Iterator[GameRow | None]:
        """Check the games that are not yet in `_checked`, one at a time as they are asked for."""
        remaining = self._file_games[len(self._checked) :]
        return map(export_file.to_checked_row, remaining)

    @property
    def left_out(self) -> list[int]:
        """The places in the file, counted from 1, of the games that failed their check."""
        return [place for place, row in enumerate(self._checked, start=1) if row is None]

    def finish(self, saver: Saver) -> list[str]:
        """Merge the valid games into the store, and return sentences on what became of them.

        If the store fails, nothing is added, and InputError is raised.
        """
        self._checked.extend(self._check_remaining())
        valid_rows = [row for row in self._checked if row is not None]
        results: Counter[MergeResult] = Counter()

        def merge_with(stored_rows: list[GameRow]) -> list[GameRow]:
            nonlocal results
            merged = merge(stored_rows, valid_rows)
            results = merged.results
            return merged.rows_to_write

        saver.flush()  # so that this device's unsaved games take part in the merge
        # With no key, `revise` passes every stored row, and writes what comes back in one step.
        written = saver.store.revise(None, merge_with)
        if written is None:
            raise self._nothing_added_error(saver.store.fault)
        return self._report(results)

    def _nothing_added_error(self, cause: str) -> InputError:
        return InputError(f"{tr('Nothing was added from {name}.', name=self._name)} {cause}")

    def _report(self, results: Counter[MergeResult]) -> list[str]:
        """Return a sentence for the games that were added, and one for each other outcome."""
        added = results[MergeResult.ADDED] + results[MergeResult.DIVERGED]
        sentences = [
            plural(
                "Added {count} game from {name}.",
                "Added {count} games from {name}.",
                added,
                name=self._name,
            )
        ]
        if count := results[MergeResult.DIVERGED]:
            sentences.append(
                plural(
                    "{count} game is different here and in the file, so both copies were kept.",
                    "{count} games are different here and in the file, so both copies of each were"
                    " kept.",
                    count,
                )
            )
        if count := results[MergeResult.UPDATED]:
            sentences.append(
                plural(
                    "Updated {count} game, because the file has a more complete copy.",
                    "Updated {count} games, because the file has more complete copies.",
                    count,
                )
            )
        if count := results[MergeResult.ALREADY_HERE]:
            sentences.append(
                plural("{count} game was already here.", "{count} games were already here.", count)
            )
        if places := self.left_out:
            sentences.append(
                plural(
                    "{count} game could not be read, and was not added. It is game {place} in the"
                    " file.",
                    "{count} games could not be read, and were not added. The first is game {place}"
                    " in the file.",
                    len(places),
                    place=format_count(places[0]),
                )
            )
            sentences.append(tr("That part of the file is damaged, or needs a newer guess-tui."))
        return sentences
