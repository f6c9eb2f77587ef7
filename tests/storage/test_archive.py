import os
import threading
from itertools import count

import pytest

from minesweeper import Game
from minesweeper.engine.game import Move, Verb
from minesweeper.play.events import GameDropped, GameOver
from minesweeper.play.playback import score_of
from minesweeper.play.statistics import first_results
from minesweeper.storage import replays, user_files
from minesweeper.storage.archive import Archive
from minesweeper.storage.autosave import Autosave
from minesweeper.storage.disk_queue import DiskQueue
from minesweeper.system.background import ARCHIVE_THREAD
from tests.support.boards import LAYOUT, Table
from tests.support.saves import saved_files, wait_until_saved
from tests.support.stored import store_in


class Player(Table):
    def __init__(self, folder):
        super().__init__()
        self.store = store_in(folder)
        self.autosave = Autosave(self.controller, self.store.folder)
        self.queue = DiskQueue(self.store.folder, ARCHIVE_THREAD.start)
        self.archive = Archive(self.controller, self.store.folder, self.autosave, self.queue)
        self.controller.events.on(GameDropped, lambda _: self.archive.add(self.store.settings.name))
        self.controller.events.on(GameOver, lambda _: self.game_ended())

    def game_ended(self):
        self.store.add_win(self.controller, self.store.settings.name)
        self.archive.add(self.store.settings.name)

    def open(self, *cells):
        for cell in cells:
            self.controller.play(Move(Verb.REVEAL, cell))

    def begin(self, time_ms):
        self.controller.new_game()
        self.controller.game = Game.from_layout(LAYOUT)
        self.open((0, 0))
        self.time.ms += time_ms

    def win(self, time_ms):
        self.begin(time_ms)
        self.open((3, 2), (3, 3))

    def lose(self, time_ms=1):
        self.begin(time_ms)
        self.open((2, 2))

    def history(self):
        games = first_results(self.archive.history_reader())
        return [(each.standing, *each.score[:2], each.name) for each in games]

    def kept(self):
        self.queue.wait()
        return [
            (each.result, each.time_ms) for each in replays.list_replays(self.store.folder.path)
        ]


@pytest.fixture
def player(tmp_path, monkeypatch):
    player, seconds = Player(tmp_path), count(2 * 10**9)
    monkeypatch.setattr("minesweeper.storage.archive.time.time", lambda: next(seconds))
    yield player
    player.autosave.close()
    player.queue.wait()


def test_each_ending_is_kept_and_a_game_that_never_began_is_not(player):
    player.win(1500)
    player.archive.rename_last("Zoë")
    player.lose(700)
    player.begin(17_000)
    player.controller.new_game()
    player.controller.new_game()
    assert player.history() == [
        ("fair", "won", 1500, "Zoë"),
        ("fair", "lost", 700, "Anonymous"),
        ("fair", "unfinished", 17_000, "Anonymous"),
    ]
    assert player.kept() == [("unfinished", 17_000), ("lost", 700), ("won", 1500)]
    recording = user_files.load(replays.list_replays(player.store.folder.path)[-1].path)
    assert (recording.player, score_of(recording)[:2]) == ("Zoë", ("won", 1500))


def test_an_undone_loss_stands_and_the_rest_is_one_helped_game(player):
    player.lose()
    for cells in ([(2, 2)], [(3, 2), (3, 3)]):
        player.controller.undo()
        player.open(*cells)
    assert [game[:2] for game in player.history()] == [("fair", "lost"), ("helped", "lost")]


def test_recent_games_make_room_and_best_times_stay(player, monkeypatch):
    monkeypatch.setattr(replays, "MOST_RECENT", 3)
    for time_ms in (60, 10, 20, 30, 40, 50):
        player.win(time_ms)
    for time_ms in range(1, 6):
        player.lose(time_ms)
    assert [time_ms for _, time_ms in player.kept()] == [5, 4, 3, 50, 40, 30, 20, 10]
    assert len(player.history()) == 11


def test_restarts_push_out_only_other_restarts(player, monkeypatch):
    monkeypatch.setattr(replays, "MOST_RECENT", 2)
    player.begin(90_000)
    player.controller.peek((2, 2))  # So it is no best time.
    player.open((3, 2), (3, 3))
    player.lose(60_000)
    for time_ms in range(1, 6):
        player.begin(time_ms)
    player.controller.new_game()
    assert player.kept() == [
        ("unfinished", 5),
        ("unfinished", 4),
        ("lost", 60_000),
        ("won", 90_000),
    ]


