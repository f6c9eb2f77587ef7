"""Let whoever can write in a folder use the files that we make there, whatever our umask.

Nobody else gains access. On Windows a new file takes its folder's permissions by itself.
"""

from __future__ import annotations

import os
import stat
import sys
from contextlib import suppress
from struct import Struct
from typing import Sequence

if sys.platform == "linux":
    # A POSIX access list is a version, and then a kind, rights and an id for each entry, in order.
    _ACL, _DEFAULT_ACL = "system.posix_acl_access", "system.posix_acl_default"
    _ACL_VERSION, _ACL_ENTRY, _NO_ID = b"\2\0\0\0", Struct("<HHI"), 2**32 - 1
    _OWNER, _NAMED_USER, _GROUP, _NAMED_GROUP, _MASK, _OTHERS = 1, 2, 4, 8, 16, 32

    def _share_by_acl(descriptor: int, folder_path: str, access: int) -> bool:
        """Name each of the folder's writers, where a mode cannot. Return whether that was done.

        A mode would leave out an owner who is not in the folder's group, as a teacher may not be.
        """
        try:
            status, names = os.fstat(descriptor), os.listxattr(folder_path)
            if _DEFAULT_ACL in names:  # New files inherit a list that somebody has chosen.
                return False
            writers = _writers(folder_path, _ACL in names)
            group_rights = access if (_NAMED_GROUP, status.st_gid) in writers else 0
            writers -= {
                (_NAMED_USER, 0),
                (_NAMED_USER, status.st_uid),
                (_NAMED_GROUP, status.st_gid),
            }
            if not writers:
                return False
            unnamed = {
                _OWNER: access,
                _GROUP: group_rights,
                _MASK: access,
                _OTHERS: status.st_mode & 7,
            }
            entries = [(kind, rights, _NO_ID) for kind, rights in unnamed.items()]
            entries += [(kind, access, number) for kind, number in writers]
            packed = b"".join(_ACL_ENTRY.pack(*entry) for entry in sorted(entries))
            os.setxattr(descriptor, _ACL, _ACL_VERSION + packed)
        except OSError:  # The file system has no such lists.
            return False
        return True

    def _writers(folder_path: str, has_acl: bool) -> set[tuple[int, int]]:
        folder = os.stat(folder_path)
        owner, group = (_NAMED_USER, folder.st_uid), (_NAMED_GROUP, folder.st_gid)
        if not has_acl:
            return {owner, group}
        entries = _ACL_ENTRY.iter_unpack(os.getxattr(folder_path, _ACL)[len(_ACL_VERSION) :])
        return {owner} | {
            group if kind == _GROUP else (kind, number)
            for kind, rights, number in entries
            if rights & stat.S_IWOTH and kind in (_NAMED_USER, _GROUP, _NAMED_GROUP)
        }

else:

    def _share_by_acl(descriptor: int, folder_path: str, access: int) -> bool:
        """Return False, since Python can set such a list only on Linux."""
        return False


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
                _share(descriptor, os.path.dirname(path))
            finally:
                os.close(descriptor)

    def _share(descriptor: int, folder_path: str) -> None:
        status, folder = os.fstat(descriptor), os.stat(folder_path)
        is_folder, mode = stat.S_ISDIR(status.st_mode), stat.S_IMODE(status.st_mode)
        is_linked_elsewhere = not is_folder and status.st_nlink > 1
        if status.st_uid != os.geteuid() or is_linked_elsewhere or not mode & stat.S_IWUSR:
            return
        access = 0o7 if is_folder else 0o6
        if status.st_uid == 0 != folder.st_uid:  # Root's files would lock the folder's owner out.
            os.fchown(descriptor, folder.st_uid, -1)
        if folder.st_mode & stat.S_IWOTH:
            os.fchmod(descriptor, mode | access << 3 | access)
        elif folder.st_mode & stat.S_IWGRP:
            with suppress(OSError):  # We are not in that group.
                os.fchown(descriptor, -1, folder.st_gid)
            if not _share_by_acl(descriptor, folder_path, access):
                is_in_the_group = os.fstat(descriptor).st_gid == folder.st_gid
                os.fchmod(descriptor, mode | access << 3 if is_in_the_group else mode & ~0o020)

    def is_closed_to_others(folder: str) -> bool:
        """Return whether only its owner can write in a folder, or in the one that will hold it."""
        folder = nearest_existing(folder)
        try:
            status = os.stat(folder)
            if status.st_mode & (stat.S_IWGRP | stat.S_IWOTH):
                return False
            probe = _probe(folder)
        except OSError:
            return True
        # A mode can mislead: a mounted Windows share makes one up, and an access list adds to it.
        return stat.S_IMODE(probe.st_mode) == stat.S_IWUSR and probe.st_uid in (0, status.st_uid)

    def is_another_accounts(path: str) -> bool:
        try:
            return os.stat(path).st_uid != os.geteuid()
        except OSError:
            return False


def were_written_by_others(paths: Sequence[str], folder: str) -> bool:
    """Return whether another account made any of these files, as far as their folder can show."""
    with suppress(OSError):
        if owners := {os.stat(path).st_uid for path in paths if is_another_accounts(path)}:
            return owners != {_probe(folder).st_uid}  # Some disks show one owner for every file.
    return any(map(is_another_accounts, paths))


def nearest_existing(folder: str) -> str:
    """Return a folder's path, or if it is yet to be made, that of the nearest one above it."""
    while not os.path.lexists(folder) and folder != os.path.dirname(folder):
        folder = os.path.dirname(folder)
    return folder


def _probe(folder: str) -> os.stat_result:
    """Return what a folder makes of a new file that asks to be write-only. Leave nothing behind."""
    path = os.path.join(folder, f"minesweeper.{os.urandom(4).hex()}.tmp")
    os.close(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, stat.S_IWUSR))
    try:
        return os.stat(path)
    finally:
        os.remove(path)
