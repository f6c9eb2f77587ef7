"""Saved games, warnings and unexpected errors in the window."""

import gc
import tkinter as tk

import pytest

from minesweeper.engine.levels import BEGINNER, EXPERT, Level
from minesweeper.play.records import NoRecord
from minesweeper.ui.main_loop import ErrorDialog, ErrorHandler
from minesweeper.ui.status.notice import WARNING_MS
from tests.support.driver import buttons
from tests.support.saves import (
    SAMPLE_POSITION,
    leave_a_game,
    on_disk,
    saved_files,
    wait_until_saved,
)
from tests.support.stored import ODD_NAMES, store_in


def offered(player, fits=True):
    player.app.run_action(lambda: player.app.game_actions.offer_saved_game(lambda _: fits))
    return player


def test_a_saved_game_is_shown_paused_and_a_click_goes_on(open_window, tmp_path):
    leave_a_game(tmp_path)
    player = offered(open_window(EXPERT))
    player.time.ms += 60_000
    assert (player.drawn().split(), player.app.session.controller.seconds) == (["." * 9] * 9, 13)
    assert "your saved game" in player.app.notice.text
    player.click((8, 8))
    assert player.drawn().split() == SAMPLE_POSITION


def test_clicks_made_while_a_large_game_loads_do_not_reach_it(open_window, tmp_path, monkeypatch):
    monkeypatch.setattr("minesweeper.play.controller.LARGE_BOARD", 81)
    leave_a_game(tmp_path)
    player = offered(open_window(BEGINNER))
    player.click((8, 8))
    assert player.app.session.controller.is_hidden
    player.settle()
    player.click((8, 8))
    assert player.drawn().split() == SAMPLE_POSITION


def test_a_new_game_drops_the_offer(open_window, tmp_path):
    leave_a_game(tmp_path)
    player = offered(open_window(BEGINNER))
    player.keys("F2")
    player.app.close()
    assert saved_files(tmp_path) == []


@pytest.mark.parametrize("way", ["key", "click"])
def test_a_game_that_does_not_fit_the_flags_waits_until_it_is_asked_for(open_window, tmp_path, way):
    leave_a_game(tmp_path)
    player = offered(open_window(EXPERT), fits=False)
    assert (player.game.level, "F3 shows it" in player.app.notice.text) == (EXPERT, True)
    if way == "key":
        player.keys("F3")
    else:
        player.settle()
        buttons(player.app.status_bar)["Show it"].invoke()
    player.keys("p")
    assert player.drawn().split() == SAMPLE_POSITION
    player.keys("F3")
    assert "No other saved game" in player.app.notice.text


def test_the_offer_hides_no_warning_and_every_warning_gets_its_turn(open_window, tmp_path):
    keys = ["level", "first_click", "marks", "touch_mode", "sound"]
    (tmp_path / "minesweeper.ini").write_text("[settings]\n" + "".join(f"{k}=?\n" for k in keys))
    leave_a_game(tmp_path)
    player = offered(open_window(BEGINNER))
    said = player.app.notice.text
    player.time.ms += WARNING_MS
    player.click((8, 8))
    player.click((8, 8), button=3)
    said += player.app.notice.text
    assert [said.count(f", {key} should") for key in keys] == [1] * 5


@pytest.mark.parametrize("name", ODD_NAMES, ids=range(len(ODD_NAMES)))
def test_a_name_is_only_text_to_tk(open_window, tmp_path, name):
    player = open_window(Level(8, 8, 63))
    player.click((0, 0))
    player.dialog.entry.delete(0, "end")
    player.dialog.entry.insert(0, name)
    player.keys("Return")
    assert name in player.status()
    player.choose("Game", "Best Times*")
    assert player.dialog.table[0][2]["text"] == name
    assert store_in(tmp_path).settings.name == name


