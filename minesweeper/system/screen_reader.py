"""Whether Windows reports a screen reader. The other systems do not tell a program cheaply."""

from __future__ import annotations

import sys

_GET_SCREEN_READER = 0x46
_SYNCHRONIZE = 0x100000


def is_running() -> bool:
    return reads_menus() or _narrator_is_running()


def reads_menus() -> bool:
    """NVDA and JAWS set this flag, and can read the menu items that Tk draws for itself."""
    if sys.platform == "win32":
        import ctypes

        flag = ctypes.c_int()
        ctypes.windll.user32.SystemParametersInfoW(_GET_SCREEN_READER, 0, ctypes.byref(flag), 0)
        return bool(flag.value)
    return False


def _narrator_is_running() -> bool:
    """Narrator sets no flag, but holds a mutex."""
    if sys.platform == "win32":
        import ctypes

        kernel = ctypes.windll.kernel32
        mutex = kernel.OpenMutexW(_SYNCHRONIZE, False, "NarratorRunning")
        if mutex:
            kernel.CloseHandle(mutex)
            return True
    return False
