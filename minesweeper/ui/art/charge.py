"""The ring that fills during a long press."""

from __future__ import annotations

from minesweeper.play.gestures import CHARGE_STEPS
from minesweeper.ui.art.shapes import Pen, Shape
from minesweeper.ui.theme import Theme

RADIUS, WIDTH = 30, 6
FIRST_STEP = 3  # A tap is over by then, and shows nothing.
_TOP = -90


def charge_ring(theme: Theme, scale: float, step: int) -> list[Shape]:
    """Around the origin, and wide enough to be seen round a finger."""
    if step < FIRST_STEP:
        return []
    pen, whole = Pen(scale, 0, 0), (_TOP, _TOP + 360)
    return [
        pen.curve(theme.ink, 0, 0, RADIUS, whole, WIDTH + 4),
        pen.curve(theme.paper, 0, 0, RADIUS, whole, WIDTH + 2),
        pen.curve(theme.cursor, 0, 0, RADIUS, (_TOP, _TOP + 360 * step // CHARGE_STEPS), WIDTH),
    ]
