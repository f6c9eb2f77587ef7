import pytest


@pytest.fixture
def ini(tmp_path):
    return tmp_path / "minesweeper.ini"
