"""dist/minesweeper.exe and the wheel's launchers, under Wine."""

import json
import shutil
import struct
import subprocess
from pathlib import Path

import pytest

from minesweeper.formats import codes
from minesweeper.version import VERSION
from shipping import DIST, branding
from tests.support import tour, wine
from tests.support.boards import twin
from tests.support.display import on_display, running, virtual_display, wait_for
from tests.support.program import started
from tests.support.saves import flags_on_disk, leave_a_game, on_disk
from tests.support.shared import SAMPLE

EXE = DIST / "minesweeper.exe"
SIZE_BUDGET = 8_000_000
WINDOWED, CONSOLE = 2, 3


def output(variables, *command):
    pipes = {"stdin": subprocess.DEVNULL, "capture_output": True}
    result = subprocess.run(["wine", *command], env=variables, timeout=120, **pipes)
    assert result.returncode == 0, result.stderr
    return result.stdout.decode("cp1252")


def python(variables, *arguments):
    return output({**variables, **wine.PYTHON_VARIABLES}, wine.PYTHON, *arguments)


def subsystem(program):
    code = Path(program).read_bytes()
    (header,) = struct.unpack_from("<I", code, 0x3C)
    return struct.unpack_from("<H", code, header + 92)[0]


def test_it_is_within_its_size_budget():
    assert EXE.stat().st_size <= SIZE_BUDGET


def test_a_game_is_won_with_real_clicks(display, windows):
    with started(display, "wine", EXE, "--seed", "7", variables=windows) as real:
        tour.win_the_seeded_game(real)
        tour.save_and_watch_the_game(real, "C:\\won.evf")
        tour.open_every_dialog(real)
        unpacked = Path(windows["WINEPREFIX"], "drive_c", "users").rglob("_MEI*/NOTICES.txt")
        notices = next(unpacked).read_text(encoding="utf-8")
        real.exit()
    tour.check_notices(notices)


def test_a_russian_layout_works_the_menus_and_a_code_outlasts_the_game(windows):
    with virtual_display() as screen:
        on_display(screen, "setxkbmap", "us,ru")  # Wine takes its key codes from the first.
        with wine.windows(screen) as russian:
            russian["MINESWEEPER_HOME"] = windows["MINESWEEPER_HOME"]
            with started(screen, "wine", EXE, "--seed", "7", variables=russian) as real:
                real.click((4, 4))
                real.shows(twin())
                real.keys("alt+Cyrillic_pe", "Cyrillic_er", "Cyrillic_es")  # at G, H and C
                real.focused("Game Code")
                real.keys("Escape")
                real.focused("Minesweeper")
                real.keys("alt+Cyrillic_pe", "Cyrillic_che")  # at G and X
                assert real.process.wait(20) == 0
            code = python(russian, "-c", "import tkinter; print(tkinter.Tk().clipboard_get())")
    assert codes.read(code).mine_map == twin().mine_map()


def test_the_number_pad_a_theme_and_a_zoom(display, windows):
    with started(display, "wine", EXE, "--seed", "7", variables=windows) as real:
        real.keys("Num_Lock", *["89"] * 4, "84", "Num_Lock")  # the codes of its 3 and 5
        real.click((0, 0), button=2)  # which does nothing but hide the cursor
        real.shows(twin())
        tour.zoom_in_the_dark(real)
        real.exit()


def test_a_record_is_kept_beside_the_file_on_a_stick(display, windows, tmp_path):
    stick = tmp_path / "clé USB"
    stick.mkdir()
    (stick / "minesweeper.ini").touch()
    copy = shutil.copy(EXE, stick)
    del windows["MINESWEEPER_HOME"]
    with started(display, "wine", copy, *tour.FLAGS, variables=windows) as real:
        tour.set_a_record(real, "Ada")
        real.exit()
    assert [row["name"] for row in json.loads(output(windows, copy, "times", "--json"))] == ["Ada"]
    assert "Ada" in (stick / "minesweeper.ini").read_text(encoding="utf-8")


@pytest.mark.parametrize("start", ["detached", "attached"])
@pytest.mark.parametrize(
    ("command", "status", "words"),
    [
        ("times", 0, "2026-03-01 Zoë"),
        ("--version", 0, f"Minesweeper {VERSION}"),
        ("doctor", 0, "Minesweeper can be played here."),
        ("autoplay --first-click no-guess --games 130 --jobs 2", 0, "won 130 of 130"),
        ("--level hard", 2, "you gave 'hard'"),
    ],
)
def test_commands_print_in_the_terminal(windows, tmp_path, start, command, status, words):
    shutil.copy(SAMPLE, tmp_path / "minesweeper.ini")
    shell = wine.windows_path(Path(__file__).with_name("in_a_terminal.py"))
    report = python(windows, shell, start, wine.windows_path(EXE), *command.split())
    ended_with, shown = json.loads(report)
    assert ended_with == status
    assert words in shown


