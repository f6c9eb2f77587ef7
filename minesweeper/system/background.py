"""One thread for work that may be long. It exists only while there is some."""

from __future__ import annotations

import sys
import threading
from collections import deque
from typing import Callable, Generic, TypeVar

Result = TypeVar("Result")

# Every call to Tk hands the interpreter to the worker. Python's usual 5 ms before it is handed
# back would make a thousand shapes take five seconds to draw.
_SWITCH_SECONDS = 0.00002


class Job(Generic[Result]):
    """The work must hold nothing of Tk's, which only its own thread may free."""

    def __init__(self, work: Callable[[], Result]) -> None:
        self._work = work
        self._done = threading.Event()
        self._error: Exception | None = None
        self.is_wanted = True  # Once begun, it runs to its end regardless.
        _WORKER.give(self._run)

    def wait(self, seconds: float) -> bool:
        return self._done.wait(seconds)

    def result(self) -> Result:
        """Once it is done. What the work raised is raised here."""
        if self._error:
            raise self._error
        return self._result

    def _run(self) -> None:
        try:
            if self.is_wanted:
                self._result = self._work()
        except Exception as error:
            self._error = error
        self._done.set()


class _Worker:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._waiting: deque[Callable[[], None]] = deque()
        self._usual_switch: float | None = None  # None while there is no thread

    def give(self, run: Callable[[], None]) -> None:
        with self._lock:
            self._waiting.append(run)
            if self._usual_switch is not None:
                return
            self._usual_switch = sys.getswitchinterval()
            sys.setswitchinterval(_SWITCH_SECONDS)
        try:
            # A daemon, so that closing the game does not wait for it.
            threading.Thread(target=self._work, name="thinking", daemon=True).start()
        except RuntimeError:  # No threads are to be had.
            self._work()

    def _work(self) -> None:
        while run := self._next():
            run()

    def _next(self) -> Callable[[], None] | None:
        with self._lock:
            if self._waiting:
                return self._waiting.popleft()
            assert self._usual_switch is not None
            sys.setswitchinterval(self._usual_switch)
            self._usual_switch = None
            return None


_WORKER = _Worker()
