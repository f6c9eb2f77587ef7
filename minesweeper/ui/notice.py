"""A few words under the board, which never block play and never move the board."""

from __future__ import annotations

import tkinter as tk
from typing import Callable

from minesweeper.ui.art.shapes import pixels
from minesweeper.ui.painter import Art
from minesweeper.ui.placement import Placement

MOST_LINES = 3


class Notice:
    def __init__(self, canvas: tk.Canvas, art: Art, placement: Placement) -> None:
        self._canvas = canvas
        self._placement = placement
        self._padding = pixels(6, art.scale)
        self.lines: list[str] = []
        self.on_click: Callable[[], None] = self.clear
        self.label = tk.Label(
            canvas.master,
            background=art.theme.note,
            foreground=art.theme.ink,
            anchor="w",
            justify="left",
            padx=self._padding,
            pady=self._padding // 2,
            borderwidth=0,
        )
        self.label.bind("<ButtonRelease>", lambda _: self.on_click())

    @property
    def text(self) -> str:
        return "\n".join(self.lines)

    @property
    def lines_free(self) -> int:
        return max(0, MOST_LINES - len(self.lines))

    def show(self, text: str) -> None:
        self.clear()
        self.add(text)

    def add(self, *lines: str) -> None:
        if not lines:
            return
        self.lines = [*self.lines, *lines]
        self.label.configure(
            text=self.text, wraplength=self._canvas.winfo_reqwidth() - 2 * self._padding
        )
        if self._placement.fits(self._canvas.winfo_reqheight() + self.label.winfo_reqheight()):
            self.label.pack(fill="x")
        else:
            self.label.place(relx=0, rely=1, relwidth=1, anchor="sw")

    def clear(self) -> None:
        if self.lines:
            self.lines, self.on_click = [], self.clear
            self.label.pack_forget()
            self.label.place_forget()
