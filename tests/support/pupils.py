"""Ways for a session's player to go through a game."""

from minesweeper.engine.game import Move, Verb
from minesweeper.engine.levels import Level
from minesweeper.formats import codes
from minesweeper.play.records import Kind
from tests.support.boards import mines, safe_cells

CODE = "246DE-YAH76-M4KM"  # Beginner from seed 7, at its centre
BOARD = codes.read(CODE)


def open_cells(session, *cells):
    for cell in cells:
        session.controller.play(Move(Verb.REVEAL, cell))


def begin(session, board=BOARD, day="", ms=0):
    """Open a shared board at its tick, and let some time pass."""
    session.sharing.start_on(board, day)
    open_cells(session, board.start)
    session.controller.now.ms += ms


def win(session):
    open_cells(session, *safe_cells(session.controller.game))


def lose(session):
    open_cells(session, min(mines(session.controller.game)))


def set_a_record(session):
    """Win a board whose one safe cell is the first that is opened. Every such time is equal."""
    session.controller.new_game(Kind(Level(8, 8, 63), "opening"))
    open_cells(session, (0, 0))


def record_names(session):
    return [each.name for table in session.results.best_times().values() for each in table]


def race(session, board=BOARD):
    """Each row as its player, whether it is won, its time and whether it is helped."""
    return [tuple(row.as_json().values()) for row in session.standings().race(board)]


def progress(session):
    return {
        row.player: (row.played, row.won, row.lessons) for row in session.standings().progress()
    }
