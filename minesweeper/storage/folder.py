"""Which folder holds the player's data, and what to say when it lets us down."""

from __future__ import annotations

import os
import sys
from collections import deque

from minesweeper.installation import program_folder
from minesweeper.storage import files

INI_NAME = "minesweeper.ini"

_NO_FOLDER = "There is no folder for data here, so nothing will be kept. Name one with --data-dir."
_UNUSABLE = "Cannot write in {folder} ({reason}), so nothing will be kept."


def data_folder(chosen: str | None = None) -> str | None:
    """The first of: `--data-dir`, MINESWEEPER_HOME, a portable copy's folder, the user's own."""
    folder = chosen or os.environ.get("MINESWEEPER_HOME")
    if folder:
        try:
            return os.path.abspath(os.path.expanduser(folder))
        except OSError:  # The working folder has been deleted.
            return None
    beside = program_folder()
    if os.path.isfile(os.path.join(beside, INI_NAME)):
        return beside
    folder = os.path.expanduser(user_folder())
    return os.path.normpath(folder) if os.path.isabs(folder) else None  # An account with no home.


def user_folder() -> str:
    system = sys.platform
    if system == "win32":
        roaming = os.environ.get("APPDATA") or os.path.join("~", "AppData", "Roaming")
        return os.path.join(roaming, "Minesweeper")
    if system == "darwin":
        return os.path.join("~", "Library", "Application Support", "Minesweeper")
    # The XDG specification says to ignore a relative path.
    config = os.environ.get("XDG_CONFIG_HOME", "")
    return os.path.join(config if os.path.isabs(config) else "~/.config", "minesweeper")


class Folder:
    """Gathers the warnings of all that is stored here, from any thread, and gives each once."""

    def __init__(self, path: str | None) -> None:
        self.path = path
        self._said: set[str] = set()
        self._unsaid: deque[str] = deque()

    def warn(self, message: str, topic: str = "") -> None:
        if (topic or message) not in self._said:
            self._said.add(topic or message)
            self._unsaid.append(message)

    def take_warnings(self, most: int = sys.maxsize) -> list[str]:
        return [self._unsaid.popleft() for _ in range(min(most, len(self._unsaid)))]

    def check(self) -> bool:
        """Whether anything can be kept. If not, say so, once."""
        if self.path is None:
            self.warn(_NO_FOLDER)
            return False
        try:
            files.try_writing(os.path.join(self.path, INI_NAME))
        except OSError as error:
            self.warn(_UNUSABLE.format(folder=self.path, reason=error.strerror), _UNUSABLE)
            return False
        return True

    def failed(self, message: str, path: str, error: OSError) -> None:
        """Warn of one file, unless the whole folder is at fault. `message` has the two fields."""
        if _UNUSABLE not in self._said and self.check():
            self.warn(message.format(path=path, reason=error.strerror), message)
