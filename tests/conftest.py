import os
import sys

import pytest

from tests.support.display import virtual_display
from tests.support.shared import ABSENT

# These need Xvfb and xdotool, which only Linux has here.
collect_ignore = [] if sys.platform == "linux" else ["program"]
# These need the files in dist/. `run.py build` and `run.py windows` make them, and name these.
collect_ignore += ["built", "windows"]


@pytest.fixture(autouse=True)
def own_data_folder(tmp_path, monkeypatch):
    """No test may touch the real player's settings."""
    monkeypatch.setenv("MINESWEEPER_HOME", str(tmp_path))


@pytest.fixture(autouse=True)
def no_speech_server(tmp_path, monkeypatch):
    """Nor may one reach the real player's voice, or start a server that outlives it."""
    monkeypatch.setenv("SPEECHD_ADDRESS", f"unix_socket:{tmp_path / 'no-server'}")
    monkeypatch.setenv("SPEECHD_CMD", "false")


@pytest.fixture(scope="session")
def display():
    """On Linux the windows get a screen of their own, away from the real pointer."""
    if sys.platform != "linux":
        yield None
        return
    with virtual_display() as name, pytest.MonkeyPatch.context() as patch:
        patch.setenv("DISPLAY", name)
        yield name


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """In CI a skip is a failure, unless it is for want of the reference data."""
    report = yield
    if report.skipped and os.environ.get("CI") and ABSENT not in str(report.longrepr):
        report.outcome = "failed"
        report.longrepr = f"Skipped in CI: {report.longrepr}"
    return report
