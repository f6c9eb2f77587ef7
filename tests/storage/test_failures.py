"""Folders that cannot be used, and writes that are cut short."""

import errno
import os
import runpy
import stat
import sys
from pathlib import Path
from unittest.mock import MagicMock

import pytest

from minesweeper.storage import files
from minesweeper.storage.folder import data_folder
from tests.support.faults import each_fault, fill_the_disk
from tests.support.stored import KIND, SETTINGS, TEXT, TIMES, opened, record, store_in

WITH_OURS = {**TIMES, KIND: [record(1), *TIMES[KIND]]}
INI_AND_LOCK = ["minesweeper.ini", "minesweeper.ini.lock"]


@pytest.mark.usefixtures("_either_file_system")
def test_a_kill_at_each_operation_leaves_the_old_file_or_the_new(ini):
    opened(ini, TEXT).add_record(KIND, record(1))
    new, outcomes = ini.read_bytes(), set()
    for fault in each_fault(kill=True):
        store = opened(ini, TEXT)
        with fault.armed():
            store.add_record(KIND, record(1))
        outcomes.add(ini.read_bytes())
        opened(ini).change(sound=False)  # The next copy is not held up, and clears up.
        assert not opened(ini).settings.sound
        assert sorted(os.listdir(ini.parent)) == INI_AND_LOCK
    assert outcomes == {TEXT.encode(), new}


@pytest.mark.usefixtures("_either_file_system")
def test_an_error_at_each_operation_is_told_or_harmless_and_is_made_good_later(ini):
    for fault in each_fault(kill=False):
        store = opened(ini, TEXT)
        with fault.armed():
            assert store.add_record(KIND, record(1)) == 1
        kept = opened(ini).best_times()
        assert kept == WITH_OURS or (kept == TIMES and store.folder.take_warnings()), fault.seen
        store.flush()
        assert (opened(ini).settings, opened(ini).best_times()) == (SETTINGS, WITH_OURS)


@pytest.mark.parametrize("kill", [False, True])
def test_setting_aside_never_leaves_the_folder_without_an_ini_or_the_old_bytes(ini, kill):
    junk, aside = bytes(range(256)), Path(f"{ini}.damaged")
    for fault in each_fault(kill):
        store = opened(ini, junk)
        with fault.armed():
            store.change(sound=True)
        assert ini.read_bytes() == junk or (
            aside.read_bytes() == junk and opened(ini).settings.sound
        )
        aside.unlink(missing_ok=True)


def a_file(tmp_path, _):
    (tmp_path / "file").touch()
    return tmp_path / "file"


def under_a_file(tmp_path, patch):
    return a_file(tmp_path, patch) / "data"


def full(tmp_path, patch):
    fill_the_disk(patch)
    return tmp_path


def missing(tmp_path, _):
    if sys.platform == "win32":
        return "Q:\\unplugged"
    (tmp_path / "share").symlink_to("/proc/unplugged/share")
    return tmp_path / "share"


@pytest.mark.parametrize("checked_first", [False, True])
@pytest.mark.parametrize("folder", [a_file, under_a_file, full, missing])
def test_with_no_usable_folder_play_goes_on_and_it_is_said_once(
    tmp_path, monkeypatch, folder, checked_first
):
    store = store_in(folder(tmp_path, monkeypatch))
    assert not (checked_first and store.folder.check())
    store.add_record(KIND, record(1))
    store.change(sound=True)
    assert (store.best_times(), store.settings.sound) == ({KIND: [record(1)]}, True)
    (warning,) = store.folder.take_warnings()
    assert "nothing will be kept" in warning


def test_an_account_with_no_home_writes_nothing_in_the_working_folder(monkeypatch):
    for name in ("MINESWEEPER_HOME", "XDG_CONFIG_HOME", "APPDATA"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(os.path, "expanduser", str)
    assert data_folder() is None
    store = store_in(None)
    assert not store.folder.check()
    assert "--data-dir" in store.folder.take_warnings()[0]


def test_a_read_only_file_is_left_alone_and_named_before_any_win(ini):
    store = opened(ini, TEXT)
    ini.chmod(stat.S_IRUSR)
    store.check()
    (warning,) = store.folder.take_warnings()
    store.change(sound=False)
    ini.chmod(stat.S_IRUSR | stat.S_IWUSR)
    assert (ini.read_bytes(), store.folder.take_warnings()) == (TEXT.encode(), [])
    assert "it is read-only" in warning


def test_a_reset_that_waited_for_the_disk_spares_the_records_set_since(ini, monkeypatch):
    store = opened(ini, TEXT)
    with monkeypatch.context() as patch:
        fill_the_disk(patch)
        store.reset_times()
    opened(ini).add_record(KIND, record(1))
    store.flush()
    assert opened(ini).best_times() == {KIND: [record(1)]}


def test_a_replace_that_windows_refuses_for_a_moment_is_tried_again(ini, monkeypatch):
    refusals, replace = [PermissionError(), PermissionError()], os.replace

    def busy(*paths):
        if refusals:
            raise refusals.pop()
        replace(*paths)

    monkeypatch.setattr(os, "replace", busy)
    opened(ini).change(sound=True)
    assert opened(ini).settings.sound


@pytest.mark.parametrize("error", [None, OSError(errno.ENOTTY, "Inappropriate ioctl")])
def test_on_macos_the_drive_is_asked_to_empty_its_cache_before_the_rename(ini, monkeypatch, error):
    asked = []

    def control(_descriptor, command):
        asked.append((command, ini.exists()))
        if error:
            raise error

    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "darwin")
        patch.setitem(sys.modules, "fcntl", MagicMock(fcntl=control, F_FULLFSYNC=51))
        write = runpy.run_path(files.__file__)["write"]
    assert write(str(ini), b"new")
    assert (asked[0], ini.read_bytes()) == ((51, False), b"new")
