"""How PyInstaller freezes the game. build.py runs this, with the folder that it has prepared."""

import sys
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.utils.hooks.tcl_tk import tcltk_info

from shipping import contents, details, libraries, notices, source

if not tcltk_info.available:
    sys.exit("Tcl does not start in this Python. Build with one that can run the game.")

staged = Path(sys.argv[1])
analysis = Analysis(
    [str(staged / "minesweeper" / "__main__.py")],
    pathex=[str(staged)],
    hiddenimports=source.module_names(staged),
    excludes=contents.excluded_modules(),
    optimize=2,
)
scripts = [entry for entry in analysis.scripts if entry[0] not in contents.UNUSED_HOOKS]
binaries = libraries.to_bundle(analysis.binaries, staged)
datas = [entry for entry in analysis.datas if not contents.is_unused_data(entry[0])]
datas = [source.lean_data(entry, staged) for entry in datas]
notice_file = notices.write(staged, [Path(path) for _, path, kind in binaries if kind == "BINARY"])
datas.append((notice_file.name, str(notice_file), "DATA"))
# With UTF-8 everywhere, Python starts in any locale without that locale's codec.
options = [] if sys.platform == "win32" else [("X utf8=1", None, "OPTION")]
code = (PYZ(analysis.pure), scripts, options)

if sys.platform == "win32":
    looks = {
        "console": False,
        "icon": str(staged / "minesweeper.ico"),
        "version": details.windows_version(),
        "manifest": "minesweeper.manifest",
    }
else:
    looks = {"strip": sys.platform == "linux"}
EXE(*code, binaries, datas, name="minesweeper", **looks)

if sys.platform == "darwin":
    # One folder, not one file: an app that unpacks itself clashes with macOS's security.
    program = EXE(*code, name="Minesweeper", exclude_binaries=True, console=False)
    BUNDLE(
        COLLECT(program, binaries, datas, name="app-contents"),
        name=details.APP_NAME,
        icon=str(staged / "minesweeper.icns"),
        info_plist=details.APP_DETAILS,
    )
