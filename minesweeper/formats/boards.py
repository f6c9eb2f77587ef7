"""Boards with no game: MBF, which Arbiter calls ABF, and layout text."""

from __future__ import annotations

import re
from itertools import islice
from struct import pack

from minesweeper.engine.layout import layout_rows, read_layout
from minesweeper.engine.levels import LONGEST_SIDE
from minesweeper.errors import FormatError
from minesweeper.formats.reading import Bytes, laid
from minesweeper.formats.writing import check_sides
from minesweeper.play.puzzle import Puzzle


def read_mbf(data: bytes) -> Puzzle:
    file = Bytes(data)
    puzzle = file.mine_list()
    if file.at != len(data):
        raise FormatError(f"it has {len(data)} bytes, where its mines take {file.at}")
    return puzzle


def write_mbf(puzzle: Puzzle) -> bytes:
    level = puzzle.kind.level
    check_sides(level)
    places = (divmod(mine.start(), level.width) for mine in re.finditer(b"\1", puzzle.mine_map))
    return pack(">BBH", *level) + b"".join(bytes((col, row)) for row, col in places)


def read_rows(text: str) -> Puzzle:
    rows = [row[0].strip() for row in islice(re.finditer(r"\S[^\r\n]*", text), LONGEST_SIDE + 1)]
    if len(rows) > LONGEST_SIDE or any(len(row) > LONGEST_SIDE for row in rows):
        raise FormatError(f"it has more than {LONGEST_SIDE} rows or columns")
    if not any("*" in row for row in rows):
        raise FormatError("it has no mine, which is written '*'")
    try:
        return laid(*read_layout("\n".join(rows)))
    except ValueError as error:
        cause = str(error).rstrip(".")
        raise FormatError(cause[0].lower() + cause[1:]) from error


def write_rows(puzzle: Puzzle) -> bytes:
    rows = layout_rows(puzzle.mine_map, puzzle.kind.level.width)
    return "\n".join([*rows, ""]).encode()
