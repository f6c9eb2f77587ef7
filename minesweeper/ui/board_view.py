"""The cells in view: a covered background, with items on top only where a cell differs."""

from __future__ import annotations

import tkinter as tk
from typing import Callable, Iterable

from minesweeper.engine.board import Cell, Changes
from minesweeper.engine.cell import BLANK, COVERED, MARK, PRESSED_MARK
from minesweeper.ui.art import tiles
from minesweeper.ui.layout import Layout
from minesweeper.ui.painter import Art, Sprite, stamp

_TAG = "cell"
_SUNKEN = {COVERED: BLANK, MARK: PRESSED_MARK}


class BoardView:
    def __init__(
        self, canvas: tk.Canvas, art: Art, layout: Layout, tile: Callable[[Cell], int]
    ) -> None:
        self._canvas = canvas
        self._art = art
        self._layout = layout
        self._tile = tile
        self._drawn: dict[Cell, tuple[int, list[int]]] = {}
        self._sunken: set[Cell] = set()
        self.edition = 0  # It goes up with each repaint, for whatever is drawn on top.
        self._in_view = layout.cells_in_view()
        self._origin = layout.corner((0, 0))
        self._cursor = Sprite(canvas)
        self._ring = tiles.cursor(art.theme, art.scale)
        field = tiles.covered_field(art.theme, art.scale, layout.across.count, layout.down.count)
        stamp(canvas, field, layout.board.left, layout.board.top)

    def drawn_tile(self, cell: Cell) -> int:
        return self._drawn[cell][0] if cell in self._drawn else COVERED

    def clear(self) -> None:
        self._canvas.delete(_TAG)
        self._drawn.clear()
        self._sunken = set()

    def repaint(self, changes: Changes | None = None) -> None:
        """Redraw what changed, or all that is in view if that is less."""
        self.edition += 1
        if changes is not None and len(changes) < len(self._in_view):
            self._paint(changes)
        else:
            self._paint(self._in_view)

    def sink(self, cells: set[Cell]) -> None:
        moved, self._sunken = cells ^ self._sunken, cells
        if moved:
            self._paint(moved)

    def show_cursor(self, cell: Cell | None) -> None:
        if cell:
            self._cursor.show(self._ring, *self._layout.corner(cell))
        else:
            self._cursor.show([])

    def lift_cursor(self) -> None:
        self._cursor.lift()

    def follow_scroll(self) -> None:
        """The background repeats every cell, so it stays. Only the edges are added and dropped."""
        (old_x, old_y), self._origin = self._origin, self._layout.corner((0, 0))
        x, y = self._origin
        if (x, y) == (old_x, old_y):
            return
        was_in_view, self._in_view = self._in_view, self._layout.cells_in_view()
        for cell in was_in_view - self._in_view:
            self._erase(cell)
        self._canvas.move(_TAG, x - old_x, y - old_y)
        self._paint(self._in_view - was_in_view)

    def _paint(self, cells: Iterable[Cell]) -> None:
        for cell in cells:
            if cell not in self._in_view:
                continue
            tile = self._tile(cell)
            if cell in self._sunken:
                tile = _SUNKEN.get(tile, tile)
            if tile == self.drawn_tile(cell):
                continue
            self._erase(cell)
            if tile != COVERED:
                x, y = self._layout.corner(cell)
                self._drawn[cell] = tile, stamp(self._canvas, self._art.tile(tile), x, y, _TAG)
        self._cursor.lift()

    def _erase(self, cell: Cell) -> None:
        if cell in self._drawn:
            self._canvas.delete(*self._drawn.pop(cell)[1])
