"""The player's end of a text game: a terminal, or pipes."""

from __future__ import annotations

import os
import re
import sys
from contextlib import suppress

from minesweeper.cli.terminal.grid import Screen
from minesweeper.cli.terminal.lines import read_lines
from minesweeper.system.console import is_terminal, say
from minesweeper.system.signals import EndRequest, InterruptedWaitError
from minesweeper.system.terminals import allows_colour

FEWEST_ROWS = 24  # The three levels are always drawn whole, even if the terminal must scroll.
LINES_AROUND_BOARD = 7
PIPED = Screen(columns=420, rows=100, colour=False)

_STANDARD_OUTPUT = 1  # Not sys.stdout's own descriptor: Windows refuses any above 2.
_ARROW_KEY = r"\x1b[\[O][\d;]*[A-Z~]"  # and its like, which a plain terminal puts in the line


class Terminal:
    def __init__(self) -> None:
        self._lines = read_lines(sys.stdin)
        self._is_typed = is_terminal(sys.stdin)
        self._colour = allows_colour()
        self._end_request = EndRequest()
        self._end_request.listen()

    def ask(self, prompt: str) -> str | None:
        """The next line, or None from the end of the input or a request to end onwards."""
        line = None
        with suppress(InterruptedWaitError), self._end_request.waiting():
            if self._is_typed:
                say(prompt, end="")
            line = next(self._lines, None)
        if line is None and self._is_typed:
            self._is_typed = False
            say("")  # The prompt's line is still open.
        return re.sub(_ARROW_KEY, "", line) if line and self._is_typed else line

    def screen(self) -> Screen:
        if is_terminal(sys.stdout):
            with suppress(OSError):
                columns, lines = os.get_terminal_size(_STANDARD_OUTPUT)
                rows = max(lines - LINES_AROUND_BOARD, FEWEST_ROWS)
                return Screen(columns or 80, rows, self._colour)  # A serial line reports 0.
        return PIPED

    def clear(self) -> None:
        """By scrolling, which every terminal can do."""
        if is_terminal(sys.stdout):
            say("\n" * (self.screen().rows + LINES_AROUND_BOARD))
