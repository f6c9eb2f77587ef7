"""What the coach draws on cells, and the layer of the canvas that holds it.

Each meaning has its own shape, so that none rests on colour.
"""

from __future__ import annotations

from functools import lru_cache
from typing import Callable, NamedTuple, Sequence, Union

from minesweeper.engine.board import FLAG, MARK, Cell, can_flag
from minesweeper.play.coach.cards import Mark
from minesweeper.ui.art import tiles
from minesweeper.ui.art.shapes import Box, Drawing, Glyph, Pen, Shape, bevel, pixels
from minesweeper.ui.board.canvas import BoardCanvas
from minesweeper.ui.board.layout import Layout
from minesweeper.ui.board.painter import draw_at_each
from minesweeper.ui.theme import Theme
from minesweeper.ui.widgets import default_font_family

# The percentage at which each of the theme's `risks` shades, after the first, begins.
_SHADE_STARTS = (10, 25, 45, 70)


class OddsLook(NamedTuple):
    """Everything that decides how a cell's odds are drawn."""

    percent: int  # 0 and 100 only when certain
    is_estimate: bool
    tile: int


class MarkLook(NamedTuple):
    """Everything that decides how a card's mark on a cell is drawn."""

    mark: Mark | None
    letter: str
    tile: int
    is_supposed_a_mine: bool


