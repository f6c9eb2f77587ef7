"""Real permissions. Root has none, so under root the program becomes a pupil once it has loaded."""

import json
import os
import shutil
import stat
import subprocess
import tempfile
from pathlib import Path

import pytest

from tests.support.commands import LAUNCHER, assert_one_line, python
from tests.support.pupils import CODE
from tests.support.saves import leave_a_game, saved_files
from tests.support.shared import ROOT, SAMPLE
from tests.support.stored import store_in
from tests.support.terminal import terminal

WIN_AND_LEAVE_A_GAME = "new 8x8 63\no 1 1\nAda\ntimes\nnew expert\no 5 5\n"
CLASS, TEACHER, PUPILS = 60000, 60009, (60001, 60002, 60003)  # The teacher is not in CLASS.
AS_PUPIL = f"""
import datetime, encodings.latin_1, encodings.utf_16, locale, os, pwd, shutil, sys
CLASS = {CLASS}
sys.path.insert(0, sys.argv[1])
from minesweeper.cli import doctor, main
doctor._load_every_module()
if os.getuid() == 0:
    os.setgroups([] if sys.argv[2] == '{TEACHER}' else [CLASS])
    os.setgid(int(sys.argv[2]))
    os.setuid(int(sys.argv[2]))
os.umask(int(sys.argv[3]))
sys.exit(main(sys.argv[4:]))
"""


@pytest.fixture
def room():
    """Unlike pytest's own folders, open to every account."""
    with tempfile.TemporaryDirectory() as name:
        os.chmod(name, 0o777)
        yield Path(name)


def play(
    code=ROOT, pupil=60001, umask=0o022, words=("text",), typed=WIN_AND_LEAVE_A_GAME, **variables
):
    return python("-B", "-c", AS_PUPIL, code, pupil, umask, *words, typed=typed, **variables)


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


def table(room, *board):
    words = "results", *board, "--json", "--data-dir", room
    result = play(pupil=TEACHER, words=words)
    assert (result.returncode, result.stderr) == (0, "")
    return json.loads(result.stdout)


def played(room):
    return {row["player"]: row["played"] for row in table(room)}


def lesson(room, pupil, umask=0o077, *flags):
    """Give up a race, set a record and leave a game. Return what was printed."""
    typed = f"code {CODE}\no 5 5\nmarks\n{WIN_AND_LEAVE_A_GAME}"
    result = play(ROOT, pupil, umask, ("text", "--data-dir", room, *flags), typed)
    assert (result.returncode, result.stderr) == (0, "")
    return result.stdout


def modes(room):
    return {stat.S_IMODE(path.stat().st_mode) for path in room.rglob("*") if path.suffix != ".game"}


@pytest.mark.accounts
@pytest.mark.parametrize("umask", [0o027, 0o077], ids=oct)
@pytest.mark.parametrize("mode", [0o777, 0o1777, 0o770, 0o2770, 0o3770, 0o775], ids=oct)
def test_a_class_shares_its_times_and_tables_but_not_its_games(room, mode, umask):
    os.chown(room, TEACHER, CLASS)
    room.chmod(mode)
    assert ["is waiting" in lesson(room, pupil, umask) for pupil in PUPILS] == [False] * 3
    assert "is waiting" in lesson(room, PUPILS[1], umask)
    assert played(room) == {"user 60001": 2, "user 60002": 4, "user 60003": 2}
    assert len(table(room, CODE)) == 3
    assert [len(times) for times in store_in(room).best_times().values()] == [4]
    everyone = 0o006 if mode & 0o002 else 0
    assert {each & 0o666 for each in modes(room)} == {0o660 | everyone}
    assert {stat.S_IMODE(path.stat().st_mode) for path in room.rglob("*.game")} == {0o600}
    assert stat.S_IMODE(room.stat().st_mode) == mode


@pytest.mark.accounts
def test_a_private_folder_stays_private_and_can_be_shared_later(room):
    os.chown(room, PUPILS[0], CLASS)
    room.chmod(0o750)
    lesson(room, PUPILS[0])
    lesson(room, PUPILS[0], 0o077, "--player", "Sam")
    assert modes(room) == {0o600, 0o700}
    os.chown(room, TEACHER, CLASS)
    room.chmod(0o770)
    lesson(room, PUPILS[0])
    lesson(room, PUPILS[1])
    assert played(room) == {"Sam": 2, "user 60001": 4, "user 60002": 2}


@pytest.mark.accounts
@pytest.mark.parametrize("order", [(TEACHER, *PUPILS[:2]), (*PUPILS[:2], TEACHER)], ids=str)
@pytest.mark.parametrize("mode", [0o775, 0o2770], ids=oct)
def test_a_teacher_who_owns_the_folder_need_not_be_in_its_group(room, mode, order):
    os.chown(room, TEACHER, CLASS)
    room.chmod(mode)
    for account in order:
        lesson(room, account)
    assert played(room) == {f"user {account}": 2 for account in order}
    for path in filter(Path.is_file, room.rglob("*.ini")):
        assert not can_read(path, account=60020, group=TEACHER)


def can_read(path, account, group):
    def become():
        os.setgroups([])
        os.setgid(group)
        os.setuid(account)

    return subprocess.run(["test", "-r", path], preexec_fn=become).returncode == 0


@pytest.mark.accounts
@pytest.mark.parametrize("is_pooled", [False, True])
def test_a_released_folders_games_go_to_their_one_author_or_to_nobody(room, is_pooled):
    shutil.copytree(SAMPLE.with_name("folder-1.0.0"), room, dirs_exist_ok=True)
    room.chmod(0o777)
    for path in room.rglob("*"):
        os.chown(path, PUPILS[0], PUPILS[0])
    (saved,) = saved_files(room)
    saved.chmod(0o600)
    if is_pooled:
        os.chown(next(room.glob("replays/*")), PUPILS[1], PUPILS[1])
    assert ["is waiting" in lesson(room, pupil) for pupil in PUPILS[::-1]] == [False, False, True]
    first = {"Earlier games": 3, "user 60001": 2} if is_pooled else {"user 60001": 5}
    assert played(room) == {**first, "user 60002": 2, "user 60003": 2}


def test_on_a_shared_account_a_terminal_asks_who_is_playing(tmp_path):
    (tmp_path / "minesweeper-players.ini").write_text("[class]\nask_who_is_playing = yes\n")
    with terminal(LAUNCHER, "text") as screen:
        screen.until("Who is playing?")
        screen.type("\nAda\n")
        screen.until("A player needs a name.")
        screen.until("Ada is playing.")
