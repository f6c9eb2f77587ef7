"""The numbers of open cells, drawn for systems that lack Segoe UI."""

from __future__ import annotations

from minesweeper.ui.art.shapes import Pen, Shape, outline

SIZE = 15

# On a 15 × 15 grid: each digit's outline, then its holes.
_DIGITS = {
    1: ["6,0 10,0 10,12 13,12 13,15 2,15 2,12 5,12 5,6 2,6 2,4"],
    2: ["0,5 0,2 2,0 13,0 15,2 15,6 13,8 5,11.5 5,12 15,12 15,15 0,15 0,11 2,9 10,5 10,3 5,3 5,5"],
    3: [
        "0,0 13,0 15,2 15,5.5 13,7.5 15,9.5 15,13 13,15 0,15 0,12 10,12 10,9 4,9 4,6 10,6 10,3 0,3"
    ],
    4: ["3,0 7.5,0 4.5,6 9,6 9,0 14,0 14,6 15,6 15,9 14,9 14,15 9,15 9,9 0,9 0,6"],
    5: ["0,0 15,0 15,3 5,3 5,6 13,6 15,8 15,13 13,15 0,15 0,12 10,12 10,9 0,9"],
    6: ["2,0 13,0 13,3 5,3 5,6 13,6 15,8 15,13 13,15 2,15 0,13 0,2", "5,9 10,9 10,12 5,12"],
    7: ["0,0 15,0 15,5 10,15 5,15 10,5 10,3 0,3"],
    8: [
        "2,0 13,0 15,2 15,5.5 13,7.5 15,9.5 15,13 13,15 2,15 0,13 0,9.5 2,7.5 0,5.5 0,2",
        "5,3 10,3 10,6 5,6",
        "5,9 10,9 10,12 5,12",
    ],
}


def digit(pen: Pen, number: int, colour: str, ground: str) -> list[Shape]:
    return [
        pen.polygon(
            ground if is_hole else colour, [(x - SIZE / 2, y - SIZE / 2) for x, y in outline(text)]
        )
        for is_hole, text in enumerate(_DIGITS[number])
    ]
