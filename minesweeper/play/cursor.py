"""The keyboard's place: a cell of the board, or the face."""

from __future__ import annotations

from minesweeper.engine.board import Cell
from minesweeper.engine.levels import Level


class Cursor:
    def __init__(self, level: Level) -> None:
        self._level = level
        self.cell: Cell = (0, 0)
        self.visible = False
        self.on_face = False

    def fit(self, level: Level) -> None:
        """Stay put for another game of the same size, and go top left otherwise."""
        if level != self._level:
            self._level, self.cell = level, (0, 0)

    def hide(self) -> None:
        self.visible = self.on_face = False

    def push_to(self, cell: Cell) -> None:
        """Be moved by a scrolling view. The player did not choose the new place, so hide."""
        if cell != self.cell:
            self.cell = cell
            self.hide()

    def tab(self) -> None:
        self.on_face = self.visible and not self.on_face
        self.visible = True

    def step(self, down: int, right: int) -> None:
        row, col = self.cell
        self.go_to(
            (
                min(max(row + down, 0), self._level.height - 1),
                min(max(col + right, 0), self._level.width - 1),
            )
        )

    def go_to(self, cell: Cell) -> None:
        self.cell, self.visible, self.on_face = cell, True, False

    @property
    def shown_cell(self) -> Cell | None:
        return self.cell if self.visible and not self.on_face else None
