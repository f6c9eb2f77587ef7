"""Text, however an editor or a shell saved it."""

from __future__ import annotations

import codecs
import re
from contextlib import suppress
from functools import lru_cache


def decode(data: bytes, local: str = "cp1252") -> str:
    encoding = utf16_form(data)
    if encoding:
        return data.decode(encoding, "replace")
    # Line by line, so that one line added in Windows-1252 cannot garble the UTF-8 names.
    rest_of_line = lru_cache(256)(lambda text: decode_line(text.encode("latin-1"), local))
    return re.sub(
        r"[\x80-\xff][^\r\n]*", lambda rest: rest_of_line(rest[0]), data.decode("latin-1")
    )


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
        with suppress(UnicodeDecodeError, LookupError):
            return line.decode(encoding).lstrip("\ufeff")
    return line.decode("cp1252", "replace")
