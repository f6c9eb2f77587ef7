import pytest

from minesweeper.session import Session
from tests.support.boards import FakeTime


@pytest.fixture
def start(tmp_path):
    """Starts a session in one folder, and closes each at the end."""
    sessions = []

    def start(*arguments, **flags):
        for earlier in sessions:
            earlier.wait_for_disk()
        sessions.append(Session(str(tmp_path), *arguments, now=FakeTime(), **flags))
        return sessions[-1]

    yield start
    for session in sessions:
        session.close()