def test_the_shell_can_send_the_times_to_a_file(windows, tmp_path):
    shutil.copy(SAMPLE, tmp_path / "minesweeper.ini")
    shutil.copy(EXE, tmp_path)
    (tmp_path / "save.bat").write_text('cd /d "%~dp0"\nminesweeper times --json > times.json\n')
    output(windows, "cmd", "/c", wine.windows_path(tmp_path / "save.bat"))
    assert json.loads((tmp_path / "times.json").read_bytes())[0]["name"] == "Zoë"


def test_with_no_terminal_a_mistake_is_shown_in_a_box(windows):
    def xdotool(*words):
        return subprocess.run(["xdotool", *words], env=windows, capture_output=True).stdout

    shortcut = ["wine", "start", "/wait", wine.windows_path(EXE), "--level", "hard"]
    with running(shortcut, env=windows, **wine.QUIET) as process:
        wait_for(lambda: xdotool("getwindowfocus", "getwindowname") == b"Minesweeper\n", "the box")
        xdotool("key", "Return")
        assert process.wait(20) == 2


def test_the_question_that_windows_asks_at_a_log_off_saves_the_game(display, windows, tmp_path):
    # Not wineboot's log-off, which ignores the order that processes ask for.
    ask = (
        "import ctypes; user32 = ctypes.windll.user32; "
        "print(user32.SendMessageW(user32.FindWindowW(None, 'Minesweeper'), 0x11, 0, 0))"
    )
    leave_a_game(tmp_path)
    with started(display, "wine", EXE, variables=windows, offer=True) as real:
        real.keys("p", "End", "Next", "f")
        wait_for(lambda: flags_on_disk(tmp_path) == 3, "the save")
        assert on_disk(tmp_path).no_record
        assert python(windows, "-c", ask).strip() == "1"
        assert (flags_on_disk(tmp_path), on_disk(tmp_path).no_record) == (3, None)
        real.exit()


def test_text_takes_piped_moves(windows):
    pipes = {"input": "o 1 1\r\nZoë\r\ntimes\r\n".encode(), "capture_output": True}
    result = subprocess.run(["wine", EXE, "text", *tour.FLAGS], env=windows, timeout=120, **pipes)
    assert (result.returncode, result.stderr) == (0, b"")
    assert result.stdout.decode("cp1252").split()[-1] == "Zoë"


# Unlike Windows, Wine does not break off a read at Ctrl-C.
@pytest.mark.parametrize("leaving", ["q Return", "ctrl+c Return"])
def test_text_with_no_input_opens_a_console_of_its_own(windows, tmp_path, leaving):
    def xdotool(*words):
        return subprocess.run(["xdotool", *words], env=windows, capture_output=True).stdout

    shortcut = ["wine", "start", "/wait", wine.windows_path(EXE), "text", "--seed", "7"]
    with running(shortcut, env=windows, **wine.QUIET) as process:
        wait_for(
            lambda: xdotool("getwindowfocus", "getwindowname") == b"Minesweeper\n", "a console"
        )
        xdotool("sleep", "1", "key", "--delay", "60", "5", "space", "5", "Return")
        wait_for(lambda: on_disk(tmp_path), "the move")
        xdotool("key", "--delay", "60", *leaving.split())
        assert process.wait(20) == 0
    assert str(on_disk(tmp_path).replay()) == str(twin())
    assert not list(tmp_path.glob("*.game.lock"))  # The game was closed properly, and not killed.


def test_it_is_windowed_with_our_icon_version_and_manifest():
    code = EXE.read_bytes()
    assert subsystem(EXE) == WINDOWED
    assert [size for size in branding.WINDOWS_ICON_SIZES if branding.png(size) not in code] == []
    assert f"ProductVersion\0{VERSION}\0".encode("utf-16-le") in code
    assert b">true</dpiAware>" in code
    assert b'level="asInvoker"' in code


def test_the_wheel_gives_a_command_and_a_windowed_launcher(display, windows, tmp_path):
    python(windows, "-m", "venv", wine.windows_path(tmp_path / "environment"))
    scripts = tmp_path / "environment" / "Scripts"
    windows.update(wine.PYTHON_VARIABLES)
    wheel = wine.windows_path(next(DIST.glob("*.whl")))
    output(windows, scripts / "pip.exe", "install", "--no-index", wheel)
    command, launcher = scripts / "minesweeper.exe", scripts / "minesweeperw.exe"
    assert (subsystem(command), subsystem(launcher)) == (CONSOLE, WINDOWED)
    assert output(windows, command, "--version").strip() == f"Minesweeper {VERSION}"
    with started(display, "wine", launcher, "--seed", "7", variables=windows) as real:
        tour.win_the_seeded_game(real)
        real.exit()
