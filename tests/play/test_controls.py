import pytest

from minesweeper.engine.game import Verb
from minesweeper.engine.levels import BEGINNER
from minesweeper.play.controls import Face
from minesweeper.play.gestures import Button, Control
from minesweeper.play.records import Kind, NoRecord
from tests.support.boards import Table, picture

MINE, SAFE = (2, 2), (3, 2)


@pytest.fixture
def table():
    table = Table()
    click(table.controls, (0, 0))
    return table


@pytest.fixture
def controls(table):
    return table.controls


def click(controls, target, button=Button.LEFT):
    controls.press(button, target)
    controls.release(button, target)


def start_peeking(controls):
    for letter in "xyzzy":
        controls.xyzzy.key_down(letter, ord(letter), 0, shift=True)
    controls.xyzzy.ctrl_held = True


def test_a_press_sinks_the_cell_under_the_pointer_and_scares_the_face(controls):
    controls.press(Button.LEFT, MINE)
    assert (controls.sunken(), controls.face()) == ({MINE}, Face.SCARED)
    controls.point(SAFE)
    assert controls.sunken() == {SAFE}
    controls.gestures.cancel()
    assert (controls.sunken(), controls.face()) == (set(), Face.HAPPY)


def test_a_chord_sinks_the_covered_cells_of_its_three_by_three_but_no_flag(controls):
    click(controls, MINE, Button.RIGHT)
    controls.press(Button.MIDDLE, (3, 3))
    assert controls.sunken() == {(3, 2), (3, 3), (3, 4)}


@pytest.mark.parametrize(
    ("clicks", "face"), [([MINE], Face.DEAD), ([SAFE, (3, 3)], Face.SUNGLASSES)]
)
def test_the_end_shows_on_the_face_and_nothing_sinks_after_it(controls, clicks, face):
    for cell in clicks:
        click(controls, cell)
    controls.press(Button.MIDDLE, (3, 3))
    assert (controls.face(), controls.sunken()) == (face, set())


def test_the_face_sinks_and_starts_a_new_game(table, controls):
    controls.press(Button.LEFT, Control.FACE)
    assert controls.face() is Face.PRESSED
    controls.release(Button.LEFT, Control.FACE)
    assert (table.game.status, controls.face()) == ("ready", Face.HAPPY)


def test_a_press_does_not_carry_over_into_a_new_game(table, controls):
    controls.press(Button.LEFT, SAFE)
    table.controller.new_game()
    controls.release(Button.LEFT, SAFE)
    assert table.game.status == "ready"


def test_the_mine_counter_toggles_flag_mode(table, controls):
    click(controls, Control.MINE_COUNTER)
    click(controls, MINE)
    click(controls, Control.MINE_COUNTER)
    click(controls, SAFE)
    assert str(table.game) == picture("00000 01110 01F21 011..")


def test_a_click_on_a_paused_board_only_resumes(table, controls):
    controls.toggle_pause()
    click(controls, MINE, Button.RIGHT)
    click(controls, MINE)
    assert (table.controller.is_hidden, table.game.status) == (False, "playing")
    assert table.game.mines_left == 2


def test_tab_reaches_the_board_first_and_then_alternates(table, controls):
    cursor = controls.cursor
    assert cursor.shown_cell is None
    places = []
    for _ in range(4):
        cursor.tab()
        places.append("face" if cursor.on_face else cursor.shown_cell)
    assert places == [(0, 0), "face", (0, 0), "face"]
    controls.activate()
    assert table.game.status == "ready"


def test_the_cursor_does_not_wrap_and_a_click_hides_it(controls):
    controls.cursor.step(-1, -1)
    assert controls.cursor.shown_cell == (0, 0)
    controls.cursor.step(1000, 1000)
    assert controls.cursor.shown_cell == (3, 4)
    click(controls, (0, 0))
    assert controls.cursor.shown_cell is None


def test_enter_opens_a_covered_cell_and_chords_a_number(table, controls):
    controls.cursor.step(2, 2)
    controls.play_by_key(Verb.FLAG)
    controls.cursor.step(0, -1)
    controls.activate()
    assert str(table.game) == picture("00000 01110 01F21 011..")
    controls.cursor.step(1, 2)
    controls.activate()
    assert table.game.status == "won"


def test_in_a_running_game_enter_shows_a_hidden_cursor_before_it_opens(table, controls):
    controls.cursor.step(*MINE)
    click(controls, (0, 0))
    controls.activate()
    assert (table.game.status, controls.cursor.shown_cell) == ("playing", MINE)
    controls.activate()
    assert table.game.status == "lost"


def test_the_cursor_keeps_its_place_unless_the_size_changes(table, controls):
    controls.cursor.step(2, 2)
    table.controller.new_game()
    assert controls.cursor.cell == (2, 2)
    table.controller.new_game(Kind(BEGINNER, "safe"))
    assert controls.cursor.cell == (0, 0)


def test_peeking_shows_mines_on_the_face_and_costs_the_record(table, controls):
    start_peeking(controls)
    assert (controls.face(), table.controller.no_record) == (Face.HAPPY, NoRecord.PEEKED)
    controls.point(MINE)
    assert controls.face() is Face.SCARED
    click(controls, SAFE)
    click(controls, (3, 3))
    assert (table.game.status, table.controller.record("Ada", "")) == ("won", None)
    assert controls.face() is Face.HAPPY
    controls.xyzzy.ctrl_held = False
    assert controls.face() is Face.SUNGLASSES


def test_a_peek_before_the_deal_shows_nothing_and_costs_nothing(table, controls):
    table.controller.new_game()
    start_peeking(controls)
    controls.point(MINE)
    assert (controls.face(), table.controller.no_record) == (Face.HAPPY, None)
