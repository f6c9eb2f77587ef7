"""The launcher in a process of its own, with pipes."""

import os
import subprocess
import sys

from tests.support.shared import ROOT

LAUNCHER = str(ROOT / "minesweeper.py")


def python(*arguments, typed="", **variables):
    environment = {**os.environ, "PYTHONIOENCODING": "utf-8", **variables}
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(
        command,
        env=environment,
        cwd=ROOT,
        input=typed,
        capture_output=True,
        encoding="utf-8",
        timeout=60,
    )


def tampered(setup):
    """Python's arguments to run the launcher after some code."""
    return "-c", f"import runpy, sys; {setup}; runpy.run_path({LAUNCHER!r}, run_name='__main__')"


def launched_after(setup, *arguments, **options):
    return python(*tampered(setup), *arguments, **options)


def assert_one_line(result, status, cause):
    assert (result.returncode, len(result.stderr.splitlines())) == (status, 1), result.stderr
    assert cause in result.stderr


def last_board(output):
    """Position text, a row an item."""
    rows = []
    for line in output.splitlines():
        number, bar, cells = line.partition(" |")
        if bar:
            rows = [*(rows if number.strip() != "1" else []), cells.replace(" ", "")]
    return rows


def opening(cells):
    return "".join(f"o {row + 1} {col + 1}\n" for row, col in cells)
