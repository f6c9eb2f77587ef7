"""Shapes, and a pen that fits them to whole pixels.

Tk does not smooth its shapes, and each system rounds a slope its own way, which leaves a small
circle lopsided. So the pen turns every outline into steps along pixel edges.
"""

from __future__ import annotations

import math
from itertools import groupby
from typing import Iterator, NamedTuple, Sequence, Tuple, Union

Point = Tuple[float, float]


class Shape(NamedTuple):
    """A filled polygon as x, y, x, y, ... Two points make a rectangle."""

    colour: str
    points: tuple[int, ...]


class Glyph(NamedTuple):
    """Text, centred on a point."""

    colour: str
    points: tuple[int, int]
    text: str
    font: tuple[str, int, str]


Drawing = Sequence[Union[Shape, Glyph]]


class Box(NamedTuple):
    """A rectangle of pixels. Its right and bottom edges are just outside it."""

    left: int
    top: int
    right: int
    bottom: int

    @classmethod
    def at(cls, x: int, y: int, width: int, height: int) -> Box:
        return cls(x, y, x + width, y + height)

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def height(self) -> int:
        return self.bottom - self.top

    @property
    def centre(self) -> tuple[int, int]:
        return (self.left + self.right) // 2, (self.top + self.bottom) // 2

    def grown(self, by: int) -> Box:
        return Box(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def contains(self, x: int, y: int) -> bool:
        return self.left <= x < self.right and self.top <= y < self.bottom


def pixels(length: float, scale: float) -> int:
    """Scale a length at 100% to whole pixels, and never to fewer than one."""
    return max(1, int(length * scale + 0.5))


def bevel(box: Box, width: int, upper: str, lower: str) -> list[Shape]:
    """Return a rim just inside a box, mitred where its two colours meet."""
    left, top, right, bottom = box
    inner = box.grown(-width)
    mitres = (right, top, inner.right, inner.top), (inner.left, inner.bottom, left, bottom)
    return [
        Shape(upper, (left, top, *mitres[0], inner.left, inner.top, *mitres[1])),
        Shape(lower, (right, bottom, *mitres[0], inner.right, inner.bottom, *mitres[1])),
    ]


def outline(text: str) -> list[Point]:
    """Read corners written as "x,y x,y ..."."""
    return [(float(x), float(y)) for x, y in (pair.split(",") for pair in text.split())]


def _arc(x: float, y: float, radius: float, start: int, end: int) -> list[Point]:
    """Return points from one angle to another, in degrees clockwise from three o'clock."""
    angles = (math.radians(start + (end - start) * step / 48) for step in range(49))
    return [(x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles]


class Pen:
    """Makes shapes from lengths at 100%, measured from a centre. It rounds alike on both sides."""

    def __init__(self, scale: float, centre_x: float, centre_y: float) -> None:
        self._scale = scale
        self._centre_x = centre_x
        self._centre_y = centre_y

    def box(self, colour: str, left: float, top: float, right: float, bottom: float) -> Shape:
        x0, y0 = self._snap(*self._to_pixels(left, top))
        x1, y1 = self._snap(*self._to_pixels(right, bottom))
        return Shape(colour, (x0, y0, max(x1, x0 + 1), max(y1, y0 + 1)))

    def disc(self, colour: str, x: float, y: float, radius: float) -> Shape:
        return self.polygon(colour, _arc(x, y, radius, 0, 360))

    def curve(
        self, colour: str, x: float, y: float, radius: float, angles: tuple[int, int], width: float
    ) -> Shape:
        """Return an arc of a circle between two angles, as a line of this width."""
        outer = _arc(x, y, radius + width / 2, *angles)
        return self.polygon(colour, outer + _arc(x, y, radius - width / 2, *angles)[::-1])

    def stroke(self, colour: str, start: Point, end: Point, width: float) -> Shape:
        """Return a straight line, at least one pixel wide."""
        (x0, y0), (x1, y1) = start, end
        half = max(width, 1 / self._scale) / 2 / math.hypot(x1 - x0, y1 - y0)
        dx, dy = (y1 - y0) * half, (x0 - x1) * half
        corners = [(x0 + dx, y0 + dy), (x1 + dx, y1 + dy), (x1 - dx, y1 - dy), (x0 - dx, y0 - dy)]
        return self.polygon(colour, corners)

    def polygon(self, colour: str, corners: Sequence[Point]) -> Shape:
        placed = [self._to_pixels(x, y) for x, y in corners]
        steps: list[int] = []
        for start, end in zip(placed, placed[1:] + placed[:1]):
            for x, from_y, to_y in self._edge_steps(start, end):
                if steps[-2:] == [x, from_y]:
                    steps[-1] = to_y
                else:
                    steps += (x, from_y, x, to_y)
        return Shape(colour, tuple(steps if len(steps) > 4 else (0, 0, 0, 0)))

    def _edge_steps(self, start: Point, end: Point) -> Iterator[tuple[int, int, int]]:
        """Yield an edge as one vertical step in each row of pixels: x, from y and to y."""
        (x0, y0), (x1, y1) = start, end
        first, last = _nearest(y0, self._centre_y), _nearest(y1, self._centre_y)
        down = 1 if last > first else -1
        for y in range(first, last, down):
            x = x0 + (x1 - x0) * (y + down / 2 - y0) / (y1 - y0)
            yield _nearest(x, self._centre_x), y, y + down

    def _to_pixels(self, x: float, y: float) -> Point:
        return self._centre_x + x * self._scale, self._centre_y + y * self._scale

    def _snap(self, x: float, y: float) -> tuple[int, int]:
        return _nearest(x, self._centre_x), _nearest(y, self._centre_y)


def _nearest(value: float, centre: float) -> int:
    """Round, with halves going away from the centre whatever the float error."""
    return math.floor(value + (0.500001 if value >= centre else 0.499999))


def pixel_runs(shape: Shape) -> Iterator[tuple[int, int, int]]:
    """Yield the stretches of each row that are inside a shape, as y, left and right.

    This is exact for a pen's shapes, since all their edges are horizontal or vertical.
    """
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


def merged(shapes: Sequence[Shape]) -> Shape:
    """Join shapes of one colour into one that fills the same pixels, and so is quicker in Tk."""
    rows: dict[int, set[int]] = {}
    for shape in shapes:
        for y, left, right in pixel_runs(shape):
            rows.setdefault(y, set()).update(range(left, right))
    points: list[int] = []
    leftmost = min(min(row) for row in rows.values() if row)
    for filled, alike in groupby(range(min(rows), max(rows) + 1), lambda y: rows.get(y, set())):
        band = list(alike)  # rows that have the same pixels filled
        top, bottom = band[0], band[-1] + 1
        edges = sorted(filled ^ {x + 1 for x in filled})
        # The outline joins the rectangles by lines with no width, which fill nothing. They run
        # down the left side, and along the top of each band.
        points += leftmost, top
        for left, right in zip(edges[::2], edges[1::2]):
            points += left, top, left, bottom, right, bottom, right, top
        points += leftmost, top
    return Shape(shapes[0].colour, tuple(points))
