"""Put drawings on a canvas."""

from __future__ import annotations

import tkinter as tk
from functools import lru_cache, partial
from itertools import cycle, takewhile
from operator import add, eq
from typing import Any, Callable, Sequence

from minesweeper.engine.board import BLANK, COVERED
from minesweeper.play.controls import Face
from minesweeper.ui.art import tiles
from minesweeper.ui.art.indicators import face_button, led_digit
from minesweeper.ui.art.shapes import Drawing, Glyph, Shape, pixels
from minesweeper.ui.theme import Theme

_NUMBER_FONTS = ("Segoe UI Black", "Segoe UI")
# Tk takes four times as long to read a shape's corners as to move one that it has read before.
_CREATE_AND_MOVE = """{canvas items steps} {
    lmap {right down} $steps {
        lmap item $items {
            set id [$canvas create {*}$item]
            $canvas move $id $right $down
            set id
        }
    }
}"""


def draw_shapes(
    canvas: tk.Canvas, drawing: Drawing, x: int = 0, y: int = 0, tag: str = ""
) -> list[int]:
    """Put a drawing on the canvas with its origin at (x, y), and return the new items."""
    # Call Tcl directly: create_polygon spends longer on its options than Tk does on the item.
    call, name = canvas.tk.call, str(canvas)
    return [call(name, "create", *_create_arguments(shape, x, y, tag)) for shape in drawing]


def draw_at_each(
    canvas: tk.Canvas, drawing: Drawing, origins: Sequence[tuple[int, int]], tag: str = ""
) -> list[Sequence[int]]:
    """Put a drawing at each origin, and return the items of each. The loop runs in Tcl."""
    if len(origins) < 2:
        return [draw_shapes(canvas, drawing, x, y, tag) for x, y in origins]
    tcl: Any = canvas.tk  # Older stubs give `splitlist` no types.
    # Items start at the first origin and not at (0, 0), or Tk would repaint all that lies between.
    first_x, first_y = origins[0]
    items = [_create_arguments(shape, first_x, first_y, tag) for shape in drawing]
    steps = [step for x, y in origins for step in (x - first_x, y - first_y)]
    made = tcl.call("apply", _CREATE_AND_MOVE, str(canvas), items, steps)
    return list(map(tcl.splitlist, tcl.splitlist(made)))


def draw_covered_cells(
    canvas: tk.Canvas, art: Art, columns: int, rows: int, x: int, y: int
) -> None:
    """Draw a field of covered cells, with its top left corner at (x, y)."""
    theme, scale, size = art.theme, art.scale, pixels(tiles.CELL, art.scale)
    lefts, tops = range(x, x + columns * size, size), range(y, y + rows * size, size)
    draw_shapes(canvas, [Shape(theme.cover, (x, y, lefts.stop, tops.stop))])
    draw_at_each(canvas, tiles.covered_column(theme, scale, rows), [(left, y) for left in lefts])
    draw_at_each(canvas, tiles.covered_row(theme, scale, columns), [(x, top) for top in tops])


def _create_arguments(shape: Shape | Glyph, x: int, y: int, tag: str) -> tuple[object, ...]:
    """Return the arguments of the canvas's `create` command for a shape."""
    points = tuple(map(add, shape.points, cycle((x, y))))
    common = points, "-fill", shape.colour, "-tags", tag
    if isinstance(shape, Glyph):
        return ("text", *common, "-text", shape.text, "-font", shape.font)
    return ("rectangle" if len(points) == 4 else "polygon", *common, "-outline", "")


class DrawingSlot:
    """Holds one drawing at a time on the canvas, and replaces it when shown another."""

    def __init__(self, canvas: tk.Canvas) -> None:
        self._canvas = canvas
        self._items: list[int] = []
        self._drawing: Drawing = []
        self._origin = 0, 0

    def show(self, drawing: Drawing, x: int = 0, y: int = 0) -> None:
        """Show a drawing with its origin at (x, y). An empty one shows nothing."""
        old = self._drawing if (x, y) == self._origin else []
        if drawing == self._drawing == old:
            return
        # Shapes that both drawings begin with stay, such as the button under every face.
        kept = sum(takewhile(bool, map(eq, drawing, old)))
        self._canvas.delete(*self._items[kept:])
        self._items[kept:] = draw_shapes(self._canvas, drawing[kept:], x, y)
        self._drawing, self._origin = drawing, (x, y)

    def lift(self) -> None:
        for item in self._items:
            self._canvas.tag_raise(item)


class Art:
    """The drawings for one theme and scale, each made when first needed."""

    def __init__(self, theme: Theme, scale: float, number_font: Callable[[], str | None]) -> None:
        self.theme = theme
        self.scale = scale
        self.tile = lru_cache(None)(
            lambda tile: tiles.tile_drawing(theme, scale, tile, number_font())
        )
        self.blanks = lru_cache(None)(lambda cells: tiles.blank_run(theme, scale, cells))
        self.foreground = lru_cache(None)(self._foreground)
        self.face = lru_cache(None)(lambda face: face_button(theme, scale, face))
        self.led = lru_cache(None)(partial(led_digit, theme))
        self.start = lru_cache(None)(lambda: tiles.start_mark(theme, scale))
        self.pointer = lru_cache(None)(lambda: tiles.pointer(theme, scale))
        self.long_press_ring = lru_cache(None)(
            lambda step: tiles.long_press_ring(theme, scale, step)
        )

    def _foreground(self, tile: int) -> tuple[bool, Drawing]:
        """Return whether a tile is drawn on top of a blank, and its shapes without that blank."""
        whole, blank = self.tile(tile), self.tile(BLANK)
        return (True, whole[len(blank) :]) if whole[: len(blank)] == blank else (False, whole)

    def prepare(self) -> None:
        """Make the tiles and faces now, so that no click waits for one."""
        for tile in range(COVERED):
            self.foreground(tile)
        for face in Face:
            self.face(face)


def installed_number_font(root: tk.Tk) -> str | None:
    """Return the font for the board's numbers, or None if they must be drawn as shapes."""
    installed = root.tk.eval(r"join [font families] \n").split("\n")
    return next((family for family in _NUMBER_FONTS if family in installed), None)
