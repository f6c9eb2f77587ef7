"""Ten thousand games in one window.

They are played in a second process, which loads nothing of the tests': that would hide a leak.
"""

import os
import random
import subprocess
import sys
import tempfile
import time
from itertools import product

from minesweeper.engine.board import COVERED
from minesweeper.engine.levels import EXPERT
from minesweeper.session import Session
from minesweeper.ui.app import App

WARM_UP, GAMES = 100, 10_000
WIN_EVERY = 100
MOST_GROWTH = 1.05
CELLS = list(product(range(EXPERT.height), range(EXPERT.width)))


def click(window, cell, button=1):
    x, y = window.board.layout.corner(cell)
    for edge in ("Press", "Release"):
        window.board.widget.event_generate(f"<Button{edge}-{button}>", x=x + 2, y=y + 2)


def wait(window, condition):
    while window.root.update() or not condition():
        time.sleep(0.001)


def play(window, number, chance):
    """Of a hundred, one is won. The others are lost and explained, or dropped, in turn."""
    game = window.session.controller.game
    click(window, chance.choice(CELLS))
    mines = [cell for cell in CELLS if game.has_mine(cell)]
    flagged, fatal = chance.sample(mines, 2)
    click(window, flagged, button=3)
    if number % WIN_EVERY == 0:
        for cell in CELLS:
            if game.tile(cell) == COVERED and not game.has_mine(cell):
                click(window, cell)
        assert game.status == "won"
    elif number % 2:
        click(window, fatal)
        wait(window, lambda: not window.result.task.is_waiting)
    window.root.update()
    while window.dialogs.open:  # The first best time asks for a name.
        window.dialogs.open[-1].close()
    window.session.wait_for_disk()  # A hand is slower than the disk.
    window.run_action(window.session.controller.new_game)


def census(window):
    until = time.monotonic() + 1.5  # for the window to settle
    wait(window, lambda: time.monotonic() > until)
    tcl = window.root.tk
    with open("/proc/self/statm") as sizes:
        resident = int(sizes.read().split()[1]) * os.sysconf("SC_PAGE_SIZE")
    return {
        "canvas items": len(window.board.widget.find_all()),
        "Tcl commands": len(tcl.splitlist(tcl.call("info", "commands"))),
        "pending timers": len(tcl.splitlist(tcl.call("after", "info"))),
        "resident KiB": resident // 1024,
    }


def play_them_all(folder):
    window, chance = App(Session(folder, EXPERT, "opening")), random.Random(1)
    wait(window, window.board.widget.winfo_viewable)
    window.finish_startup()
    counts = []
    for games in (WARM_UP, GAMES):
        for number in range(games):
            play(window, number, chance)
        counts.append(census(window))
    window.close()
    for name, before in counts[0].items():
        after = counts[1][name]
        holds = after <= before * MOST_GROWTH if "KiB" in name else after == before
        print(f"  {name:<16}{before:7}{after:7}: {'met' if holds else 'MISSED'}")


def main():
    from tests.support.display import virtual_display

    print(f"\nAfter {WARM_UP} Expert games, which load every part, and {GAMES:,} more", flush=True)
    with virtual_display() as display, tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-S", "-m", __spec__.name, folder]
        subprocess.run(command, env={**os.environ, "DISPLAY": display}, check=True)


if __name__ == "__main__":
    play_them_all(sys.argv[1]) if sys.argv[1:] else main()
