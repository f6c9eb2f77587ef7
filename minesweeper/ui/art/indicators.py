"""The pictures in the header: the face, and the seven-segment counters."""

from __future__ import annotations

from functools import lru_cache

from minesweeper.play.controls import Face
from minesweeper.ui.art.shapes import Box, Pen, Shape, bevel, merged, outline, pixels
from minesweeper.ui.art.tiles import cross
from minesweeper.ui.theme import Theme

# Lengths at 100%.
FACE_SIZE = 32
_FACE_RADIUS = 11.2
LED_WIDTH, LED_HEIGHT = 18, 30

LED_DIGITS = 3  # at least

# The usual lettering: a to f run clockwise from the top, and g is the middle.
_LIT = {
    "0": "abcdef",
    "1": "bc",
    "2": "abdeg",
    "3": "abcdg",
    "4": "bcfg",
    "5": "acdfg",
    "6": "acdefg",
    "7": "abc",
    "8": "abcdefg",
    "9": "abcdfg",
    "-": "g",
}


def face_button(theme: Theme, scale: float, face: Face) -> list[Shape]:
    size, line = pixels(FACE_SIZE, scale), pixels(1, scale)
    box = Box.at(0, 0, size, size)
    inside = box.grown(-line)
    if face is Face.PRESSED:
        rim, middle = bevel(inside, line, theme.dark, theme.cover), size / 2 + line
    else:
        rim, middle = bevel(inside, pixels(2, scale), theme.light, theme.dark), size / 2
    pen = Pen(scale, middle, middle)
    return [
        Shape(theme.dark, box),
        Shape(theme.cover, inside),
        *rim,
        pen.disc(theme.smiley_ink, 0, 0, _FACE_RADIUS),
        pen.disc(theme.smiley, 0, 0, _FACE_RADIUS - max(1.1, 1 / scale)),
        *_FEATURES[face](theme, pen),
    ]


def _smile(theme: Theme, pen: Pen) -> Shape:
    return pen.curve(theme.smiley_ink, 0, 0, 6.2, (25, 155), width=1.5)


def _happy(theme: Theme, pen: Pen) -> list[Shape]:
    return [
        pen.box(theme.smiley_ink, -5, -5, -2, -2),
        pen.box(theme.smiley_ink, 2, -5, 5, -2),
        _smile(theme, pen),
    ]


def _scared(theme: Theme, pen: Pen) -> list[Shape]:
    return [
        pen.disc(theme.smiley_ink, -4, -4, 2.1),
        pen.disc(theme.smiley_ink, 4, -4, 2.1),
        pen.disc(theme.smiley_ink, 0, 4, 3.3),
        pen.disc(theme.smiley, 0, 4, 2),
    ]


def _dead(theme: Theme, pen: Pen) -> list[Shape]:
    return [
        *cross(pen, theme.smiley_ink, -4.5, -3.5, reach=2.2, width=1.2),
        *cross(pen, theme.smiley_ink, 4.5, -3.5, reach=2.2, width=1.2),
        pen.curve(theme.smiley_ink, 0, 9, 6.2, (212, 328), width=1.5),
    ]


def _sunglasses(theme: Theme, pen: Pen) -> list[Shape]:
    lenses = "-7,-5 7,-5 7,-1 5.5,1 2.5,1 1,-1 1,-3 -1,-3 -1,-1 -2.5,1 -5.5,1 -7,-1"
    return [
        pen.polygon(theme.smiley_ink, outline(lenses)),
        pen.stroke(theme.smiley_ink, (-6.5, -4.5), (-10.5, -0.5), 1.2),
        pen.stroke(theme.smiley_ink, (6.5, -4.5), (10.5, -0.5), 1.2),
        pen.curve(theme.smiley_ink, 0, 0, 6.2, (42, 138), width=1.5),
    ]


_FEATURES = {
    Face.HAPPY: _happy,
    Face.PRESSED: _happy,
    Face.SCARED: _scared,
    Face.DEAD: _dead,
    Face.SUNGLASSES: _sunglasses,
}


def counter_text(value: int, digits: int = LED_DIGITS) -> str:
    """Return a value as a counter's characters: this many, or more if it needs them."""
    return f"{value:0{digits}}"


def led_digit(theme: Theme, width: int, height: int, symbol: str) -> list[Shape]:
    return [
        Shape(theme.led_lit if name in _LIT[symbol] else theme.led_unlit, points)
        for name, points in _segments(width, height).items()
    ]


@lru_cache(maxsize=4)
def _segments(width: int, height: int) -> dict[str, tuple[int, ...]]:
    """Return each segment's outline, built from lines of whole pixels so that all are as thick."""
    thickness = pixels(width, 1 / 6)
    margin, gap = pixels(width, 1 / 9), pixels(thickness, 1 / 3)
    core = 2 - thickness % 2  # the longest lines of the middle segment
    half = (height - core) // 2 - margin
    left, right, top = margin, width - margin, margin
    above, below = top + half, top + half + core  # the edges of that core
    bottom = below + half

    def across(y: int, inset: int) -> Box:
        return Box(left + gap + inset, y, right - gap - inset, y + 1)

    def upper(x: int, inset: int) -> Box:
        return Box(x, top + gap + inset, x + 1, above - gap + 1 - inset)

    def lower(x: int, inset: int) -> Box:
        return Box(x, below + gap - 1 + inset, x + 1, bottom - gap - inset)

    depths, wing = range(thickness), (thickness - core) // 2
    lines = {
        "a": [across(top + depth, depth) for depth in depths],
        "b": [upper(right - 1 - depth, depth) for depth in depths],
        "c": [lower(right - 1 - depth, depth) for depth in depths],
        "d": [across(bottom - 1 - depth, depth) for depth in depths],
        "e": [lower(left + depth, depth) for depth in depths],
        "f": [upper(left + depth, depth) for depth in depths],
        "g": [
            across(y, max(0, above - y, y - below + 1)) for y in range(above - wing, below + wing)
        ],
    }
    return {name: merged([Shape("", box) for box in boxes]).points for name, boxes in lines.items()}
