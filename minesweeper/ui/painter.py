"""Put drawings on a canvas."""

from __future__ import annotations

import tkinter as tk
from functools import lru_cache
from itertools import cycle
from operator import add
from tkinter.font import Font

from minesweeper.ui.art.charge import charge_ring
from minesweeper.ui.art.faces import face_button
from minesweeper.ui.art.led import led_digit
from minesweeper.ui.art.shapes import Drawing, Glyph
from minesweeper.ui.art.tiles import tile_drawing
from minesweeper.ui.theme import Theme

NUMBER_FONTS = ("Segoe UI Black", "Segoe UI")


def stamp(canvas: tk.Canvas, drawing: Drawing, x: int = 0, y: int = 0, tag: str = "") -> list[int]:
    """Draw with the origin at (x, y), and return the new items."""
    # Straight to Tcl: create_polygon spends longer on its options than Tk does on the item.
    call, name = canvas.tk.call, str(canvas)
    items = []
    for shape in drawing:
        points = tuple(map(add, shape.points, cycle((x, y))))
        if isinstance(shape, Glyph):
            item: tuple[object, ...] = ("text", points, "-text", shape.text, "-font", shape.font)
        else:
            item = ("rectangle" if len(points) == 4 else "polygon", points, "-outline", "")
        items.append(call(name, "create", *item, "-fill", shape.colour, "-tags", tag))
    return items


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
        self.charge = lru_cache(None)(lambda step: charge_ring(theme, scale, step))


def installed_number_font(root: tk.Tk) -> str | None:
    for family in NUMBER_FONTS:
        if Font(root, (family, 12)).actual("family") == family:
            return family
    return None
