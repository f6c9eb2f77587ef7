"""The numbers that still have work around them."""

from __future__ import annotations

from minesweeper.engine.board import Cell
from minesweeper.engine.cell import SYMBOLS, can_open, is_number
from minesweeper.engine.game import Game

_IS_NUMBER = {ord(symbol): "01"[is_number(tile)] for tile, symbol in enumerate(SYMBOLS)}
_CAN_OPEN = {ord(symbol): "01"[can_open(tile)] for tile, symbol in enumerate(SYMBOLS)}


def next_number(
    game: Game, start: Cell, backwards: bool = False, upright: bool = False
) -> Cell | None:
    """The nearest number with a covered neighbour, in the view's reading order and going round."""
    lines = str(game).split()
    if upright:
        lines, start = ["".join(line) for line in zip(*lines)], start[::-1]
    # As the bits of one integer, a million cells take milliseconds. A spare column parts the rows.
    stride, text = len(lines[0]) + 1, "0".join(lines)
    covered = int(text.translate(_CAN_OPEN), 2)
    covered |= covered << 1 | covered >> 1
    covered |= covered << stride | covered >> stride
    wanted = f"{int(text.translate(_IS_NUMBER), 2) & covered:0{len(text)}b}"
    here = start[0] * stride + start[1]
    if backwards:
        found = wanted.rfind("1", 0, here), wanted.rfind("1")
    else:
        found = wanted.find("1", here + 1), wanted.find("1")
    row, col = divmod(found[1] if found[0] < 0 else found[0], stride)
    if row < 0:
        return None
    return (col, row) if upright else (row, col)
