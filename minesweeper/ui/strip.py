"""The room for words. The window grows for it, down or to the right, so the board never moves."""

from __future__ import annotations

import tkinter as tk
from typing import TYPE_CHECKING, Iterable, Protocol

from minesweeper.engine.board import Cell
from minesweeper.ui.art.shapes import pixels
from minesweeper.ui.theme import Theme

if TYPE_CHECKING:
    from minesweeper.ui.stage import Stage

# Of a strip at the side, at 100%.
NARROWEST, WIDEST = 200, 340


class Part(Protocol):
    @property
    def widget(self) -> tk.Widget: ...

    def fit(self, width: int, theme: Theme) -> int:
        """Return the height that it then needs."""


class Strip:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self.frame = tk.Frame(stage.canvas.master)
        self.padding = pixels(6, stage.screen_scale)
        self._narrowest = pixels(NARROWEST, stage.screen_scale)
        self._parts: list[Part] = []
        self._height = 0
        self._added_width = 0  # to the window, while the strip is at its right
        self._is_over_the_game = False

    def show(self, part: Part) -> None:
        """Also after its words have changed."""
        if part not in self._parts:
            self._parts.append(part)
            part.widget.pack(fill="x")
        self.find_room()

    def hide(self, part: Part) -> None:
        if part in self._parts:
            self._parts.remove(part)
            part.widget.pack_forget()
            if self._parts:
                self.find_room()
            else:
                self._unpack()
                self.frame.place_forget()

    def find_room(self) -> None:
        if self._parts and (self._stage.is_pinned or not self._grow_the_window()):
            self._unpack()
            self._lie_on_the_canvas()

    def dress(self) -> None:
        """For a new scene, whose size is not this strip's to change."""
        if self.frame.winfo_manager() == "place":
            self._lie_on_the_canvas()
        elif self._parts:
            self._fit(self._added_width or self._stage.scene.layout.width)

    def keep_off(self, cells: Iterable[Cell]) -> None:
        """Lie over the header instead of the foot, if that hides fewer of these cells."""
        if self._parts and self._is_over_the_game:
            layout, height = self._stage.scene.layout, self._height
            tops = [layout.corner(cell)[1] for cell in cells]
            at_foot = sum(top + layout.cell_size > layout.height - height for top in tops)
            at_head = sum(top < height for top in tops)
            self.frame.place(y=0 if at_head < at_foot else layout.height - height)

    def _fit(self, width: int) -> int:
        theme = self._stage.scene.art.theme
        self.frame.configure(background=theme.note)
        self._height = sum(part.fit(width, theme) for part in self._parts)
        return self._height

    def _grow_the_window(self) -> bool:
        """Once at the right it stays there, so that it does not hop about between cards."""
        stage, layout = self._stage, self._stage.scene.layout
        across, down = stage.placement.room_to_grow(layout.width, layout.height)
        width = min(across, pixels(WIDEST * stage.fonts.growth, stage.screen_scale))
        is_below = not self._added_width and self._fit(layout.width) <= down
        if not is_below and (width < self._narrowest or self._fit(width) > layout.height):
            return False
        self._is_over_the_game = False
        self._hold_size(0 if is_below else width)
        self.frame.configure(width=self._added_width)
        self.frame.pack_propagate(is_below)
        self.frame.pack(side="bottom" if is_below else "right", fill="both", before=stage.canvas)
        return True

    def _lie_on_the_canvas(self) -> None:
        """A full screen often has room beside the board."""
        layout = self._stage.scene.layout
        margin = layout.well.left - 3 * self.padding
        self._is_over_the_game = margin < self._narrowest
        self.frame.pack_propagate(True)
        if self._is_over_the_game:
            self.frame.place(x=0, y=layout.height - self._fit(layout.width), width=layout.width)
        else:
            top = min(layout.board.top, layout.height - self._fit(margin))
            self.frame.place(x=self.padding, y=top, width=margin)

    def _unpack(self) -> None:
        if self.frame.winfo_manager() == "pack":
            self._hold_size(0)
            self.frame.pack_forget()

    def _hold_size(self, added_width: int) -> None:
        growth, self._added_width = added_width - self._added_width, added_width
        if not self._stage.is_pinned:
            self._stage.hold_size(growth)
