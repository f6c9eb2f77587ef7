"""A board that is shown in place of the player's own game: a lesson, or a move under review."""

from __future__ import annotations

from typing import Callable

from minesweeper.engine.dealing import OPENING
from minesweeper.engine.game import Game
from minesweeper.engine.moves import Move
from minesweeper.play.controller import Controller, Listener
from minesweeper.play.records import Kind, NoRecord


class Guest(Controller):
    """It has no clock and no pause, and nothing of it is saved."""

    is_timed = False

    def __init__(
        self,
        own: Controller,
        listener: Listener,
        game: Game,
        allows: Callable[[Move], bool],
        leave: Callable[[], None],
    ) -> None:
        super().__init__(Kind(game.level, OPENING), own.now, listener)
        self.game, self.no_record = game, NoRecord.KNOWN_BOARD
        self._own, self._allows, self._leave = own, allows, leave

    def play(self, move: Move) -> None:
        if self._allows(move):
            super().play(move)

    def new_game(self, kind: Kind | None = None) -> None:
        """The face must not drop a game in progress that is out of sight."""
        if self._own.is_hidden:
            self._leave()
        else:
            self._own.new_game(kind)

    @property
    def is_hidden(self) -> bool:
        return False

    @property
    def seconds(self) -> int:
        return 0

    def _run_clock_if_playing(self) -> None:
        """There is no clock to run."""
