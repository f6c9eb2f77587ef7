import pytest

from minesweeper.engine.levels import BEGINNER, EXPERT, Level
from minesweeper.play.gestures import Control
from minesweeper.ui.art.indicators import counter_text
from minesweeper.ui.art.shapes import Box
from minesweeper.ui.board.layout import CellRect, Layout, scale_for, turns_upright

SCALES = [quarter / 4 for quarter in range(2, 17)]


def test_the_classic_measurements():
    layout = Layout(BEGINNER, 1, 2000, 2000)
    assert (layout.width, layout.height) == (240, 290)
    assert layout.board == Box(12, 62, 228, 278)
    assert layout.face == Box.at(104, 15, 32, 32)
    assert (layout.mine_counter, layout.time_counter()) == (
        Box.at(16, 16, 54, 30),
        Box.at(170, 16, 54, 30),
    )


def test_what_is_under_the_pointer():
    layout = Layout(BEGINNER, 1, 2000, 2000)
    points = [(11, 62), (12, 62), (35, 86), (227, 277), (228, 277), (120, 30), (20, 30), (200, 30)]
    targets = [None, (0, 0), (1, 0), (8, 8), None, Control.FACE, Control.MINE_COUNTER, None]
    assert [layout.target_at(*point) for point in points] == targets


@pytest.mark.parametrize(
    ("dpi", "scale"), [(96, 1), (107, 1), (108, 1.25), (144, 1.5), (1, 0.5), (999, 4)]
)
def test_the_scale_is_the_dpi_to_the_nearest_quarter(dpi, scale):
    assert scale_for(dpi) == scale


@pytest.mark.parametrize("scale", SCALES)
def test_a_narrow_board_is_centred_under_a_whole_header(scale):
    layout = Layout(Level(2, 2, 1), scale, 2000, 2000)
    assert abs(layout.board.left - (layout.width - layout.board.right)) <= 1
    assert (
        layout.mine_counter.right
        < layout.face.left
        < layout.face.right
        < layout.time_counter().left
    )
    assert layout.cell_size == 24 * scale


def test_expert_turns_upright_only_when_it_does_not_fit_and_turning_helps():
    assert not turns_upright(EXPERT, 1, 744, 1000)
    assert not turns_upright(EXPERT, 1, 640, 400)
    assert turns_upright(EXPERT, 1, 743, 1000)
    layout = Layout(EXPERT, 1, 743, 1000, upright=True)
    assert (layout.across.count, layout.down.count) == (16, 30)
    assert layout.target_at(*layout.corner((3, 29))) == (3, 29)
    assert layout.corner((3, 29)) == (12 + 3 * 24, 62 + 29 * 24)


def test_any_board_fits_its_room_and_scrolls_to_its_last_cell():
    for width in range(18, 26):
        for height in range(14, 22):
            layout = Layout(Level(width, height, 1), 1, 530, 490)
            assert layout.width <= 530
            assert layout.height <= 490
            assert (layout.well.right > layout.board.right) == layout.down.scrolls
            assert (layout.well.bottom > layout.board.bottom) == layout.across.scrolls
            layout.bring_into_view((height - 1, width - 1))
            corner = layout.board.right - 1, layout.board.bottom - 1
            assert layout.target_at(*corner) == (height - 1, width - 1)


def test_a_counter_shows_three_characters_or_as_many_as_it_needs():
    values = [0, 42, 999, 1200, -1, -42, -500]
    assert " ".join(map(counter_text, values)) == "000 042 999 1200 -01 -42 -500"


@pytest.mark.parametrize("scale", [0.5, 2 / 3, 1, 2])
@pytest.mark.parametrize("level", [Level(2, 1000, 1500), Level(1000, 1000, 999_999)])
def test_long_counters_keep_clear_of_the_face(level, scale):
    layout = Layout(level, scale, int(260 * scale), 2000)
    assert layout.mine_digits == len(str(level.mines))
    assert layout.flag_target.right <= layout.face.left < layout.face.right
    assert layout.mine_counter.right < layout.face.left < layout.time_counter(6).left


@pytest.mark.parametrize("shift", [(0, 0), (1, 0), (0, -2), (2, 3), (9, 9)])
def test_a_cell_rect_acts_as_the_set_of_its_cells(shift):
    here = CellRect(range(2, 6), range(3, 8))
    there = CellRect(range(2 + shift[0], 6 + shift[0]), range(3 + shift[1], 8 + shift[1]))
    assert (len(here), len(set(here))) == (20, 20)
    assert here - there == set(here) - set(there) == {cell for cell in here if cell not in there}
