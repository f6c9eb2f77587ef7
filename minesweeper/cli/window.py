"""With no command: open the window."""

from __future__ import annotations

from argparse import Namespace
from contextlib import contextmanager
from typing import Iterator

from minesweeper.errors import CannotRunError
from minesweeper.play.records import Kind
from minesweeper.storage.folder import data_folder
from minesweeper.storage.store import Store
from minesweeper.system import advice


@contextmanager
def needing_tkinter() -> Iterator[None]:
    """Around an import of `ui`: turn a missing tkinter into advice."""
    try:
        yield
    except ImportError as error:
        # Debian's tkinter raises an error of its own, which names no module.
        if error.name not in ("tkinter", "_tkinter", None):
            raise
        raise CannotRunError(advice.no_tkinter(error)) from error


def run(options: Namespace) -> int:
    with needing_tkinter():
        from minesweeper.ui import actions
        from minesweeper.ui.window import Window

    store = Store(data_folder(options.data_dir))
    store.folder.check()
    settings = store.settings
    kind = Kind(options.level or settings.level, options.first_click or settings.first_click)
    window = Window(store, kind, options.seed)
    if options.touch and not settings.touch_mode:
        window.do(actions.toggle_touch_mode)
    window.root.mainloop()
    return 0
