"""The window's icon: a mine on a yellow key, from the board's own shapes."""

from __future__ import annotations

from typing import Iterator

from minesweeper.ui.art.shapes import Pen, Shape, outline
from minesweeper.ui.art.tiles import mine
from minesweeper.ui.theme import CLASSIC

_SPAN = 26
_AMBER, _PALE_AMBER, _DEEP_AMBER = "#FFD200", "#FFF3A8", "#B08000"


def icon_rows(size: int) -> list[list[str]]:
    """A square of colours, row by row."""
    pen = Pen(size / _SPAN, size / 2, size / 2)
    key = [
        pen.box(_DEEP_AMBER, -13, -13, 13, 13),
        pen.polygon(_PALE_AMBER, outline("-13,-13 13,-13 -13,13")),
        pen.box(_AMBER, -11, -11, 11, 11),
    ]
    rows = [[_AMBER] * size for _ in range(size)]
    for shape in key + mine(CLASSIC, pen):
        for y, left, right in _runs(shape):
            rows[y][left:right] = [shape.colour] * (right - left)
    return rows


def _runs(shape: Shape) -> Iterator[tuple[int, int, int]]:
    """The stretches of each row inside a pen's shape, whose edges are all level or upright."""
    xs, ys = shape.points[::2], shape.points[1::2]
    if len(xs) == 2:
        xs, ys = (xs[0], xs[0], xs[1], xs[1]), (ys[0], ys[1], ys[1], ys[0])
    crossings: dict[int, list[int]] = {}
    for x, start, end in zip(xs, ys, ys[1:] + ys[:1]):
        for y in range(min(start, end), max(start, end)):
            crossings.setdefault(y, []).append(x)
    for y, edges in crossings.items():
        edges.sort()
        for left, right in zip(edges[::2], edges[1::2]):
            yield y, left, right
