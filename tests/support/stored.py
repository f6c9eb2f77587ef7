"""What the sample ini file holds, and helpers that make a store and a record."""

from minesweeper.engine.levels import BEGINNER, Level
from minesweeper.play.records import Kind, Record
from minesweeper.storage.folder import Folder
from minesweeper.storage.settings import Settings
from minesweeper.storage.store import Store
from minesweeper.system.background import INI_THREAD
from tests.support.shared import SAMPLE

TEXT = SAMPLE.read_text(encoding="utf-8")
KIND = Kind(BEGINNER, "opening")
SETTINGS = Settings(Level(20, 10, 30), "safe", True, True, True, False, "Zoë", (-40, 120))
TIMES = {
    KIND: [Record(7050, "2026-03-01", "Zoë"), Record(12345, "2026-02-28", "Smith, J. #1")],
    Kind(Level(20, 10, 30), "safe"): [Record(1_200_000, "2026-01-31", "Anonymous")],
}
ODD_NAMES = [
    '"Ace"',
    "'",
    "100% %(name)s",
    "a = b; #1",
    "; x",
    "[settings]",
    "1, 2",
    "[exit] $env {x} \\",
    "\U0001f4a3 \U0001f469\u200d\U0001f4bb",
    "\u05e9\u05dc\u05d5\u05dd \u0633\u0644\u0627\u0645",
]


def opened(ini, content=None):
    """Return a store on this ini file, after writing any content to it."""
    if content is not None:
        ini.write_bytes(content if isinstance(content, bytes) else content.encode())
    return store_in(ini.parent)


def store_in(folder):
    """Return a store on a data folder, once any session of this process has written its changes."""
    INI_THREAD.submit(lambda: None).result()
    return Store(Folder(folder and str(folder)))


def record(time_ms, name="Ada"):
    return Record(time_ms, "2026-01-01", name)
