"""The pictures on the board's cells, and the icon that is made from them."""

from __future__ import annotations

from minesweeper.engine.board import (
    BLANK,
    COVERED,
    EXPLODED,
    FLAG,
    MARK,
    PRESSED_MARK,
    WRONG_FLAG,
    is_number,
)
from minesweeper.play.gestures import LONG_PRESS_STEPS
from minesweeper.ui.art.shapes import (
    Box,
    Drawing,
    Glyph,
    Pen,
    Shape,
    bevel,
    merged,
    outline,
    pixel_runs,
    pixels,
)
from minesweeper.ui.theme import CLASSIC, Theme

# Lengths at 100%.
CELL = 24
_BEVEL = 3
_DIGIT_SIZE = 15
_RING_RADIUS, _RING_WIDTH = 30, 6

_RING_FIRST_STEP = 3  # A tap is over before this step of a long press, and so shows no ring.
_RING_TOP = -90  # degrees

_ICON_SIZE = 26  # in the units of a cell's drawing
_AMBER, _PALE_AMBER, _DEEP_AMBER = "#FFD200", "#FFF3A8", "#B08000"

# A flag's pole and its pennant. The classic one flies to the left, and so has the outline of a 1.
_CLASSIC_FLAG = [(0, -1, 2, 4), (-3, 3, 4, 5), (-6, 5, 7, 8)], "2,-8 0,-8 -7,-4 0,0 2,0"
_PLAIN_FLAG = [(-6, -8, -4, 5), (-8, 5, 0, 8)], "-4,-8 8,-3 -4,2"

# The numbers, for systems that lack Segoe UI: each digit's outline, then its holes.
_DIGITS = {
    1: ["6,0 10,0 10,12 13,12 13,15 2,15 2,12 5,12 5,6 2,6 2,4"],
    2: ["0,5 0,2 2,0 13,0 15,2 15,6 13,8 5,11.5 5,12 15,12 15,15 0,15 0,11 2,9 10,5 10,3 5,3 5,5"],
    3: [
        "0,0 13,0 15,2 15,5.5 13,7.5 15,9.5 15,13 13,15 0,15 0,12 10,12 10,9 4,9 4,6 10,6 10,3 0,3"
    ],
    4: ["3,0 7.5,0 4.5,6 9,6 9,0 14,0 14,6 15,6 15,9 14,9 14,15 9,15 9,9 0,9 0,6"],
    5: ["0,0 15,0 15,3 5,3 5,6 13,6 15,8 15,13 13,15 0,15 0,12 10,12 10,9 0,9"],
    6: ["2,0 13,0 13,3 5,3 5,6 13,6 15,8 15,13 13,15 2,15 0,13 0,2", "5,9 10,9 10,12 5,12"],
    7: ["0,0 15,0 15,5 10,15 5,15 10,5 10,3 0,3"],
    8: [
        "2,0 13,0 15,2 15,5.5 13,7.5 15,9.5 15,13 13,15 2,15 0,13 0,9.5 2,7.5 0,5.5 0,2",
        "5,3 10,3 10,6 5,6",
        "5,9 10,9 10,12 5,12",
    ],
}


def covered_column(theme: Theme, scale: float, rows: int) -> list[Shape]:
    """Return the left and right bevels of a column of covered cells, as two stripes.

    A whole field of covered cells takes few shapes: a background, these, and then `covered_row`.
    """
    size, rim = pixels(CELL, scale), pixels(_BEVEL, scale)
    return [
        Shape(theme.light, (0, 0, rim, rows * size)),
        Shape(theme.dark, (size - rim, 0, size, rows * size)),
    ]


def covered_row(theme: Theme, scale: float, columns: int) -> list[Shape]:
    """Return the upper and lower bevels of a row of covered cells, and their mitred corners."""
    size, rim = pixels(CELL, scale), pixels(_BEVEL, scale)
    width, lower = columns * size, size - rim
    lefts = range(0, width, size)
    dark_mitres = (n for x in lefts for n in (x + lower, rim, x + size, 0, x + size, rim))
    light_mitres = (n for x in lefts for n in (x, lower, x, size, x + rim, lower))
    return [
        Shape(theme.light, (0, 0, width, rim)),
        Shape(theme.dark, (0, lower, width, size)),
        Shape(theme.dark, tuple(dark_mitres)),
        Shape(theme.light, tuple(light_mitres)),
    ]


