"""A few words under the board, which never block play and never move the board."""

from __future__ import annotations

import tkinter as tk

from minesweeper.ui.art.shapes import pixels
from minesweeper.ui.painter import Art
from minesweeper.ui.placement import Placement


class Notice:
    def __init__(self, canvas: tk.Canvas, art: Art, placement: Placement) -> None:
        self._canvas = canvas
        self._placement = placement
        self._padding = pixels(6, art.scale)
        self.text = ""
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
        self.label.bind("<ButtonRelease>", lambda _: self.clear())

    def show(self, text: str) -> None:
        self.clear()
        self.text = text
        self.label.configure(
            text=text, wraplength=self._canvas.winfo_reqwidth() - 2 * self._padding
        )
        if self._placement.fits(self._canvas.winfo_reqheight() + self.label.winfo_reqheight()):
            self.label.pack(fill="x")
        else:
            self.label.place(relx=0, rely=1, relwidth=1, anchor="sw")

    def clear(self) -> None:
        if self.text:
            self.text = ""
            self.label.pack_forget()
            self.label.place_forget()
