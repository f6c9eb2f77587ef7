"""The launcher on a real terminal, and the processes that it starts (Linux)."""

import os
import pty
import select
import sys
from contextlib import contextmanager, suppress
from pathlib import Path

from tests.support.display import running, wait_for


class Screen:
    def __init__(self, process, ours):
        self.process, self.ours, self.text = process, ours, ""

    def until(self, words):
        def shown():
            with suppress(OSError):
                while select.select([self.ours], [], [], 0)[0]:
                    self.text += os.read(self.ours.fileno(), 9999).decode(errors="replace")
            return words in self.text

        wait_for(shown, repr(words))

    def type(self, keys):
        self.ours.write(keys.encode())


@contextmanager
def terminal(*arguments, **variables):
    ours, theirs = pty.openpty()
    unset = ("DISPLAY", "NO_COLOR")
    environment = {name: value for name, value in os.environ.items() if name not in unset}
    environment.update({"TERM": "xterm", **variables})
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), theirs)
    command = ["setsid", "--ctty", sys.executable, *arguments]
    with open(ours, "r+b", buffering=0) as end, running(
        command, env=environment, **streams
    ) as process:
        os.close(theirs)
        yield Screen(process, end)


def is_alive(pid):
    with suppress(OSError):
        return b"--worker" in Path(f"/proc/{pid}/cmdline").read_bytes()
    return False


def workers_of(process):
    """Its children and theirs, since a frozen file is two processes."""
    family = [process.pid]
    for pid in family:
        with suppress(OSError):
            for children in Path(f"/proc/{pid}/task").glob("*/children"):
                family += children.read_text().split()
    return list(filter(is_alive, family))
