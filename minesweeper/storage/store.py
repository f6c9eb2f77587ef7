"""`minesweeper.ini`: each change is made to the file as it now stands, and written at once."""

from __future__ import annotations

import os
from enum import Enum, auto
from typing import Any, Callable

from minesweeper.errors import quoted
from minesweeper.play.records import Kind, Record, ranked
from minesweeper.storage import files, times
from minesweeper.storage.folder import INI_NAME
from minesweeper.storage.ini import Ini, bare
from minesweeper.storage.settings import SECTION, read_settings, write_settings

FORMAT_SECTION = "minesweeper"
FORMAT_VERSION = 1
LARGEST_FILE = 5_000_000

Edit = Callable[[Ini], None]


class _Found(Enum):
    """What the last read made of the file."""

    USABLE = auto()  # or not there yet
    DAMAGED = auto()
    OTHER_VERSION = auto()
    OUT_OF_REACH = auto()


class Store:
    """Trouble with the file never raises. It becomes a warning, and play goes on from memory."""

    def __init__(self, folder: str | None) -> None:
        """With no folder, nothing is read or written."""
        self._path = os.path.join(folder, INI_NAME) if folder else None
        self._unsaved: list[Edit] = []
        self._warnings: dict[str, None] = {}
        self._warnings_taken = 0
        self._found = _Found.USABLE
        self.settings = read_settings(self._read(), self._warn)

    @property
    def unreadable(self) -> bool:
        return self._found in (_Found.DAMAGED, _Found.OUT_OF_REACH)

    def take_warnings(self) -> list[str]:
        """Each warning is handed out once."""
        fresh = list(self._warnings)[self._warnings_taken :]
        self._warnings_taken += len(fresh)
        return fresh

    def change(self, **changes: Any) -> None:
        self.settings = self.settings._replace(**changes)
        self._save(lambda ini: write_settings(ini, changes))

    def best_times(self) -> dict[Kind, list[Record]]:
        return times.read_times(self._read(), self._warn)

    def add_record(self, kind: Kind, record: Record) -> int | None:
        """Return its place, from 1, or None if it is not among the best."""
        table = ranked([*self.best_times().get(kind, []), record])
        place = next((place for place, each in enumerate(table, 1) if each is record), None)
        if place:
            self._edit_table(kind, lambda records: [*records, record])
        return place

    def rename_record(self, kind: Kind, record: Record, name: str) -> None:
        def rename(records: list[Record]) -> list[Record]:
            twins = [index for index, each in enumerate(records) if each == record]
            if twins:  # Another window may have reset the times meanwhile.
                records[twins[-1]] = record._replace(name=name)
            return records

        self._edit_table(kind, rename)

    def reset_times(self) -> None:
        self._save(times.erase_times)

    def _edit_table(self, kind: Kind, edit: Callable[[list[Record]], list[Record]]) -> None:
        def edit_ini(ini: Ini) -> None:
            records = times.read_times(ini, self._warn).get(kind, [])
            times.write_times(ini, kind, ranked(edit(records)))

        self._save(edit_ini)

    def _warn(self, message: str) -> None:
        self._warnings.setdefault(message)

    def _read(self) -> Ini:
        """The file with our unsaved changes on top."""
        self._found, ini = self._read_file(self._path) if self._path else (_Found.USABLE, Ini(""))
        if ini.get(FORMAT_SECTION, "version") is None:
            ini.set(FORMAT_SECTION, "version", str(FORMAT_VERSION))
        for edit in self._unsaved:
            edit(ini)
        return ini

    def _read_file(self, path: str) -> tuple[_Found, Ini]:
        folder = os.path.dirname(path)
        if os.path.isfile(folder):
            self._warn(f"{folder} is a file and not a folder, so nothing will be kept.")
            return _Found.OUT_OF_REACH, Ini("")
        try:
            text = files.read_text(path, LARGEST_FILE)
        except (FileNotFoundError, NotADirectoryError):
            text = ""
        except OSError as error:
            self._warn(f"Cannot read {path} ({error.strerror}), so nothing will be kept.")
            return _Found.OUT_OF_REACH, Ini("")
        ini = Ini(text)
        if _is_damaged(text, ini):
            self._warn(f"{path} is damaged; it will be set aside when there is something to save.")
            return _Found.DAMAGED, Ini("")
        version = bare(ini.get(FORMAT_SECTION, "version") or str(FORMAT_VERSION))
        if version != str(FORMAT_VERSION):
            self._warn(
                f"{path} has format version {quoted(version)}, which this Minesweeper does not "
                "know. It is left as it is, and changes will not be kept."
            )
            return _Found.OTHER_VERSION, ini
        return _Found.USABLE, ini

    def _save(self, edit: Edit) -> None:
        self._unsaved.append(edit)
        ini = self._read()
        if not self._path or self._found not in (_Found.USABLE, _Found.DAMAGED):
            return
        try:
            if self._found is _Found.DAMAGED:
                aside = files.set_aside(self._path)
                self._warn(f"Settings and times start afresh. The damaged file is kept as {aside}.")
            files.write_text(self._path, str(ini))
        except OSError as error:
            self._warn(f"Cannot write {self._path} ({error.strerror}), so nothing will be kept.")
        else:
            self._unsaved.clear()


def _is_damaged(text: str, ini: Ini) -> bool:
    """Binary data, with nothing of ours in it."""
    ours = (FORMAT_SECTION, SECTION, times.PREFIX)
    binary = any(chr(code) in text for code in range(9))
    return binary and not any(line.section.startswith(ours) for line in ini.lines)
