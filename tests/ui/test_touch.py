"""Touch, swapped buttons, and the number pad."""

import pytest

from minesweeper.engine.levels import BEGINNER, Level
from minesweeper.play.gestures import Control
from minesweeper.ui.board.layout import Layout
from minesweeper.ui.theme import CLASSIC
from tests.support.stored import store_in

HUGE = Level(300, 300, 4000)


def charge(player):
    """How far round the ring has come, as the corners of its arc."""
    canvas = player.canvas
    arcs = (item for item in canvas.find_all() if canvas.itemcget(item, "fill") == CLASSIC.cursor)
    return sum(len(canvas.coords(item)) for item in arcs)


def drag(player, start, by, moves=True):
    x, y = (n + 5 for n in player.layout.corner(start))
    player.send("<ButtonPress-1>", x=x, y=y)
    if moves:
        player.send("<B1-Motion>", x=x + by[0], y=y + by[1])
    player.send("<ButtonRelease-1>", x=x + by[0], y=y + by[1])
    return player.layout.down.first, player.layout.across.first


def test_a_long_press_charges_for_the_chosen_delay(player, tmp_path):
    player.choose("Options", "Touch mode")
    player.prefer("1")
    player.send("<ButtonPress-1>", (2, 2))
    shown = charge(player)
    assert (shown, store_in(tmp_path).settings.long_press_ms) == (0, 1000)
    for _ in range(3):
        player.time.ms += 333
        player.until(lambda shown=shown: charge(player) > shown, "the ring")
        shown = charge(player)
    assert player.game.mines_left == 2
    player.time.ms += 1
    player.until(lambda: player.game.mines_left == 1, "the flag")
    assert charge(player) == 0


@pytest.mark.parametrize(("touch_mode", "cell"), [(False, (2, 2)), (True, (1, 1))])
def test_a_press_that_cannot_flag_does_not_charge(player, touch_mode, cell):
    if touch_mode:
        player.choose("Options", "Touch mode")
    player.send("<ButtonPress-1>", cell)
    player.time.ms += 400
    player.send("<B1-Motion>", cell)
    assert charge(player) == 0


@pytest.mark.parametrize("moves", [True, False])
def test_in_touch_mode_a_drag_pans_and_opens_nothing(open_window, moves):
    player = open_window(HUGE)
    player.choose("Options", "Touch mode")
    assert drag(player, (20, 20), (-240, -120), moves) == (5, 10)
    assert drag(player, (20, 20), (48, 480), moves) == (0, 8)
    assert player.game.status == "ready"
    assert (drag(player, (20, 20), (9, -4), moves), player.game.status) == ((0, 8), "playing")


def test_a_wobble_over_a_cells_edge_still_flags_the_cell_that_was_pressed(player):
    player.choose("Options", "Touch mode")
    x, y = player.layout.corner((3, 3))
    player.send("<ButtonPress-1>", x=x - 2, y=y + 9)
    for wobble in (1, -2, 1):
        player.time.ms += 200
        player.send("<B1-Motion>", x=x + wobble, y=y + 9)
    player.until(lambda: player.game.mines_left == 1, "the flag")
    player.send("<ButtonRelease-1>", x=x + 1, y=y + 9)
    assert player.drawn().split()[3] == "01F.."


def test_a_finger_still_opens_when_the_buttons_are_swapped(player):
    player.choose("Options", "Touch mode")
    player.prefer("Swap")
    assert "not swapped" in player.app.notice.text
    player.click((3, 2))
    assert player.drawn().split()[3] == "011.."


def test_a_slow_pan_does_not_flag(open_window):
    player = open_window(HUGE)
    player.choose("Options", "Touch mode")
    player.send("<ButtonPress-1>", (20, 20))
    player.send("<B1-Motion>", (18, 20))
    player.time.ms += 5000
    player.app.controls.tick()
    assert (player.game.mines_left, player.app.controls.sunken()) == (HUGE.mines, set())


@pytest.mark.parametrize(("level", "touch_mode"), [(HUGE, False), (BEGINNER, True)])
def test_otherwise_a_drag_opens_the_cell_where_it_ends(open_window, level, touch_mode):
    player = open_window(level)
    if touch_mode:
        player.choose("Options", "Touch mode")
    assert (drag(player, (8, 8), (-96, -48)), player.game.tile((6, 4))) == ((0, 0), 0)


@pytest.mark.parametrize("scale", [1, 1.25, 1.5, 2, 4])
def test_flag_modes_target_is_at_least_44_pixels_a_side_and_clear_of_the_face(scale):
    layout = Layout(Level(2, 2, 1), scale, 2000, 2000)
    left, top, right, bottom = layout.flag_target
    assert min(right - left, bottom - top) >= 44 * scale - 1
    corners = [(left, top), (right - 1, bottom - 1), (right - 1, layout.face.top)]
    assert {layout.target_at(*corner, for_finger=True) for corner in corners} == {
        Control.MINE_COUNTER
    }


def test_touch_mode_shows_a_flag_button_that_the_classic_window_lacks(player):
    counter, gestures = player.layout.mine_counter, player.app.controls.gestures
    beside, plain = (
        counter._replace(left=counter.right, right=counter.right + 16),
        player.canvas.find_all(),
    )
    player.click(beside)
    assert not gestures.flag_mode
    player.choose("Options", "Touch mode")
    assert len(player.canvas.find_all()) > len(plain)
    player.click(beside)
    assert gestures.flag_mode


def test_swapped_buttons(player):
    player.prefer("Swap")
    player.click((2, 2))
    assert player.drawn().split()[2:] == ["01F21", "01..."]
    for event in ("Press-1", "Press-3", "Release-1", "Release-3"):
        player.send(f"<Button{event}>", (2, 1))
    player.keys("p")
    player.click((3, 4))
    assert player.drawn().split()[2:] == ["01F21", "011.."]
    player.click((3, 4), button=3)
    assert player.game.status == "lost"
    for button in (1, 3):
        game = player.game
        player.click(player.layout.face, button)
        assert player.game is not game


def test_with_click_to_chord_off_only_the_other_ways_chord(player, tmp_path):
    player.prefer("Opens around")
    player.click((2, 2), button=3)
    player.send("<ButtonPress-1>", (2, 1))
    assert player.drawn().split()[3] == "01..."
    player.send("<ButtonRelease-1>", (2, 1))
    assert (player.drawn().split()[3], store_in(tmp_path).settings.click_chords) == (
        "01...",
        False,
    )
    player.click((2, 1), state=0x1)
    assert player.drawn().split()[3] == "011.."
