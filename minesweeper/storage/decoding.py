"""Text, however an editor or a shell saved it."""

from __future__ import annotations

import codecs
from contextlib import suppress


def decode(data: bytes) -> str:
    encoding = utf16_form(data)
    if encoding:
        return data.decode(encoding, "replace")
    # Line by line, so that one line added in Windows-1252 cannot garble the UTF-8 names.
    return "".join(map(decode_line, data.splitlines(keepends=True)))


def utf16_form(data: bytes) -> str | None:
    """The codec, if text that begins with these bytes is UTF-16."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    # With no BOM: in mostly Latin text, every other byte is zero.
    for high_bytes, encoding in ((data[1::2], "utf-16-le"), (data[::2], "utf-16-be")):
        if high_bytes.count(0) > max(data.count(0) * 0.9, len(data) / 4):
            return encoding
    return None


def decode_line(line: bytes, local: str = "cp1252") -> str:
    for encoding in ("utf-8", local):
        with suppress(UnicodeDecodeError):
            return line.decode(encoding).lstrip("\ufeff")
    return line.decode("cp1252", "replace")
