"""The game in progress, with its clock. Every move from every front end passes through `play`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Callable, Iterable, NamedTuple, Protocol

from minesweeper.engine.board import Cell, Changes
from minesweeper.engine.cell import COVERED, can_open
from minesweeper.engine.dealing import NO_GUESS, OPENING, fresh_seed
from minesweeper.engine.game import PLAYING, READY, WON, Game
from minesweeper.engine.moves import Move, Verb
from minesweeper.play.clock import Clock, Now
from minesweeper.play.history import MOVE, History, packed, unpacked
from minesweeper.play.records import Kind, NoRecord, Record
from minesweeper.play.snapshot import Snapshot

if TYPE_CHECKING:
    from minesweeper.play.deal import Deal

# From about this many cells, a deal and its first flood can take long enough to notice.
LARGE_BOARD = 50_000


def is_large(kind: Kind) -> bool:
    return kind.level.width * kind.level.height >= LARGE_BOARD


def _undealt(kind: Kind, seed: int | None, marks: bool = False) -> Game:
    rule = OPENING if kind.first_click == NO_GUESS else kind.first_click
    return Game(*kind.level, seed, rule, marks)


class Outcome(NamedTuple):
    move: Move
    changed: bool
    opened: int


class Listener(Protocol):
    def long_work_begins(self) -> None: ...

    def deal_is_slow(self, progress: float) -> None:
        """Again and again, until a no-guess board is found, given up or cancelled."""

    def deal_ended(self, first: Move, found: bool) -> None: ...

    def game_started(self) -> None: ...

    def cells_changed(self, changes: Changes) -> None: ...

    def move_taken_back(self, move: Move) -> None: ...

    def move_made(self, outcome: Outcome) -> None:
        """Also for a move that changed nothing."""

    def game_ended(self) -> None: ...


class Controller:
    is_timed = True

    def __init__(self, kind: Kind, now: Now, listener: Listener, seed: int | None = None) -> None:
        self.now = now
        self._listener = listener
        # Called, before the listener, when there is something new to save.
        self.on_change: Callable[[], None] = lambda: None
        self._minimised = False
        known = None if seed is None else NoRecord.KNOWN_BOARD
        self._begin(kind, _undealt(kind, seed), known, seed)

    def _begin(
        self, kind: Kind, game: Game, no_record: NoRecord | None = None, seed: int | None = None
    ) -> None:
        self.game = game
        self.no_record = no_record
        self.kind = kind
        self.next_kind = kind  # It differs only while an ordinary board stands in for no-guess.
        self.deal: Deal | None = None
        self._seed = seed
        self.clock = Clock(self.now)
        self._paused = False
        self._moves = bytearray()
        self.undone = bytearray()  # The move to redo is the last.
        self.last_changes: Iterable[Cell] = ()
        self._mine_map = b""

    def new_game(self, kind: Kind | None = None) -> None:
        kind = kind or self.next_kind
        self.warn_if_large(kind)
        self._begin(kind, _undealt(kind, None, self.game.marks))
        self.on_change()
        self._listener.game_started()

    def start_again(self, game: Game) -> None:
        """On this game's own mines."""
        game.marks, next_kind = self.game.marks, self.next_kind
        self._begin(self.kind, game, NoRecord.KNOWN_BOARD)
        self.next_kind = next_kind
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
        _, mine_map, moves = self.history()
        return Snapshot(self.kind, mine_map, moves, self.clock.elapsed_ms, self.no_record)

    def history(self) -> History:
        """Of a game that has had its first click."""
        self._mine_map = self._mine_map or self.game.mine_map()
        return History(self.game.level, self._mine_map, bytes(self._moves))

    def warn_if_large(self, kind: Kind) -> None:
        if is_large(kind):
            self._listener.long_work_begins()

    def play(self, move: Move) -> None:
        if self.is_hidden:
            return
        if self.deal or self._needs_a_deal(move):
            self._wait_for_deal(move)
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
        step = packed(move, self.game.marks)
        self._moves += step
        self.undone = self.undone[: -MOVE.size] if self.undone.endswith(step) else bytearray()
        self.last_changes = changes
        if self.game.is_over:
            self.clock.stop(moved_at)
        self._run_clock_if_playing()
        try:
            self._listener.cells_changed(changes)
            self._listener.move_made(outcome)
        finally:  # A fault in drawing must not cost a record.
            if self.game.is_over:
                self._listener.game_ended()

    def take_back(self, earlier: Game) -> None:
        """Undo, given the game as it stood before the last move."""
        move, earlier.marks = self.last_move, self.game.marks
        self.undone += self._moves[-MOVE.size :]
        del self._moves[-MOVE.size :]
        self.game, self.no_record = earlier, self.no_record or NoRecord.HELPED
        self._run_clock_if_playing()
        self._listener.move_taken_back(move)

    def _needs_a_deal(self, move: Move) -> bool:
        undealt = self.kind.first_click == NO_GUESS and not self.game.is_dealt
        return undealt and move.verb is Verb.REVEAL and can_open(self.game.tile(move.cell))

    def _wait_for_deal(self, move: Move) -> None:
        from minesweeper.play.deal import Deal

        if self.deal:
            self.deal.moves.append(move)
        else:
            seed = fresh_seed() if self._seed is None else self._seed
            self.deal = Deal(self.kind.level, move, seed, self.now)
            self.go_on_dealing()

    def go_on_dealing(self) -> None:
        """For a moment only, so a front end calls this for as long as there is a `deal`."""
        deal = self.deal
        if deal and deal.work():
            self.deal, mine_map = None, deal.search.mine_map
            self._listener.deal_ended(deal.moves[0], found=bool(mine_map))
            if mine_map:
                self.game.take_mines(mine_map)
                for move in deal.moves:
                    self.play(move)
        elif deal and deal.is_slow:
            self._listener.deal_is_slow(deal.search.progress)

    def cancel_deal(self) -> None:
        self.deal = None

    def play_ordinary(self, first: Move) -> None:
        """Give up on no-guess for this one game, which then competes as an `opening` one."""
        self.kind = self.kind._replace(first_click=OPENING)
        self.play(first)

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
    def last_move(self) -> Move:
        """Of a game that has had a move."""
        return unpacked(self._moves, -1)[0]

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
        self.forfeit_record(NoRecord.PEEKED)
        return self.game.has_mine(cell)

    def forfeit_record(self, reason: NoRecord) -> bool:
        """Return whether there was still one to be had."""
        if self.game.is_over or self.no_record:
            return False
        self.no_record = reason
        self.on_change()
        return True

    def record(self, name: str, date: str) -> Record | None:
        """This game as a best time, if it was won fairly."""
        if self.game.status != WON or self.no_record:
            return None
        return Record(self.clock.elapsed_ms, date, name)
