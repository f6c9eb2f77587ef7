"""Which of the libraries that PyInstaller found go into the frozen file."""

from __future__ import annotations

import re
import sys
from pathlib import Path, PurePath
from typing import NamedTuple

from shipping import contents, tools


class Binary(NamedTuple):
    name: str
    file: str
    kind: str


def to_bundle(found: list[tuple[str, str, str]], scratch: Path) -> list[Binary]:
    """On Linux, what only the system's libraries need goes too. Each distribution's differs."""
    ours = [Binary(*entry) for entry in found if not contents.is_left_to_system(entry[0])]
    if sys.platform != "linux":
        return ours
    kept = [_without_blt(binary, scratch) for binary in ours if binary.kind == "EXTENSION"]
    kept += [binary for binary in ours if PurePath(binary.name).name.startswith("libpython")]
    for binary in kept:  # grows as it is walked
        needed = [binary.file] if binary.kind == "SYMLINK" else _needed_by(binary.file)
        kept += [other for other in ours if other.name in needed and other not in kept]
    return [_without_unwind_tables(binary, scratch) for binary in kept]


def _needed_by(file: str) -> list[str]:
    return re.findall(r"NEEDED\s+(\S+)", tools.run("objdump", "-p", file))


def _without_blt(extension: Binary, scratch: Path) -> Binary:
    """Debian links _tkinter to BLT, 0.6 MB of charts, only so that a script could `load` it.

    Nothing here does, so in a copy the library and its two entry points are renamed to Tk's.
    """
    needed = {name[: len("libBLT")]: name for name in _needed_by(extension.file)}
    if "libBLT" not in needed:
        return extension
    tk = next(name for name in needed.values() if name.startswith("libtk"))
    renames = {needed["libBLT"]: tk, "Blt_Init": "Tk_Init", "Blt_SafeInit": "Tk_SafeInit"}
    code = Path(extension.file).read_bytes()
    for old, new in renames.items():
        code = code.replace(f"\0{old}\0".encode(), f"\0{new}".encode().ljust(len(old) + 2, b"\0"))
    copy = scratch / PurePath(extension.file).name
    copy.write_bytes(code)
    return extension._replace(file=str(copy))


def _without_unwind_tables(library: Binary, scratch: Path) -> Binary:
    """Tcl and Tk are C, so theirs serve only a debugger. As zeros they pack to nothing."""
    if library.kind != "BINARY" or not PurePath(library.name).name.startswith(("libtcl", "libtk")):
        return library
    code = bytearray(Path(library.file).read_bytes())
    sections = tools.run("objdump", "-h", library.file)
    for fields in re.findall(r"\.eh_frame\w*\s+(\w+)\s+\w+\s+\w+\s+(\w+)", sections):
        size, start = (int(field, 16) for field in fields)
        code[start : start + size] = bytes(size)
    copy = scratch / PurePath(library.file).name
    copy.write_bytes(code)
    return library._replace(file=str(copy))
