"""The table of menus, and the menu bar made from it."""

from __future__ import annotations

import tkinter as tk
from functools import partial
from typing import TYPE_CHECKING, Any, Callable, NamedTuple, Sequence

from minesweeper.engine.dealing import OPENING, SAFE
from minesweeper.engine.levels import BEGINNER, EXPERT, INTERMEDIATE, LEVEL_NAMES, Level
from minesweeper.ui import actions
from minesweeper.ui.keyboard import keys_for

if TYPE_CHECKING:
    from minesweeper.ui.window import Window


class Item(NamedTuple):
    label: str  # & marks the letter to underline
    action: actions.Action
    ticked: Callable[[Window], bool] | None = None


class Menu(NamedTuple):
    label: str
    entries: Sequence[Any]  # an Item, a Menu, or None for a line


def _level(label: str, level: Level) -> Item:
    return Item(label, actions.choose_level(level), lambda w: w.controller.kind.level == level)


def _first_click(label: str, rule: str) -> Item:
    return Item(
        label, actions.choose_first_click(rule), lambda w: w.controller.kind.first_click == rule
    )


MENUS = (
    Menu(
        "&Game",
        [
            Item("&New", actions.new_game),
            None,
            _level("&Beginner", BEGINNER),
            _level("&Intermediate", INTERMEDIATE),
            _level("&Expert", EXPERT),
            Item(
                "&Custom…",
                actions.show_custom,
                lambda w: w.controller.kind.level not in LEVEL_NAMES,
            ),
            None,
            Menu(
                "Fi&rst click",
                [
                    _first_click("&Opening: always opens an area", OPENING),
                    _first_click("&Safe: never a mine, as in Windows", SAFE),
                ],
            ),
            Item("&Marks (?)", actions.toggle_marks, lambda w: w.store.settings.marks),
            Item("&Flag mode", actions.toggle_flag_mode, lambda w: w.controls.gestures.flag_mode),
            Item("T&ouch mode", actions.toggle_touch_mode, lambda w: w.store.settings.touch_mode),
            Item("&Sound", actions.toggle_sound, lambda w: w.store.settings.sound),
            None,
            Item("Best &Times…", actions.show_best_times),
            None,
            Item("E&xit", actions.close),
        ],
    ),
    Menu(
        "&Help",
        [
            Item("&How to play", actions.show_how_to_play),
            Item("&Strategy", actions.show_strategy),
            None,
            Item("&About", actions.show_about),
        ],
    ),
)

_WAY_BACK = "F6 shows the menu bar."

# macOS has these in its application menu and at the top of its Help menu.
_MAC_COMMANDS = {
    "tkAboutDialog": actions.show_about,
    "::tk::mac::ShowHelp": actions.show_how_to_play,
    "::tk::mac::Quit": actions.close,
}


class MenuBar:
    def __init__(self, window: Window) -> None:
        self._window = window
        self._is_mac = window.dialect.is_mac
        self._shown: bool | None = None
        self._ticks: list[tuple[tk.BooleanVar, Callable[[Window], bool]]] = []
        self._shortcuts = {key.action: key for key in keys_for(self._is_mac)}
        self.bar = tk.Menu(window.root, tearoff=False)
        if window.dialect.is_x11:
            self.bar.configure(borderwidth=0)
        self._fill(self.bar, MENUS)
        if self._is_mac:
            for name, action in _MAC_COMMANDS.items():
                command = window.root.register(partial(window.do, action))
                window.root.tk.call("interp", "alias", "", name, "", command)

    def show(self, shown: bool) -> None:
        shown = shown or self._is_mac  # The macOS menu bar is the system's, and stays.
        if shown == self._shown:
            return
        self._shown = shown
        self._window.root["menu"] = self.bar if shown else ""
        if not shown:
            self._window.notice.show(_WAY_BACK)
        elif self._window.notice.text == _WAY_BACK:
            self._window.notice.clear()

    def _update_ticks(self) -> None:
        for variable, ticked in self._ticks:
            variable.set(ticked(self._window))

    def _fill(self, menu: tk.Menu, entries: Sequence[Item | Menu | None]) -> None:
        if self._is_mac:
            entries = _without_application_items(entries)
        for entry in entries:
            if entry is None:
                menu.add_separator()
                continue
            label = entry.label.replace("&", "")
            options: dict[str, Any] = {"label": label, "underline": entry.label.index("&")}
            if isinstance(entry, Item):
                self._add_item(menu, entry, options)
                continue
            # macOS knows its Help menu by this name, but X11 would push it to the far right.
            name = "help" if self._is_mac and label == "Help" else ""
            submenu = tk.Menu(menu, name=name, tearoff=False, postcommand=self._update_ticks)
            self._fill(submenu, entry.entries)
            menu.add_cascade(menu=submenu, **options)

    def _add_item(self, menu: tk.Menu, item: Item, options: dict[str, Any]) -> None:
        options["command"] = partial(self._window.do, item.action)
        key = self._shortcuts.get(item.action)
        if key and self._is_mac and not key.is_for_mac:
            # Some macOS Tks run an accelerator as well as its binding, which undoes a toggle.
            options["label"] += f" ({key.label})"
        elif key:
            options["accelerator"] = key.label
        if item.ticked:
            variable = tk.BooleanVar(menu)
            self._ticks.append((variable, item.ticked))
            menu.add_checkbutton(variable=variable, **options)
        else:
            menu.add_command(**options)


def _without_application_items(entries: Sequence[Item | Menu | None]) -> list[Item | Menu | None]:
    moved = (actions.show_about, actions.close)
    kept = [entry for entry in entries if not (isinstance(entry, Item) and entry.action in moved)]
    return kept if kept[-1] else kept[:-1]
