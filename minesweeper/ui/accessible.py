"""The board's name and value for a screen reader. Tk has these from 9.1."""

from __future__ import annotations

import tkinter as tk
from contextlib import suppress

NAME = "Minesweeper board"


class Accessible:
    def __init__(self, root: tk.Tk) -> None:
        self._tcl = root.tk
        commands = root.tk.call("namespace", "ensemble", "configure", "tk", "-map")
        self.exists = bool(int(root.tk.call("dict", "exists", commands, "accessible")))

    def tell(self, board: tk.Canvas, value: str, aloud: bool) -> None:
        """With `aloud` the reader is told of the change, which it would say over our own voice."""
        if not self.exists:
            return
        with suppress(tk.TclError):  # It can refuse a widget that is not on the screen yet.
            # Named every time, since Tk gives a canvas its default name whenever it is shown.
            self._tcl.call("tk", "accessible", "set_acc_name", board, NAME)
            self._tcl.call("tk", "accessible", "set_acc_value", board, value)
            if aloud:
                self._tcl.call("tk", "accessible", "emit_selection_change", board)

    def has_screen_reader(self) -> bool:
        return self.exists and str(self._tcl.call("tk", "accessible", "check_screenreader")) == "1"
