import pytest

from tests.support.saves import Copy


@pytest.fixture
def ini(tmp_path):
    return tmp_path / "minesweeper.ini"


@pytest.fixture
def start(tmp_path):
    """Starts copies of the game on one folder."""
    copies = []

    def start(seed=None, folder=tmp_path):
        copies.append(Copy(folder, seed))
        return copies[-1]

    yield start
    for copy in copies:
        copy.autosave.close()
