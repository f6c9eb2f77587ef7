"""Every game played, a line each. It is added to at its end, and read only when asked for."""

from __future__ import annotations

import os
import re
from contextlib import suppress
from functools import lru_cache

from minesweeper.engine.levels import Level
from minesweeper.errors import quoted
from minesweeper.formats.decoding import decode, utf16_form
from minesweeper.play.records import FAIR, Kind, clean_name, seconds_text
from minesweeper.play.score import Score
from minesweeper.play.statistics import Entry
from minesweeper.storage import files
from minesweeper.storage.folder import Folder
from minesweeper.storage.lock import Turns
from minesweeper.storage.settings import size_text

NAME = "minesweeper-history.txt"
VERSION = 1
LARGEST = 200_000_000  # about two million games

_TITLE = (
    f"Minesweeper history, version {VERSION}\n; when, game, board, first click, standing, "
    "result, seconds, 3BV, solved 3BV, left, right, chords, name\n"
)
_VERSION = re.compile(r"minesweeper\s+history\W*version\W*(\d{1,9})", re.IGNORECASE)
_HEAD_BYTES = 400
_FIELDS = (
    r"(\d{4}-\d\d-\d\d \d\d:\d\d:\d\d)",
    r"(\w+)",
    r"(\d{1,4}x\d{1,4}/\d{1,7}\s*,\s*(?:opening|safe|no-guess))",
    r"(\w+)",
    r"(won|lost|unfinished)",
    r"(\d{1,9})(?:\.(\d{1,3}))?",
    *[r"(\d{1,9})"] * 5,
)
_LINE = re.compile(r"\s*,\s*".join(_FIELDS) + r"\s*,(.*)", re.ASCII | re.IGNORECASE)
_NEWER = f"{NAME} is from a newer Minesweeper. It is left as it is, so games will not be counted."
_CANNOT_READ = "Cannot read {path} ({reason}), so the statistics are not complete."
_CANNOT_WRITE = "Cannot write {path} ({reason}), so games will not be counted."


class HistoryFile:
    """Trouble never raises. It becomes a warning, and the games are held in memory."""

    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._path = os.path.realpath(os.path.join(folder.path, NAME)) if folder.path else ""
        self._turns = Turns(self._path)
        self._unsaved: list[Entry] = []

    def add(self, entry: Entry) -> None:
        self._unsaved.append(entry)
        self.flush()

    def flush(self) -> None:
        if not (self._path and self._unsaved):
            return
        lines = "".join(map(_line, self._unsaved))
        try:
            os.makedirs(os.path.dirname(self._path), exist_ok=True)
            with self._turns.turn():
                if self._append(lines):
                    self._unsaved = []
        except OSError as error:
            self._folder.failed(_CANNOT_WRITE, self._path, error)

    def entries(self) -> list[Entry]:
        """Of two lines for one game the later counts, unless one is fair and the other is not."""
        unsaved, text = list(self._unsaved), ""
        try:
            text = decode(files.read_if_there(self._path, LARGEST)) if self._path else ""
        except OSError as error:
            self._folder.failed(_CANNOT_READ, self._path, error)
        is_newer, entries, bad = self._is_newer(text[:_HEAD_BYTES]), [], ""
        for line in re.finditer(r"[^\s\0][^\r\n]*", text):
            if entry := _entry(line[0]):
                entries.append(entry)
            elif not (line[0].startswith((";", "#")) or _VERSION.match(line[0])):
                bad = bad or line[0]
        if bad and not is_newer:
            self._folder.warn(f"In {NAME}, {quoted(bad)} is no game. Such lines are skipped.")
        games = {(entry.key, entry.standing == FAIR): entry for entry in (*entries, *unsaved)}
        return list(games.values())

    def _is_newer(self, head: str) -> bool:
        version = _VERSION.search(head)
        if version and int(version[1]) > VERSION:
            self._folder.warn(_NEWER)
            return True
        return False

    def _append(self, lines: str) -> bool:
        if files.check_replaceable(self._path) is not None and os.path.isfile(self._path):
            # It is refused if another account wrote it last, in a class's folder.
            with suppress(PermissionError), open(self._path, "a+b") as file:
                file.seek(0)
                head = file.read(_HEAD_BYTES)
                if self._is_newer(decode(head)):
                    return False
                if head and not utf16_form(head):
                    file.seek(-1, os.SEEK_END)
                    is_torn = file.read(1) not in b"\r\n"
                    files.append(file, _encoded("\n" * is_torn + lines))
                    return True
        return self._rewrite(lines)

    def _rewrite(self, lines: str) -> bool:
        old = files.read_if_there(self._path, LARGEST)
        if self._is_newer(decode(old[:_HEAD_BYTES])):
            return False
        kept = (decode(old).encode() if utf16_form(old) else old).rstrip(b"\r\n")
        new = kept + _encoded(("\n" if kept else _TITLE) + lines)
        files.remove_leftovers(self._path)
        return files.write(self._path, new, lambda: files.read_if_there(self._path, LARGEST) == old)


def _encoded(text: str) -> bytes:
    return text.replace("\n", os.linesep).encode()


def _line(entry: Entry) -> str:
    when, key, (level, rule), standing, (result, time_ms, *counts), name = entry
    fields = when, key, size_text(level), rule, standing, result, seconds_text(time_ms), *counts
    return ", ".join(map(str, (*fields, clean_name(name)))) + "\n"


@lru_cache(maxsize=256)
def _kind(text: str) -> Kind:
    size, rule = text.lower().split(",")
    return Kind(Level(*map(int, re.findall(r"\d+", size))), rule.strip())


_name = lru_cache(maxsize=256)(clean_name)


def _entry(line: str) -> Entry | None:
    found = _LINE.match(line)
    if not found:
        return None
    when, key, kind, standing, result, seconds, fraction, *counts, name = found.groups("")
    score = Score(result.lower(), int(seconds + fraction.ljust(3, "0")), *map(int, counts))
    return Entry(when, key.lower(), _kind(kind), standing.lower(), score, _name(name))
