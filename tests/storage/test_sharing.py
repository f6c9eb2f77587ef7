"""Several copies of the game on one folder."""

import os
import subprocess
import sys
from contextlib import ExitStack

import pytest

from minesweeper.storage import lock
from tests.support.display import running
from tests.support.faults import take_locks_away
from tests.support.shared import ROOT
from tests.support.stored import KIND, TEXT, TIMES, opened, record

WINNER = """
import errno, sys
from minesweeper.engine.levels import Level
from minesweeper.play.records import Kind, Record
from minesweeper.storage import lock, store
from minesweeper.storage.folder import Folder

def no_locks(*_, **__):
    raise OSError(errno.ENOLCK, "No locks available")

folder, number, trouble = sys.argv[1:]
if trouble == "no locks":
    lock._set_lock = no_locks
mine = store.Store(Folder(folder))
print("ready", flush=True)
sys.stdin.read()
for kind in (Kind(Level(9, 9, 20 + int(number)), "safe"), Kind(Level(9, 9, 10), "opening")):
    mine.add_record(kind, Record(int(number), "2026-01-01", number))
print(mine.folder.take_warnings())
"""


@pytest.mark.e2e
@pytest.mark.parametrize("trouble", ["none", "no locks", "a stuck lock"])
def test_sixteen_wins_at_once_are_all_counted(ini, trouble):
    with ExitStack() as stack:
        if trouble == "a stuck lock":
            stuck = lock.Lock(f"{ini}.lock")
            assert stuck.try_acquire() is lock.LockResult.HELD
            stack.callback(stuck.release)
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "cwd": ROOT}
        commands = (
            [sys.executable, "-c", WINNER, str(ini.parent), str(n), trouble] for n in range(16)
        )
        copies = [stack.enter_context(running(command, **pipes)) for command in commands]
        assert [copy.stdout.readline() for copy in copies] == ["ready\n"] * 16
        for copy in copies:
            copy.stdin.close()
        assert [copy.stdout.read() for copy in copies] == ["[]\n"] * 16
    times = opened(ini).best_times()
    assert [each.name for each in times.pop(KIND)] == ["0", "1", "2", "3", "4"]
    assert [each.time_ms for (each,) in times.values()] == list(range(16))


def test_a_reset_keeps_the_settings_and_is_not_undone_by_another_window(ini):
    first, second = opened(ini, TEXT), opened(ini)
    first.reset_times()
    second.change(marks=False)
    second.rename_record(KIND, TIMES[KIND][0], "Bo")
    second.add_record(KIND, record(99_000))
    second.flush()
    assert opened(ini).best_times() == {KIND: [record(99_000)]}
    assert opened(ini).settings.sound


def test_a_writer_that_stalls_and_is_passed_over_merges_again(ini, monkeypatch):
    monkeypatch.setattr(lock, "STALE_SECONDS", 0.02)
    slow, fsync = opened(ini), os.fsync

    def stall(descriptor):
        monkeypatch.setattr(os, "fsync", fsync)
        opened(ini).add_record(KIND, record(1, "quick"))

    monkeypatch.setattr(os, "fsync", stall)
    slow.add_record(KIND, record(2, "slow"))
    assert opened(ini).best_times() == {KIND: [record(1, "quick"), record(2, "slow")]}


def test_an_editor_that_saves_during_our_write_loses_nothing(ini, monkeypatch):
    store, fsync = opened(ini, TEXT), os.fsync

    def edit(descriptor):
        monkeypatch.setattr(os, "fsync", fsync)
        ini.write_bytes(f"; mine\n{TEXT}".encode())

    monkeypatch.setattr(os, "fsync", edit)
    store.change(sound=False)
    assert ini.read_bytes().startswith(b"; mine")
    assert not opened(ini).settings.sound


@pytest.fixture
def pauses(monkeypatch):
    """Record the lock's sleeps, and let them take no real time."""
    pauses = []
    monkeypatch.setattr(lock.time, "sleep", pauses.append)
    monkeypatch.setattr(lock.time, "monotonic", lambda: sum(pauses))
    return pauses


def test_a_lock_file_left_by_a_dead_copy_costs_no_wait(ini, pauses):
    ini.with_suffix(".ini.lock").write_text("12345")
    opened(ini).change(sound=True)
    assert (opened(ini).settings.sound, pauses) == (True, [])


@pytest.mark.parametrize("stale", ["lock", "marker", "file in the marker's place"])
def test_what_is_stuck_is_waited_for_once(ini, monkeypatch, pauses, stale):
    holder, marker = lock.Lock(f"{ini}.lock"), ini.with_suffix(".ini.writing")
    if stale == "lock":
        holder.try_acquire()
    else:
        take_locks_away(monkeypatch)
        marker.mkdir() if stale == "marker" else marker.touch()
    store = opened(ini)
    store.change(sound=True)
    store.change(marks=True)
    holder.release()
    assert sum(pauses) == pytest.approx(lock.STALE_SECONDS, abs=0.1)
    assert opened(ini).settings == store.settings
    assert store.folder.take_warnings() == []


def test_a_queue_that_moves_is_waited_for_longer_but_not_for_ever(ini, monkeypatch, pauses):
    holder = lock.Lock(f"{ini}.lock")
    holder.try_acquire()
    monkeypatch.setattr(lock, "_holder_stamp", lambda _: int(sum(pauses)))
    opened(ini).change(sound=True)
    holder.release()
    assert sum(pauses) == pytest.approx(lock.LONGEST_WAIT_SECONDS, abs=0.1)
