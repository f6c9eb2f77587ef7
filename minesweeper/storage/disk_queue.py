"""Do work on the disk in order and on another thread, so that no click waits for it."""

from __future__ import annotations

import threading
from collections import deque
from functools import partial
from typing import Callable

from minesweeper.storage.files import TIMEOUT_SECONDS
from minesweeper.storage.folder import Folder

Task = Callable[[], object]


class DiskQueue:
    def __init__(
        self,
        folder: Folder,
        start: Callable[[Callable[[], None]], None] = lambda task: task(),
        patience_seconds: float = TIMEOUT_SECONDS,
    ) -> None:
        """`start` must run its tasks one at a time and in order. By default it runs each at once.

        `patience_seconds` is how long `read` waits.
        """
        self._folder, self._start, self._patience_seconds = folder, start, patience_seconds
        self._pending: deque[threading.Event] = deque()

    def add(self, task: Task) -> None:
        while self._pending and self._pending[0].is_set():
            self._pending.popleft()
        self._pending.append(threading.Event())
        self._start(partial(_run, task, self._folder, self._pending[-1]))

    def read(self, task: Task) -> None:
        """Add a task that brings a cache up to date, and wait for it unless the disk is slow."""
        self.add(task)
        self._pending[-1].wait(self._patience_seconds)

    def wait(self) -> bool:
        """Wait for every task so far, on any thread. Return False if the disk has hung."""
        return all(done.wait(TIMEOUT_SECONDS) for done in self._pending.copy())


def _run(task: Task, folder: Folder, done: threading.Event) -> None:
    try:
        task()
    except Exception as error:  # No other handler would see it on this thread.
        from minesweeper.storage.error_log import log_and_describe

        folder.warn(log_and_describe(error, folder.root, game_is_saved=False), "disk queue")
    finally:
        done.set()
