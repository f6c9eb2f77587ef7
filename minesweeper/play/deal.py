"""A no-guess board on its way, with the moves that wait for it."""

from __future__ import annotations

from minesweeper.engine.levels import Level
from minesweeper.engine.moves import Move
from minesweeper.play.clock import Now
from minesweeper.solver.no_guess import Search

SLICE_MS = 30
SLOW_MS = 300


class Deal:
    def __init__(self, level: Level, first: Move, seed: int, now: Now) -> None:
        self.moves = [first]
        self.search = Search(level, first.cell, seed)
        self._steps = self.search.steps()
        self._now = now
        self._begun_at = now()

    @property
    def is_slow(self) -> bool:
        """Long enough for the player to be told."""
        return self._now() - self._begun_at >= SLOW_MS

    def work(self) -> bool:
        """For a moment. Return whether the search is over."""
        until = self._now() + SLICE_MS
        return all(self._now() < until for _ in self._steps)
