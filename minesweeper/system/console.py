"""Printing that survives any console, or none."""

from __future__ import annotations

import sys
from typing import TextIO

_PLAINER = {"×": "x"}


def say(text: str) -> None:
    _write(sys.stdout, text)


def complain(text: str) -> None:
    _write(sys.stderr, text)


def _write(stream: TextIO | None, text: str) -> None:
    if stream is not None:  # pythonw has no streams.
        print(printable(text, stream.encoding or "utf-8"), file=stream, flush=True)


def printable(text: str, encoding: str) -> str:
    for fancy, plain in _PLAINER.items():
        if not fancy.encode(encoding, "ignore"):
            text = text.replace(fancy, plain)
    return text.encode(encoding, "replace").decode(encoding)
