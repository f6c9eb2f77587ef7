"""Find room for the coach's panel: beside or under the game, so that the board stays still."""

from __future__ import annotations

import tkinter as tk
from typing import NamedTuple

from minesweeper.ui.art.shapes import pixels
from minesweeper.ui.board.layout import Size
from minesweeper.ui.placement import Placement

# The window's grid. The canvas is in row 0 of the middle column, with the strips under it.
GAME_COLUMN = 1
_BELOW_ROW, _SPARE_ROW = 8, 9
_SIDE_COLUMNS = {"left": 0, "right": 2}

# The panel's lengths at 100%.
_SIDE_SIZE = 280, 300  # The height is the least.
WIDE = 600  # From this width its buttons go beside its words, and it has the next height.
_WIDE_HEIGHT = 166
_NARROWEST = 240
_AREA_OF_WORDS, _HEIGHT_OF_CONTROLS = 38_000, 164


class _Spot(NamedTuple):
    side: str  # left, right or below
    size: Size  # of the panel
    growth: Size  # of the window


class Dock:
    """Holds the panel. It keeps one size and place from when it is put in until it is removed."""

    def __init__(self, root: tk.Tk, placement: Placement) -> None:
        self._root, self._placement = root, placement
        self.frame = tk.Frame(root)
        self.size, self.scale = (0, 0), 1.0
        self.added_width = 0  # to the window
        self.is_inside = False  # It has taken its room from the board.
        self.shift = 0, 0  # how far the window has moved left and up to make room

    def grow_window(self, game: Size, scale: float) -> bool:
        """Add the panel to a window that holds this much. Return whether the screen had room."""
        left, up, right, down = (max(0, room) for room in self._placement.room_to_grow(*game))
        moves = []
        for spot in self._spots(game, scale):
            shift = max(0, spot.growth[0] - right), max(0, spot.growth[1] - down)
            if spot.side == "left":
                shift = spot.growth[0], shift[1]
            moves_board = shift[1] > 0 or (shift[0] > 0 and spot.side != "left")
            if shift[0] <= left and shift[1] <= up:
                moves.append((moves_board, spot, shift))
        if not moves:
            return False
        _moves_board, spot, self.shift = min(moves, key=lambda move: move[0])
        self._put(spot, scale)
        self._root.rowconfigure(_SPARE_ROW, minsize=0 if spot.side == "below" else spot.growth[1])
        self.added_width = spot.growth[0]
        self._placement.move_by(-self.shift[0], -self.shift[1])
        return True

    def put_inside(self, window: Size, board: Size, scale: float) -> Size:
        """Put the panel where it leaves most of a board of this shape. Return the room left."""

        def rest(spot: _Spot) -> Size:
            if spot.side == "below":
                return window[0], window[1] - spot.size[1]
            return window[0] - spot.size[0], window[1]

        spots = (spot for spot in self._spots(window, scale) if spot.side != "left")
        spot = max(spots, key=lambda spot: min(a / b for a, b in zip(rest(spot), board)))
        width, height = map(min, spot.size, window)
        self._put(spot._replace(size=(width, height)), scale)
        self.is_inside = True
        return rest(spot)

    def remove(self) -> None:
        self.frame.grid_forget()
        self._root.rowconfigure(_SPARE_ROW, minsize=0)
        self.added_width, self.is_inside = 0, False
        if not self._placement.is_size_imposed:
            self._placement.move_by(*self.shift)
            self.shift = 0, 0

    def _spots(self, game: Size, scale: float) -> list[_Spot]:
        """Return the places that the panel could have, the best first."""
        width, least_height = (pixels(length, scale) for length in _SIDE_SIZE)
        height = max(least_height, game[1])
        beside = [
            _Spot(side, (width, height), (width, height - game[1])) for side in ("right", "left")
        ]
        if game[0] < pixels(_NARROWEST, scale):
            return beside
        is_wide = game[0] >= pixels(WIDE, scale)
        stacked = _AREA_OF_WORDS * scale / game[0] + _HEIGHT_OF_CONTROLS
        height = pixels(_WIDE_HEIGHT if is_wide else stacked, scale)
        below = _Spot("below", (game[0], height), (0, height))
        return [below, *beside] if is_wide else [beside[0], below, beside[1]]

    def _put(self, spot: _Spot, scale: float) -> None:
        self.size, self.scale = spot.size, scale
        self.frame.grid_forget()
        self.frame.configure(width=spot.size[0], height=spot.size[1])
        if spot.side == "below":
            self.frame.grid(row=_BELOW_ROW, column=GAME_COLUMN, sticky="nsew")
        else:
            column = _SIDE_COLUMNS[spot.side]
            self.frame.grid(row=0, rowspan=_SPARE_ROW + 1, column=column, sticky="nsew")
