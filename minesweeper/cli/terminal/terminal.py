"""The player's end of a text game: a terminal, or pipes."""

from __future__ import annotations

import re
import sys
from contextlib import suppress

from minesweeper.cli.terminal.grid import Screen
from minesweeper.cli.terminal.lines import read_lines
from minesweeper.system.console import is_terminal, say
from minesweeper.system.signals import EndRequest, InterruptedWaitError
from minesweeper.system.terminals import allows_colour, terminal_size

FEWEST_ROWS = 24  # The three levels are always drawn whole, even if the terminal must scroll.
LINES_AROUND_BOARD = 7
PIPED = Screen(columns=420, rows=100, colour=False)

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

    def wants_to_stop(self) -> bool:
        """During long work. A typist's Ctrl-C stops only that; any other request ends the game."""
        asked = bool(self._end_request.signal)
        if self._is_typed:
            self._end_request.forget_ctrl_c()
        return asked

    def screen(self) -> Screen:
        size = terminal_size()
        if not size:
            return PIPED
        return Screen(size[0], max(size[1] - LINES_AROUND_BOARD, FEWEST_ROWS), self._colour)

    def clear(self) -> None:
        """By scrolling, which every terminal can do."""
        if is_terminal(sys.stdout):
            say("\n" * (self.screen().rows + LINES_AROUND_BOARD))
