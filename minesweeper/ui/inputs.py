"""Bind the board's events. Behind a dialog none is heard, and nothing stays held."""

from __future__ import annotations

import tkinter as tk
from contextlib import suppress
from typing import Any, Callable, Optional

from minesweeper.ui.board.canvas import BoardCanvas
from minesweeper.ui.dialogs.dialog import IN_DIALOG, DialogStack
from minesweeper.ui.keyboard import Keyboard
from minesweeper.ui.mouse import Mouse
from minesweeper.ui.platform.base import PointerHandlers, TkPlatform
from minesweeper.ui.timers import Timers
from minesweeper.ui.voice import Voice

Handler = Callable[["tk.Event[Any]"], Optional[str]]

_AWAY_MS = 100  # On its way to a menu or a dialog of ours, the focus is nowhere for a moment.


class Inputs:
    """Passes each event to the mouse or the keyboard, and then has the window redrawn."""

    def __init__(
        self,
        board: BoardCanvas,
        platform: TkPlatform,
        mouse: Mouse,
        keyboard: Keyboard,
        dialogs: DialogStack,
        voice: Voice,
        *,
        timers: Timers,
        say_where: Callable[[], None],
        on_away: Callable[[], None],
    ) -> None:
        canvas, keys = board.widget, board.key_target
        self._canvas, self._mouse, self._keyboard = canvas, mouse, keyboard
        self._dialogs, self._voice = dialogs, voice
        self._say_where, self._refresh = say_where, timers.refresh
        self._on_away, away_check = on_away, timers.timer(self._check_if_away)
        self._is_ignoring = False
        pointer = map(self._guarded, (mouse.on_press, mouse.on_release, mouse.on_motion))
        press, release, motion = platform.filter_pointer(canvas, PointerHandlers(*pointer))
        canvas.bind("<ButtonPress>", press)
        canvas.bind("<ButtonRelease>", release)
        canvas.bind("<Motion>", motion)
        self._bind("<Leave>", mouse.on_leave)
        self._bind("<MouseWheel>", mouse.on_wheel)
        with suppress(tk.TclError):  # Tk has this event only from 8.7.
            self._bind("<TouchpadScroll>", mouse.on_touchpad)
        keys.bind("<KeyPress>", self._guarded(keyboard.on_press))
        keys.bind("<KeyRelease>", self._guarded(keyboard.on_release))
        canvas.bind_class(IN_DIALOG, "<KeyPress>", keyboard.on_press_in_dialog)
        canvas.bind_class(IN_DIALOG, "<KeyRelease>", keyboard.on_release)
        keys.bind("<FocusOut>", self._on_focus_out)
        keys.bind("<FocusIn>", self._on_focus_in)
        canvas.bind_all("<FocusOut>", lambda _event: away_check.set(timers.now() + _AWAY_MS), True)

    def forget_held_input(self) -> None:
        """Forget the buttons and keys that are held, since their releases will go elsewhere."""
        self._mouse.forget_held_input()
        self._keyboard.forget_held_input(is_to_our_dialog=bool(self._dialogs))
        self._refresh()

    def drop_queued_events(self) -> None:
        """Ignore the input queued during long work, since it was meant for another board."""

        def listen() -> None:
            self._is_ignoring = False
            self.forget_held_input()

        self._is_ignoring = True
        canvas = self._canvas
        # Wait for a timer and then for idle, since painting runs idle calls early.
        canvas.after(0, canvas.after_idle, listen)

    def _bind(self, sequence: str, handler: Handler) -> None:
        self._canvas.bind(sequence, self._guarded(handler))

    def _guarded(self, handler: Handler) -> Handler:
        def handle(event: tk.Event[tk.Canvas]) -> str | None:
            if self._dialogs or self._is_ignoring:
                return "break"
            result = handler(event)
            self._refresh()
            return result

        return handle

    def _on_focus_in(self, _event: tk.Event[tk.Widget]) -> None:
        if self._dialogs:  # A click on the board took the focus, and the keys would go nowhere.
            self._dialogs.front.take_focus()
        elif not self._is_ignoring:
            if self._voice.is_away:  # Otherwise a menu item or a dialog has just spoken.
                self._say_where()
            self._refresh()

    def _check_if_away(self) -> None:
        if not str(self._canvas.tk.call("focus")):
            self._on_away()
            self._refresh()

    def _on_focus_out(self, _event: tk.Event[tk.Widget]) -> None:
        self._voice.is_away = True
        self.forget_held_input()
