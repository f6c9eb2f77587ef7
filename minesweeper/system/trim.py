"""Windows 11's rounded corners and Mica, and the dark title bar."""

from __future__ import annotations

import sys
from contextlib import suppress

_CORNER_PREFERENCE, _ROUND = 33, 2
_SYSTEM_BACKDROP, _MICA = 38, 2
_DARK_TITLE_BAR = 20


def decorate(frame_handle: int, dark: bool) -> None:
    """Older versions of Windows return an error code and go without."""
    if sys.platform == "win32":
        import ctypes

        wishes = {_CORNER_PREFERENCE: _ROUND, _SYSTEM_BACKDROP: _MICA, _DARK_TITLE_BAR: dark}
        for attribute, value in wishes.items():
            choice = ctypes.c_int(value)
            with suppress(OSError, AttributeError):
                ctypes.windll.dwmapi.DwmSetWindowAttribute(
                    ctypes.c_void_p(frame_handle),
                    attribute,
                    ctypes.byref(choice),
                    ctypes.sizeof(choice),
                )
