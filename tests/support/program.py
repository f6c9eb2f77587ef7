"""The real program in its own process, worked with xdotool and read from screenshots."""

import os
import re
import signal
import subprocess
import sys
from contextlib import contextmanager, suppress

import pytest

from minesweeper.ui.theme import CLASSIC
from tests.support.display import running, wait_for
from tests.support.shared import ROOT

NUMBERS = {
    tuple(bytes.fromhex(colour[1:])): str(n) for n, colour in enumerate(CLASSIC.numbers[:6], 1)
}
BLACK, WHITE, RED = (0, 0, 0), (255, 255, 255), (255, 0, 0)
STATUS_BAR = 38


def by_place(key):
    """Turn a key of a US keyboard, such as ctrl+z, into X11's codes. xdotool would go by letter."""
    rows = {24: "qwertyuiop", 38: "asdfghjkl", 52: "zxcvbnm", 37: ["ctrl"], 64: ["alt"]}
    codes = {name: code for first, row in rows.items() for code, name in enumerate(row, first)}
    return "+".join(str(codes[name]) for name in key.split("+"))


@contextmanager
def program(display, *arguments, launcher=ROOT / "minesweeper.py", **options):
    command = [sys.executable, "-B", launcher, *arguments]
    with started(display, *command, **options) as real:
        yield real


@contextmanager
def started(display, *command, scale=1, variables=os.environ, offer=False, title="Minesweeper"):
    """Any command that opens the game's window; with `offer`, on the sample saved game.

    `title` is that of whatever has the focus at first.
    """
    environment = {**variables, "DISPLAY": display}
    words = [str(word) for word in command]
    streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE}
    with running(words, env=environment, start_new_session=True, text=True, **streams) as process:
        try:
            yield Program(process, environment, scale, offer, title)
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)  # A frozen file is two processes.
        assert process.communicate(timeout=20)[1] == ""


class Program:
    def __init__(self, process, environment, scale, offer, title):
        self.process = process
        self._environment = environment
        self._size = round(24 * scale)
        self._margin = round(12 * scale)
        self.window = self.focused(title)
        if title != "Minesweeper":
            self.window = self.xdotool("search", "--onlyvisible", "--name", "^Minesweeper$")
            offer = True  # A dialog hides the board.
        self._top = int(62 * scale + 0.5)
        wait_for(self.locate, "the canvas")
        self.columns = (self.width - 2 * self._margin) // self._size
        if self.process.args[0] == "wine":  # The menus and the status bar are in the same window.
            self.height -= int(STATUS_BAR * scale + 0.5)
        self.rows = (self.height - self._top - self._margin) // self._size
        menu_bar = (self.height - self._top - self._margin) % self._size
        self.y, self.height = self.y + menu_bar, self.height - menu_bar
        wait_for(lambda: offer or set("".join(self.board())) == {"."}, "the first paint")

    def locate(self):
        """Find the canvas. False while only the window around it is there."""
        tree = self._run("xwininfo", "-id", self.window, "-tree")
        # The canvas is the tallest window with none inside it; the others hold words.
        inside = re.findall(r"(?m)^ +(0x\w+).* \d+x(\d+)\+.*$(?!\n +\d+ child)", tree)
        ranked = [(int(height), window) for window, height in inside]
        *_, innermost = max(ranked, default=[self.window])
        facts = self._run("xwininfo", "-id", innermost)
        place = re.findall(r"(?:Absolute.*|Width|Height): +(-?\d+)", facts)
        self.x, self.y, self.width, self.height = map(int, place)
        spare = (self.height - self._top - self._margin) % self._size
        return self.process.args[0] == "wine" or (spare == 0 and self.height > self._top)

    def _run(self, *command):
        words = [str(word) for word in command]
        return subprocess.run(
            words, env=self._environment, capture_output=True, text=True, timeout=60
        ).stdout

    def xdotool(self, *words):
        return self._run("xdotool", *words).strip()

    def focused(self, title):
        """Wait until the window with this title has the keyboard, and return its id."""
        wait_for(lambda: self.xdotool("getwindowfocus", "getwindowname") == title, title)
        return self.xdotool("getwindowfocus")

    def keys(self, *names):
        """At a person's pace: Wine drops a key that comes just as a window gets the focus."""
        for name in names:
            self.xdotool("sleep", 0.3, "keydown", name, "sleep", 0.06, "keyup", name)

    def choose(self, menu, item, title):
        """By their underlined letters; then wait for the dialog."""
        self.keys(f"alt+{menu}", item)
        self.focused(title)

    def exit(self):
        self.focused("Minesweeper")
        self.keys("alt+g", "x")
        assert self.process.wait(20) == 0

    def _corner(self, row, col):
        return self._margin + col * self._size, self._top + row * self._size

    def at(self, cell):
        x, y = self._corner(*cell)
        return "mousemove", self.x + x + self._size // 2, self.y + y + self._size // 2

    def click(self, *cells, button=1):
        """With no pause at all between one event and the next."""
        steps = ((*self.at(cell), "mousedown", button, "mouseup", button) for cell in cells)
        self.xdotool(*(word for step in steps for word in step))

    def screenshot(self):
        box = self.x, self.y, self.x + self.width, self.y + self.height
        return (
            pytest.importorskip("PIL.ImageGrab")
            .grab(box, xdisplay=self._environment["DISPLAY"])
            .convert("RGB")
        )

    def board(self):
        """Position text, read from the pixels."""
        shot = self.screenshot()
        return [
            "".join(self._symbol(shot, row, col) for col in range(self.columns))
            for row in range(self.rows)
        ]

    def _symbol(self, shot, row, col):
        x, y = self._corner(row, col)
        inset = self._size // 8
        inside = shot.crop((x + inset, y + inset, x + self._size - inset, y + self._size - inset))
        colours = {colour for _, colour in inside.getcolors(self._size**2)}
        edge = shot.getpixel((x + inset - 1, y + self._size // 3))
        if edge == WHITE:
            return "F" if RED in colours else "?" if BLACK in colours else "."
        if BLACK in colours:
            return (
                "!" if edge == RED else "X" if RED in colours else "*" if WHITE in colours else "7"
            )
        return next((NUMBERS[colour] for colour in colours if colour in NUMBERS), "0")

    def shows(self, position):
        expected = str(position).split()
        try:
            wait_for(lambda: self.board() == expected, "the board")
        except AssertionError:
            raise AssertionError(f"The screen shows {self.board()}, not {expected}.") from None
