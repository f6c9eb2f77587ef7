"""Says the menu item that has the focus, unless a screen reader does."""

from __future__ import annotations

from typing import TYPE_CHECKING

from minesweeper.system import screen_reader
from minesweeper.ui.keys import spoken_key

if TYPE_CHECKING:
    from minesweeper.ui.window import Window


class MenuVoice:
    def __init__(self, window: Window) -> None:
        self._window = window
        self._tcl = window.root.tk
        self._after_title = False
        # By name: the menus on the screen are Tk's copies, which tkinter does not know.
        self._tcl.call("bind", "Menu", "<<MenuSelect>>", f"+{window.root.register(self._tell)} %W")

    def _tell(self, menu: str) -> None:
        announcer = self._window.announcer
        if not announcer.is_on or screen_reader.reads_menus():
            return
        if self._window.dialect.is_x11 and not self._tcl.call("grab", "current"):
            return  # The pointer is only resting on the bar.
        kind = str(self._tcl.call(menu, "type", "active"))
        if kind in ("", "separator") or announcer.accessible.has_screen_reader():
            return
        # A menu that drops down has its title said before its first item.
        announcer.say_aside(self._item_text(menu, kind), after=self._after_title)
        announcer.refresh()
        self._after_title = kind == "cascade"

    def _item_text(self, menu: str, kind: str) -> str:
        label, key = self._option(menu, "-label"), self._option(menu, "-accelerator")
        if kind == "cascade":
            return f"{label} menu"
        parts = [label.rstrip("…")]
        if kind == "checkbutton":
            ticked = self._tcl.getboolean(
                self._tcl.call("set", "::" + self._option(menu, "-variable"))
            )
            parts.append("ticked" if ticked else "not ticked")
        return ", ".join([*parts, spoken_key(key)] if key else parts)

    def _option(self, menu: str, name: str) -> str:
        return str(self._tcl.call(menu, "entrycget", "active", name))
