import sys

import pytest

from minesweeper.engine.levels import BEGINNER, EXPERT, Level
from minesweeper.ui.board.layout import Layout
from minesweeper.ui.sizing import ZOOM_STEPS, Zooms, next_zoom
from minesweeper.ui.theme import CLASSIC
from tests.support.stored import store_in

CONTROL = {"state": 0x4}


def stored_zoom(tmp_path):
    return store_in(tmp_path).settings.zoom


def canvas_size(player):
    player.until_still()
    return player.canvas.winfo_width(), player.canvas.winfo_height()


def full_screen(player):
    player.keys("F11")
    player.until(lambda: player.layout.width == player.canvas.winfo_screenwidth(), "full screen")


def test_steps_from_between_steps_and_at_the_ends():
    assert [next_zoom(zoom, is_in=True) for zoom in (50, 110, 400)] == [67, 125, 400]
    assert [next_zoom(zoom, is_in=False) for zoom in (50, 110, 400)] == [50, 100, 350]


@pytest.mark.parametrize("screen_scale", [1, 1.25, 1.5, 2, 4])
def test_a_window_of_a_zooms_own_size_fits_back_to_that_zoom(screen_scale):
    zooms = Zooms(screen_scale)
    for level in (BEGINNER, EXPERT, Level(2, 2, 1)):
        for zoom in range(50, 401, 7):
            layout = Layout(level, zooms.scale(zoom), 10**5, 10**5)
            room = layout.width, layout.height
            assert layout.cell_size == pytest.approx(24 * zooms.scale(zoom))
            assert zooms.scale(zooms.fitting(level, False, room)) == zooms.scale(zoom)


def test_the_header_always_fits_a_small_screen():
    zooms = Zooms(1)
    layout = Layout(EXPERT, zooms.scale(zooms.clamp_to_room(400, 16, (640, 400))), 640, 400)
    assert (layout.width <= 640, layout.height <= 400, layout.down.count) == (True, True, 3)


def test_the_keys_go_through_every_step_and_the_window_follows(player, tmp_path):
    player.choose("Options", "Status bar")  # With it, 400% is too tall for a Mac's screen.
    player.keys("minus KP_Subtract minus minus" if player.is_x11 else "minus " * 4, **CONTROL)
    sizes = [player.layout.cell_size]
    for _ in ZOOM_STEPS:
        player.time.ms += 1  # or the window would seem to have been left alone all the while
        player.keys("equal", **CONTROL)
        sizes.append(player.layout.cell_size)
    assert sizes == [12, 16, 18, 24, 30, 36, 42, 48, 60, 72, 84, 96, 96]
    assert (canvas_size(player), stored_zoom(tmp_path)) == ((864, player.layout.height), 400)
    player.keys("0", **CONTROL)
    assert (canvas_size(player), stored_zoom(tmp_path)) == ((216, 170), 100)


def test_the_wheel_zooms_by_whole_notches_around_the_pointer(open_window):
    player = open_window(Level(300, 300, 4000))
    x, y = player.layout.corner((20, 30))
    for _ in range(8):
        player.send("<MouseWheel>", x=x, y=y, delta=30, **CONTROL)
    assert player.layout.cell_size == 36
    assert player.layout.target_at(x, y) == pytest.approx((20, 30), abs=1.01)


@pytest.mark.parametrize("paused", [False, True])
@pytest.mark.parametrize("change", ["zoom", "theme", "resize", "full screen"])
def test_flags_marks_clock_and_cursor_are_kept(player, change, paused):
    window, game = player.app, player.game
    player.choose("Options", "Marks*")
    player.keys("Down Down Right Right f Down f f Left m")
    player.time.ms += 4200
    player.keys("p" * paused)
    drawn, layout = player.drawn(), player.layout
    {
        "zoom": lambda: player.keys("equal equal", **CONTROL),
        "theme": lambda: player.choose("Options", "Theme", "Dark"),
        "resize": lambda: player.resize(500, 400),
        "full screen": lambda: full_screen(player),
    }[change]()
    assert (player.layout is not layout, player.game, player.drawn()) == (True, game, drawn)
    assert (window.session.controller.clock.elapsed_ms, window.session.controller.is_hidden) == (
        4200,
        paused,
    )
    assert (window.controls.cursor.shown_cell, window.controls.gestures.flag_mode) == ((3, 1), True)
    player.keys("p" * paused)
    player.click((3, 4))
    assert player.drawn().split()[2:] == ["01F21", "01?.F"]


def test_the_cursor_stays_in_view_when_zooming_makes_the_board_scroll(open_window):
    player = open_window(EXPERT)
    player.keys("End Next")
    player.keys("equal " * 8, **CONTROL)
    player.until_still()
    assert (player.layout.scrolls, player.layout.upright) == (True, False)
    assert player.app.controls.cursor.shown_cell == (15, 29)


def test_a_press_does_not_outlive_a_zoom(player):
    player.send("<ButtonPress-1>", (3, 2))
    player.keys("equal", **CONTROL)
    player.send("<ButtonRelease-1>", (2, 2))
    assert player.game.status == "playing"


def test_a_dragged_window_is_filled_by_the_board_and_that_zoom_is_kept(open_window, tmp_path):
    player = open_window(BEGINNER)
    player.until_still()
    player.resize(400, 560)
    layout = player.layout
    assert (layout.cell_size, layout.board.left, layout.board.right) == (40, 20, 380)
    assert stored_zoom(tmp_path) == 167
    player.keys("s")
    assert (canvas_size(player), player.layout.board) == ((400, layout.height), layout.board)
    player.app.close()
    assert open_window(BEGINNER).layout.cell_size == 40


