import ast
import bz2
import random
import subprocess
import sys

import pytest

import pyz_bunzip
from shipping import pyz, source
from shipping.lean import lean, lean_tcl


def python(*arguments):
    command = [sys.executable, "-I", "-S", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=60)


def test_the_exit_code_comes_through(staged, tmp_path):
    result = python(pyz.build(staged, tmp_path), "--level", "hard")
    assert (result.returncode, result.stderr.count("\n")) == (2, 1)


def test_on_the_path_it_is_the_library(staged, tmp_path):
    script = (
        "import sys; sys.path.insert(0, sys.argv[1]); from minesweeper import Game; "
        "game = Game.from_layout('*.'); game.reveal(0, 1); print(game.status)"
    )
    assert python("-c", script, pyz.build(staged, tmp_path)).stdout == "won\n"


def test_a_python_without_bzip2_runs_it_too(staged, tmp_path):
    script = (
        "import runpy, sys; sys.modules['_bz2'] = None; sys.argv[:2] = [];"
        "runpy.run_path(sys.argv[0], run_name='__main__')"
    )
    result = python("-c", script, "", pyz.build(staged, tmp_path), "times")
    assert (result.stderr, result.stdout) == ("", "No best times yet. Win a game to set one.\n")


@pytest.mark.parametrize("seed", range(6))
def test_our_bunzip_agrees_with_the_real_one(seed):
    chance = random.Random(seed)
    runs = (
        bytes([chance.randrange(3**seed)]) * chance.choice([1, 2, 4, 5, 300])
        for _ in range(8**seed)
    )
    data = b"".join(runs)
    assert pyz_bunzip.decompress(bz2.compress(data, 1)) == data


def test_a_traceback_quotes_the_source(staged, tmp_path):
    (staged / "minesweeper" / "cli" / "times.py").write_text("\nquotient = 1 / 0\n")
    script = (
        "import sys, traceback; sys.path.insert(0, sys.argv[1])\n"
        "try: import minesweeper.cli.times\n"
        "except Exception: traceback.print_exc()"
    )
    shown = python("-c", script, pyz.build(staged, tmp_path)).stderr
    assert 'times.py", line 2, in <module>\n    quotient = 1 / 0' in shown


def test_an_old_python_is_told_so_before_it_meets_the_importer(staged, tmp_path):
    script = (
        "import runpy, sys; sys.version_info = (3, 6); sys.modules['minesweeper._importer'] = None;"
        "runpy.run_path(sys.argv[1], run_name='__main__')"
    )
    assert "and this is 3.6." in python("-c", script, pyz.build(staged, tmp_path)).stderr


def running_statements(text):
    """Each with its line, leaving out those that Python only stores or skips."""
    tree = ast.parse(text)
    for node in ast.walk(tree):
        if isinstance(node, (ast.Module, ast.ClassDef, ast.FunctionDef)):
            body = node.body[bool(ast.get_docstring(node)) :]
            body = [each for each in body if "id='TYPE_CHECKING'" not in ast.dump(each)[:40]]
            node.body = [each for each in body if not isinstance(each, ast.Pass)]
        node.returns = None
        if isinstance(node, ast.arg):
            node.annotation = None
    return ast.dump(tree), [node.lineno for node in ast.walk(tree) if isinstance(node, ast.stmt)]


def test_lean_source_is_the_same_program_on_the_same_lines(staged):
    for file in source.files(staged):
        text = (staged / file).read_text(encoding="utf-8")
        assert running_statements(lean(text)) == running_statements(text), file


def test_lean_source_loses_only_what_never_runs():
    text = 'def f(é: int = 1) -> str:\n    """Why."""\n    return "# kept"  # gone\n'
    assert lean(text) == 'def f(é = 1):\n\n    return "# kept"\n'


def test_lean_tcl_keeps_what_only_looks_like_a_comment():
    kept = b"# Copyright A\n#define w 16\n #ff0000\n# a {\n# b \\\n# c\nset a 1 ;# d\n"
    assert lean_tcl(b"# gone\n\t#\n#---\n" + kept) == b"\n\n\n" + kept
