"""The game in progress, with its clock. Every move from every front end passes through `play`."""

from __future__ import annotations

from enum import Enum
from typing import Protocol

from minesweeper.engine.board import Cell, Changes
from minesweeper.engine.cell import COVERED
from minesweeper.engine.game import PLAYING, READY, WON, Game
from minesweeper.engine.moves import Move, Verb
from minesweeper.play.clock import Clock, Now
from minesweeper.play.records import Kind, Record

# From about this many cells, a deal and its first flood can take long enough to notice.
LARGE_BOARD = 50_000


class NoRecord(Enum):
    """Why a game cannot set a record, as said at the win."""

    KNOWN_BOARD = "You won in {seconds} seconds. A board known in advance sets no record."
    PEEKED = "You won in {seconds} seconds. A game peeked at with XYZZY sets no record."


class Listener(Protocol):
    def long_work_begins(self) -> None: ...

    def game_started(self) -> None: ...

    def cells_changed(self, changes: Changes) -> None: ...

    def game_ended(self) -> None: ...


class Controller:
    def __init__(self, kind: Kind, now: Now, listener: Listener, seed: int | None = None) -> None:
        self.now = now
        self._listener = listener
        self._minimised = False
        self._deal(kind, seed, marks=False)

    def new_game(self, kind: Kind | None = None) -> None:
        kind = kind or self.kind
        self._warn_if_large(kind)
        self._deal(kind, None, self.game.marks)
        self._listener.game_started()

    def _warn_if_large(self, kind: Kind) -> None:
        if kind.level.width * kind.level.height >= LARGE_BOARD:
            self._listener.long_work_begins()

    def _deal(self, kind: Kind, seed: int | None, marks: bool) -> None:
        self.game = Game(*kind.level, seed, kind.first_click, marks)
        self.kind = kind
        self.clock = Clock(self.now)
        self.no_record = None if seed is None else NoRecord.KNOWN_BOARD
        self._paused = False

    def play(self, move: Move) -> None:
        if self.is_hidden:
            return
        if self.game.status == READY and move.verb is Verb.REVEAL:
            self._warn_if_large(self.kind)
        # The player is timed, not the machine: neither the deal nor the last flood counts.
        moved_at = self.now()
        changes = self.game.play(move)
        if not changes:
            return
        if self.game.is_over:
            self.clock.stop(moved_at)
        self._run_clock_if_playing()
        self._listener.cells_changed(changes)
        if self.game.is_over:
            self._listener.game_ended()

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

    @property
    def is_hidden(self) -> bool:
        """A stopped clock hides the board, even from a task bar's preview."""
        return self.game.status == PLAYING and (self._paused or self._minimised)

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
        if not self.game.is_over:
            self.no_record = self.no_record or NoRecord.PEEKED
        return self.game.has_mine(cell)

    def record(self, name: str, date: str) -> Record | None:
        """This game as a best time, if it was won fairly."""
        if self.game.status != WON or self.no_record:
            return None
        return Record(self.clock.elapsed_ms, date, name)
