"""The real program, ended in every way, and on a real terminal."""

import signal
import subprocess
import sys
from contextlib import ExitStack

import pytest

from minesweeper.play.records import NoRecord
from tests.support.boards import mines, twin
from tests.support.commands import LAUNCHER, python, tampered
from tests.support.display import running, virtual_display, wait_for
from tests.support.program import program, started
from tests.support.saves import flags_on_disk, leave_a_game, on_disk, saved_files
from tests.support.stored import store_in
from tests.support.terminal import terminal
from tests.support.tour import resume_the_sample_game


@pytest.mark.parametrize("ending", ["exit", "SIGTERM", "SIGHUP", "SIGINT", "SIGKILL"])
def test_the_next_start_offers_the_game(display, tmp_path, ending):
    leave_a_game(tmp_path)
    with program(display, offer=True) as real:
        position = resume_the_sample_game(real)
        if ending == "exit":
            real.exit()
        else:
            wait_for(lambda: ending != "SIGKILL" or flags_on_disk(tmp_path) == 3, "the save")
            real.process.send_signal(getattr(signal, ending))
            assert real.process.wait(20) == -getattr(signal, ending)
    assert on_disk(tmp_path).no_record is (NoRecord.RECOVERED if ending == "SIGKILL" else None)
    with program(display, "--level", "beginner", offer=True) as real:
        real.keys("p")
        real.shows(position)


def test_a_log_off_that_takes_the_display_first_keeps_the_game_whole(tmp_path):
    leave_a_game(tmp_path)
    with ExitStack() as screen:
        display = screen.enter_context(virtual_display())
        with program(display, offer=True) as real:
            resume_the_sample_game(real)
            screen.close()
            assert real.process.wait(20) == 1
    assert (flags_on_disk(tmp_path), on_disk(tmp_path).no_record) == (3, None)


@pytest.mark.parametrize("flags", [("--seed", "7"), ("--first-click", "safe")])
def test_a_board_asked_for_by_flags_comes_up_and_the_saved_game_stays(display, tmp_path, flags):
    path = leave_a_game(tmp_path)
    with program(display, *flags) as real:
        real.exit()
    assert saved_files(tmp_path) == [path]


def test_a_loss_leaves_nothing_for_a_kill_to_bring_back(display, tmp_path):
    with program(display, "--seed", "7") as real:
        real.click((4, 4))
        wait_for(lambda: on_disk(tmp_path), "the save")
        real.click(min(mines(twin())))
        wait_for(lambda: not saved_files(tmp_path), "the save to go")


def test_an_error_in_the_real_window_is_one_dialog_and_no_traceback(display, tmp_path):
    setup = "import minesweeper.play.controls as c; c.Controls.toggle_flag_mode = None"
    with started(display, sys.executable, *tampered(setup), "--seed", "7") as real:
        real.click((4, 4))
        real.keys("m")
        real.focused("Unexpected Error")
        real.keys("Right", "Return")
        assert real.process.wait(20) == 0
    assert str(on_disk(tmp_path).replay()) == str(twin())
    assert (tmp_path / "minesweeper-errors.log").read_text().count("TypeError") == 1


def test_an_error_at_the_start_with_nobody_reading_is_shown_in_a_box(display, tmp_path):
    def xdotool(*words):
        return subprocess.run(["xdotool", *words], capture_output=True).stdout

    command = [sys.executable, *tampered("import minesweeper.ui.app as w; w.WindowSizer = None")]
    with running(command, stderr=subprocess.DEVNULL) as process:
        wait_for(lambda: xdotool("getwindowfocus", "getwindowname") == b"Minesweeper\n", "the box")
        xdotool("sleep", "0.3", "key", "Return")
        assert process.wait(20) == 1
    assert "TypeError" in (tmp_path / "minesweeper-errors.log").read_text()


def test_a_signal_in_the_middle_of_a_write_does_not_cost_the_record(tmp_path):
    setup = "import os, signal; os.fsync = lambda _: signal.raise_signal(signal.SIGTERM)"
    flags = ("text", "--size", "8x8", "--mines", "63")
    assert python(*tampered(setup), *flags, typed="1 1\nAda\n").returncode == 0
    assert [r.name for (r,) in store_in(tmp_path).best_times().values()] == ["Anonymous"]


