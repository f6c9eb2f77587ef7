"""What is written down of a game: its mines, its moves and its recording."""

from __future__ import annotations

import os
from struct import Struct
from typing import NamedTuple

from minesweeper.engine.board import Cell, Changes
from minesweeper.engine.game import PLAYING, READY, Game, Move, Verb
from minesweeper.engine.levels import Level
from minesweeper.play.puzzle import Puzzle
from minesweeper.play.recording import (
    EVENT,
    ButtonEvent,
    PointerXY,
    Recorder,
    Recording,
    opened_by_blank_chord,
)
from minesweeper.play.records import Kind, NoRecord

# A move is its row, its column and a code. It is packed so that a long game can be copied at every
# click.
PACKED_MOVE = Struct("<HHB")
# Each code's verb, and whether Marks was on. Saved games hold the codes, so only add to them.
_MOVE_CODES = ((Verb.REVEAL, False), (Verb.FLAG, False), (Verb.CHORD, False), (Verb.FLAG, True))

_POINTER_INTERVAL_MS = 10  # At most one movement of the pointer is kept in each.
MOST_EVENTS = 200_000  # Past this only clicks are kept: over half an hour of constant motion.


def pack_move(move: Move, marks: bool) -> bytes:
    code = _MOVE_CODES.index((move.verb, marks and move.verb is Verb.FLAG))
    return PACKED_MOVE.pack(*move.cell, code)


def unpack_move(moves: bytes | bytearray, index: int) -> tuple[Move, bool]:
    """Return the move at an index, and whether Marks was on. Index -1 is the last."""
    row, col, code = PACKED_MOVE.unpack_from(moves, index * PACKED_MOVE.size)
    if code >= len(_MOVE_CODES):
        raise ValueError(f"There is no action {code}.")
    verb, marks = _MOVE_CODES[code]
    return Move(verb, (row, col)), marks


class MoveLog(NamedTuple):
    """A game as its mines and its packed moves. Resuming, retry and review all replay it."""

    level: Level
    mine_map: bytes
    moves: bytes

    @property
    def length(self) -> int:
        return len(self.moves) // PACKED_MOVE.size

    @property
    def first_click(self) -> int:
        """The index of the first move that opens a cell. Only flags can come before it."""
        codes = self.moves[PACKED_MOVE.size - 1 :: PACKED_MOVE.size]
        return codes.index(_MOVE_CODES.index((Verb.REVEAL, False)))

    def move(self, index: int) -> Move:
        return unpack_move(self.moves, index)[0]

    def before(self, index: int) -> Game:
        """Return the game as it stood before this move, or at its end if the index is `length`."""
        game = Game.from_mine_map(self.level, self.mine_map)
        for earlier in range(index):
            self.play(game, earlier)
        return game

    def play(self, game: Game, index: int) -> Changes:
        move, game.marks = unpack_move(self.moves, index)
        return game.play(move)


class Origin(NamedTuple):
    """Which game this is, and where its board came from."""

    key: str = ""  # random, and the same through saving and resuming
    seed: int | None = None
    marked: Cell | None = None  # the first cell of a board from a code or a file


class Journal:
    """Writes down the current game as it is played, both as moves and as a recording.

    `move_log` and `recording` need the first click to have been made. So does `puzzle`, unless the
    board has a marked cell.
    """

    def __init__(
        self,
        kind: Kind,
        origin: Origin,
        mine_map: bytes = b"",
        moves: bytes = b"",
        events: bytes = b"",
    ) -> None:
        self.kind = kind
        self._mine_map = mine_map  # A board yet to be dealt has none until the first click.
        self.origin = origin._replace(key=origin.key or os.urandom(6).hex())
        self.moves = bytearray(moves)
        self.undone = bytearray()  # The move to redo is the last.
        self.recorder = Recorder(kind.level, events)

    def move_log(self) -> MoveLog:
        return MoveLog(self.kind.level, self._mine_map, bytes(self.moves))

    def last_opened(self) -> Cell | None:
        """Return the cell of the latest move that opened any, if there has been one."""
        latest_first = reversed(range(len(self.moves) // PACKED_MOVE.size))
        moves = (unpack_move(self.moves, index)[0] for index in latest_first)
        return next((move.cell for move in moves if move.verb is not Verb.FLAG), None)

    def puzzle(self) -> Puzzle:
        log = self.move_log()
        start = self.origin.marked or log.move(log.first_click).cell
        return Puzzle(self.kind, self._mine_map, start, self.origin.seed)

    def recording(self, player: str) -> Recording:
        return Recording(self.puzzle(), bytes(self.recorder.events), player)

    def point(self, time_ms: int, pointer: PointerXY, is_holding: bool) -> None:
        """Record where the pointer is. `is_holding` says whether any button is down."""
        recorder = self.recorder
        recorder.time_ms = time_ms
        if not is_holding:  # The window may have lost the focus, and missed a release.
            recorder.let_go()
        if len(recorder.events) < MOST_EVENTS * EVENT.size:
            recorder.point(pointer, _POINTER_INTERVAL_MS)

    def add_button_event(self, time_ms: int, button_event: ButtonEvent) -> None:
        """Record a press or a release that made no move."""
        self.recorder.time_ms = time_ms
        self.recorder.add(button_event, None)

    def add_move(
        self, time_ms: int, button_event: ButtonEvent | None, move: Move, game: Game, changed: bool
    ) -> None:
        """Record a move that was just played. Only one that changed the board joins `moves`."""
        self.recorder.time_ms = time_ms
        if not self._mine_map and game.status != READY:
            self._mine_map = game.mine_map()
        if changed:
            packed, undone = pack_move(move, game.marks), self.undone
            self.moves += packed
            self.undone = undone[: -PACKED_MOVE.size] if undone.endswith(packed) else bytearray()
        if changed or not opened_by_blank_chord(game, move):
            self._record_move(move, game.marks, button_event)
        else:  # This chord did nothing here, but would open cells if it were played back.
            self.recorder.let_go()

    def undo(self, time_ms: int) -> None:
        self.undone += self.moves[-PACKED_MOVE.size :]
        del self.moves[-PACKED_MOVE.size :]
        self.recorder.time_ms = time_ms
        self.recorder.undo()

    def _record_move(self, move: Move, marks: bool, button_event: ButtonEvent | None) -> None:
        if move.verb is Verb.FLAG:
            self.recorder.set_marks(marks)
        self.recorder.add(button_event, move)


class Snapshot(NamedTuple):
    """A game in progress as a value, which is all that a saved game holds."""

    kind: Kind
    mine_map: bytes
    moves: bytes
    elapsed_ms: int
    no_record: NoRecord | None
    origin: Origin
    events: bytes

    def replay(self) -> Game:
        """Return the game that the moves lead to. Raise ValueError unless it is in progress."""
        if len(self.moves) % PACKED_MOVE.size:
            raise ValueError("The last move is cut short.")
        log = MoveLog(self.kind.level, self.mine_map, self.moves)
        game = log.before(log.length)
        if game.status != PLAYING:
            raise ValueError("The game is not in progress.")
        return game