def test_no_dialog_leaves_a_tk_finaliser_for_the_saving_thread_to_run(open_window):
    def with_finalisers():
        return sum(isinstance(each, (tk.Variable, tk.Image)) for each in gc.get_objects())

    player = open_window(Level(8, 8, 63))
    before = with_finalisers()
    gc.disable()
    try:
        player.click((0, 0))
        player.keys("Return Escape F1 Escape")
        for item in (("Game", "Custom..."), ("Options", "Preferences...")):
            player.choose(*item)
            player.keys("Escape")
        assert with_finalisers() == before
    finally:
        gc.enable()


@pytest.fixture
def guarded(player):
    app = player.app
    errors = ErrorHandler(app.dialogs, app.session.report_error, app.close)
    app.root.report_callback_exception = errors.handle
    return player


def broken(*_):
    raise RuntimeError("a fault of ours")


def test_an_unexpected_error_saves_logs_and_is_told_once(guarded, tmp_path, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(guarded.app.board, "refresh_cells", broken)
        guarded.click((2, 2), button=3)
        (dialog,) = guarded.app.dialogs.open
        assert "Your game is saved" in dialog.message["text"]
        saved = on_disk(tmp_path)
        assert (saved.replay().mines_left, saved.no_record) == (1, None)
        guarded.keys("Return")
        guarded.send("<Motion>", (1, 1))
        assert guarded.app.dialogs.open == []
    assert (tmp_path / "minesweeper-errors.log").read_text().count("RuntimeError: a fault") == 1
    guarded.keys("p")
    wait_until_saved(guarded.app.session._autosave)
    assert guarded.drawn() == str(guarded.game)
    assert on_disk(tmp_path).no_record is NoRecord.RECOVERED


def test_another_error_is_told_too(guarded, tmp_path, monkeypatch):
    for key, action in (("f", "play_by_key"), ("p", "toggle_pause")):
        monkeypatch.setattr(guarded.app.controls, action, broken)
        guarded.keys(key)
        assert isinstance(guarded.dialog, ErrorDialog)
        guarded.keys("Escape")
    assert (tmp_path / "minesweeper-errors.log").read_text().count("Traceback") == 2


def test_exit_in_the_message_leaves_the_game_for_the_next_start(guarded, tmp_path, monkeypatch):
    monkeypatch.setattr(guarded.app.controls, "play_by_key", broken)
    guarded.keys("f")
    buttons(guarded.dialog)["Exit"].invoke()
    assert (guarded.app.is_open, on_disk(tmp_path).no_record) == (False, None)


@pytest.mark.parametrize("part", ["repaint", "show_cursor"])
def test_an_error_while_drawing_a_win_does_not_cost_the_record(
    guarded, tmp_path, monkeypatch, part
):
    guarded.click((3, 2))
    guarded.send("<ButtonPress-1>", (3, 3))
    with monkeypatch.context() as patch:
        patch.setattr(guarded.app.board.cells, part, broken)
        guarded.send("<ButtonRelease-1>", (3, 3))
    assert len(store_in(tmp_path).best_times()) == 1
    assert "saved" not in guarded.dialog.message["text"]


def test_a_sleep_pauses_a_game_whose_clock_is_running_and_no_other(player, monkeypatch):
    monkeypatch.setattr("minesweeper.session.slept_ms", lambda: 60_000)
    player.until(lambda: player.app.session.controller.is_hidden, "the pause")
    monkeypatch.setattr("minesweeper.session.slept_ms", lambda: 120_000)
    player.keys("p")
    assert player.app.session.controller.clock.is_running


@pytest.mark.parametrize("way_out", ["time", "click"])
def test_a_warning_outlasts_the_moves_that_follow_it(player, way_out):
    notice = player.app.notice
    player.app.session._store.folder.warn("The disk is full.")
    player.click((3, 2))
    player.keys("v")
    assert notice.lines == ["The disk is full.", "Only a finished game can be reviewed."]
    if way_out == "time":
        player.time.ms += WARNING_MS
        player.click((2, 2), button=3)
    else:
        player.app.status_bar.widget.event_generate("<ButtonRelease-1>")
    assert notice.lines == []
