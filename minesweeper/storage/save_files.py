"""Manage the files of saved games. Each is locked while a copy of the program is playing it."""

from __future__ import annotations

import os
import re
import stat
import threading
from contextlib import suppress
from typing import Container

from minesweeper.storage import files, permissions
from minesweeper.storage.lock import Lock, LockResult

_OWN_ACCOUNT_ONLY = 0o600  # A saved game holds its mines, which are no other account's business.
# A saved game's name, alone or at the start of the name of its lock or temporary file.
_NAME = r"minesweeper-[0-9a-f]{8}\.game(?=$|\.lock$|\.[0-9a-f]{8}\.tmp$)"


class SaveFile:
    """One saved game's file and its lock. With no name given, it gets a new one."""

    def __init__(self, folder: str, name: str = "") -> None:
        self._folder = folder
        self.path = os.path.join(folder, name or f"minesweeper-{os.urandom(4).hex()}.game")
        self._lock = Lock(f"{self.path}.lock")
        self._writing = threading.Lock()
        self._is_deleted = False

    def write(self, data: bytes) -> bool:
        with self._writing:
            if self._is_deleted:
                return False
            self._lock.try_acquire()
            return files.write(self.path, data, mode=_OWN_ACCOUNT_ONLY)

    def delete(self) -> None:
        """Remove the file for good, so that a write that comes late cannot bring it back."""
        with self._writing:
            self._is_deleted = True
            if os.path.lexists(self.path):
                files.retry_if_locked(lambda: os.remove(self.path))
            self.release()

    def release(self) -> None:
        """Unlock the file, so that any copy of the program may resume it."""
        self._lock.release()
        files.remove(self._lock.path)

    def is_in_use(self) -> bool:
        """Return whether another copy holds the lock.

        Where there are no locks this is False: a game may then be doubled, but not destroyed.
        """
        if not os.path.lexists(self._lock.path):
            return False
        result = self._lock.try_acquire()
        self._lock.release()
        return result is LockResult.BUSY

    def claim(self) -> SaveFile | None:
        """Rename the game to a new file that we have locked. Return None if another copy won."""
        ours = SaveFile(self._folder)
        ours._lock.try_acquire()
        try:
            os.rename(self.path, ours.path)
        except OSError:
            ours.release()
            return None
        self.remove_leftovers()
        return ours

    def set_aside(self) -> str:
        """Rename a damaged file, and return its new path."""
        aside = f"{self.path}.damaged"
        os.rename(self.path, aside)
        self.remove_leftovers()
        return aside

    def remove_leftovers(self) -> None:
        """Remove the lock and temporary files that a kill left beside a game that is gone."""
        self.release()
        files.remove_leftovers(self.path)


def take_own(source: str, target: str) -> None:
    """Move this account's games from one folder to another, where their owner can be told."""
    for file in available(source, exclude=()):
        with suppress(OSError):
            is_private = stat.S_IMODE(os.stat(file.path).st_mode) == _OWN_ACCOUNT_ONLY
            if is_private and not permissions.is_another_accounts(file.path):
                os.rename(file.path, SaveFile(target).path)
                file.remove_leftovers()


def is_of_a_game(path: str) -> bool:
    """Return whether a file is a saved game, or the lock or a temporary file of one."""
    return re.match(_NAME, os.path.basename(path)) is not None


def available(folder: str, exclude: Container[str]) -> list[SaveFile]:
    """Return the saved games that no copy is playing, the newest first.

    `exclude` has the paths of our own, which nothing else shows where there are no locks.
    """
    if not os.access(folder, os.W_OK):
        return []  # None of them could be claimed.
    try:
        found = (re.match(_NAME, name) for name in os.listdir(folder))
    except OSError:
        return []
    dated = []
    for name in {each[0] for each in found if each}:
        file = SaveFile(folder, name)
        with suppress(OSError):
            if file.path in exclude or file.is_in_use():
                continue
            if not os.path.lexists(file.path):
                file.remove_leftovers()
            elif os.access(file.path, os.R_OK):
                dated.append((os.stat(file.path).st_mtime_ns, name, file))
    return [file for *_, file in sorted(dated, reverse=True)]
