"""A position as people type or paste one. What could be read in two ways is refused."""

from __future__ import annotations

import re
from typing import NamedTuple

from minesweeper.engine.levels import LONGEST_SIDE
from minesweeper.errors import quoted

TOO_LARGE = f"A position is at most {LONGEST_SIDE} × {LONGEST_SIDE} cells, and this is larger."

_SYMBOLS = r"0-8.#Ff?*!Xx"
_GAPS = r"\s,;|\[\]\"'\ufeff\u200b\x1a"
_CELL = re.compile(f"[^{_GAPS}]")
_GAP = re.compile(f"[{_GAPS}]+")
_STRAY = re.compile(f"[^{_SYMBOLS}{_GAPS}]")
_RUN_TOGETHER = re.compile(f"(?<=[{_SYMBOLS}])[{_SYMBOLS}]")
_SPACED = re.compile(f"[{_SYMBOLS}][{_GAPS}]+[{_SYMBOLS}]")
_EMPTY_FIELD = re.compile(r"^ *(?=[,;])|[,;|] *(?=[,;|])|\S\t *(?=\t+\S)")
_ROW_NUMBER = re.compile(r" *(\d{1,4}) \|(?= [^|]*$)")  # as `text` draws its board
_WORD_OR_SIZE = re.compile(r"[^\W\d_FfXx][^\W\d_]|[^\W\d_][^\W\d_FfXx]|\d ?[x×] ?\d|[^\W\0-\xff]")


class _Line(NamedTuple):
    number: int
    text: str

    @property
    def cells(self) -> str:
        return _GAP.sub("", self.text)

    def refusal(self, offset: int, problem: str) -> ValueError:
        return ValueError(f"Line {self.number}, column {offset + 1}: {problem}")

    def offset_of(self, cell: int) -> int:
        offsets = [found.start() for found in _CELL.finditer(self.text)]
        return offsets[cell] if cell < len(offsets) else offsets[-1] + 1


def read_pasted(text: str) -> str:
    """Return position text. A ValueError names the line and column at fault."""
    lines = _board_lines(text)
    rows = [_row(line) for line in lines]
    _check_widths(lines, rows)
    position = "\n".join(rows)
    if "X" in position and "!" not in position:
        raise _first(lines, rows, "X", "'X' is a wrong flag, in a lost game with its '!'. ")
    if "#" in position and "." in position and not _a_dot_touches_a_covered_cell(rows):
        raise _first(lines, rows, ".", "beside '#', a '.' could be covered or empty. ")
    return position.replace("#", ".")


def _board_lines(text: str) -> list[_Line]:
    lines = []
    for number, line in enumerate(re.split("\r\n|\r|\n", text), 1):
        if _CELL.search(line) and not line.lstrip().startswith("```"):
            lines.append(_Line(number, line.lstrip("\ufeff")))
            if len(lines) > 2 * LONGEST_SIDE:
                raise ValueError(TOO_LARGE)
    lines = _numbered_rows(lines) or lines[_has_title(lines) :]
    if not lines:
        raise ValueError("There is no position here; give a line for each row of the board.")
    if len(lines) > LONGEST_SIDE or len(lines[0].cells) > LONGEST_SIDE:
        raise ValueError(TOO_LARGE)
    return lines


def _numbered_rows(lines: list[_Line]) -> list[_Line]:
    """The rows of a board copied from `text`, with their numbers blanked out."""
    rows: list[_Line] = []
    for line in lines:
        label = _ROW_NUMBER.match(line.text)
        if label and int(label[1]) != len(rows) + 1:
            raise line.refusal(label.start(1), f"row {len(rows) + 1} should come here.")
        if label:
            rows.append(line._replace(text=" " * label.end() + line.text[label.end() :]))
        elif re.match(r"Rows \d+ to \d+ of", line.text):
            raise line.refusal(0, "this is only part of a board, and the odds need all of it.")
    return rows


def _has_title(lines: list[_Line]) -> bool:
    """Words, or a size. A first row with a slip in it must not be dropped as one."""
    if not lines or not _WORD_OR_SIZE.search(lines[0].text):
        return False
    first = lines[0].cells
    fits = len(lines) > 1 and len(first) == len(lines[1].cells)
    return not (fits and 2 * len(_STRAY.findall(first)) < len(first))


def _row(line: _Line) -> str:
    if stray := _STRAY.search(line.text):
        raise line.refusal(
            stray.start(),
            f"{quoted(stray[0])} is no cell. Use 0 to 8 if open, '.' or '#' if covered, "
            "and 'F' for a flag.",
        )
    if empty := _EMPTY_FIELD.search(line.text):
        raise line.refusal(empty.end(), "a cell is left out. Use 0 if empty, and '.' if covered.")
    if _SPACED.search(line.text) and (joined := _RUN_TOGETHER.search(line.text)):
        raise line.refusal(
            joined.start(),
            "some cells of this row are spaced and others are not. Use 0 for an empty cell.",
        )
    return line.cells.upper()


def _check_widths(lines: list[_Line], rows: list[str]) -> None:
    widths = list(map(len, rows))
    usual = max(widths, key=widths.count)
    for line, width in zip(lines, widths):
        if width != usual:
            raise line.refusal(
                line.offset_of(min(width, usual)),
                f"this row is {width} wide, but line {lines[widths.index(usual)].number} "
                f"is {usual} wide.",
            )


def _a_dot_touches_a_covered_cell(rows: list[str]) -> bool:
    """An empty cell would have opened its neighbours, so such a dot is covered."""
    gap, board = len(rows[0]), " ".join(rows)
    return bool(re.search(rf"#(.{{{gap - 1},{gap + 1}}})?\.|\.(.{{{gap - 1},{gap + 1}}})?#", board))


def _first(lines: list[_Line], rows: list[str], symbol: str, problem: str) -> ValueError:
    line, row = next((line, row) for line, row in zip(lines, rows) if symbol in row)
    advice = "Use 0 if empty, '#' if covered, and 'F' for a flag."
    return line.refusal(line.offset_of(row.index(symbol)), problem + advice)
