"""Whether the system has a voice."""

from __future__ import annotations

import os
import shutil
import sys


def find_voice() -> str | None:
    """The path of the system's speech program or library."""
    system = sys.platform
    if system == "win32":
        windows = os.environ.get("SYSTEMROOT", r"C:\Windows")
        sapi = os.path.join(windows, "System32", "Speech", "Common", "sapi.dll")
        return sapi if os.path.exists(sapi) else None
    return shutil.which("say" if system == "darwin" else "spd-say")
