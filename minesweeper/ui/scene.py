"""Everything on the canvas for one layout, kept in step with the game."""

from __future__ import annotations

import tkinter as tk
from typing import Callable

from minesweeper.play.controller import Controller
from minesweeper.play.controls import Controls
from minesweeper.ui import banners
from minesweeper.ui.art.shapes import Drawing
from minesweeper.ui.board_view import BoardView
from minesweeper.ui.header import Header
from minesweeper.ui.layout import Layout
from minesweeper.ui.painter import Art, Sprite
from minesweeper.ui.scroll_bars import scroll_bars


class Scene:
    def __init__(
        self,
        canvas: tk.Canvas,
        art: Art,
        layout: Layout,
        controller: Controller,
        controls: Controls,
        scrolled: Callable[[], None],
    ) -> None:
        self.layout = layout
        self._canvas = canvas
        self._art = art
        self._controller = controller
        self._controls = controls
        self.header = Header(canvas, art, layout)
        self.board = BoardView(canvas, art, layout, controller.tile)
        self.bars = scroll_bars(canvas, layout, scrolled)
        self._cover, self._working = Sprite(canvas), Sprite(canvas)
        self._hidden = False

    def remove(self) -> None:
        self._canvas.delete("all")
        for bar in self.bars:
            bar.widget.destroy()

    def refresh(self) -> None:
        """Each part touches the canvas only if it has changed."""
        controller, controls = self._controller, self._controls
        self._working.show([])
        self.board.follow_scroll()
        for bar in self.bars:
            bar.follow_scroll()
        if self._hidden != controller.is_hidden:
            self._hidden = controller.is_hidden
            self._cover.show(self._pause_cover() if self._hidden else [])
            self.board.repaint()
        self.board.sink(controls.sunken())
        self.board.show_cursor(None if self._hidden else controls.cursor.shown_cell)
        self.header.mines.show(controller.game.mines_left)
        self.header.time.show(controller.seconds)
        self.header.show_face(controls.face(), controls.cursor.on_face)
        self.header.show_flag_mode(controls.gestures.flag_mode)

    def show_working(self) -> None:
        """Say so at once, since no event will be handled for a while. `refresh` takes it away."""
        self._working.show(banners.working(self._art, self.layout, self._font_family()))
        self._canvas.update_idletasks()

    def _pause_cover(self) -> Drawing:
        return banners.paused(self._art, self.layout, self._font_family())

    def _font_family(self) -> str:
        return str(self._canvas.tk.call("font", "actual", "TkDefaultFont", "-family"))
