"""Lock files against other running copies of the game, without ever waiting for long."""

from __future__ import annotations

import errno
import os
import sys
import time
from contextlib import ExitStack, contextmanager, suppress
from enum import Enum, auto
from typing import Callable, Iterator

from minesweeper.storage import permissions

STALE_SECONDS = 2.0  # A holder that takes this long is stopped or gone.
LONGEST_WAIT_SECONDS = 10.0
_POLL_SECONDS = 0.005

if sys.platform == "win32":
    import msvcrt

    def _set_lock(descriptor: int, on: bool) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK if on else msvcrt.LK_UNLCK, 1)

    def _is_busy(error: OSError) -> bool:
        return error.errno not in (errno.EINVAL, errno.ENOLCK)  # Wine does not say EACCES.

else:
    import fcntl

    def _set_lock(descriptor: int, on: bool) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB if on else fcntl.LOCK_UN)

    def _is_busy(error: OSError) -> bool:
        return error.errno in (errno.EAGAIN, errno.EACCES)


class LockResult(Enum):
    HELD = auto()
    BUSY = auto()
    NO_LOCKS = auto()  # The file system has none, or the lock file cannot be made.


class Lock:
    """The system's lock on an empty file. It is released however its process ends."""

    def __init__(self, path: str) -> None:
        self.path = path
        self._descriptor: int | None = None

    def try_acquire(self) -> LockResult:
        """Acquire the lock if it is free, without waiting."""
        if self._descriptor is not None:
            return LockResult.HELD
        try:
            descriptor = self._open()
        except OSError:
            return LockResult.NO_LOCKS
        try:
            _set_lock(descriptor, on=True)
        except OSError as error:
            _close(descriptor)
            return LockResult.BUSY if _is_busy(error) else LockResult.NO_LOCKS
        self._descriptor = descriptor
        return LockResult.HELD

    def _open(self) -> int:
        try:
            descriptor = os.open(self.path, os.O_RDWR | os.O_CREAT, 0o666)  # NFS needs it writable.
        except PermissionError:
            return os.open(self.path, os.O_RDONLY)  # Another account made it.
        permissions.share(self.path)
        return descriptor

    def release(self) -> None:
        descriptor, self._descriptor = self._descriptor, None
        if descriptor is not None:
            with suppress(OSError):
                _set_lock(descriptor, on=False)  # Windows can be slow to unlock on a close.
            _close(descriptor)


def _close(descriptor: int) -> None:
    with suppress(OSError):
        os.close(descriptor)


class WriteLock:
    """Lets one process at a time write a file.

    Where the system's lock is missing or stuck, a marker folder serves as the lock, since every
    file system makes a folder atomically. Where that fails too, the caller goes on with no lock.
    """

    def __init__(self, path: str) -> None:
        self._lock = Lock(f"{path}.lock")
        self._marker = f"{path}.writing"
        self._stuck: set[str] = set()  # the paths for which the last wait timed out

    @contextmanager
    def held(self) -> Iterator[None]:
        with ExitStack() as on_exit:
            if self._wait(self._lock.path, self._lock.try_acquire) is LockResult.HELD:
                on_exit.callback(self._lock.release)
                with suppress(OSError):
                    os.utime(self._lock.path)  # This shows waiters that the holder has changed.
            elif self._acquire_marker():
                on_exit.callback(self._remove_marker)
            yield

    def _acquire_marker(self) -> bool:
        result = self._wait(self._marker, self._make_marker)
        if result is LockResult.BUSY and self._remove_marker():
            self._stuck.discard(self._marker)
            result = self._wait(self._marker, self._make_marker)
        return result is LockResult.HELD

    def _make_marker(self) -> LockResult:
        try:
            os.mkdir(self._marker)
        except OSError as error:
            return LockResult.BUSY if isinstance(error, FileExistsError) else LockResult.NO_LOCKS
        return LockResult.HELD

    def _remove_marker(self) -> bool:
        try:
            os.rmdir(self._marker)
        except OSError as error:
            return isinstance(error, FileNotFoundError)
        return True

    def _wait(self, path: str, try_acquire: Callable[[], LockResult]) -> LockResult:
        """Keep trying while the lock changes hands. Try only once if it was stuck last time."""
        began = changed_at = time.monotonic()
        last_holder = None
        while (result := try_acquire()) is LockResult.BUSY:
            now, holder = time.monotonic(), _holder_stamp(path)
            if holder != last_holder:
                last_holder, changed_at = holder, now
            too_long = now - changed_at > STALE_SECONDS or now - began > LONGEST_WAIT_SECONDS
            if too_long or path in self._stuck:
                self._stuck.add(path)
                return result
            time.sleep(_POLL_SECONDS)
        self._stuck.discard(path)
        return result


def _holder_stamp(path: str) -> tuple[int, int] | None:
    """Return a value that changes whenever the lock changes hands.

    The file's age would not do, since a server's clock can be far off.
    """
    with suppress(OSError):
        status = os.stat(path)
        return status.st_ino, status.st_mtime_ns
    return None
