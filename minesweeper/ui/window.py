"""The main window: it joins the parts, and redraws after every event."""

from __future__ import annotations

import tkinter as tk
from typing import TYPE_CHECKING, Callable

from minesweeper.play.clock import Now
from minesweeper.play.controller import Controller
from minesweeper.play.controls import Controls
from minesweeper.play.records import Kind
from minesweeper.storage.archive import Archive
from minesweeper.storage.autosave import Autosave
from minesweeper.storage.store import Store
from minesweeper.system import screen_reader
from minesweeper.system.background import filing
from minesweeper.system.clock import monotonic_ms
from minesweeper.ui import actions, desktop
from minesweeper.ui.alarm import Alarm
from minesweeper.ui.announcer import Announcer
from minesweeper.ui.coach.coach import Coach
from minesweeper.ui.game_events import GameEvents
from minesweeper.ui.keyboard import Keyboard
from minesweeper.ui.menu_bar import MenuBar
from minesweeper.ui.mouse import Mouse
from minesweeper.ui.notice import Notice
from minesweeper.ui.placement import Placement
from minesweeper.ui.scene import Scene
from minesweeper.ui.stage import Stage

if TYPE_CHECKING:
    from minesweeper.ui.dialogs.dialog import Dialog


class Window:
    def __init__(
        self, store: Store, kind: Kind, seed: int | None = None, now: Now = monotonic_ms
    ) -> None:
        self.store: Store = store
        root = desktop.open_root()
        self.root: tk.Tk = root
        self.dialect = desktop.dialect_of(root)
        desktop.set_icon(root, self.dialect)
        self.events: GameEvents = GameEvents(self)
        self.controller: Controller = Controller(kind, now, self.events, seed)
        self.coach: Coach = Coach(self)
        self.autosave: Autosave = Autosave(self.controller, store.folder)
        self.archive: Archive = Archive(self.controller, store, filing)
        self.controls: Controls = Controls(self.controller)
        self.dialogs: list[Dialog] = []
        self.is_open = True
        self.last_folder = ""  # that a file was opened from or saved in
        self._is_deaf = False
        self._tick = Alarm(root, now, self._on_tick)
        self.announcer: Announcer = Announcer(self)
        self.stage: Stage = Stage(self)
        self.canvas: tk.Canvas = self.stage.canvas
        self.notice: Notice = self.stage.notice
        self.placement: Placement = self.stage.placement
        self.menu_bar: MenuBar = MenuBar(self)
        self.mouse: Mouse = Mouse(self)
        self._keyboard = Keyboard(self)
        self.canvas.bind("<FocusOut>", self._on_focus_out)
        self.canvas.bind("<FocusIn>", self._on_focus_in)
        root.bind("<Map>", self._on_map_or_unmap)
        root.bind("<Unmap>", self._on_map_or_unmap)
        root.protocol("WM_DELETE_WINDOW", self.close)

        self.stage.show_level()
        self._apply_settings()
        if store.settings.speaks(screen_reader.is_running()):
            self.announcer.switch(True)
        self.refresh()
        root.deiconify()
        self.canvas.focus_set()

    @property
    def scene(self) -> Scene:
        return self.stage.scene

    @property
    def shown(self) -> Controller:
        """The player's own `controller`, unless a lesson, a review or a replay stands in for it."""
        return self.controls.controller

    def show_instead(self, controller: Controller) -> None:
        if controller is self.shown:
            return
        self.controls.controller = controller
        self.controls.game_started()
        self.notice.clear()
        self.announcer.forget_the_board()
        if controller.kind.level == self.scene.layout.level:
            self.scene.board.repaint()
        else:
            self.stage.show_level()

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
        if self.notice.is_passing:
            self.notice.clear()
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
        marked = self.coach.refresh()
        self.menu_bar.dress()
        self._tick.set(self.controls.wake_at)
        self.notice.add(*self.store.folder.take_warnings(self.notice.lines_free))
        self.stage.strip.keep_off([*marked, *filter(None, [cursor.shown_cell])])
        self.announcer.refresh()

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
        self.archive.close()
        self.announcer.fall_silent()

    def close(self) -> None:
        self.put_away()
        self.is_open = False
        self._tick.set(None)
        self.coach.close()
        self.announcer.close()
        try:
            self.stage.close()
        finally:
            self.root.destroy()

    def _apply_settings(self) -> None:
        settings = self.store.settings
        self.controller.game.marks = settings.marks
        gestures = self.controls.gestures
        gestures.touch_mode = settings.touch_mode
        gestures.click_chords = settings.click_chords
        gestures.long_press_ms = settings.long_press_ms
        self.menu_bar.show(settings.menu_bar)

    def _on_tick(self) -> None:
        self.controls.tick()
        self.refresh()

    def _on_focus_in(self, _: tk.Event[tk.Canvas]) -> None:
        if self.dialogs:  # A click on the board took it, and the keys would go nowhere.
            self.dialogs[-1].voice.focus.focus_force()
        elif not self._is_deaf:
            self.announcer.focus_returned()
            self.refresh()

    def _on_focus_out(self, _: tk.Event[tk.Canvas]) -> None:
        self.announcer.focus_left()
        self.let_go()

    def _on_map_or_unmap(self, event: tk.Event[tk.Misc]) -> None:
        if event.widget is not self.root or not self.is_open:
            return
        shown = event.type == tk.EventType.Map
        self.controller.set_minimised(not shown)
        if shown:
            desktop.trim_frame(self.root, self.scene.art.theme)
        self.let_go()
