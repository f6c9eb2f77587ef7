"""Background threads for work that may be long."""

from __future__ import annotations

import threading
from collections import deque
from functools import partial
from typing import TYPE_CHECKING, Callable, TypeVar

if TYPE_CHECKING:
    from concurrent.futures import Future

Result = TypeVar("Result")


class Worker:
    """Runs work in the order given, on a thread that exists only while there is some.

    ThreadPoolExecutor will not do: Python waits for its threads at exit, so a long review or a
    share that has hung would keep a closed game alive.
    """

    def __init__(self, name: str) -> None:
        self._name = name
        self._lock = threading.Lock()
        self._queue: deque[Callable[[], None]] = deque()
        self._is_running = False

    def submit(self, work: Callable[[], Result]) -> Future[Result]:
        """Queue work whose result is wanted."""
        from concurrent.futures import Future  # It brings `logging`, which the start does without.

        future: Future[Result] = Future()
        self.start(partial(_fulfil, future, work))
        return future

    def start(self, task: Callable[[], None]) -> None:
        """Queue a task. It must not raise, or hold a Tk object, which only Tk's thread may free."""
        with self._lock:
            self._queue.append(task)
            was_running, self._is_running = self._is_running, True
        if not was_running:
            try:
                threading.Thread(target=self._run_queue, name=self._name, daemon=True).start()
            except RuntimeError:  # This account may start no more threads.
                self._run_queue()

    def _run_queue(self) -> None:
        while True:
            with self._lock:
                self._is_running = bool(self._queue)
                if not self._is_running:
                    return
                task = self._queue.popleft()
            task()


def _fulfil(future: Future[Result], work: Callable[[], Result]) -> None:
    if future.set_running_or_notify_cancel():
        try:
            future.set_result(work())
        except Exception as error:
            future.set_exception(error)


# A slow disk never holds up a hint, and a giant replay never holds up a best time.
SOLVER_THREAD = Worker("solver")
ARCHIVE_THREAD = Worker("archive")
INI_THREAD = Worker("ini")
