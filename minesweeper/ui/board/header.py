"""The frame around the game, the two counters and the face."""

from __future__ import annotations

import tkinter as tk
from typing import NamedTuple

from minesweeper.play.controls import Face
from minesweeper.ui.art import indicators, tiles
from minesweeper.ui.art.shapes import Box, Pen, Shape, bevel, pixels
from minesweeper.ui.board.layout import FLAG_TAB, FRAME, PANEL_RIM, Layout
from minesweeper.ui.board.painter import Art, DrawingSlot, draw_shapes


class HeaderState(NamedTuple):
    """Everything that the header shows."""

    mines: int
    seconds: int
    face: Face
    has_focus: bool  # The keyboard's cursor is on the face.
    flag_mode: bool
    touch_mode: bool


class Counter:
    """A seven-segment display, whose digits share the width of its box."""

    def __init__(self, canvas: tk.Canvas, art: Art) -> None:
        self._canvas, self._art = canvas, art
        self._case = DrawingSlot(canvas)
        self._digits: list[DrawingSlot] = []

    def show(self, text: str, box: Box) -> None:
        if len(text) != len(self._digits):
            self._rebuild(len(text), box)
        width, height = box.width // len(text), box.height
        for index, (digit, symbol) in enumerate(zip(self._digits, text)):
            digit.show(self._art.led(width, height, symbol), box.left + index * width, box.top)

    def _rebuild(self, digits: int, box: Box) -> None:
        for digit in self._digits:
            digit.show([])
        self._digits = [DrawingSlot(self._canvas) for _ in range(digits)]
        line, theme = pixels(1, self._art.scale), self._art.theme
        rim = bevel(box.grown(line), line, theme.dark, theme.light)
        self._case.show([*rim, Shape(theme.led_back, box)])


class Header:
    def __init__(self, canvas: tk.Canvas, art: Art, layout: Layout) -> None:
        self._art, self._layout = art, layout
        theme, scale = art.theme, art.scale
        frame = pixels(FRAME, scale)
        # As in the original, only the window's top and left edges catch the light.
        window = Box(0, 0, layout.width + frame, layout.height + frame)
        draw_shapes(canvas, bevel(window, frame, theme.light, theme.dark)[:1])
        draw_shapes(canvas, bevel(layout.panel, pixels(PANEL_RIM, scale), theme.dark, theme.light))
        draw_shapes(canvas, bevel(layout.well.grown(frame), frame, theme.dark, theme.light))
        self._mines = Counter(canvas, art)
        self._time = Counter(canvas, art)
        self._face = DrawingSlot(canvas)
        self._focus = DrawingSlot(canvas)
        self._badge = DrawingSlot(canvas)
        self._focus_ring = tiles.ring(theme.cursor, scale, layout.face.grown(pixels(2, scale)))
        self.state: HeaderState | None = None  # the state last shown

    def show(self, state: HeaderState) -> None:
        self.state, layout = state, self._layout
        seconds = indicators.counter_text(state.seconds)
        self._mines.show(
            indicators.counter_text(state.mines, layout.mine_digits), layout.mine_counter
        )
        self._time.show(seconds, layout.time_counter(len(seconds)))
        self._face.show(self._art.face(state.face), layout.face.left, layout.face.top)
        self._focus.show(self._focus_ring if state.has_focus else [])
        if state.flag_mode:
            self._badge.show(_flag_badge(self._art, layout.mine_counter))
        elif state.touch_mode:
            self._badge.show(_flag_button(self._art, layout.mine_counter))
        else:
            self._badge.show([])


def _flag_button(art: Art, counter: Box) -> list[Shape]:
    """Return a button beside the mine counter, to show a finger where to press for Flag mode."""
    theme, scale = art.theme, art.scale
    line = pixels(1, scale)
    left = counter.right + line
    box = Box(left, counter.top, left + pixels(FLAG_TAB + 1, scale), counter.bottom)
    return [
        Shape(theme.cover, box),
        *bevel(box, pixels(2, scale), theme.light, theme.dark),
        *tiles.flag(theme, Pen(scale, *box.centre)),
    ]


def _flag_badge(art: Art, counter: Box) -> list[Shape]:
    """Return the sign of Flag mode: a bright rim around the mine counter, with a flag on a tab."""
    theme, scale = art.theme, art.scale
    rim = counter.grown(pixels(2, scale))
    tab = Box(counter.right, rim.top, counter.right + pixels(FLAG_TAB, scale), rim.bottom)
    line = pixels(1, scale)
    whole = Box(rim.left, rim.top, tab.right, tab.bottom).grown(line)
    pen = Pen(scale, *tab.centre)
    return [
        *bevel(whole, line, theme.ink, theme.ink),
        *tiles.ring(theme.highlight, scale, rim),
        Shape(theme.highlight, tab),
        *tiles.flag(theme._replace(ink=theme.smiley_ink, flag=theme.badge_flag), pen),
    ]
