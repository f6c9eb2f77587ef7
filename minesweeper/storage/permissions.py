"""Let whoever can write in a folder use the files that we make there, whatever our umask.

Nobody else gains access. On Windows a new file takes its folder's permissions by itself.
"""

from __future__ import annotations

import os
import stat
import sys
from contextlib import suppress

_WRITABLE_BY_OTHERS = stat.S_IWGRP | stat.S_IWOTH

if sys.platform == "win32":

    def share(path: str) -> None:
        """Do nothing, since the file has its folder's permissions already."""

    def is_closed_to_others(folder: str) -> bool:
        """Return False, since a folder's mode says nothing of other accounts."""
        return False

    def is_another_accounts(path: str) -> bool:
        """Return False, since Python cannot tell who owns a file."""
        return False

else:

    def share(path: str) -> None:
        """Open a file or a folder of ours to all who can write in the folder that holds it."""
        with suppress(OSError):  # It is another account's, or on a stick that has no modes.
            # Not by its name, which another account could turn into a link meanwhile.
            descriptor = os.open(path, os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK)
            try:
                _share(descriptor, os.stat(os.path.dirname(path)))
            finally:
                os.close(descriptor)

    def _share(descriptor: int, folder: os.stat_result) -> None:
        status = os.fstat(descriptor)
        is_folder, mode = stat.S_ISDIR(status.st_mode), stat.S_IMODE(status.st_mode)
        is_linked_elsewhere = not is_folder and status.st_nlink > 1
        if status.st_uid != os.geteuid() or is_linked_elsewhere or not mode & stat.S_IWUSR:
            return
        access = 0o7 if is_folder else 0o6
        if folder.st_mode & stat.S_IWOTH:
            mode |= access << 3 | access
        elif folder.st_mode & stat.S_IWGRP:
            mode |= access << 3
            if status.st_gid != folder.st_gid:  # If this fails, our own group gains nothing.
                os.fchown(descriptor, -1, folder.st_gid)
        if mode != stat.S_IMODE(status.st_mode):
            os.fchmod(descriptor, mode)
        if status.st_uid == 0 != folder.st_uid:  # Root's files would lock the folder's owner out.
            os.fchown(descriptor, folder.st_uid, -1)

    def is_closed_to_others(folder: str) -> bool:
        """Return whether only its owner can write in a folder, or in the one that will hold it."""
        folder = nearest_existing(folder)
        probe = os.path.join(folder, f"minesweeper.{os.urandom(4).hex()}.tmp")
        try:
            if os.stat(folder).st_mode & _WRITABLE_BY_OTHERS:
                return False
            # A Windows share, once mounted, shows each account one made-up mode for every file.
            os.close(os.open(probe, os.O_WRONLY | os.O_CREAT | os.O_EXCL, stat.S_IWUSR))
            mode = stat.S_IMODE(os.stat(probe).st_mode)
            os.remove(probe)
        except OSError:
            return True
        return mode == stat.S_IWUSR

    def is_another_accounts(path: str) -> bool:
        try:
            return os.stat(path).st_uid != os.geteuid()
        except OSError:
            return False


def nearest_existing(folder: str) -> str:
    """Return a folder's path, or if it is yet to be made, that of the nearest one above it."""
    while not os.path.lexists(folder) and folder != os.path.dirname(folder):
        folder = os.path.dirname(folder)
    return folder
