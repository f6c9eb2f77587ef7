"""The name of the account that the program runs under."""

from __future__ import annotations

import os
import sys


def account_name() -> str:
    """Ask the system. `getpass` would believe a variable that `su` can leave as another's."""
    if sys.platform == "win32":
        return os.getlogin()
    import pwd

    try:
        return pwd.getpwuid(os.geteuid()).pw_name
    except KeyError:
        return f"user {os.geteuid()}"
