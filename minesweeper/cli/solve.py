"""`solve`: the odds and the next step for a position."""

from __future__ import annotations

import json
import sys
from argparse import Namespace
from typing import Iterator

from minesweeper.errors import UsageError, quoted
from minesweeper.formats.positions import TOO_LARGE, read_pasted
from minesweeper.play.wording import counted
from minesweeper.solver.analysis import Analysis, analyse
from minesweeper.solver.hints import Hint, Step
from minesweeper.solver.reasons import place
from minesweeper.storage.decoding import decode
from minesweeper.system.console import complain, is_terminal, say
from minesweeper.system.terminals import terminal_size

MOST_BYTES = 12_000_000  # the largest board, with quotes, commas and spaces, in UTF-16
CELL_WIDTH = 4


def run(options: Namespace) -> int:
    try:
        position, title_line = read_pasted(_text_of(options.file))
        result = analyse(position, options.mines)
    except ValueError as error:
        raise UsageError(str(error)) from error
    if options.json:
        say(json.dumps(_as_json(result)))
    else:
        rows = position.split()
        title = f" Line {title_line} was taken as a title." if title_line else ""
        say(f"{len(rows[0])} × {len(rows)} with {counted(options.mines, 'mine')}.{title}")
        say("\n".join([*_board(rows, result), *_advice(result, "!" in position)]))
    return 0


def _text_of(name: str) -> str:
    try:
        if name != "-":
            with open(name, "rb") as file:
                data = file.read(MOST_BYTES + 1)
        elif sys.stdin is None:
            raise UsageError("There is no standard input; give the name of a file.")
        else:
            if is_terminal(sys.stdin):
                end = "Ctrl-Z and Enter" if sys.platform == "win32" else "Ctrl-D"
                complain(f"Type or paste the position, then press {end} on a line of its own.")
            data = sys.stdin.buffer.read(MOST_BYTES + 1)
    except OSError as error:
        shown = repr(name) if name.isprintable() and len(name) < 200 else quoted(name)
        raise UsageError(f"{shown} cannot be read ({error.strerror}).") from error
    if len(data) > MOST_BYTES:
        raise UsageError(TOO_LARGE)
    text = decode(data)
    if "\0" in text:
        raise UsageError("This is not text; a position has a line for each row of the board.")
    return text


def _as_json(result: Analysis) -> dict[str, object]:
    hint = result.hint
    return {
        "probabilities": result.probabilities,
        "exact": result.exact,
        "safe": sorted(result.safe),
        "mines": sorted(result.mines),
        "guess": result.guess,
        "hint": hint and {"steps": list(map(_step_as_json, hint.steps)), **_step_as_json(hint)},
    }


def _step_as_json(step: Step | Hint) -> dict[str, object]:
    cells = {name: sorted(getattr(step, name)) for name in ("safe", "mines", "because")}
    return {**cells, "text": step.text}


def _board(rows: list[str], result: Analysis) -> Iterator[str]:
    """One too wide for the terminal comes in parts, so that no line wraps."""
    width, margin = len(rows[0]), len(str(len(rows)))
    size = terminal_size()
    at_once = max(1, (size[0] - margin - len(" | ")) // CELL_WIDTH) if size else width
    for left in range(0, width, at_once):
        cols = range(left, min(width, left + at_once))
        yield " " * (margin + len(" |")) + "".join(f"{col + 1:>{CELL_WIDTH}}" for col in cols)
        for number, (row, risks) in enumerate(zip(rows, result.probabilities), 1):
            cells = "".join(f"{_shown(row[col], risks[col]):>{CELL_WIDTH}}" for col in cols)
            yield f"{number:>{margin}} |{cells}"
        yield ""


def _shown(symbol: str, risk: float | None) -> str:
    if risk is None or symbol == "!":
        return symbol
    return {0.0: "S", 1.0: "M"}.get(risk) or _percent(risk)


def _percent(risk: float) -> str:
    return f"{min(99, max(1, round(100 * risk)))}%"  # Only what is certain may look it.


def _advice(result: Analysis, is_lost: bool) -> Iterator[str]:
    safe, mines = counted(len(result.safe), "cell"), counted(len(result.mines), "cell")
    yield f"S is safe ({safe}), M is a mine ({mines}), and % is the chance of a mine."
    if not result.exact:
        yield "This position is too hard to count: S and M are certain, but each % is an estimate."
    if is_lost:
        yield "\nThis game is lost: the mine at ! went off."
    elif result.hint:
        yield "\nNext step:"
        yield from (f"  {step.text}" for step in result.hint.steps)
    elif result.guess:
        row, col = result.guess
        risk = _percent(result.probabilities[row][col] or 0)
        news = "No cell is safe." if result.exact else "No safe cell was found."
        yield f"\n{news} The best guess is {place(result.guess)}, where the risk is {risk}."
    else:
        yield "\nEvery safe cell is open."
