"""FILE or CODE on the command line."""

from __future__ import annotations

import os
import re

from minesweeper.errors import FormatError, UsageError
from minesweeper.formats import catalogue, codes
from minesweeper.formats.catalogue import Content
from minesweeper.storage import exchange
from minesweeper.system.console import standard_input

_NEARLY_A_CODE = 11  # characters


def load(words: list[str]) -> Content:
    """A code may come as several words."""
    name = " ".join(words)
    try:
        if name == "-":
            return catalogue.read(name, standard_input("the board", catalogue.LARGEST_FILE))
        is_a_name = re.search(r"[/\\]|\.\w", name) or len(codes.squeezed(name)) < _NEARLY_A_CODE
        return exchange.load(name) if is_a_name or os.path.lexists(name) else codes.read(name)
    except FormatError as error:
        raise UsageError(str(error)) from error
