"""The real program under other window managers, monitors and X resources."""

import re
import sys
import time
from contextlib import contextmanager

import pytest

from minesweeper.ui.theme import THEMES
from tests.support import tour
from tests.support.display import I3, STOCK_OPENBOX, on_display, running, virtual_display, wait_for
from tests.support.program import program
from tests.support.shared import ROOT
from tests.support.stored import store_in

ImageGrab = pytest.importorskip("PIL.ImageGrab")

OTHER_WINDOW = (sys.executable, "-c", "import tkinter; tkinter.Tk(className='other').mainloop()")


def box_of(display, *which):
    """A window's left, top, right and bottom. By default, that of the one with the focus."""
    which = which or ("-id", on_display(display, "xdotool", "getwindowfocus").strip())
    facts = on_display(display, "xwininfo", *which)
    x, y, width, height = map(int, re.findall(r"(?:Absolute.*|Width|Height): +(-?\d+)", facts))
    return x, y, x + width, y + height


def rgb(colour):
    return tuple(bytes.fromhex(colour[1:]))


def colours_in(shot):
    return {colour for _, colour in shot.getcolors(shot.width * shot.height)}


@pytest.mark.parametrize("clicked", ["board", "title bar"])
def test_a_dialog_keeps_the_keys_after_a_click_behind_it(tmp_path, clicked):
    with virtual_display(manager=STOCK_OPENBOX) as name, program(name, *tour.FLAGS) as real:
        place = real.at((7, 0)) if clicked == "board" else ("mousemove", real.x + 60, real.y - 42)
        real.click((3, 3))
        real.focused("Best Time")
        real.xdotool(*place, "sleep", 0.2, "click", 1)
        real.keys("Z", "o", "e", "Return")
        real.focused("Minesweeper")
        real.keys("ctrl+o")
        picker = real.focused("Open Board or Replay")
        real.xdotool("windowmove", "--sync", picker, 0, 0, *place, "sleep", 0.2, "click", 1)
        real.keys("Escape")
        real.exit()
    ((record,),) = store_in(tmp_path).best_times().values()
    assert record.name == "Zoe"


@pytest.mark.parametrize("theme", ["classic", "dark"])
def test_the_file_picker_follows_our_theme_and_not_the_x_resources(tmp_path, monkeypatch, theme):
    monkeypatch.setenv("HOME", str(tmp_path))
    for name in (b"LOUD.MBF", b"not \xff utf-8.mbf"):
        open(bytes(tmp_path) + b"/" + name, "w").close()
    with virtual_display() as name:
        on_display(name, "xrdb", "-nocpp", text="*foreground: #fcfcfc\n*background: #232629\n")
        with program(name) as real:
            real.keys("alt+o", "t", theme[0], "ctrl+o")
            real.focused("Open Board or Replay")
            left, top, right, bottom = box_of(name)
            names = left + 30, top + 45, right - 20, (top + bottom) // 2
            wanted = {rgb(THEMES[theme].paper), rgb(THEMES[theme].ink)}
            wait_for(lambda: wanted <= colours_in(ImageGrab.grab(names, xdisplay=name)), "a name")


@contextmanager
def two_monitors():
    with virtual_display("3200x1080") as name:
        on_display(name, "xrandr", "--setmonitor", "large", "1920/508x1080/286+0+0", "screen")
        on_display(name, "xrandr", "--setmonitor", "small", "1280/339x720/190+1920+0", "none")
        yield name


def test_the_window_its_menus_and_its_dialogs_stay_on_a_monitor(tmp_path):
    def is_on_the_small_one(*which):
        left, top, right, bottom = box_of(name, *which)
        return 1920 <= left < right <= 3200 and 0 <= top < bottom <= 720

    store_in(tmp_path).change(position=(2300, 760))
    with two_monitors() as name, program(name) as real:
        assert is_on_the_small_one()
        real.keys("alt+g")
        wait_for(lambda: is_on_the_small_one("-name", "#!menu#!menu"), "the menu")
        real.keys("Escape", "Escape")
        real.xdotool("windowmove", "--sync", real.window, 1930, 600)
        for key, title in (("F1", "How to Play"), ("ctrl+o", "Open Board or Replay")):
            real.keys(key)
            real.focused(title)
            wait_for(is_on_the_small_one, title)
            real.keys("Escape")


def test_a_tile_shows_the_whole_board_and_its_size_is_not_taken_for_a_zoom(tmp_path, monkeypatch):
    def becomes(width):
        def has_it():
            shot = ImageGrab.grab(box_of(name, "-name", "Minesweeper"), xdisplay=name)
            trough = sum(
                n for n, colour in shot.getcolors(10**6) if colour == rgb(THEMES["classic"].trough)
            )
            has_a_scroll_bar = trough > 300  # The edges of letters have a few such pixels.
            return abs(shot.width - width) < 10 and not has_a_scroll_bar

        time.sleep(1)  # long enough for the window to settle, and for a wrong zoom to be stored
        wait_for(has_it, f"the whole board in {width} pixels")

    with virtual_display("1280x800", manager=I3) as name:
        monkeypatch.setenv("DISPLAY", name)
        with running([sys.executable, "-B", ROOT / "minesweeper.py", "--seed", "7"]) as game:
            wait_for(lambda: "Minesweeper" in on_display(name, "xwininfo", "-root", "-tree"), "it")
            becomes(1280)
            with running(OTHER_WINDOW):
                becomes(640)
                on_display(name, "xdotool", "key", "super+Left")
                for key in ("h", "h", "h", "h", "Escape"):  # the first click, then a hint
                    on_display(name, "xdotool", "key", key)
                    becomes(640)
            on_display(name, "xdotool", "key", "super+space")
            becomes(240)
            game.terminate()
    assert store_in(tmp_path).settings.zoom == 100