def test_a_window_that_is_snapped_from_edge_to_edge_keeps_no_zoom(open_window, tmp_path):
    player = open_window(BEGINNER)
    player.until_still()
    player.resize(400, player.app.placement.room()[1] + 10)
    assert (player.layout.cell_size, stored_zoom(tmp_path)) == (40, 100)


def test_a_window_that_is_snapped_to_a_corner_keeps_no_zoom(open_window, tmp_path):
    player = open_window(BEGINNER)
    player.until_still()
    width, height = player.app.placement.room()
    player.resize(width // 2 - 8, height // 2 + 14)
    assert (player.layout.cell_size > 24, stored_zoom(tmp_path)) == (True, 100)


def test_a_board_smaller_than_any_window_is_not_taken_for_tiled(open_window, tmp_path):
    store_in(tmp_path).change(zoom=50)
    player = open_window(Level(2, 2, 1))
    player.until_still()
    assert (player.app.placement.is_tiled, player.layout.cell_size) == (False, 12)


def test_a_smaller_window_shows_less_of_a_huge_board_and_does_not_shrink_it(open_window):
    player = open_window(Level(80, 60, 99))
    player.until_still()
    player.resize(900, 560)
    assert (player.layout.cell_size, player.layout.across.count) == (24, 35)


def test_full_screen_fits_each_level_and_leaves_the_zoom_as_it_was(open_window, tmp_path):
    player = open_window(BEGINNER)
    full_screen(player)
    assert (player.layout.cell_size > 48, player.is_ticked("Options", "Full screen*")) == (
        True,
        True,
    )
    player.choose("Game", "Expert")
    layout = player.layout
    assert (layout.scrolls, layout.width - layout.cell_size * 31 < 31) == (False, True)
    player.keys("Escape")
    player.until(lambda: player.layout.width == 744, "the window")
    assert (canvas_size(player), stored_zoom(tmp_path)) == ((744, 458), 100)


def test_a_window_that_is_slow_to_follow_the_panel_loses_no_click(open_window, tmp_path):
    store_in(tmp_path).change(position=(0, 0))
    player = open_window(EXPERT)
    player.until_still()
    player.app.root.grid_propagate(False)  # so the panel takes its room from the canvas
    player.coach("h")
    player.send("<ButtonPress-1>", (3, 2))
    sizer, layout = player.app.sizer, player.layout
    player.until(lambda: player.canvas.winfo_height() < layout.height, "the lag")
    sizer._on_resized()
    player.send("<ButtonRelease-1>", (3, 2))
    assert (player.layout, player.game.status) == (layout, "playing")


def test_dialogs_grow_with_the_zoom_but_stay_on_the_screen(player):
    widths = []
    for keys in ("0", "equal " * 8):
        player.keys(keys, **CONTROL)
        player.choose("Game", "Best Times*")
        widths.append(player.dialog.top.winfo_width())
        player.keys("Escape")
    assert 1.25 * widths[0] < widths[1] <= player.canvas.winfo_screenwidth()


def test_zooming_leaves_nothing_behind(player):
    def census():
        player.keys("equal equal", **CONTROL)
        player.keys("0", **CONTROL)
        player.until_still()
        return len(player.canvas.find_all()), len(player.canvas.tk.call("info", "commands"))

    assert census() == census()


@pytest.mark.parametrize("zoom", [50, 75, 125, 137, 150, 200])
@pytest.mark.pixels
def test_edges_are_crisp_and_every_cell_is_alike(open_window, tmp_path, zoom):
    store_in(tmp_path).change(zoom=zoom, position=(0, 0))
    player = open_window(BEGINNER)
    layout, size = player.layout, player.layout.cell_size

    def cells(shot):
        corners = map(layout.corner, layout.cells_in_view())
        return {shot.crop((x, y, x + size, y + size)).tobytes() for x, y in corners}

    white = b"\xff" * 3
    shot = player.screenshot(lambda shot: [cell[:3] for cell in cells(shot)] == [white])
    seen = {"#{:02X}{:02X}{:02X}".format(*colour) for _, colour in shot.getcolors()}
    assert {CLASSIC.light, CLASSIC.dark, CLASSIC.cover} < seen <= set(CLASSIC)


if sys.platform == "linux":  # Elsewhere the system lays out the menu bar.

    def test_the_menu_bar_comes_back_in_full_screen(open_window, pretend):
        pretend("x11")
        player = open_window(BEGINNER)
        full_screen(player)
        for key, is_shown in (("F5", False), ("F6", True)):
            player.keys(key)
            player.until_still()
            assert (player.canvas.winfo_rooty() > 10) == is_shown

    def test_the_menu_bar_keeps_to_one_line_as_the_window_narrows(open_window, pretend):
        pretend("x11")
        player = open_window(Level(8, 8, 10))
        call, shown = player.canvas.tk.call, str(player.app.menu_bar.bar).replace(".", ".#")
        for _ in range(4):
            width, _ = canvas_size(player)
            corners = [(call(shown, "xposition", n), call(shown, "yposition", n)) for n in range(4)]
            assert max(x for x, _ in corners) < width - 25
            assert len({y for _, y in corners}) == 1
            player.keys("minus", **CONTROL)
