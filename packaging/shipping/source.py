"""The package's source: a clean copy of it, its modules, and what they import."""

from __future__ import annotations

import ast
import shutil
from pathlib import Path
from typing import Iterator

from shipping import ROOT, BuildError
from shipping.lean import lean, lean_tcl

PACKAGE = "minesweeper"
METADATA = ("LICENSE", "README.md", "pyproject.toml", "setup.cfg")


def stage(folder: Path) -> Path:
    """Copy what ships, so that no tool writes in the checkout or picks up a stray file."""
    for path in (*files(ROOT), f"{PACKAGE}/py.typed", *METADATA):
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(ROOT / path, folder / path)
    return folder


def lean_copy(staged: Path, folder: Path) -> Path:
    for file in files(shutil.copytree(staged, folder)):
        (folder / file).write_bytes(lean((staged / file).read_text(encoding="utf-8")).encode())
    return folder


def lean_data(entry: tuple[str, str, str], folder: Path) -> tuple[str, str, str]:
    """PyInstaller's entry for a data file, or for a lean copy if it is a script of Tcl's."""
    name, file, kind = entry
    if kind != "DATA" or not name.endswith((".tcl", ".tm")):
        return entry
    (folder / name).parent.mkdir(parents=True, exist_ok=True)
    (folder / name).write_bytes(lean_tcl(Path(file).read_bytes()))
    return name, str(folder / name), kind


def files(root: Path) -> list[str]:
    return sorted(path.relative_to(root).as_posix() for path in (root / PACKAGE).rglob("*.py"))


def module_names(root: Path) -> list[str]:
    """All that can be imported. `__main__` is only ever run."""
    names = (file[: -len(".py")].replace("/__init__", "").replace("/", ".") for file in files(root))
    return [name for name in names if not name.endswith(".__main__")]


def imports(root: Path) -> Iterator[tuple[str, str]]:
    """Each absolute import, at any depth, as its place in the source and its module."""
    for file in files(root):
        try:
            tree = ast.parse((root / file).read_bytes())
        except SyntaxError as error:
            raise BuildError(f"{file}:{error.lineno} is not Python: {error.msg}.") from error
        for node in ast.walk(tree):
            if isinstance(node, (ast.stmt, ast.expr)):
                yield from ((f"{file}:{node.lineno}", name) for name in _imported_by(node))


def _imported_by(node: ast.AST) -> list[str]:
    if isinstance(node, ast.Import):
        return [alias.name for alias in node.names]
    if isinstance(node, ast.ImportFrom) and node.module and not node.level:
        return [node.module]
    if isinstance(node, ast.Call) and node.args and isinstance(node.args[0], ast.Constant):
        function = getattr(node.func, "id", None) or getattr(node.func, "attr", None)
        name = str(node.args[0].value)
        if function in ("import_module", "__import__") and not name.startswith("."):
            return [name]
    return []
