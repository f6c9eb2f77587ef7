"""Inside minesweeper.pyz, imports the package's modules from one member that holds them all.

A zip packs each member alone. Packed together with bzip2, the same source takes half the room.
"""

from __future__ import annotations

import os
import sys
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import CodeType, ModuleType
from zipimport import zipimporter


def _unpacked(packed: bytes) -> bytes:
    try:
        # Not bz2, whose own imports would slow the start.
        return bytes(import_module("_bz2").BZ2Decompressor().decompress(packed))
    except ImportError:
        return bytes(import_module("minesweeper._bunzip").decompress(packed))


class SourceImporter:
    def __init__(self, archive: str) -> None:
        self._archive = archive
        packed = zipimporter(archive).get_data(os.path.join(archive, "minesweeper", "source.bz2"))
        files = (file.partition("\n") for file in _unpacked(packed).decode("utf-8").split("\0"))
        self._sources = {path: source for path, _, source in files}

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        member = self._member(name)
        if not member:
            return None
        spec = ModuleSpec(name, self, origin=self._file(name))  # type: ignore[arg-type]
        spec.has_location = True
        if member.endswith("/__init__.py"):
            spec.submodule_search_locations = [os.path.dirname(self._file(name))]
        return spec

    def create_module(self, spec: ModuleSpec) -> None:
        """Python's own kind of module will do."""

    def exec_module(self, module: ModuleType) -> None:
        exec(self.get_code(module.__name__), vars(module))

    def get_code(self, name: str) -> CodeType:
        return compile(self.get_source(name), self._file(name), "exec", dont_inherit=True)

    def get_source(self, name: str) -> str:
        """Tracebacks quote their lines from this."""
        return self._sources[self._member(name)]

    def _member(self, name: str) -> str:
        stem = name.replace(".", "/")
        return next(filter(self._sources.__contains__, (f"{stem}.py", f"{stem}/__init__.py")), "")

    def _file(self, name: str) -> str:
        return os.path.join(self._archive, *self._member(name).split("/"))


def install() -> None:
    archive = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
    sys.meta_path.insert(0, SourceImporter(archive))
