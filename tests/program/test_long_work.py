"""Progress, and stopping, in the real program."""

import os
import signal
import sys

import pytest

from minesweeper import Game
from minesweeper.solver import analyse, no_guess_layout
from tests.support import tour
from tests.support.commands import LAUNCHER, tampered
from tests.support.display import wait_for
from tests.support.program import program, started
from tests.support.terminal import descendants_of, is_alive, terminal, workers_of

SLOW = ("--size", "500x500", "--mines", "100000", "--first-click", "no-guess")
CTRL_C = "\x03"
ENDLESS = ("--games", "1000000000")
START_METHODS = ("fork", "spawn", "forkserver")
each_start_method = pytest.mark.parametrize("method", START_METHODS)


def autoplay(method, jobs, *flags):
    setup = f"import multiprocessing; multiprocessing.set_start_method({method!r})"
    return terminal(*tampered(setup), "autoplay", *ENDLESS, "--jobs", str(jobs), *flags)


def wait_for_workers(screen, count):
    """Return every process that the program has started, once that many are workers."""
    wait_for(lambda: len(workers_of(screen.process)) == count, "the workers")
    return descendants_of(screen.process)


def rest_of_output(screen, processes):
    """Wait for these processes to end, and return all that was printed, without the bar."""
    wait_for(lambda: not any(map(is_alive, processes)), "their end")
    screen.until("")
    return screen.text.rpartition("  \r")[2].replace("^C", "").splitlines()


def test_a_no_guess_game_is_won_by_logic_with_real_clicks(display):
    game = Game.from_layout(no_guess_layout(9, 9, 10, (8, 0), 3))
    with program(display, "--first-click", "no-guess", "--seed", "3") as real:
        cell = (8, 0)
        while cell:
            real.click(cell)
            game.reveal(*cell)
            cell = min(analyse(str(game), 10).safe, default=None)
        assert game.status == "won"
        real.shows(game)


def test_fewer_mines_are_offered(display):
    with program(display, *tour.TOO_DENSE) as real:
        tour.take_fewer_mines(real)


def test_ctrl_c_cancels_a_slow_deal_and_play_goes_on():
    with terminal(LAUNCHER, "text", *SLOW) as screen:
        screen.type("o 5 5\n")
        screen.until("-] ")
        screen.type(CTRL_C)
        screen.until("The deal was cancelled. No cell was opened.")
        screen.type("new beginner\no 5 5\nq\n")
        screen.until("Your game is saved")
        assert screen.process.wait(20) == 0


def test_generate_shows_progress_and_ends_at_ctrl_c():
    with terminal(LAUNCHER, "generate", *SLOW) as screen:
        screen.until("Ctrl-C cancels.")
        screen.type(CTRL_C)
        assert screen.process.wait(20) == -signal.SIGINT


@pytest.mark.parametrize(("method", "jobs"), [("fork", 1), *((each, 3) for each in START_METHODS)])
def test_autoplay_shows_a_bar_and_ctrl_c_gives_the_record_so_far(method, jobs):
    with autoplay(method, jobs) as screen:
        screen.until(" won of ")
        workers, processes = workers_of(screen.process), descendants_of(screen.process)
        screen.type(CTRL_C)
        assert screen.process.wait(20) == -signal.SIGINT
        assert len(workers) == (jobs if jobs > 1 else 0)
        assert not any(map(is_alive, workers))
        (line,) = rest_of_output(screen, processes)
    assert line.startswith("Stopped. Beginner: won")


@each_start_method
@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_autoplay_stops_cleanly_before_any_game_has_ended(method, ending):
    with autoplay(method, 2, *SLOW) as screen:
        processes = wait_for_workers(screen, 2)
        os.killpg(screen.process.pid, ending)
        assert screen.process.wait(20) == -ending
        assert rest_of_output(screen, processes) == ["Stopped."]


@each_start_method
def test_the_workers_of_a_killed_autoplay_end_by_themselves(method):
    with autoplay(method, 2, *SLOW) as screen:
        processes = wait_for_workers(screen, 2)
        screen.process.kill()
        wait_for(lambda: not any(map(is_alive, processes)), "their end")


@each_start_method
def test_autoplay_says_so_when_a_worker_is_killed(method):
    with autoplay(method, 2) as screen:
        screen.until(" won of ")
        processes = wait_for_workers(screen, 2)
        os.kill(workers_of(screen.process)[0], signal.SIGKILL)
        assert screen.process.wait(20) == 1
        (line,) = rest_of_output(screen, processes)
    assert "ended early" in line


def test_a_wide_board_of_odds_is_printed_in_parts_that_fit(tmp_path):
    (tmp_path / "position").write_text("." * 30)
    with terminal(LAUNCHER, "solve", str(tmp_path / "position"), "--mines", "3") as screen:
        screen.until("best guess")
    rows = [line for line in screen.text.splitlines() if line.startswith("1 |")]
    assert ([row.count("10%") for row in rows], max(map(len, rows))) == ([19, 11], 79)


def test_the_window_comes_before_a_safe_board_is_dealt(display, tmp_path):
    (tmp_path / "minesweeper.ini").write_text("level = 9x9/70\nfirst_click = safe\n")
    no_deal = "from minesweeper.engine import dealing; del dealing.deal"
    with started(display, sys.executable, "-B", *tampered(no_deal)) as real:
        real.keys("F2")
        real.click((0, 0), button=3)
        wait_for(lambda: real.board()[0][:2] == "F.", "the flag")
