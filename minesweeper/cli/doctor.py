"""`doctor`: check that the game can be played on this machine."""

from __future__ import annotations

import pkgutil
import sys
from importlib import import_module

import minesweeper
from minesweeper.cli.arguments import Options
from minesweeper.cli.play import needing_tkinter
from minesweeper.engine.dealing import OPENING
from minesweeper.engine.levels import BEGINNER
from minesweeper.installation import is_frozen
from minesweeper.session import Session
from minesweeper.storage.folder import Folder, data_folder
from minesweeper.storage.store import Store
from minesweeper.system.console import print_out
from minesweeper.system.speech import NoVoiceError, open_voice
from minesweeper.version import VERSION


def run(options: Options) -> int:
    """Report on each part. Only missing code or a broken window is a failure, and raises."""
    _report("Minesweeper", VERSION)
    python = f"{sys.version.split()[0]} on {sys.platform}"
    _report("Python", f"{python}, built in" if is_frozen() else python)
    _check_folder(data_folder(options.data_dir))
    _report("Speech", _voice())
    with needing_tkinter():
        from minesweeper.ui import self_test
        from minesweeper.ui.app import App

    _report("Parts", f"all {_load_every_module()} load")
    _report("Tk", self_test.tk_version())
    # This session stores nothing, and its seed keeps a win from asking for a name.
    session = Session(None, BEGINNER, OPENING, seed=1)
    session.take_warnings()
    app = App(session)
    try:
        _report("Display", self_test.describe_display(app.root, app.board))
        if warning := app.platform.font_warning(app.root):
            _report("Warning", warning)
        self_test.load_late_scripts(app.root)
        app.finish_startup()
        self_test.win_a_game(app.root, app.board, session.controller.game)
    finally:
        app.close()
    _report("Test game", "won in a real window")
    print_out("Minesweeper can be played here.")
    return 0


def _load_every_module() -> int:
    """Import the whole package, much of which loads only on first use. Return the count."""
    modules = list(pkgutil.walk_packages(minesweeper.__path__, "minesweeper."))
    for module in modules:
        import_module(module.name)
    return len(modules)


def _voice() -> str:
    try:
        voice = open_voice()
        voice.speak("")
        return f"{voice.name}; F7 turns it on"
    except NoVoiceError as error:
        return f"{error} The game plays without one."


def _check_folder(folder: str | None) -> None:
    _report("Data folder", folder or "none")
    store = Store(Folder(folder))
    store.check()
    store.best_times()
    for warning in store.folder.take_warnings():
        _report("Warning", warning)


def _report(subject: str, finding: str) -> None:
    print_out(f"{subject + ':':<14}{finding}")