class MarkArt:
    """Makes the coach's drawings for one theme and scale, and caches them."""

    def __init__(self, theme: Theme, scale: float, font_family: str) -> None:
        self._theme, self._scale, self._family = theme, scale, font_family
        self._size = pixels(tiles.CELL, scale)
        self._box = Box.at(0, 0, self._size, self._size)
        self._drawings: dict[OddsLook | MarkLook, Drawing] = {}

    def drawing(self, look: OddsLook | MarkLook) -> Drawing:
        if look not in self._drawings:
            self._drawings[look] = (
                self._odds(look) if isinstance(look, OddsLook) else self._mark(look)
            )
        return self._drawings[look]

    def _odds(self, look: OddsLook) -> Drawing:
        theme, (percent, is_estimate, tile) = self._theme, look
        if percent == 100:
            return [] if tile == FLAG else self._mine()
        if percent == 0:
            return [*self._tick(), *self._corner_mark(tile)]
        shade = self._backing(theme.risks[sum(percent >= start for start in _SHADE_STARTS)])
        # A lone digit would pass for one of the board's numbers. Two leave no room for the sign.
        figure, height = (f"{percent}%", 11) if percent < 10 else (str(percent), 12)
        if not (is_estimate or tile in (FLAG, MARK)):
            return [shade, self._text(figure, height)]
        tilde = [self._text("~", 12, 4, -6)] if is_estimate else []
        return [shade, self._text(figure, 11, 0, 4), *tilde, *self._corner_mark(tile)]

    def _mark(self, look: MarkLook) -> Drawing:
        theme, (mark, letter, tile, is_supposed_a_mine) = self._theme, look
        pen, frame = self._pen(), tiles.ring(theme.hint, self._scale, self._box)
        if mark in (Mark.WRONG_FLAG, Mark.DOUBTED_FLAG):
            return self._suspect_flag(mark, letter, frame)
        if letter:
            is_settled = mark in (Mark.SAFE, Mark.MINE)
            return [*self._lettered(letter, is_supposed_a_mine), *(frame if is_settled else [])]
        known_mine = [] if tile == FLAG else tiles.mine(theme, self._pen(0.7))
        drawings: dict[Mark | None, Drawing] = {
            Mark.NUMBER: [pen.curve(theme.hint, 0.5, 0.5, 11.6, (0, 360), 2.4)],
            Mark.FRAME: self._bold_frame(),
            Mark.SAFE: [*self._tick(), *frame],
            Mark.MINE: [*self._mine(), *frame],
            Mark.KNOWN_SAFE: tiles.tick(theme, self._pen(0.8)) if can_flag(tile) else [],
            Mark.KNOWN_MINE: [*known_mine, *frame],
            Mark.NEIGHBOUR: frame,
            Mark.SHARED: [pen.disc(theme.hint, 0, 0, 3.5)],
        }
        return drawings[mark]

    def _lettered(self, letter: str, is_a_mine: bool) -> Drawing:
        """Return a cell that an argument names: its letter on a mine, or beside a tick."""
        theme, paper = self._theme, self._backing(self._theme.paper)
        if is_a_mine:
            pen, text = self._pen(), self._text(letter, 14)._replace(colour=theme.paper)
            spikes = tiles.mine(theme, self._pen(1.2))[0]
            return [paper, spikes, pen.disc(theme.ink, 0, 0, 9), text]
        return [paper, self._text(letter, 14, -3, -2), *tiles.tick(theme, self._pen(0.6, 5, 5))]

    def _suspect_flag(self, mark: Mark | None, letter: str, frame: list[Shape]) -> Drawing:
        theme, paper = self._theme, self._backing(self._theme.paper)
        if mark is Mark.DOUBTED_FLAG:
            return [paper, *self._corner_mark(FLAG), self._text(f"{letter}?", 12, 1, 4)]
        flag = self._corner_mark(FLAG) if letter else tiles.flag(theme, self._pen())
        place, reach = (-5, 4) if letter else (0, 8)
        cross = tiles.cross(self._pen(), theme.hint, place, place, reach, width=reach / 3)
        label = [self._text(letter, 12, 4, 4)] if letter else []
        return [paper, *flag, *cross, *label, *frame]

    def _bold_frame(self) -> list[Shape]:
        """Return a thick frame, with a line inside to set it off from a dark cell."""
        theme, line = self._theme, pixels(1, self._scale)
        return [
            *bevel(self._box.grown(line), 5 * line, theme.paper, theme.paper),
            *bevel(self._box.grown(line), 4 * line, theme.hint, theme.hint),
        ]

    def _pen(self, size: float = 1, right: float = 0, down: float = 0) -> Pen:
        middle, scale = self._size / 2, self._scale
        return Pen(scale * size, middle + round(right * scale), middle + round(down * scale))

    def _backing(self, colour: str) -> Shape:
        """Return a plain square that leaves some of the bevel, so the cell still looks covered."""
        return Shape(colour, self._box.grown(-pixels(2, self._scale)))

    def _tick(self) -> list[Shape]:
        return [self._backing(self._theme.paper), *tiles.tick(self._theme, self._pen())]

    def _mine(self) -> list[Shape]:
        """Return a mine in reversed colours, so that it is not taken for one that went off."""
        ink, paper = self._theme.ink, self._theme.paper
        negative = self._theme._replace(ink=paper, glint=ink)
        return [self._backing(ink), *tiles.mine(negative, self._pen(0.8))]

    def _corner_mark(self, tile: int) -> Drawing:
        """Return the player's own flag or question mark, drawn small in the corner."""
        if tile == FLAG:
            background = self._pen().box(self._theme.cover, -10, -10, -1, -1)
            return [background, *tiles.flag(self._theme, self._pen(0.55, -5.5, -5.5))]
        return [self._text("?", 9, -6, -5)] if tile == MARK else []

    def _text(self, text: str, height: int, right: float = 0, down: float = 0) -> Glyph:
        x, y = (self._size // 2 + round(each * self._scale) for each in (right, down))
        font = (self._family, -pixels(height, self._scale), "bold")
        return Glyph(self._theme.ink, (x, y), text, font)


Look = Union[MarkLook, OddsLook]

_art_for = lru_cache(maxsize=1)(MarkArt)


class MarkLayer:
    def __init__(self, board: BoardCanvas, tag: str) -> None:
        self._board, self._canvas = board, board.widget
        self._tag = tag
        self._layout: Layout | None = None  # Another one means that the canvas was rebuilt.
        self._origin = (0, 0)
        self._items: dict[Cell, Sequence[int]] = {}
        self._repaint_count = 0
        self.looks: dict[Cell, Look] = {}
        self.is_stale = True

    def refresh(self, look_of: Callable[[Cell], Look | None]) -> bool:
        """Redraw if the board, its scrolling or `is_stale` calls for it. Return whether it did."""
        board = self._board
        origin, repaint_count = board.layout.corner((0, 0)), board.cells.repaint_count
        if board.layout is not self._layout:
            self.clear()
            self._art = _art_for(
                board.art.theme, board.art.scale, default_font_family(self._canvas)
            )
        elif origin != self._origin:
            self._canvas.move(self._tag, origin[0] - self._origin[0], origin[1] - self._origin[1])
        elif repaint_count == self._repaint_count and not self.is_stale:
            return False
        self._layout, self._origin, self._repaint_count = board.layout, origin, repaint_count
        self.is_stale = False
        self._show({cell: look for cell in board.layout.cells_in_view() if (look := look_of(cell))})
        self.lift()
        return True

    def lift(self) -> None:
        self._canvas.tag_raise(self._tag)
        self._board.cells.lift_cursor()

    def clear(self) -> None:
        self._canvas.delete(self._tag)
        self._items, self.looks, self.is_stale = {}, {}, True

    def _show(self, looks: dict[Cell, Look]) -> None:
        old, self.looks = self.looks, looks
        gone = [cell for cell in old if old[cell] != looks.get(cell)]
        self._canvas.delete(*(item for cell in gone for item in self._items.pop(cell)))
        corner = self._board.layout.corner
        alike: dict[Look, list[Cell]] = {}
        for cell in looks.keys() - self._items.keys():
            alike.setdefault(looks[cell], []).append(cell)
        for look, cells in alike.items():
            drawing, origins = self._art.drawing(look), list(map(corner, cells))
            self._items.update(zip(cells, draw_at_each(self._canvas, drawing, origins, self._tag)))
