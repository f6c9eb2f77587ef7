"""The log of unexpected errors, and the words that tell the player of one."""

from __future__ import annotations

import os
import sys
import time
import traceback
from contextlib import suppress

from minesweeper.errors import quoted
from minesweeper.version import VERSION

LOG_NAME = "minesweeper-errors.log"
OLDER_LOG_NAME = "minesweeper-errors.old.log"
LARGEST_LOG = 200_000

_TITLE = "Minesweeper error log, version 1\n"
_SORRY = "Sorry, something went wrong inside Minesweeper."
_SAVED = "Your game is saved."
_LOGGED = "The details are in {path}"
_NOT_LOGGED = "The details could not be written to a log. The error was {kind}: {text}."


def report(error: BaseException, folder: str | None, game_is_saved: bool) -> str:
    """Log the error, and return one line for the player."""
    details = _NOT_LOGGED.format(kind=type(error).__name__, text=quoted(str(error)))
    if folder:
        with suppress(OSError):
            details = _LOGGED.format(path=_append(folder, _entry(error)))
    return " ".join((_SORRY, _SAVED, details) if game_is_saved else (_SORRY, details))


def _entry(error: BaseException) -> str:
    when, python = time.strftime("%Y-%m-%d %H:%M:%S"), sys.version.split()[0]
    trace = "".join(traceback.format_exception(type(error), error, error.__traceback__))
    return f"\n{when}  Minesweeper {VERSION}, Python {python} on {sys.platform}\n{trace}"


def _append(folder: str, entry: str) -> str:
    os.makedirs(folder, exist_ok=True)
    path = os.path.join(folder, LOG_NAME)
    with suppress(OSError):
        if os.path.getsize(path) > LARGEST_LOG:
            os.replace(path, os.path.join(folder, OLDER_LOG_NAME))
    text = entry if os.path.isfile(path) and os.path.getsize(path) else _TITLE + entry
    with open(path, "ab") as log:
        log.write(text.replace("\n", os.linesep).encode("utf-8", "replace"))
    return path
