"""Source without what never runs. Every line keeps its number, for tracebacks."""

from __future__ import annotations

import ast
import io
import re
import tokenize
from itertools import accumulate
from typing import Iterator


def lean(source: str) -> str:
    """Without comments, docstrings, the annotations of functions, and imports only for those."""
    data = bytearray(_without_comments(source).encode())  # ast counts its columns in bytes.
    starts = [0, *accumulate(map(len, data.splitlines(keepends=True)))]
    cuts = []
    for node, before, instead in _unneeded(ast.parse(bytes(data))):
        assert node.end_lineno
        assert node.end_col_offset
        start = starts[node.lineno - 1] + node.col_offset
        end = starts[node.end_lineno - 1] + node.end_col_offset
        if data[:start].endswith(before) and not (before and b"\n" in data[start:end]):
            cuts.append((start - len(before), end, instead))
    for start, end, instead in sorted(cuts, reverse=True):
        data[start:end] = instead + b"\n" * data.count(b"\n", start, end)
    return re.sub(r"(?m)^ +$", "", data.decode())


def lean_tcl(script: bytes) -> bytes:
    """Without its comments, but for copyrights and any that Tcl's parser could take notice of."""
    return re.sub(rb"(?m)(?<!\\\n)^[ \t]*#(?!.*Copyright)(?:[ \t#-][^{}\\\n]*)?$", b"", script)


def _without_comments(source: str) -> str:
    lines = source.split("\n")
    for token in tokenize.generate_tokens(io.StringIO(source).readline):
        if token.type == tokenize.COMMENT:
            number, column = token.start
            lines[number - 1] = lines[number - 1][:column].rstrip()
    return "\n".join(lines)


def _unneeded(tree: ast.Module) -> Iterator[tuple[ast.expr | ast.stmt, bytes, bytes]]:
    """Each node, the text before it that goes with it, and what must take its place."""
    for node in ast.walk(tree):
        if isinstance(node, (ast.Module, ast.ClassDef, ast.FunctionDef)) and ast.get_docstring(
            node
        ):
            yield node.body[0], b"", b"" if node.body[1:] else b"pass"
        if isinstance(node, ast.FunctionDef) and node.returns:
            yield node.returns, b" -> ", b""
        if isinstance(node, ast.arg) and node.annotation:
            yield node.annotation, b": ", b""
        is_guard = isinstance(node, ast.If) and getattr(node.test, "id", "") == "TYPE_CHECKING"
        if isinstance(node, ast.If) and is_guard and not node.orelse:
            yield node, b"", b""
