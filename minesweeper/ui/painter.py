"""Put drawings on a canvas."""

from __future__ import annotations

import tkinter as tk
from functools import lru_cache
from itertools import cycle
from operator import add
from tkinter.font import Font
from typing import Any, Sequence

from minesweeper.ui.art.charge import charge_ring
from minesweeper.ui.art.faces import face_button
from minesweeper.ui.art.led import led_digit
from minesweeper.ui.art.shapes import Drawing, Glyph, Shape
from minesweeper.ui.art.tiles import pointer, start_mark, tile_drawing
from minesweeper.ui.theme import Theme

NUMBER_FONTS = ("Segoe UI Black", "Segoe UI")
_CREATE_EACH = "{canvas places kind rest} {lmap at $places {$canvas create $kind $at {*}$rest}}"


def stamp(canvas: tk.Canvas, drawing: Drawing, x: int = 0, y: int = 0, tag: str = "") -> list[int]:
    """Draw with the origin at (x, y), and return the new items."""
    # Straight to Tcl: create_polygon spends longer on its options than Tk does on the item.
    call, name = canvas.tk.call, str(canvas)
    items = []
    for shape in drawing:
        kind, options = _item(shape, tag)
        items.append(call(name, "create", kind, _moved(shape, x, y), *options))
    return items


def stamp_each(
    canvas: tk.Canvas, drawing: Drawing, origins: Sequence[tuple[int, int]], tag: str
) -> list[tuple[int, ...]]:
    """As `stamp` at each origin, with the loop in Tcl."""
    tcl: Any = canvas.tk  # Older stubs give `splitlist` no types.
    by_shape = []
    for shape in drawing:
        places = [_moved(shape, x, y) for x, y in origins]
        made = tcl.call("apply", _CREATE_EACH, str(canvas), places, *_item(shape, tag))
        by_shape.append(tcl.splitlist(made))
    return list(zip(*by_shape)) or [()] * len(origins)


def _item(shape: Shape | Glyph, tag: str) -> tuple[str, tuple[object, ...]]:
    """Its kind, and its options."""
    common = "-fill", shape.colour, "-tags", tag
    if isinstance(shape, Glyph):
        return "text", ("-text", shape.text, "-font", shape.font, *common)
    return "rectangle" if len(shape.points) == 4 else "polygon", ("-outline", "", *common)


def _moved(shape: Shape | Glyph, x: int, y: int) -> tuple[int, ...]:
    return tuple(map(add, shape.points, cycle((x, y))))


class Sprite:
    """A place on the canvas that shows one drawing at a time."""

    def __init__(self, canvas: tk.Canvas) -> None:
        self._canvas = canvas
        self._items: list[int] = []
        self._shown: tuple[Drawing, int, int] | None = None

    def show(self, drawing: Drawing, x: int = 0, y: int = 0) -> None:
        if (drawing, x, y) != self._shown:
            self._canvas.delete(*self._items)
            self._items = stamp(self._canvas, drawing, x, y)
            self._shown = drawing, x, y

    def lift(self) -> None:
        for item in self._items:
            self._canvas.tag_raise(item)


class Art:
    """The drawings for one theme and scale, each made when first needed."""

    def __init__(self, theme: Theme, scale: float, number_font: str | None) -> None:
        self.theme = theme
        self.scale = scale
        self.tile = lru_cache(None)(lambda tile: tile_drawing(theme, scale, tile, number_font))
        self.face = lru_cache(None)(lambda face: face_button(theme, scale, face))
        self.led = lru_cache(None)(lambda symbol: led_digit(theme, scale, symbol))
        self.start = lru_cache(None)(lambda: start_mark(theme, scale))
        self.pointer = lru_cache(None)(lambda: pointer(theme, scale))
        self.charge = lru_cache(None)(lambda step: charge_ring(theme, scale, step))


def installed_number_font(root: tk.Tk) -> str | None:
    for family in NUMBER_FONTS:
        if Font(root, (family, 12)).actual("family") == family:
            return family
    return None
