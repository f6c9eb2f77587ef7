"""The command line. Each command is a module with `run`, imported only when it is chosen."""

from __future__ import annotations

import os
import signal
import sys
from importlib import import_module

from minesweeper.cli.arguments import parse
from minesweeper.errors import CannotRunError, UsageError
from minesweeper.system.console import complain


def main(argv: list[str] | None = None) -> int:
    # Tk would sit on Ctrl-C until the next event and then print a traceback. Nothing is unsaved.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    try:
        command, options = parse(sys.argv[1:] if argv is None else argv)
        return int(import_module(f"minesweeper.cli.{command}").run(options))
    except UsageError as error:
        complain(str(error))
        return 2
    except CannotRunError as error:
        complain(str(error))
        return 1
    except BrokenPipeError:
        # The reader has gone, as `head` does. Python's last flush must not complain either.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
