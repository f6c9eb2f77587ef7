"""A set of cells as one integer, with bit i for the cell at index i.

One shift then moves every cell at once, so a rule is tried on the whole board in a few operations.
"""

from __future__ import annotations

from minesweeper.engine.board import Board
from minesweeper.engine.cell import BORDER, MINE

_MINE_DIGIT = bytes(ord("1" if byte & MINE else "0") for byte in range(256))
_CELL_DIGIT = bytes(ord("0" if byte == BORDER else "1") for byte in range(256))
_BYTE_OF_DIGIT = bytes.maketrans(b"01", b"\0\1")


def cells_of(board: Board) -> int:
    return int(board.cells.translate(_CELL_DIGIT)[::-1], 2)


def mines_of(board: Board) -> int:
    return int(board.cells.translate(_MINE_DIGIT)[::-1], 2)


def mine_map_of(board: Board, mines: int) -> bytes:
    """As `Board.mine_map`, for these mines on a board of that size."""
    cells = table(mines, board)
    starts = (board.index(row, 0) for row in range(board.height))
    return b"".join(cells[start : start + board.width] for start in starts)


def table(cells: int, board: Board) -> bytes:
    """1 or 0 at every index, for asking about cells one at a time."""
    return f"{cells:0{len(board.cells)}b}".encode().translate(_BYTE_OF_DIGIT)[::-1]


def members(cells: int) -> list[int]:
    digits = bin(cells)[::-1]
    found = []
    index = digits.find("1")
    while index != -1:
        found.append(index)
        index = digits.find("1", index + 1)
    return found


def count(cells: int) -> int:
    return bin(cells).count("1")


count = getattr(int, "bit_count", count)  # From Python 3.10, and many times faster.


def without(cells: int, others: int) -> int:
    return cells ^ (cells & others)  # `& ~others` would make a negative copy first.


def in_threes(cells: int, step: int) -> int:
    """These cells, and those a step to either side."""
    return cells << step | cells | cells >> step


def spread(cells: int, stride: int) -> int:
    """These cells and their neighbours."""
    return in_threes(in_threes(cells, 1), stride)


def moved(cells: int, step: int) -> int:
    return cells << step if step > 0 else cells >> -step
