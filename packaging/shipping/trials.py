"""Run each built file as a player would: moved to an awkward folder, far from the checkout."""

from __future__ import annotations

import os
import shutil
import sys
from pathlib import Path

from shipping import VERSION, BuildError, details, tools

SECONDS = 120
# Each command, and something that it must print.
COMMANDS = {
    "doctor": "Minesweeper can be played here.",
    "--version": f"Minesweeper {VERSION}",
    "--help": "usage: minesweeper",
    "times --json": "[]",
    "text": "Mines left: 10",
    "autoplay --first-click no-guess --games 130 --jobs 2": "won 130 of 130",
}


class Trial:
    def __init__(self, work: Path, screen: dict[str, str]) -> None:
        self._folder = work / "Élève à l'école"
        self._folder.mkdir()
        self._variables = {
            **{name: value for name, value in os.environ.items() if not name.startswith("PYTHON")},
            **screen,
            **dict.fromkeys(("MINESWEEPER_HOME", *tools.TEMPORARY_FOLDER), str(self._folder)),
        }

    def frozen(self, program: Path) -> None:
        self._try_alone(program.name, shutil.copy(program, self._folder))

    def app(self, zipped: Path) -> None:
        tools.run("ditto", "-x", "-k", zipped, self._folder)
        inside = self._folder / details.APP_NAME / "Contents" / "MacOS"
        self._try_alone(zipped.name, inside / details.NAME)

    def pyz(self, zipped: Path) -> None:
        self._try(zipped.name, sys.executable, "-I", "-S", shutil.copy(zipped, self._folder))

    def wheel(self, python: Path, wheel: Path) -> None:
        tools.pip(python, "install", "--no-index", wheel)
        self._try(wheel.name, tools.script_in(python.parent.parent, "minesweeper"))
        self._try(wheel.name, python, "-m", "minesweeper")

    def _try_alone(self, name: str, program: object) -> None:
        nowhere = str(self._folder / "nothing here")
        paths = ("PATH", "LD_LIBRARY_PATH", "TCL_LIBRARY", "TK_LIBRARY")
        self._try(name, program, **dict.fromkeys(paths, nowhere))

    def _try(self, name: str, *program: object, **more: str) -> None:
        variables = {**self._variables, **more}
        for command, expected in COMMANDS.items():
            words = (*program, *command.split())
            try:
                said = tools.run(*words, variables=variables, folder=self._folder, seconds=SECONDS)
            except BuildError as error:
                raise BuildError(f"{name} does not pass '{command}'. {error}") from error
            if expected not in said:
                raise BuildError(f"{name} does not pass '{command}': it printed {said!r}.")
