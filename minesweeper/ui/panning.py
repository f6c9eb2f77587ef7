"""A finger's drag, which scrolls a board that is larger than the window."""

from __future__ import annotations

from minesweeper.ui.layout import Layout

SLOP = 12  # at 100%: how far a tap may wander


class Drag:
    def __init__(self, layout: Layout, x: int, y: int, slop: int) -> None:
        self._layout = layout
        self._start = y, x
        self._firsts = layout.down.first, layout.across.first
        self._slop = slop
        self._is_panning = False

    def move(self, x: int, y: int) -> bool:
        """Keep the cell that was pressed under the finger. Return whether this is no tap."""
        moved = y - self._start[0], x - self._start[1]
        self._is_panning = self._is_panning or max(map(abs, moved)) > self._slop
        if self._is_panning:
            layout = self._layout
            for axis, first, length in zip((layout.down, layout.across), self._firsts, moved):
                axis.scroll_to(first - round(length / layout.cell_size))
        return self._is_panning
