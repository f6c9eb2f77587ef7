"""Every colour in the game."""

from __future__ import annotations

from typing import NamedTuple


class Theme(NamedTuple):
    face: str
    light: str
    dark: str
    ink: str
    numbers: tuple[str, ...]
    flag: str
    explosion: str
    glint: str
    smiley: str
    led_back: str
    led_lit: str
    led_unlit: str
    cursor: str
    highlight: str
    safe: str
    paper: str
    trough: str
    note: str
    error: str
    selection: str
    selected_ink: str


CLASSIC = Theme(
    face="#C0C0C0",
    light="#FFFFFF",
    dark="#808080",
    ink="#000000",
    numbers=(
        "#0000FF",
        "#008000",
        "#FF0000",
        "#000080",
        "#800000",
        "#008080",
        "#000000",
        "#808080",
    ),
    flag="#FF0000",
    explosion="#FF0000",
    glint="#FFFFFF",
    smiley="#FFFF00",
    led_back="#000000",
    led_lit="#FF0000",
    led_unlit="#380000",
    cursor="#000080",
    highlight="#FFFF00",
    safe="#006000",
    paper="#FFFFFF",
    trough="#E0E0E0",
    note="#FFFFE1",
    error="#800000",
    selection="#316AC5",
    selected_ink="#FFFFFF",
)
