import os
import sys

import pytest

from minesweeper.storage import folder
from tests.support.shared import ROOT


def test_the_folder_order(tmp_path, monkeypatch):
    assert folder.program_folder() == str(ROOT)
    stick = tmp_path / "stick"
    stick.mkdir()
    (stick / "minesweeper.ini").touch()
    monkeypatch.setattr(folder, "program_folder", lambda: str(stick))
    assert folder.data_folder("chosen") == os.path.abspath("chosen")
    assert folder.data_folder() == str(tmp_path)
    monkeypatch.delenv("MINESWEEPER_HOME")
    assert folder.data_folder() == str(stick)
    (stick / "minesweeper.ini").unlink()
    assert folder.data_folder() == os.path.abspath(os.path.expanduser(folder.user_folder()))


@pytest.mark.parametrize(
    ("platform", "variables", "expected"),
    [
        ("win32", {"APPDATA": "roaming"}, "roaming/Minesweeper"),
        ("darwin", {}, "~/Library/Application Support/Minesweeper"),
        ("linux", {"XDG_CONFIG_HOME": "relative"}, "~/.config/minesweeper"),
        ("linux", {"XDG_CONFIG_HOME": str(ROOT)}, f"{ROOT}/minesweeper"),
    ],
)
def test_each_systems_own_folder(monkeypatch, platform, variables, expected):
    monkeypatch.setattr(sys, "platform", platform)
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert os.path.normpath(folder.user_folder()) == os.path.normpath(expected)