def test_ctrl_c_again_ends_work_that_is_stuck():
    stuck = (
        "import time, minesweeper.terminal.commands as t; "
        "t.help_lines = lambda _: print('stuck', flush=True) or time.sleep(60)"
    )
    with terminal(*tampered(stuck), "text") as screen:
        screen.type("help\n")
        screen.until("stuck")
        wait_for(
            lambda: screen.process.send_signal(signal.SIGINT) or screen.process.poll(), "the end"
        )
        assert screen.process.returncode == -signal.SIGINT


X_ERROR = """
import ctypes, sys
from minesweeper.ui.platform import start, x11
x11.FIRST_TK_SAFE_FROM_EMOJI = (int(sys.argv[1]),)
root, xlib = start.open_root(), ctypes.CDLL("libX11.so.6")
start.platform_of(root).prepare(root)
xlib.XOpenDisplay.restype = ctypes.c_void_p
display = ctypes.c_void_p(xlib.XOpenDisplay(None))
if sys.argv[2] == "BadLength":
    xlib._XGetRequest(display, 43, ctypes.c_size_t(8))  # GetInputFocus, which has 4 bytes
else:
    xlib.XMapWindow(display, ctypes.c_ulong(1))
xlib.XSync(display, 0)
"""


@pytest.mark.usefixtures("display")
@pytest.mark.parametrize(
    ("safe_from", "error", "fatal"),
    [(99, "BadLength", False), (0, "BadLength", True), (99, "BadWindow", True)],
)
def test_an_old_tk_outlives_the_error_of_a_colour_emoji_and_no_other(safe_from, error, fatal):
    result = python("-c", X_ERROR, safe_from, error)
    assert (result.returncode, error in result.stderr) == (fatal, fatal)


@pytest.mark.parametrize(
    ("variables", "coloured"), [({}, True), ({"NO_COLOR": "1"}, False), ({"TERM": "dumb"}, False)]
)
def test_colour_on_a_terminal(variables, coloured):
    with terminal(LAUNCHER, "text", "--seed", "7", **variables) as screen:
        screen.type("o 5 5\npause\nq\n")
        screen.until("is saved")
        assert ("\x1b" in screen.text) == coloured
        assert "\r\n" * 30 + "The game is paused" in screen.text


@pytest.mark.parametrize("ending", ["\x03", "\x04", "hang up", "SIGTERM"])
def test_ctrl_c_ctrl_d_and_a_closed_terminal_keep_the_game(tmp_path, ending):
    leave_a_game(tmp_path)
    with terminal(LAUNCHER, "text") as screen:
        screen.type("resume\nf 9 9\n")
        screen.until("Mines left: 7")
        if ending == "hang up":
            screen.ours.close()
            screen.process.wait(20)
        else:
            screen.process.terminate() if ending == "SIGTERM" else screen.type(ending)
            screen.until("Your game is saved")
            assert (screen.process.wait(20), "Traceback" in screen.text) == (0, False)
    assert (flags_on_disk(tmp_path), on_disk(tmp_path).no_record) == (3, None)
    assert not list(tmp_path.glob("*.log"))


def test_an_arrow_key_is_no_part_of_a_name(tmp_path):
    with terminal(LAUNCHER, "text", "--size", "8x8", "--mines", "63") as screen:
        screen.type("1 1\nAd\x1b[Da\x1bOA\nq\n")
        assert screen.process.wait(20) == 0
    assert store_in(tmp_path).settings.name == "Ada"


def test_ctrl_c_at_the_name_keeps_the_record(tmp_path):
    with terminal(LAUNCHER, "text", "--size", "8x8", "--mines", "63") as screen:
        screen.type("1 1\n")
        screen.until("Name: ")
        screen.type("\x03")
        assert screen.process.wait(20) == 0
    assert len(store_in(tmp_path).best_times()) == 1


@pytest.mark.parametrize(("answer", "status"), [("\n", 0), ("y\n", 0), ("No\n", 1), ("\x03", 1)])
@pytest.mark.parametrize(
    ("setup", "why"),
    [("pass", "cannot open a window"), ("sys.modules['tkinter'] = None", "needs tkinter")],
)
def test_with_no_window_a_terminal_is_told_why_and_offered_the_game(setup, why, answer, status):
    with terminal(*tampered(setup), "--level", "expert") as screen:
        screen.until("(Y/n)")
        screen.type(answer)
        if status == 0:
            screen.until("Mines left: 99")
            screen.type("q\n")
        assert (screen.process.wait(20), why in screen.text) == (status, True)
