"""The main window: it joins the parts, and redraws after every event."""

from __future__ import annotations

import tkinter as tk
from typing import TYPE_CHECKING, Callable

from minesweeper.engine.board import Changes
from minesweeper.play.clock import Now
from minesweeper.play.controller import Controller
from minesweeper.play.controls import Controls
from minesweeper.play.records import Kind
from minesweeper.storage.autosave import Autosave
from minesweeper.storage.store import Store
from minesweeper.system.clock import monotonic_ms
from minesweeper.ui import actions, desktop
from minesweeper.ui.alarm import Alarm
from minesweeper.ui.ending import finish_game
from minesweeper.ui.keyboard import Keyboard
from minesweeper.ui.layout import Layout
from minesweeper.ui.menus import MenuBar
from minesweeper.ui.mouse import Mouse
from minesweeper.ui.notice import Notice
from minesweeper.ui.painter import Art, installed_number_font
from minesweeper.ui.placement import Placement, position_of
from minesweeper.ui.scene import Scene
from minesweeper.ui.theme import CLASSIC

if TYPE_CHECKING:
    from minesweeper.ui.dialogs.dialog import Dialog

SETTLE_MS = 400


class Window:
    def __init__(
        self, store: Store, kind: Kind, seed: int | None = None, now: Now = monotonic_ms
    ) -> None:
        self.store: Store = store
        self.root = root = desktop.open_root()
        self.dialect = desktop.dialect_of(root)
        self.art = Art(
            CLASSIC, desktop.screen_scale(root, self.dialect), installed_number_font(root)
        )
        desktop.style_widgets(root, self.dialect, self.art)
        desktop.set_icon(root, self.dialect)
        self.controller: Controller = Controller(kind, now, self, seed)
        self.autosave: Autosave = Autosave(self.controller, store.folder)
        self.controls: Controls = Controls(self.controller)
        self.placement = Placement(root, self.art.scale, store.settings.position)
        self.dialogs: list[Dialog] = []
        self.is_open = True
        self._is_deaf = False
        self._tick = Alarm(root, now, self._on_tick)
        self._settled = Alarm(root, now, self._remember_position)

        # insertofftime: a focused canvas would wake twice a second to blink a text cursor.
        self.canvas = tk.Canvas(
            root, background=self.art.theme.face, highlightthickness=0, insertofftime=0
        )
        self.canvas.pack()
        self.notice = Notice(self.canvas, self.art, self.placement)
        self.menu_bar = MenuBar(self)
        self.mouse: Mouse = Mouse(self)
        self._keyboard = Keyboard(self)
        self.canvas.bind("<FocusOut>", lambda _: self.let_go())
        root.bind("<Map>", self._on_map_or_unmap)
        root.bind("<Unmap>", self._on_map_or_unmap)
        root.bind("<Configure>", lambda _: self._settled.set(now() + SETTLE_MS))
        root.protocol("WM_DELETE_WINDOW", self.close)

        self.scene = self._new_scene()
        self._apply_settings()
        self.refresh()
        root.deiconify()
        self.canvas.focus_set()

    def bind(self, sequence: str, handler: Callable[[tk.Event[tk.Canvas]], str | None]) -> None:
        """Handle an event on the canvas, and then draw what came of it."""

        def handle(event: tk.Event[tk.Canvas]) -> str | None:
            if self.dialogs or self._is_deaf:
                return "break"
            result = handler(event)
            self.refresh()
            return result

        self.canvas.bind(sequence, handle)

    def do(self, action: actions.Action) -> None:
        # The Windows and macOS menu bars can be reached behind a dialog.
        if self.dialogs and action is not actions.close:
            self.dialogs[-1].top.lift()
            return
        action(self)
        if self.is_open:
            self._apply_settings()
            self.refresh()

    def refresh(self) -> None:
        if not self.is_open:
            return
        cursor = self.controls.cursor
        cursor.push_to(self.scene.layout.nearest_in_view(cursor.cell))
        self.scene.refresh()
        self._tick.set(self.controls.wake_at)
        self.notice.add(*self.store.folder.take_warnings(self.notice.lines_free))

    def let_go(self) -> None:
        self.mouse.let_go()
        self._keyboard.let_go()
        self.refresh()

    def drop_waiting_input(self) -> None:
        def listen() -> None:
            self._is_deaf = False
            self.let_go()

        self._is_deaf = True
        self.root.after_idle(listen)

    def put_away(self) -> None:
        """Store all that is unsaved. It touches no Tk, since the display may be gone."""
        self.autosave.close()
        self.store.flush()

    def close(self) -> None:
        self.put_away()
        self.is_open = False
        self._tick.set(None)
        self._settled.set(None)
        try:
            self._remember_position()
        finally:
            self.root.destroy()

    def long_work_begins(self) -> None:
        self.root.update_idletasks()  # Coming up for the first time would wipe the words.
        self.scene.show_working()

    def game_started(self) -> None:
        self.controls.game_started()
        self.notice.clear()
        if self.controller.kind.level == self.scene.layout.level:
            self.scene.board.clear()
        else:
            self.scene.remove()
            self.scene = self._new_scene()

    def cells_changed(self, changes: Changes) -> None:
        self.notice.clear()
        self.scene.board.repaint(changes)

    def game_ended(self) -> None:
        finish_game(self)

    def _new_scene(self) -> Scene:
        layout = Layout(self.controller.kind.level, self.art.scale, *self.placement.room())
        self.canvas.configure(width=layout.width, height=layout.height)
        self.placement.keep_on_screen(layout.width, layout.height)
        return Scene(self.canvas, self.art, layout, self.controller, self.controls, self.refresh)

    def _apply_settings(self) -> None:
        settings = self.store.settings
        self.controller.game.marks = settings.marks
        self.controls.gestures.touch_mode = settings.touch_mode
        self.menu_bar.show(settings.menu_bar)

    def _on_tick(self) -> None:
        self.controls.tick()
        self.refresh()

    def _on_map_or_unmap(self, event: tk.Event[tk.Misc]) -> None:
        if event.widget is not self.root or not self.is_open:
            return
        shown = event.type == tk.EventType.Map
        self.controller.set_minimised(not shown)
        if shown:
            desktop.trim_frame(self.root)
        self.let_go()

    def _remember_position(self) -> None:
        if self.root.wm_state() != "normal":
            return
        position = position_of(self.root)
        if position != self.store.settings.position:
            self.store.change(position=position)
            self.refresh()
