"""Tk's pointer events, forwarded to the controls."""

from __future__ import annotations

import tkinter as tk
from contextlib import suppress
from typing import TYPE_CHECKING

from minesweeper.play.gestures import Button, Target
from minesweeper.ui.dialect import ANY_BUTTON, CONTROL, SHIFT, touchpad_pixels

if TYPE_CHECKING:
    from minesweeper.ui.window import Window

DOUBLE_CLICK_MS = 400
DOUBLE_CLICK_PIXELS = 4


class Mouse:
    def __init__(self, window: Window) -> None:
        self._window = window
        self._controls = window.controls
        self._down: dict[int, Button] = {}
        self._unscrolled = [0.0, 0.0]  # parts of a cell, down and right
        self._dialog_click: tk.Event[tk.Button] | None = None
        window.bind("<ButtonPress>", self._press)
        window.bind("<ButtonRelease>", self._release)
        window.bind("<Motion>", self._motion)
        window.bind("<Leave>", lambda _: self._controls.point(None))
        window.bind("<MouseWheel>", self._wheel)
        if window.dialect.has_touchpad_event:
            with suppress(tk.TclError):  # Early builds of 8.7 lack it.
                window.bind("<TouchpadScroll>", self._touchpad)

    def let_go(self) -> None:
        self._down.clear()
        self._controls.gestures.cancel()

    def ignore_second_click(self, click: tk.Event[tk.Button]) -> None:
        """A double click on a dialog's button must not open the cell that was under it."""
        self._dialog_click = click

    def _is_second_click(self, event: tk.Event[tk.Canvas]) -> bool:
        first, self._dialog_click = self._dialog_click, None
        if not first:
            return False
        moved = max(abs(event.x_root - first.x_root), abs(event.y_root - first.y_root))
        return moved <= DOUBLE_CLICK_PIXELS and event.time - first.time < DOUBLE_CLICK_MS

    def _target(self, event: tk.Event[tk.Canvas]) -> Target:
        return self._window.scene.layout.target_at(event.x, event.y)

    def _press(self, event: tk.Event[tk.Canvas]) -> None:
        dialect, state = self._window.dialect, int(event.state)
        if self._is_second_click(event):
            return
        button = dialect.button(event.num, state)
        if button:
            if event.num in self._down:
                self.let_go()  # Its release never came.
            self._down[event.num] = button
            self._controls.press(button, self._target(event), shift=bool(state & SHIFT))
        elif cells := dialect.wheel_button_cells(event.num):
            self._roll(event, cells)

    def _release(self, event: tk.Event[tk.Canvas]) -> None:
        if event.num in self._down:
            self._controls.release(self._down.pop(event.num), self._target(event))

    def _motion(self, event: tk.Event[tk.Canvas]) -> None:
        if self._down and not int(event.state) & ANY_BUTTON:
            self.let_go()  # A menu or another window took the release.
        self._controls.xyzzy.ctrl_held = bool(int(event.state) & CONTROL)
        self._controls.point(self._target(event))

    def _wheel(self, event: tk.Event[tk.Canvas]) -> None:
        self._roll(event, self._window.dialect.wheel_cells(event.delta))

    def _roll(self, event: tk.Event[tk.Canvas], cells: float) -> None:
        sideways = int(event.state) & SHIFT or not self._window.scene.layout.down.scrolls
        self._scroll(event, (0, cells) if sideways else (cells, 0))

    def _touchpad(self, event: tk.Event[tk.Canvas]) -> None:
        size = self._window.scene.layout.cell_size
        down, right = touchpad_pixels(event.delta)
        self._scroll(event, (down / size, right / size))

    def _scroll(self, event: tk.Event[tk.Canvas], cells: tuple[float, float]) -> None:
        layout = self._window.scene.layout
        for index, axis in enumerate((layout.down, layout.across)):
            wanted = self._unscrolled[index] + cells[index]
            axis.scroll_to(axis.first + int(wanted))
            self._unscrolled[index] = wanted - int(wanted)
        self._controls.xyzzy.interrupt()
        self._controls.point(self._target(event))
