import tkinter as tk
from itertools import combinations, product

import pytest

from minesweeper.engine.board import COVERED
from minesweeper.engine.levels import BEGINNER
from minesweeper.play.controls import Face
from minesweeper.ui.art import tiles
from minesweeper.ui.art.indicators import led_digit
from minesweeper.ui.art.shapes import Box, Pen, Shape, bevel, merged, pixel_runs, pixels
from minesweeper.ui.art.tiles import icon_rows
from minesweeper.ui.board.painter import Art, draw_covered_cells, draw_shapes
from minesweeper.ui.theme import CLASSIC

ImageGrab = pytest.importorskip("PIL.ImageGrab")

SCALES = [0.5, 0.75, 1, 1.25, 1.5, 2, 4]
SIDE_BY_SIDE = (0, 0), (0, 1), (0, -1), (1, 0), (-1, 0)


def corners(shape):
    return set(zip(shape.points[::2], shape.points[1::2]))


@pytest.mark.parametrize("scale", SCALES)
def test_every_tile_and_face_is_its_own_and_stays_in_its_square(scale):
    art = Art(CLASSIC, scale, str)
    groups = {
        24: [art.tile(tile) for tile in range(COVERED + 1)],
        32: [art.face(face) for face in Face],
    }
    for size, drawings in groups.items():
        assert len(set(map(tuple, drawings))) == len(drawings)
        points = [n for drawing in drawings for shape in drawing for n in shape.points]
        assert (min(points), max(points)) == (0, size * scale)


@pytest.mark.parametrize("scale", SCALES)
def test_a_disc_is_symmetrical(scale):
    points = corners(Pen(scale, 50, 50).disc("black", 0, 0, 6.3))
    points = {(x, y) for x, y in points if y != 50}  # where the outline begins
    assert points == {(100 - x, y) for x, y in points} == {(x, 100 - y) for x, y in points}


@pytest.mark.parametrize("size", [16, 32, 48])
def test_the_icon_is_a_square_with_a_mine_in_it(size):
    rows = icon_rows(size)
    assert {len(rows), *map(len, rows)} == {size}
    assert rows[size // 2][size // 2] == CLASSIC.ink != rows[0][0]


@pytest.mark.parametrize("scale", [1, 1.25])
@pytest.mark.pixels
def test_the_cheap_background_is_pixel_for_pixel_a_bevel_on_each_cell(open_window, scale):
    player, size = open_window(BEGINNER), pixels(tiles.CELL, scale)
    canvas = tk.Canvas(player.canvas, background=CLASSIC.background, highlightthickness=0)
    canvas.place(relwidth=1, relheight=1)
    draw_covered_cells(canvas, Art(CLASSIC, scale, str), 4, 3, 0, 0)
    for row, col in product(range(3), range(4)):
        box = Box.at(col * size, (row + 3) * size, size, size)
        draw_shapes(canvas, bevel(box, pixels(3, scale), CLASSIC.light, CLASSIC.dark))
    # A mark that shows when the screen has caught up.
    draw_shapes(canvas, [Shape("#FF0000", (4 * size, 0, 5 * size, size))])

    def grab(col, row, columns, rows):
        x, y = canvas.winfo_rootx() + col * size, canvas.winfo_rooty() + row * size
        return ImageGrab.grab(Box.at(x, y, columns * size, rows * size)).convert("RGB")

    player.until(lambda: grab(4, 0, 1, 1).getpixel((5, 5)) == (255, 0, 0), "the picture")
    assert grab(0, 0, 4, 3).tobytes() == grab(0, 3, 4, 3).tobytes()


@pytest.mark.parametrize("scale", [0.5, 1, 1.75])
@pytest.mark.parametrize("picture", [tiles.mine, tiles.flag])
@pytest.mark.pixels
def test_merged_shapes_fill_the_same_pixels_as_their_parts(
    open_window, monkeypatch, scale, picture
):
    player, size = open_window(BEGINNER), pixels(tiles.CELL, scale)
    canvas = tk.Canvas(player.canvas, background=CLASSIC.background, highlightthickness=0)
    canvas.place(relwidth=1, relheight=1)
    parts = []
    monkeypatch.setattr(tiles, "merged", lambda shapes: parts.extend(shapes) or merged(shapes))
    draw_shapes(canvas, picture(CLASSIC, tiles.cell_pen(scale))[:1])
    draw_shapes(canvas, parts, size, 0)
    draw_shapes(canvas, [Shape("#FF0000", (2 * size, 0, 3 * size, size))])
    shot = player.screenshot(lambda shot: shot.getpixel((2 * size, 0)) == (255, 0, 0))
    whole, apart = (shot.crop(Box.at(x, 0, size, size)) for x in (0, size))
    assert (whole.tobytes(), len(whole.getcolors())) == (apart.tobytes(), 2)


@pytest.mark.parametrize("cell", range(12, 97))
def test_a_digits_segments_are_equally_thick_and_symmetrical_and_do_not_touch(cell):
    width, height = pixels(18, cell / 24), pixels(30, cell / 24)
    segments = [
        {(x, y) for y, left, right in pixel_runs(shape) for x in range(left, right)}
        for shape in led_digit(CLASSIC, width, height, "8")
    ]
    whole = set().union(*segments)
    top, bottom = min(y for _, y in whole), max(y for _, y in whole)
    assert (
        whole == {(width - 1 - x, y) for x, y in whole} == {(x, top + bottom - y) for x, y in whole}
    )
    assert len({min(len(set(axis)) for axis in zip(*each)) for each in segments}) == 1
    for one, other in combinations(segments, 2):
        assert not other & {(x + dx, y + dy) for x, y in one for dx, dy in SIDE_BY_SIDE}