def test_a_clock_set_back_does_not_make_new_games_old(player, monkeypatch):
    monkeypatch.setattr(replays, "MOST_RECENT", 2)
    for time_ms in (1, 2):
        player.lose(time_ms)
    monkeypatch.setattr("minesweeper.storage.archive.time.time", lambda: 2 * 10**9 - 9 * 3600)
    for time_ms in (3, 4):
        player.lose(time_ms)
    assert player.kept() == [("lost", 4), ("lost", 3)]


@pytest.mark.parametrize("slip", [("0.010,", "0.010"), ("0.010", "O.010"), ("5x4", "5y4")])
def test_a_slip_in_the_ini_file_costs_no_best_times_replay(player, tmp_path, monkeypatch, slip):
    monkeypatch.setattr(replays, "MOST_RECENT", 1)
    player.win(10)
    ini = tmp_path / "minesweeper.ini"
    text = ini.read_text()
    ini.write_text(text.replace(*slip))
    assert ini.read_text() != text
    player.win(20)
    player.win(30)
    assert ("won", 10) in player.kept()


def test_the_save_stays_until_the_game_is_archived(player, tmp_path):
    gate = threading.Event()
    ARCHIVE_THREAD.submit(gate.wait)
    player.begin(5)
    wait_until_saved(player.autosave)
    player.open((2, 2))
    wait_until_saved(player.autosave)
    assert len(saved_files(tmp_path)) == 1
    gate.set()
    assert (player.kept(), saved_files(tmp_path)) == ([("lost", 5)], [])


def test_the_bytes_are_bounded_and_best_times_come_first(player, tmp_path, monkeypatch):
    monkeypatch.setattr(replays, "MOST_BYTES", 350)
    player.win(10)
    for time_ms in range(1, 6):
        player.lose(time_ms)
    assert player.kept() == [("lost", 5), ("lost", 4), ("won", 10)]
    assert sum(path.stat().st_size for path in (tmp_path / "replays").iterdir()) <= 350


def test_no_win_goes_while_the_ini_cannot_be_read_nor_any_file_that_is_not_ours(
    player, tmp_path, monkeypatch
):
    monkeypatch.setattr(replays, "MOST_RECENT", 1)
    player.win(10)
    player.queue.wait()
    (tmp_path / "minesweeper.ini").write_bytes(bytes(range(9)))
    (tmp_path / "replays" / "mine.replay").write_bytes(b"")
    player.lose(1)
    player.lose(2)
    assert player.kept() == [("lost", 2), ("won", 10)]
    assert (tmp_path / "replays" / "mine.replay").exists()


def test_what_a_kill_left_goes_and_a_write_under_way_stays(player, tmp_path):
    (tmp_path / "replays").mkdir()
    old, new = (tmp_path / "replays" / f"{name}.replay.0123abcd.tmp" for name in "ab")
    for path in (old, new):
        path.touch()
    os.utime(old, (1e9, 1e9))
    player.lose()
    player.queue.wait()
    assert (old.exists(), new.exists()) == (False, True)


def test_equal_best_times_each_have_their_own_replay(player, tmp_path):
    for name in ("Ada", "Bo"):
        player.store.change(name=name)
        player.win(10)
    player.queue.wait()
    ((kind, records),) = player.store.best_times().items()
    found = replays.replays_of_records(replays.list_replays(str(tmp_path)), kind, records)
    assert [user_files.load(each.path).player for each in found] == ["Ada", "Bo"]


def test_a_game_ends_without_waiting_for_the_disk(player):
    gate = threading.Event()
    ARCHIVE_THREAD.submit(gate.wait)
    player.lose()
    assert replays.list_replays(player.store.folder.path) == []
    gate.set()
    assert player.kept() == [("lost", 1)]


def test_with_no_folder_the_games_of_this_sitting_are_counted():
    player = Player(None)
    player.win(10)
    assert (player.history(), player.kept()) == ([("fair", "won", 10, "Anonymous")], [])


def test_a_fault_on_its_thread_is_told_once(player, monkeypatch):
    monkeypatch.setattr("minesweeper.play.playback.measure", lambda _: 1 / 0)
    player.lose()
    player.lose()
    player.queue.wait()
    assert ["went wrong" in warning for warning in player.store.folder.take_warnings()] == [True]
