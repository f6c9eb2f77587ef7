"""The build from start to finish. Nothing reaches dist/ until all of it is verified."""

from __future__ import annotations

import os
import shutil
import signal
import sys
import tempfile
from argparse import ArgumentParser
from pathlib import Path
from typing import Callable

from shipping import PACKAGING, ROOT, BuildError, dist, pyz, source, tools, trials, verify, wheel
from shipping.screen import screen_for_trials


def main() -> int:
    parser = ArgumentParser(
        description="Build and verify the one-file program, the .pyz and the wheel, into dist/.",
        allow_abbrev=False,
    )
    parser.add_argument(
        "--clean", action="store_true", help="delete dist/ first, and download the tools anew"
    )
    clean = parser.parse_args().clean
    work = Path(tempfile.mkdtemp(prefix="minesweeper-build-")).resolve()
    # What the tools drop in the temporary folder is then cleared away too.
    os.environ.update(dict.fromkeys(tools.TEMPORARY_FOLDER, str(work)))
    _on_signals(_stop)
    try:
        if clean:
            dist.remove()
        dist.publish(_build(work, clean))
    except (BuildError, ImportError, OSError) as error:
        print(f"The build failed, and added nothing to dist/. {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print("The build was stopped.", file=sys.stderr)
        return 130
    finally:
        _on_signals(signal.SIG_IGN)
        shutil.rmtree(work, ignore_errors=True)
    return 0


def _on_signals(handler: Callable[[int, object], None] | signal.Handlers) -> None:
    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        number = getattr(signal, name, None)
        if number and signal.getsignal(number) != signal.SIG_IGN:  # as under nohup
            signal.signal(number, handler)


def _stop(*_: object) -> None:
    _on_signals(signal.SIG_IGN)  # A second Ctrl-C must not cut the clearing up short.
    raise KeyboardInterrupt


def _build(work: Path, clean: bool) -> list[Path]:
    _step("Checking the package's imports")
    staged = source.stage(work / "source")
    verify.check_imports(staged)
    # Only now is the package safe to import, which the icons need.
    sys.path.insert(0, str(ROOT))
    from shipping import frozen

    _step("Setting up the tools")
    tools.install_system_packages(_system_needs())
    python = tools.make_environment(work / "tools", PACKAGING / "requirements.txt", fresh=clean)
    made = work / "made"
    made.mkdir()

    _step("Building")
    zipped = pyz.build(staged, made)
    installable = wheel.build(python, staged, made)
    to_freeze = source.lean_copy(staged, work / "lean")
    program, extras = frozen.build(python, to_freeze, made, work / "pyinstaller")

    _step("Verifying")
    verify.check_bundle(frozen.list_contents(python, program), staged)
    verify.check_wheel(installable, staged)
    verify.check_sizes(program, zipped)
    with screen_for_trials() as screen:
        trial = trials.Trial(work, screen)
        trial.frozen(program)
        trial.pyz(zipped)
        trial.wheel(python, installable)
        if sys.platform == "darwin":
            trial.app(extras[0])
    return [program, *extras, zipped, installable]


def _system_needs() -> list[str]:
    needs = ["tkinter", "ensurepip"]
    if sys.platform == "linux":
        needs.append("objcopy")
        if not os.environ.get("DISPLAY"):
            needs.append("Xvfb")
        if sys.base_prefix == "/usr":
            needs.append(tools.PYTHON_LIBRARY)  # A distribution packs it apart.
    return needs


def _step(what: str) -> None:
    print(f"{what}...", flush=True)
