"""The game in progress, with its clock. Every move from every front end passes through `play`."""

from __future__ import annotations

from typing import Callable, NamedTuple, Protocol

from minesweeper.engine.board import Cell, Changes
from minesweeper.engine.cell import COVERED
from minesweeper.engine.game import PLAYING, READY, WON, Game
from minesweeper.engine.moves import Move, Verb
from minesweeper.play.clock import Clock, Now
from minesweeper.play.records import Kind, NoRecord, Record
from minesweeper.play.snapshot import MOVE, Snapshot, packed

# From about this many cells, a deal and its first flood can take long enough to notice.
LARGE_BOARD = 50_000


def is_large(kind: Kind) -> bool:
    return kind.level.width * kind.level.height >= LARGE_BOARD


class Outcome(NamedTuple):
    move: Move
    changed: bool
    opened: int


class Listener(Protocol):
    def long_work_begins(self) -> None: ...

    def game_started(self) -> None: ...

    def cells_changed(self, changes: Changes) -> None: ...

    def move_made(self, outcome: Outcome) -> None:
        """Also for a move that changed nothing."""

    def game_ended(self) -> None: ...


class Controller:
    def __init__(self, kind: Kind, now: Now, listener: Listener, seed: int | None = None) -> None:
        self.now = now
        self._listener = listener
        # Called, before the listener, when there is something new to save.
        self.on_change: Callable[[], None] = lambda: None
        self._minimised = False
        known = None if seed is None else NoRecord.KNOWN_BOARD
        self._begin(kind, Game(*kind.level, seed, kind.first_click), known)

    def _begin(self, kind: Kind, game: Game, no_record: NoRecord | None = None) -> None:
        self.game = game
        self.no_record = no_record
        self.kind = kind
        self.clock = Clock(self.now)
        self._paused = False
        self._moves = bytearray()
        self._mine_map = b""

    def new_game(self, kind: Kind | None = None) -> None:
        kind = kind or self.kind
        self.warn_if_large(kind)
        self._begin(kind, Game(*kind.level, None, kind.first_click, self.game.marks))
        self.on_change()
        self._listener.game_started()

    def resume(self, snapshot: Snapshot, replayed: Game) -> None:
        """Take up a saved game, paused."""
        replayed.marks = self.game.marks
        self._begin(snapshot.kind, replayed, snapshot.no_record)
        self.clock = Clock(self.now, snapshot.elapsed_ms)
        self._moves += snapshot.moves
        self._paused = True
        self._listener.game_started()

    def snapshot(self) -> Snapshot | None:
        """None unless a game is in progress."""
        if self.game.status != PLAYING:
            return None
        self._mine_map = self._mine_map or self.game.mine_map()
        moves, elapsed_ms = bytes(self._moves), self.clock.elapsed_ms
        return Snapshot(self.kind, self._mine_map, moves, elapsed_ms, self.no_record)

    def warn_if_large(self, kind: Kind) -> None:
        if is_large(kind):
            self._listener.long_work_begins()

    def play(self, move: Move) -> None:
        if self.is_hidden:
            return
        if self.game.status == READY and move.verb is Verb.REVEAL:
            self.warn_if_large(self.kind)
        # The player is timed, not the machine: neither the deal nor the last flood counts.
        moved_at, cells_left = self.now(), self.game.cells_left
        changes = self.game.play(move)
        outcome = Outcome(move, bool(changes), cells_left - self.game.cells_left)
        if not changes:
            self._listener.move_made(outcome)
            return
        self._moves += packed(move, self.game.marks)
        if self.game.is_over:
            self.clock.stop(moved_at)
        self._run_clock_if_playing()
        try:
            self._listener.cells_changed(changes)
            self._listener.move_made(outcome)
        finally:  # A fault in drawing must not cost a record.
            if self.game.is_over:
                self._listener.game_ended()

    def pause(self) -> None:
        if not self._paused:
            self.toggle_pause()

    def toggle_pause(self) -> None:
        self._paused = self.game.status == PLAYING and not self._paused
        self._run_clock_if_playing()

    def set_minimised(self, minimised: bool) -> None:
        self._minimised = minimised
        self._run_clock_if_playing()

    def _run_clock_if_playing(self) -> None:
        if self.game.status == PLAYING and not self.is_hidden:
            self.clock.run()
        else:
            self.clock.stop()
        self.on_change()

    @property
    def is_hidden(self) -> bool:
        """A stopped clock hides the board, even from a task bar's preview."""
        return self.game.status == PLAYING and (self._paused or self._minimised)

    @property
    def last_cell(self) -> Cell:
        """Of a game that has had a move."""
        row, col, _ = MOVE.unpack(self._moves[-MOVE.size :])
        return row, col

    @property
    def seconds(self) -> int:
        return 0 if self.game.status == READY else self.clock.seconds

    def tile(self, cell: Cell) -> int:
        """What the player may see of a cell."""
        return COVERED if self.is_hidden else self.game.tile(cell)

    def peek(self, cell: Cell) -> bool:
        """Whether a cell holds a mine, at the price of this game's record."""
        if self.is_hidden or not self.game.is_dealt:
            return False
        if not (self.game.is_over or self.no_record):
            self.no_record = NoRecord.PEEKED
            self.on_change()
        return self.game.has_mine(cell)

    def record(self, name: str, date: str) -> Record | None:
        """This game as a best time, if it was won fairly."""
        if self.game.status != WON or self.no_record:
            return None
        return Record(self.clock.elapsed_ms, date, name)
