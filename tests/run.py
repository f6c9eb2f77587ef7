#!/usr/bin/env python3
"""Set up the tools, then run ruff, mypy and pytest. With arguments, run only pytest on them."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
REQUIREMENTS = ROOT / "tests" / "requirements.txt"
ENVIRONMENT = ROOT / ".venv" / "{}-{}.{}".format(sys.platform, *sys.version_info)
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

# What the tests need on Linux, and its package under apt, dnf and pacman.
MANAGERS = {"apt-get": "apt-get install -y", "dnf": "dnf install -y", "pacman": "pacman -S"}
PROGRAMS = {
    "Xvfb": ("xvfb", "xorg-x11-server-Xvfb", "xorg-server-xvfb"),
    "openbox": ("openbox", "openbox", "openbox"),
    "xdotool": ("xdotool", "xdotool", "xdotool"),
    "xwininfo": ("x11-utils", "xwininfo", "xorg-xwininfo"),
    "xprop": ("x11-utils", "xprop", "xorg-xprop"),
}
MODULES = {
    "tkinter": ("python3-tk", "python3-tkinter", "tk"),
    "ensurepip": ("python3-venv", "python3-pip", "python-pip"),
}


def can_import(module):
    command = [sys.executable, "-c", f"import {module}"]
    return subprocess.run(command, capture_output=True).returncode == 0


def missing_from_system():
    programs = {name: packages for name, packages in PROGRAMS.items() if not shutil.which(name)}
    modules = {name: packages for name, packages in MODULES.items() if not can_import(name)}
    return {**programs, **modules}


def install_system_packages():
    missing = missing_from_system()
    if not missing:
        return
    manager = next((name for name in MANAGERS if shutil.which(name)), None)
    if not manager:
        sys.exit(f"The tests need {', '.join(missing)}. Install them, and run this again.")
    packages = [names[list(MANAGERS).index(manager)] for names in missing.values()]
    packages = list(dict.fromkeys(packages))
    if manager != "apt-get" or os.geteuid() != 0:
        sys.exit(
            f"The tests need more packages. Run: sudo {MANAGERS[manager]} {' '.join(packages)}"
        )
    os.environ["DEBIAN_FRONTEND"] = "noninteractive"
    run("apt-get", "update", "-qq")
    run("apt-get", "install", "-y", "-qq", "--no-install-recommends", *packages)
    if missing_from_system():
        sys.exit(
            f"{sys.executable} still lacks {', '.join(missing_from_system())}; use another Python."
        )


def set_up_environment():
    wanted = f"{os.path.realpath(sys.executable)}\n{REQUIREMENTS.read_text()}"
    stamp = ENVIRONMENT / "installed.txt"
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    run(sys.executable, "-m", "venv", "--clear", ENVIRONMENT)
    run(PYTHON, "-m", "pip", "install", "-q", "--disable-pip-version-check", "-r", REQUIREMENTS)
    stamp.write_text(wanted)


def run(*command):
    words = [str(word) for word in command]
    print("$", Path(words[0]).name, " ".join(words[1:]).splitlines()[0], flush=True)
    status = subprocess.run(words, cwd=ROOT).returncode
    if status:
        sys.exit(status)


def main(arguments):
    if sys.platform == "linux":
        install_system_packages()
    set_up_environment()
    if not arguments:
        run(PYTHON, "-m", "ruff", "check", ".")
        run(PYTHON, "-m", "ruff", "format", "--check", ".")
        # Each platform's branches are checked only when it is named.
        for platform in ("linux", "win32", "darwin"):
            run(PYTHON, "-m", "mypy", "--strict", "--platform", platform, "-p", "minesweeper")
        # The launcher shares the package's name, so mypy must meet it under another.
        run(PYTHON, "-m", "mypy", "--strict", "-c", (ROOT / "minesweeper.py").read_text())
    run(PYTHON, "-m", "pytest", *arguments)


if __name__ == "__main__":
    main(sys.argv[1:])
