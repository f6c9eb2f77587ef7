"""Offer, resume and discard the unfinished games that are on disk."""

from __future__ import annotations

from typing import Callable, NamedTuple

from minesweeper.play.journal import Snapshot
from minesweeper.play.records import Kind
from minesweeper.session.attempts import Attempts
from minesweeper.storage.autosave import Autosave, SavedGame


class Offer(NamedTuple):
    """The saved game that would be resumed next."""

    snapshot: Snapshot
    has_others: bool


class SavedGames:
    def __init__(self, autosave: Autosave, attempts: Attempts) -> None:
        self._autosave, self._attempts = autosave, attempts
        self._offered: SavedGame | None = None

    def offer(self) -> Offer | None:
        """Find the saved game to offer to the player, if there is one."""
        waiting = self._autosave.saved_games()
        self._offered = next(waiting, None)
        if not self._offered:
            return None
        return Offer(self._offered.snapshot, has_others=next(waiting, None) is not None)

    def resume(self, is_wanted: Callable[[Kind], bool] = lambda _kind: True) -> bool:
        """Take up the first wanted game that opens, paused, and return whether there was one.

        A game in progress is saved in its place and goes to the back, so that all get a turn.
        """
        wanted = (saved for saved in self._autosave.saved_games() if is_wanted(saved.snapshot.kind))
        is_resumed = any(map(self._autosave.resume, wanted))
        if is_resumed:
            self._offered = None
        return is_resumed

    def discard_offered(self) -> int:
        """Delete the game last offered, and not a newer one. Return how many were deleted."""
        return int(self._offered is not None and self._discard(self._offered))

    def discard_all(self) -> int:
        """Delete every saved game that no copy of the program has open, and return how many."""
        return sum(map(self._discard, self._autosave.saved_games()))

    def _discard(self, saved: SavedGame) -> bool:
        is_deleted = self._autosave.discard(saved)
        if is_deleted:
            self._attempts.note_discarded(saved.key)
        return is_deleted
