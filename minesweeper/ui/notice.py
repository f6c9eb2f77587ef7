"""A few words under the board, which never block play and never move the board."""

from __future__ import annotations

import tkinter as tk
from typing import TYPE_CHECKING, Callable

from minesweeper.engine.board import Cell
from minesweeper.ui.art.shapes import pixels

if TYPE_CHECKING:
    from minesweeper.ui.stage import Stage

MOST_LINES = 3


class Notice:
    def __init__(self, stage: Stage, speak: Callable[..., None]) -> None:
        self._stage = stage
        self._speak = speak
        self._padding = pixels(6, stage.screen_scale)
        self.lines: list[str] = []
        self.is_passing = False  # an answer about the cursor's place, which the next key ends
        self.on_click: Callable[[], None] = self.clear
        self.label = tk.Label(
            stage.canvas.master,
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

    def show(self, text: str, passing: bool = False) -> None:
        self.clear()
        self.add(text)
        self.is_passing = passing

    def add(self, *lines: str) -> None:
        if not lines:
            return
        self.lines, self.is_passing = list(dict.fromkeys([*self.lines, *lines])), False
        self.label.configure(text=self.text)
        self.find_room()
        self._speak(*lines)

    def dress(self) -> None:
        scene = self._stage.scene
        self.label.configure(
            background=scene.art.theme.note,
            foreground=scene.art.theme.ink,
            wraplength=scene.layout.width - 2 * self._padding,
        )

    def find_room(self) -> None:
        """Below the canvas if the window can grow, and otherwise over its foot."""
        if not self.lines:
            return
        stage = self._stage
        height = stage.scene.layout.height + self.label.winfo_reqheight()
        if not stage.is_pinned and stage.placement.fits(height):
            stage.hold_size()
            self.label.pack(side="bottom", fill="x", before=stage.canvas)
        else:
            self._unpack()
            self.label.place(relx=0, rely=1, relwidth=1, anchor="sw")

    def keep_off(self, cursor: Cell | None) -> None:
        """Lie over the header instead, while the cursor is in the rows that would be hidden."""
        if self.lines and self.label.winfo_manager() == "place":
            layout = self._stage.scene.layout
            foot = layout.corner(cursor)[1] + layout.cell_size if cursor else 0
            hidden = foot > layout.height - self.label.winfo_reqheight()
            self.label.place(rely=0 if hidden else 1, anchor="nw" if hidden else "sw")

    def clear(self) -> None:
        if self.lines:
            self.lines, self.on_click = [], self.clear
            self._unpack()
            self.label.place_forget()

    def _unpack(self) -> None:
        if self.label.winfo_manager() == "pack":
            if not self._stage.is_pinned:
                self._stage.hold_size()
            self.label.pack_forget()