def blank_run(theme: Theme, scale: float, cells: int) -> list[Shape]:
    """Return a run of blanks, in about half the shapes that they would take singly."""
    size, line = pixels(CELL, scale), pixels(1, scale)
    width = cells * size
    return [
        Shape(theme.grid, (0, 0, width, size)),
        Shape(theme.floor, (line, line, width, size)),
        *(Shape(theme.grid, (x, 0, x + line, size)) for x in range(size, width, size)),
    ]


def tile_drawing(theme: Theme, scale: float, tile: int, font_family: str | None) -> Drawing:
    """Return what goes on top of a covered cell to make it this tile."""
    size, line = pixels(CELL, scale), pixels(1, scale)
    if tile == COVERED:
        return []
    if tile in (FLAG, MARK):
        return (flag if tile == FLAG else _question_mark)(theme, cell_pen(scale))
    background = theme.explosion if tile == EXPLODED and not theme.is_emphatic else theme.floor
    blank = [Shape(theme.grid, (0, 0, size, size)), Shape(background, (line, line, size, size))]
    if is_number(tile):
        middle = (size + line) / 2
        colour = theme.numbers[tile - 1]
        if not font_family:
            return blank + _digit(Pen(scale, middle, middle), tile, colour, background)
        font = (font_family, -pixels(20, scale), "bold")
        return [*blank, Glyph(colour, (int(middle), size // 2), str(tile), font)]
    if tile == PRESSED_MARK:
        return blank + _question_mark(theme, Pen(scale, size / 2 + line, size / 2 + line))
    # Centred between pixels, a mine keeps its thick spikes and its round body.
    pen = cell_pen(scale)
    if tile == WRONG_FLAG:
        gap = cross(pen, background, 0, 0, reach=8, width=4.2) if theme.is_emphatic else []
        return blank + mine(theme, pen) + gap + cross(pen, theme.flag, 0, 0, reach=8, width=2.4)
    if tile == EXPLODED and theme.is_emphatic:
        return blank + _explosion(theme, scale)
    return blank if tile == BLANK else blank + mine(theme, pen)


def _digit(pen: Pen, number: int, colour: str, background: str) -> list[Shape]:
    half = _DIGIT_SIZE / 2
    body, *holes = ([(x - half, y - half) for x, y in outline(text)] for text in _DIGITS[number])
    return [pen.polygon(colour, body), *(pen.polygon(background, hole) for hole in holes)]


def _explosion(theme: Theme, scale: float) -> list[Shape]:
    """Return a smaller mine on a burst, so that its shape sets it apart from the other mines."""
    rays = "0,-11 3.6,-8.2 11,-11 8.2,-3.6 11,0 8.2,3.6 11,11 3.6,8.2"
    half = outline(rays)
    middle = pixels(CELL, scale) / 2
    burnt = theme._replace(ink=theme.exploded_mine, glint=theme.explosion)
    return [
        cell_pen(scale).polygon(theme.explosion, half + [(-x, -y) for x, y in half]),
        *mine(burnt, Pen(scale * 0.75, middle, middle)),
    ]


def cell_pen(scale: float) -> Pen:
    """Return a pen that is centred on a cell."""
    middle = pixels(CELL, scale) / 2
    return Pen(scale, middle, middle)


def mine(theme: Theme, pen: Pen) -> list[Shape]:
    body = [
        pen.disc(theme.ink, 0, 0, 6.3),
        pen.box(theme.ink, -9.6, -0.75, 9.6, 0.75),
        pen.box(theme.ink, -0.75, -9.6, 0.75, 9.6),
        *cross(pen, theme.ink, 0, 0, reach=6.6, width=1.4),
    ]
    return [merged(body), pen.box(theme.glint, -4, -4, -1, -1)]


def cross(pen: Pen, colour: str, x: float, y: float, reach: float, width: float) -> list[Shape]:
    return [
        pen.stroke(colour, (x - reach, y - side), (x + reach, y + side), width)
        for side in (reach, -reach)
    ]


def flag(theme: Theme, pen: Pen) -> list[Shape]:
    boxes, pennant = _PLAIN_FLAG if theme.is_emphatic else _CLASSIC_FLAG
    pole = [pen.box(theme.ink, *box) for box in boxes]
    return [merged(pole), pen.polygon(theme.flag, outline(pennant))]


def _question_mark(theme: Theme, pen: Pen) -> list[Shape]:
    hook = "-5,-3 -5,-5 -3,-7 3,-7 5,-5 5,-2 2,1 2,3 -2,3 -2,0 2,-3 2,-5 -2,-5 -2,-3"
    return [pen.polygon(theme.ink, outline(hook)), pen.box(theme.ink, -2, 5, 2, 8)]


def tick(theme: Theme, pen: Pen) -> list[Shape]:
    return [pen.polygon(theme.safe, outline("-7,1 -5,-1 -2,2 5,-6 7,-4 -2,7"))]


def start_mark(theme: Theme, scale: float) -> list[Shape]:
    """Return the mark on the first cell of a shared board."""
    pen = cell_pen(scale)
    return [pen.box(theme.paper, -9, -9, 9, 9), *tick(theme, pen)]


def pointer(theme: Theme, scale: float) -> list[Shape]:
    """Return a replay's pointer, with its tip at the origin. Its colour is unlike the system's."""
    pen = Pen(scale, 0, 0)
    return [
        pen.polygon(theme.smiley_ink, outline("-1,-2 -1,18 4,14 7,21 12,19 9,13 15,13")),
        pen.polygon(theme.smiley, outline("0.5,1.5 0.5,15 4.5,11.5 8,19 10,18 7,11.5 11,11.5")),
    ]


def cursor(theme: Theme, scale: float) -> list[Shape]:
    """Return the frame around the keyboard's cell."""
    box = Box.at(0, 0, pixels(CELL, scale), pixels(CELL, scale))
    if not theme.is_emphatic:
        return ring(theme.cursor, scale, box)
    # A line in the open cells' colour sets it off from the bright bevels of the cells around.
    line = pixels(1, scale)
    return [
        *bevel(box, line, theme.floor, theme.floor),
        *ring(theme.cursor, scale, box.grown(-line)),
    ]


def ring(colour: str, scale: float, box: Box) -> list[Shape]:
    """Return a square frame just inside a box."""
    return bevel(box, pixels(2, scale), colour, colour)


def long_press_ring(theme: Theme, scale: float, step: int) -> list[Shape]:
    """Return the ring that fills during a long press, wide enough to be seen around a finger."""
    if step < _RING_FIRST_STEP:
        return []
    pen, whole = Pen(scale, 0, 0), (_RING_TOP, _RING_TOP + 360)
    filled = _RING_TOP, _RING_TOP + 360 * step // LONG_PRESS_STEPS
    return [
        pen.curve(theme.ink, 0, 0, _RING_RADIUS, whole, _RING_WIDTH + 4),
        pen.curve(theme.paper, 0, 0, _RING_RADIUS, whole, _RING_WIDTH + 2),
        pen.curve(theme.cursor, 0, 0, _RING_RADIUS, filled, _RING_WIDTH),
    ]


def icon_rows(size: int) -> list[list[str]]:
    """Return the window's icon, a mine on a yellow button, as rows of colours."""
    pen = Pen(size / _ICON_SIZE, size / 2, size / 2)
    button = [
        pen.box(_DEEP_AMBER, -13, -13, 13, 13),
        pen.polygon(_PALE_AMBER, outline("-13,-13 13,-13 -13,13")),
        pen.box(_AMBER, -11, -11, 11, 11),
    ]
    rows = [[_AMBER] * size for _ in range(size)]
    for shape in button + mine(CLASSIC, pen):
        for y, left, right in pixel_runs(shape):
            rows[y][left:right] = [shape.colour] * (right - left)
    return rows
