"""The canvas's own items, painted again in memory and held against the engine's state.

Nothing here asks the window what it believes it has drawn, and no dialog can get in the way.
"""

from itertools import cycle

import pytest

from minesweeper.ui.art.shapes import Glyph, Shape

Image = pytest.importorskip("PIL.Image")
ImageChops = pytest.importorskip("PIL.ImageChops")
ImageDraw = pytest.importorskip("PIL.ImageDraw")

_DESCRIBE = """{canvas items} {
    lmap item $items {
        set text [expr {[$canvas type $item] eq "text" ? [$canvas itemcget $item -text] : ""}]
        string cat [$canvas itemcget $item -fill] | $text | [$canvas coords $item]
    }
}"""


def shapes_of(canvas, items):
    for line in canvas.tk.splitlist(canvas.tk.call("apply", _DESCRIBE, str(canvas), items)):
        colour, text, numbers = str(line).split("|")
        points = tuple(int(float(number)) for number in numbers.split())
        yield Glyph(colour, points, text, None) if text else Shape(colour, points)


def paint(image, shapes, x=0, y=0):
    pen = ImageDraw.Draw(image)
    for shape in shapes:
        points = [number + step for number, step in zip(shape.points, cycle((x, y)))]
        if isinstance(shape, Glyph):
            pen.text(points, shape.text, shape.colour, anchor="mm")
        elif len(points) > 4:
            # Tk leaves out the right and lower edges, which Pillow would paint.
            last = max(points[::2]) - 1, max(points[1::2]) - 1
            pen.polygon(list(map(min, points, cycle(last))), shape.colour)
        elif points[2] > points[0] and points[3] > points[1]:
            pen.rectangle([*points[:2], points[2] - 1, points[3] - 1], shape.colour)


def _blank(layout):
    return Image.new("RGB", (layout.width, layout.height), "#010203")


def wrong_cells(window):
    """Those in view that do not look as the game has them. A sunken cell is one."""
    canvas, board, tile = window.board.widget, window.board, window.view.shown.tile
    layout, size = board.layout, board.layout.cell_size
    cells, drawn, wanted = set(canvas.find_withtag("cell")), _blank(layout), _blank(layout)
    stacked = canvas.find_all()
    in_sight = stacked[stacked.index(board.cells.top_of_background) :]
    paint(drawn, shapes_of(canvas, [item for item in in_sight if item in cells]))
    for cell in layout.cells_in_view():
        paint(wanted, board.art.tile(tile(cell)), *layout.corner(cell))
    difference = ImageChops.difference(drawn, wanted)
    if not difference.getbbox():
        return []
    corners = {cell: layout.corner(cell) for cell in sorted(layout.cells_in_view())}
    boxes = {cell: (x, y, x + size, y + size) for cell, (x, y) in corners.items()}
    return [cell for cell in boxes if difference.crop(boxes[cell]).getbbox()] or ["off the board"]


def wrong_in_header(window):
    canvas, layout, art, shown = (
        window.board.widget,
        window.board.layout,
        window.board.art,
        window.view.shown,
    )

    def counter(box, text):
        yield Shape(art.theme.led_back, tuple(box))
        width = box.width // len(text)
        for place, symbol in enumerate(text):
            yield from moved(art.led(width, box.height, symbol), box.left + place * width, box)

    def moved(drawing, x, box):
        for colour, points in drawing:
            yield Shape(colour, tuple(n + step for n, step in zip(points, cycle((x, box.top)))))

    mines, seconds = f"{shown.game.mines_left:0{layout.mine_digits}}", f"{shown.seconds:03}"
    clock = layout.time_counter(len(seconds))
    parts = {
        "mines": (layout.mine_counter, counter(layout.mine_counter, mines)),
        "time": (clock, counter(clock, seconds)),
        "face": (
            layout.face,
            moved(art.face(window.controls.face()), layout.face.left, layout.face),
        ),
    }
    drawn, wanted = _blank(layout), _blank(layout)
    for box, shapes in parts.values():
        near = shapes_of(canvas, canvas.find_enclosed(*box.grown(1)))
        paint(drawn, (shape for shape in near if min(shape.points[1::2]) >= box.top))
        paint(wanted, shapes)
    difference = ImageChops.difference(drawn, wanted)
    return [name for name, (box, _) in parts.items() if difference.crop(box).getbbox()]
