"""Real permissions. Root has none, so under root the program becomes a pupil once it has loaded."""

import os
import shutil
import tempfile
from pathlib import Path

import pytest

from minesweeper.play.statistics import first_results
from minesweeper.storage.folder import Folder
from minesweeper.storage.history_file import HistoryFile
from tests.support.commands import assert_one_line, python
from tests.support.saves import leave_a_game, saved_files
from tests.support.shared import ROOT, SAMPLE
from tests.support.stored import store_in

IS_ROOT = os.getuid() == 0
WIN_AND_LEAVE_A_GAME = "new 8x8 63\no 1 1\nAda\ntimes\nnew expert\no 5 5\n"
AS_PUPIL = """
import encodings.latin_1, encodings.utf_16, locale, os, shutil, sys
sys.path.insert(0, sys.argv[1])
from minesweeper.cli import doctor, main
doctor._load_every_module()
if os.getuid() == 0:
    os.setuid(int(sys.argv[2]))
os.umask(0o022)
sys.exit(main(["text"]))
"""


@pytest.fixture
def room():
    """Unlike pytest's own folders, open to every account."""
    with tempfile.TemporaryDirectory() as name:
        os.chmod(name, 0o777)
        yield Path(name)


def play(code=ROOT, pupil=60001, **variables):
    return python("-B", "-c", AS_PUPIL, code, pupil, typed=WIN_AND_LEAVE_A_GAME, **variables)


@pytest.fixture
def program_folder(room):
    shutil.copytree(ROOT / "minesweeper", room / "program" / "minesweeper")
    return room / "program"


def test_from_a_read_only_program_folder_data_goes_to_the_users_own(room, program_folder):
    before = sorted(program_folder.rglob("*"))
    program_folder.chmod(0o555)
    result = play(program_folder, MINESWEEPER_HOME="", XDG_CONFIG_HOME=str(room))
    assert (result.returncode, result.stderr, sorted(program_folder.rglob("*"))) == (0, "", before)
    assert len(store_in(room / "minesweeper").best_times()) == 1


def test_a_read_only_stick_shows_its_times_and_says_once_that_nothing_is_kept(program_folder):
    shutil.copy(SAMPLE, program_folder / "minesweeper.ini")
    program_folder.chmod(0o555)
    result = play(program_folder, MINESWEEPER_HOME="")
    assert_one_line(result, 0, "(Permission denied), so nothing will be kept")
    assert ("Smith" in result.stdout, "Ada" in result.stdout) == (True, True)
    assert sorted(os.listdir(program_folder)) == ["minesweeper", "minesweeper.ini"]


def test_a_game_that_could_not_be_taken_up_is_not_offered(room):
    leave_a_game(room)
    room.chmod(0o555)
    result = play(MINESWEEPER_HOME=str(room))
    assert_one_line(result, 0, "nothing will be kept")
    assert "is waiting" not in result.stdout


def test_another_accounts_file_in_a_sticky_folder_is_named_at_the_start(room, monkeypatch):
    shutil.copy(SAMPLE, room / "minesweeper.ini")
    room.chmod(0o1777)
    monkeypatch.setattr(os, "geteuid", lambda: os.getuid() + 1)
    monkeypatch.setattr(os, "access", lambda *_: False)
    store = store_in(room)
    store.check()
    assert "sticky folder" in store.folder.take_warnings()[0]


def test_a_class_shares_its_times_but_not_its_games(room):
    first, second = (play(pupil=pupil, MINESWEEPER_HOME=str(room)) for pupil in (60001, 60002))
    assert (first.stderr, second.stderr, len(saved_files(room))) == ("", "", 2)
    assert [len(table) for table in store_in(room).best_times().values()] == [2]
    games = list(first_results(HistoryFile(Folder(str(room))).entries))
    assert (len(games), len(os.listdir(room / "replays"))) == (2, 2)
    # Without root, both runs are one account.
    assert ("A saved game is waiting" in second.stdout) == (not IS_ROOT)
