"""Read text however it was saved, and write it so that a crash leaves the old file or the new."""

from __future__ import annotations

import codecs
import errno
import os
import stat
import time
from contextlib import suppress

REPLACE_TRIES = 10
REPLACE_PAUSE_SECONDS = 0.02


def read_text(path: str, largest: int) -> str:
    """Raise OSError for what cannot be read, what is no plain file, and what is too large."""
    status = os.stat(path)
    if not stat.S_ISREG(status.st_mode):
        raise OSError(errno.EINVAL, "it is not a file")
    if status.st_size > largest:
        raise OSError(errno.EFBIG, f"it is larger than {largest // 1_000_000} MB")
    with open(path, "rb") as file:
        return decode(file.read())


def decode(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace")
    # UTF-16 with no BOM: in mostly Latin text, every other byte is zero.
    for high_bytes, encoding in ((data[1::2], "utf-16-le"), (data[::2], "utf-16-be")):
        if high_bytes.count(0) > max(data.count(0) * 0.9, len(data) / 4):
            return data.decode(encoding, "replace")
    # Line by line, so that one line added in Windows-1252 cannot garble the UTF-8 names.
    return "".join(map(_decode_line, data.splitlines(keepends=True)))


def _decode_line(line: bytes) -> str:
    try:
        return line.decode("utf-8").lstrip("\ufeff")
    except UnicodeDecodeError:
        return line.decode("cp1252", "replace")


def write_text(path: str, text: str) -> None:
    path = os.path.realpath(path)  # Replace a link's target, not the link.
    os.makedirs(os.path.dirname(path), exist_ok=True)
    exists = os.path.exists(path)
    if exists and not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, "it is read-only")
    temporary = _temporary_name(path)
    try:
        with open(temporary, "x", encoding="utf-8") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        if exists:
            with suppress(OSError):  # A USB stick's file system has no modes.
                os.chmod(temporary, stat.S_IMODE(os.stat(path).st_mode))
        _replace(temporary, path)
    finally:
        with suppress(OSError):
            os.remove(temporary)


def _temporary_name(path: str) -> str:
    # The tempfile module would cost more to import than the whole write takes.
    return f"{path}.{os.urandom(4).hex()}.tmp"


def _replace(source: str, target: str) -> None:
    # Windows refuses while a virus scanner or another copy has the target open.
    for _ in range(REPLACE_TRIES - 1):
        with suppress(PermissionError):
            os.replace(source, target)
            return
        time.sleep(REPLACE_PAUSE_SECONDS)
    os.replace(source, target)


def set_aside(path: str) -> str:
    """Rename a file to a name that is free, and return that name."""
    aside, number = f"{path}.damaged", 1
    while os.path.lexists(aside):
        number += 1
        aside = f"{path}.damaged-{number}"
    os.rename(path, aside)
    return aside


def try_writing(folder: str) -> None:
    """Raise OSError unless files could be made in this folder. Leave nothing behind."""
    while not os.path.lexists(folder) and folder != os.path.dirname(folder):
        folder = os.path.dirname(folder)
    probe = _temporary_name(os.path.join(folder, "minesweeper"))
    open(probe, "xb").close()
    os.remove(probe)
