import sys

import pytest

from shipping import libraries

NEEDS = {
    "_tkinter.so": ["libBLT.2.5.so.8.6", "libtk8.6.so", "libX11.so.6"],
    "libBLT.2.5.so.8.6": ["libtk8.6.so"],
    "libtk8.6.so": ["libtcl8.6.so", "libXss.so.1", "libXft.so.2"],
    "libXft.so.2": ["libpng16.so.16"],
    **{name: [] for name in ("libtcl8.6.so", "libXss.so.1", "libX11.so.6", "libpng16.so.16")},
    "libpython3.11.so.1.0": [],
}
SECTIONS = """
 14 .rodata       00000001  0000000000001000  0000000000001000  00000008  2**5
 15 .eh_frame_hdr 00000001  0000000000002000  0000000000002000  00000009  2**2
 16 .eh_frame     00000002  0000000000003000  0000000000003000  0000000b  2**3
"""


@pytest.fixture
def kept(tmp_path, monkeypatch):
    """Each library here is only its table of names, which is also where a real one has them."""

    def needed_by(file):
        names = (tmp_path / file).read_text().split("\0")
        return [name for name in names if name.startswith("lib")]

    monkeypatch.setattr(sys, "platform", "linux")
    monkeypatch.setattr(libraries, "_needed_by", needed_by)
    monkeypatch.setattr(libraries.tools, "run", lambda *_: SECTIONS)
    for name, needed in NEEDS.items():
        (tmp_path / name).write_text("\0".join(["", *needed, "Blt_Init", "Blt_SafeInit", ""]))
    (tmp_path / "scratch").mkdir()
    found = [(name, str(tmp_path / name), "BINARY") for name in NEEDS]
    found[0] = (*found[0][:2], "EXTENSION")
    return {binary.name: binary.file for binary in libraries.to_bundle(found, tmp_path / "scratch")}


def test_x11_is_left_to_the_system_with_all_that_only_it_needs(kept):
    assert set(kept) == {
        "_tkinter.so",
        "libpython3.11.so.1.0",
        "libtk8.6.so",
        "libtcl8.6.so",
        "libXss.so.1",
    }


def test_blt_is_renamed_in_a_copy_and_no_other_name_moves(kept, tmp_path):
    original, copy = (tmp_path / "_tkinter.so").read_text(), (tmp_path / kept["_tkinter.so"])
    assert "Blt_Init" in original
    assert "blt" not in copy.read_text().lower()
    assert copy.read_text().index("Tk_SafeInit") == original.index("Blt_SafeInit")


def test_only_the_unwind_tables_are_blanked_and_not_pythons(kept, tmp_path):
    assert (tmp_path / kept["libtcl8.6.so"]).read_text() == "\0Blt_Init\0B\0\0_SafeInit\0"
    assert kept["libpython3.11.so.1.0"] == str(tmp_path / "libpython3.11.so.1.0")
