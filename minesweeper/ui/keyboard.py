"""The table of keys, which the menus and the help page also read, and Tk's key events."""

from __future__ import annotations

import tkinter as tk
from typing import TYPE_CHECKING, Any, NamedTuple

from minesweeper.engine.levels import LONGEST_SIDE
from minesweeper.play.repeats import Repeats
from minesweeper.ui import actions
from minesweeper.ui.dialect import SHIFT
from minesweeper.ui.resuming import show_saved_game

if TYPE_CHECKING:
    from minesweeper.ui.window import Window

IN_DIALOG = "InDialog"  # a binding tag that every widget of a dialog carries first
_ANSWERING_KEYS = ("Return", "KP_Enter", "space", "Escape")


class Key(NamedTuple):
    label: str
    names: str  # lower-case keysyms
    action: actions.Action
    help: str
    repeats: bool = False

    @property
    def is_for_mac(self) -> bool:
        return self.names.startswith("command-")


_MOVE = "Move the cursor"
_ROW_ENDS = "Go to the ends of the row"
_COLUMN_ENDS = "Go to the ends of the column"

KEYS = (
    Key("Tab", "tab iso_left_tab", actions.tab, "Go to the board or the face"),
    Key("Up", "up kp_up", actions.step(-1, 0), _MOVE, repeats=True),
    Key("Down", "down kp_down", actions.step(1, 0), _MOVE, repeats=True),
    Key("Left", "left kp_left", actions.step(0, -1), _MOVE, repeats=True),
    Key("Right", "right kp_right", actions.step(0, 1), _MOVE, repeats=True),
    Key("Home", "home kp_home", actions.step(0, -LONGEST_SIDE), _ROW_ENDS),
    Key("End", "end kp_end", actions.step(0, LONGEST_SIDE), _ROW_ENDS),
    Key("Page Up", "prior kp_prior", actions.step(-LONGEST_SIDE, 0), _COLUMN_ENDS),
    Key("Page Down", "next kp_next", actions.step(LONGEST_SIDE, 0), _COLUMN_ENDS),
    Key(
        "Enter, Space",
        "return kp_enter space",
        actions.activate,
        "Open a cell, chord on a number, or press the face",
    ),
    Key("F", "f", actions.flag, "Flag"),
    Key("C", "c", actions.chord, "Chord"),
    Key("M", "m", actions.toggle_flag_mode, "Flag mode on or off"),
    Key("P", "p", actions.toggle_pause, "Pause, or go on"),
    Key("F1", "f1", actions.show_how_to_play, "Help"),
    Key("F2", "f2", actions.new_game, "New game"),
    Key("Command-N", "command-n", actions.new_game, "New game"),
    Key("F3", "f3", show_saved_game, "Switch to a saved game"),
    Key("F4", "f4", actions.toggle_sound, "Sound on or off"),
    Key("F5", "f5", actions.hide_menu_bar, "Hide the menu bar"),
    Key("F6", "f6", actions.show_menu_bar, "Show the menu bar"),
    Key("Command-W", "command-w", actions.close, "Close the window"),
)
_BY_NAME = {name: key for key in KEYS for name in key.names.split()}


def keys_for(is_mac: bool) -> list[Key]:
    return [key for key in KEYS if is_mac or not key.is_for_mac]


class Keyboard:
    def __init__(self, window: Window) -> None:
        self._window = window
        self._xyzzy = window.controls.xyzzy
        self._repeats = Repeats(presses_alone=window.dialect.is_windows)
        window.bind("<KeyPress>", self._press)
        window.bind("<KeyRelease>", self._release)
        window.root.bind_class(IN_DIALOG, "<KeyPress>", self._press_in_dialog)
        window.root.bind_class(IN_DIALOG, "<KeyRelease>", self._release)

    def let_go(self) -> None:
        if not self._window.dialogs:
            self._repeats.forget()
        self._xyzzy.forget_keys()

    def _press(self, event: tk.Event[tk.Canvas]) -> str | None:
        state = int(event.state)
        repeat = self._repeats.press(event.keycode, event.time)
        # A letter that repeats is typed once. XYZZY has its own rules for Shift.
        if not (repeat and len(event.keysym) == 1):
            self._xyzzy.key_down(
                event.keysym.lower(), event.keycode, event.time, bool(state & SHIFT)
            )
        key = _BY_NAME.get(self._window.dialect.key_name(event.keysym, state) or "")
        if not key:
            return None
        if key.repeats or not repeat:
            self._window.do(key.action)
        return "break"

    def _press_in_dialog(self, event: tk.Event[tk.Misc]) -> str | None:
        """The key that opened a dialog must not answer it as well, however long it is held."""
        repeat = self._repeats.press(event.keycode, event.time)
        return "break" if repeat and event.keysym in _ANSWERING_KEYS else None

    def _release(self, event: tk.Event[Any]) -> None:
        self._repeats.release(event.keycode, event.time)
        self._xyzzy.key_up(event.keysym.lower(), event.keycode, event.time)
