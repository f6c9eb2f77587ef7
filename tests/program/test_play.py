"""Whole games in the real program, with real pointer and key events."""

import json
import os
import shutil
import signal
import subprocess
import sys

import pytest

from minesweeper.engine.board import COVERED
from minesweeper.engine.levels import LEVELS
from tests.support.boards import mines, play_out, safe_cells, twin
from tests.support.display import virtual_display, wait_for
from tests.support.program import program
from tests.support.shared import ROOT
from tests.support.stored import store_in


def chordable(game):
    """A 1 with a safe neighbour still covered, and its mine."""
    for cell in safe_cells(game):
        covered = {other for other in game.neighbours(cell) if game.tile(other) == COVERED}
        if game.tile(cell) == 1 and len(covered) > 1:
            return cell, min(covered & mines(game))
    raise AssertionError("no such number")


@pytest.mark.parametrize("level", LEVELS)
def test_each_level_is_won_with_the_pointer(display, level):
    game = twin(level)
    with program(display, "--level", level, "--seed", "7") as real:
        real.click((4, 4), *play_out(game))
        assert game.status == "won"
        real.shows(game)


@pytest.mark.parametrize("level", LEVELS)
def test_each_level_is_lost_with_the_pointer(display, level):
    game = twin(level)
    right, *_, fatal = sorted(mines(game))
    wrong = next(cell for cell in safe_cells(game) if game.tile(cell) == COVERED)
    with program(display, "--level", level, "--seed", "7") as real:
        real.click((4, 4))
        real.click(right, wrong, button=3)
        real.click(fatal)
        game.flag(*right)
        game.flag(*wrong)
        game.reveal(*fatal)
        assert set(str(game)) >= set("!*XF")
        real.shows(game)


def test_a_game_is_won_by_keyboard(display):
    game = twin(first=(0, 0))
    keys = ["Tab", "Return"]
    for row, col in play_out(game):
        keys += ["Home", "Prior", *["Down"] * row, *["Right"] * col, "space"]
    with program(display, "--seed", "7") as real:
        real.xdotool("key", "--delay", 2, *keys)
        real.click((0, 0))  # hides the cursor
        assert game.status == "won"
        real.shows(game)


@pytest.mark.parametrize(
    "gesture",
    [
        "click 1",
        "click 2",
        "keydown shift click 1 keyup shift",
        "mousedown 1 mousedown 3 mouseup 3 mouseup 1",
        "mousedown 3 mousedown 1 mouseup 3 mouseup 1",
    ],
)
def test_each_way_to_chord(display, gesture):
    game = twin()
    number, mine = chordable(game)
    with program(display, "--seed", "7") as real:
        real.click((4, 4))
        real.click(mine, button=3)
        real.xdotool(*real.at(number), *gesture.split())
        game.flag(*mine)
        assert game.chord(*number)
        real.shows(game)


def test_touch_is_remembered_and_a_long_press_flags(display):
    for flags in (["--touch"], []):
        with program(display, *flags) as real:
            real.xdotool(*real.at((0, 0)), "mousedown", 1)
            real.shows("F........" + " ........." * 8)
            real.xdotool("mouseup", 1)


def test_a_best_time_and_a_setting_survive_a_kill(display, tmp_path):
    with program(display, "--size", "8x8", "--mines", "63") as real:
        real.xdotool("key", "F4")
        real.click((3, 3))
        real.focused("Best Time")
        real.xdotool("type", "Ada 100%")
        real.xdotool("key", "Return")
        real.focused("Minesweeper")
        real.choose("g", "t", "Fastest Mine Sweepers")
    with program(display, "--size", "8x8", "--mines", "63") as real:
        real.click((3, 3))
        wait_for(lambda: real.board()[0][0] == "F", "the win")
        real.choose("g", "t", "Fastest Mine Sweepers")
    command = [sys.executable, ROOT / "minesweeper.py", "times", "--json"]
    assert [row["name"] for row in json.loads(subprocess.check_output(command))] == ["Ada 100%"] * 2
    assert store_in(tmp_path).settings.sound


def test_exit_and_ctrl_c_end_quietly_and_the_programs_folder_is_untouched(display, tmp_path):
    folder = tmp_path / "program files"
    shutil.copytree(ROOT / "minesweeper", folder / "minesweeper")
    launcher = shutil.copy(ROOT / "minesweeper.py", folder)
    before = sorted(folder.rglob("*"))
    with program(display, launcher=launcher) as real:
        real.keys("F4")
        real.exit()
    with program(display, launcher=launcher) as real:
        real.process.send_signal(signal.SIGINT)
        assert real.process.wait(20) == -signal.SIGINT
    assert sorted(folder.rglob("*")) == before


def test_expert_turns_upright_on_a_narrow_screen_and_the_arrows_turn_with_it():
    game = twin("expert", first=(2, 20))
    flags = ("--level", "expert", "--seed", "7")
    with virtual_display("600x1000") as display, program(display, *flags) as real:
        assert (real.columns, real.rows) == (16, 30)
        real.xdotool("key", *["Down"] * 20, "Right", "Right", "Return")
        real.click((20, 2))
        real.shows(" ".join(map("".join, zip(*str(game).split()))))


@pytest.mark.parametrize(("dpi", "resources", "scale"), [(120, "", 1.25), (96, "Xft.dpi: 192", 2)])
def test_the_scale_follows_the_screens_dpi(dpi, resources, scale):
    with virtual_display(dpi=dpi) as display:
        setting = ["-f", "RESOURCE_MANAGER", "8s", "-set", "RESOURCE_MANAGER", resources]
        subprocess.run(["xprop", "-display", display, "-root", *setting], check=True)
        with program(display, "--seed", "7", scale=scale) as real:
            assert real.width == 240 * scale
            real.click((4, 4))
            real.shows(twin())


def test_a_dragged_window_is_remembered_without_closing(display, tmp_path):
    with program(display) as real:
        real.xdotool("windowmove", real.window, 111, 222)
        wait_for(lambda: store_in(tmp_path).settings.position == (111, 222), "the position")


@pytest.mark.parametrize("command", [[], ["doctor"]])
def test_with_no_display_there_is_one_message(command):
    environment = {name: value for name, value in os.environ.items() if name != "DISPLAY"}
    command = [sys.executable, ROOT / "minesweeper.py", *command]
    result = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert (result.returncode, result.stderr.count("\n")) == (1, 1)
    assert "ssh -X" in result.stderr


def test_a_folder_that_asks_starts_with_the_question(display, tmp_path):
    (tmp_path / "minesweeper-players.ini").write_text(
        "[class]\nask_who_is_playing = on\n[player 0000000a]\nname = Zoe\n"
    )
    with program(display, "--size", "8x8", "--mines", "63", title="Players") as real:
        real.keys("Return", "z", "Return")  # Enter alone picks nobody.
        real.focused("Zoe - Minesweeper")
        real.click((3, 3))
        wait_for(lambda: store_in(tmp_path).best_times(), "the record")
    assert [each.name for (each,) in store_in(tmp_path).best_times().values()] == ["Zoe"]


def test_escape_at_that_question_exits_and_keeps_nothing(display, tmp_path):
    (tmp_path / "minesweeper-players.ini").write_text("[class]\nask_who_is_playing = on\n")
    with program(display, "--touch", title="Players") as real:
        real.keys("Escape")
        assert real.process.wait(20) == 0
    assert [path.name for path in tmp_path.iterdir()] == ["minesweeper-players.ini"]
