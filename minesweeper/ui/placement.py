"""Where windows go on the screen, and how much room there is."""

from __future__ import annotations

import re
import tkinter as tk
from functools import lru_cache
from typing import Any

from minesweeper.system.monitors import Area, monitor_near, work_area_near
from minesweeper.ui.art.shapes import pixels

# Allowances at 100% for what Tk cannot measure before the window is shown.
TITLE_BAR = 30
MENU_BAR = 26
SIDE_BORDERS = 4
TASK_BAR = 40

_FARTHEST = 30_000  # Window systems hold coordinates in 16 bits.


def position_of(window: tk.Tk | tk.Toplevel) -> tuple[int, int]:
    """Return the top left of a window's frame."""
    found = re.search(r"\+(-?\d+)\+(-?\d+)$", window.wm_geometry())
    return (int(found[1]), int(found[2])) if found else (window.winfo_x(), window.winfo_y())


def move_in_place(window: tk.Tk) -> None:
    """Move a window to where it is, which makes Tk measure and lay it out anew."""
    window.wm_geometry("+{}+{}".format(*position_of(window)))


def box_of(root: tk.Misc, path: str) -> list[int]:
    """Return the left, top, width and height on the screen of a widget that Tk made itself."""
    parts = "rootx", "rooty", "width", "height"
    return [int(root.tk.call("winfo", part, path)) for part in parts]


def monitor_or_screen(root: tk.Misc, x: int, y: int) -> Area:
    """Return the monitor nearest to a point, or Tk's whole screen if the monitors are unknown."""
    return monitor_near(x, y) or Area(0, 0, root.winfo_screenwidth(), root.winfo_screenheight())


class Placement:
    def __init__(self, root: tk.Tk, scale: float, saved: tuple[int, int] | None) -> None:
        self._root = root
        self._saved = saved
        self.scale = scale  # the screen's own, before any zoom
        self._borders = pixels(SIDE_BORDERS, scale)
        self._title_bar = pixels(TITLE_BAR, scale)
        self._top_bars = pixels(TITLE_BAR + MENU_BAR, scale)
        self._task_bar = pixels(TASK_BAR, scale)
        self._area_near = lru_cache(maxsize=1)(self._find_area_near)
        self.is_tiled = False  # The window manager has refused the size that we asked for.

    @property
    def is_full_screen(self) -> bool:
        return self._has_attribute("-fullscreen")

    def set_full_screen(self, on: bool) -> None:
        self._root.wm_attributes("-fullscreen", on)

    @property
    def fills_the_screen(self) -> bool:
        """Whether the window is full screen or maximised."""
        is_maximised = self._has_attribute("-zoomed") or self._root.wm_state() == "zoomed"
        return self.is_full_screen or is_maximised

    @property
    def is_size_imposed(self) -> bool:
        """Whether the window's size is one that neither we nor the player can choose."""
        return self.is_tiled or self.fills_the_screen

    def room(self) -> tuple[int, int]:
        """Return the size of the largest contents that fit on the screen."""
        left, top, right, bottom = self._area()
        tallest = self._root.maxsize()[1]  # On macOS, only this allows for the Dock.
        return right - left - self._borders, min(bottom - top - self._top_bars, tallest)

    def room_to_grow(self, width: int, height: int) -> Area:
        """Return the free pixels on each side of a window whose contents have this size."""
        (x, y), (left, top, right, bottom) = self._position(), self._area()
        right, bottom = right - self._borders - width, bottom - self._top_bars - height
        return Area(x - left, y - top, right - x, bottom - y)

    def move_by(self, right: int, down: int) -> None:
        if right or down:
            x, y = self._position()
            self._root.wm_geometry(f"+{x + right}+{y + down}")

    def keep_on_screen(self, width: int, height: int) -> None:
        """Move the window as little as will show contents of this size whole."""
        shown = self._root.winfo_ismapped()
        if not shown and self._saved is None:
            area = work_area_near(0, 0)
            if not area:
                return  # The window manager chooses.
            # Windows would cascade it, and let a large board hang off the screen.
            self._saved = (area.right - width) // 2, (area.bottom - height) // 3
        position = self._position()
        inside = self._area().move_inside(*position, width + self._borders, height + self._top_bars)
        if inside != position or not shown:
            self._root.wm_geometry("+{}+{}".format(*inside))

    def centre(self, dialog: tk.Toplevel, over: tk.Tk | tk.Toplevel) -> None:
        width, height = self._limit_size(dialog)
        x, y = position_of(over)
        x += (over.winfo_width() - width) // 2
        y += (over.winfo_height() - height) // 2
        if over is self._root and self._root["menu"]:
            y += (self._top_bars - self._title_bar) // 2
        dialog.wm_geometry("+{}+{}".format(*self._dialog_inside(x, y, width, height)))

    def keep_dialog_on_screen(self, dialog: tk.Toplevel) -> None:
        """Move a dialog that has grown, as little as will show it whole."""
        position = position_of(dialog)
        inside = self._dialog_inside(*position, *self._limit_size(dialog))
        if inside != position:
            dialog.wm_geometry("+{}+{}".format(*inside))

    def _limit_size(self, dialog: tk.Toplevel) -> tuple[int, int]:
        """Return a dialog's size, having cut it down to the screen's if it is larger."""
        dialog.update_idletasks()
        wanted = dialog.winfo_reqwidth(), dialog.winfo_reqheight()
        left, top, right, bottom = self._area()
        tallest = min(bottom - top - self._title_bar, self._root.maxsize()[1])
        size = min(wanted[0], right - left - self._borders), min(wanted[1], tallest)
        dialog.wm_geometry("" if size == wanted else "{}x{}".format(*size))
        return size

    def _dialog_inside(self, x: int, y: int, width: int, height: int) -> tuple[int, int]:
        return self._area().move_inside(x, y, width + self._borders, height + self._title_bar)

    def _has_attribute(self, name: str) -> bool:
        """Return whether an attribute is on. Not every system has every one."""
        tcl: Any = self._root.tk  # Older stubs give `splitlist` no types.
        words = tcl.splitlist(tcl.call("wm", "attributes", self._root))
        return (name, "1") in zip(map(str, words[::2]), map(str, words[1::2]))

    def _position(self) -> tuple[int, int]:
        if self._root.winfo_ismapped() or self._saved is None:
            return position_of(self._root)
        x, y = (min(max(each, -_FARTHEST), _FARTHEST) for each in self._saved)
        return x, y

    def _area(self) -> Area:
        """Return the part of the window's monitor that windows may use."""
        x, y = self._position()
        # A point a little way in, since a window's corner often hangs over its monitor's edge.
        return self._area_near(x + self._top_bars, y + self._top_bars)

    def _find_area_near(self, x: int, y: int) -> Area:
        if area := work_area_near(x, y):
            return area
        area = monitor_or_screen(self._root, x, y)
        return area._replace(bottom=area.bottom - self._task_bar)
