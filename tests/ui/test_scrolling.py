import pytest

from minesweeper.engine.board import COVERED, FLAG
from minesweeper.engine.levels import Level
from minesweeper.ui.platform.keys import CONTROL
from tests.support.drawn import wrong_cells
from tests.support.driver import buttons


@pytest.fixture
def player(open_window):
    player = open_window(Level(300, 300, 4000), seed=1)
    player.click((5, 5))
    return player


def assert_drawn_in_place(player):
    assert {*map(player.game.tile, player.layout.cells_in_view())} - {COVERED, FLAG}
    assert wrong_cells(player.app) == []


def first_in_view(player):
    return player.layout.down.first, player.layout.across.first


def test_only_what_is_in_view_is_drawn(open_window):
    canvas = open_window(Level(1000, 1000, 150_000)).canvas
    assert canvas.winfo_width() <= canvas.winfo_screenwidth()
    assert len(canvas.find_all()) < (canvas.winfo_width() + canvas.winfo_height()) / 4


def test_the_wheel_scrolls_under_a_fixed_header_and_clicks_follow(player):
    header = [
        player.canvas.coords(item) for item in player.canvas.find_enclosed(*player.layout.panel)
    ]
    for _ in range(8):
        player.send("<MouseWheel>", (20, 5), delta=-30)
    player.send("<MouseWheel>", (20, 5), delta=-120, state=0x1)
    assert first_in_view(player) == (6, 3)
    assert_drawn_in_place(player)
    panel = player.canvas.find_enclosed(*player.layout.panel)
    assert [player.canvas.coords(item) for item in panel] == header
    covered = min(
        cell for cell in player.layout.cells_in_view() if player.game.tile(cell) == COVERED
    )
    player.click(covered, button=3)
    assert player.game.tile(covered) == FLAG


def test_the_bars_scroll_and_show_where_the_view_is(player):
    side, bottom = (bar.widget for bar in player.app.board.bars)
    side.tk.call(side["command"], "moveto", 0.5)
    side.tk.call(side["command"], "scroll", -1, "units")
    bottom.tk.call(bottom["command"], "scroll", 1, "pages")
    assert first_in_view(player) == (149, player.layout.across.count - 1)
    assert side.get()[0] == pytest.approx(149 / 300)
    assert_drawn_in_place(player)


def test_the_view_follows_the_cursor(player):
    player.keys("End Next")
    assert (299, 299) in player.layout.cells_in_view()
    assert_drawn_in_place(player)
    player.keys("Home Prior")
    assert first_in_view(player) == (0, 0)


def test_scrolling_takes_the_cursor_along_and_hides_it(player):
    cursor = player.app.controls.cursor
    player.keys("Right")
    player.send("<MouseWheel>", (20, 5), delta=-1200)
    assert cursor.shown_cell is None
    player.keys("Down")
    assert (first_in_view(player), cursor.shown_cell) == ((30, 0), (31, 1))


def test_a_small_board_loses_the_bars(player):
    player.choose("Game", "Beginner")
    assert player.canvas.winfo_children() == []


def test_an_undo_that_scrolls_to_its_cell_draws_in_place(player):
    mine = max(filter(player.game.has_mine, player.layout.cells_in_view()))
    player.click(mine, button=3)
    player.click(mine, button=3)
    player.layout.down.scroll_to(mine[0])
    player.app.refresh()
    player.coach("z", state=CONTROL)
    assert player.game.tile(mine) == FLAG
    assert player.layout.down.first == mine[0] - 3
    assert_drawn_in_place(player)


@pytest.mark.parametrize("row", [0, 299])
def test_the_reason_for_a_loss_takes_room_from_the_board_and_keeps_its_cells_in_view(player, row):
    mine = next((row, col) for col in range(300) if player.game.has_mine((row, col)))
    player.layout.centre_on(mine)
    player.app.refresh()
    player.click(mine)
    player.until_still()
    window, cells = player.app.root.geometry(), len(player.layout.cells_in_view())
    player.coach("h")
    player.until_still()
    assert player.app.coach.activity.card.focus in player.layout.cells_in_view()
    assert (player.app.root.geometry(), len(player.layout.cells_in_view()) < cells) == (
        window,
        True,
    )
    buttons(player.app.coach.panel)["Close"].invoke()
    player.until_still()
    assert (player.app.root.geometry(), len(player.layout.cells_in_view())) == (window, cells)
