"""Work is bounded in steps and not in seconds, so that every machine gives the same answer."""

from __future__ import annotations


class TooHardError(Exception):
    """The steps have run out."""


class Budget:
    """A step is very roughly a microsecond."""

    def __init__(self, steps: int) -> None:
        self.steps = steps

    def spend(self, steps: int) -> None:
        self.steps -= steps
        if self.steps < 0:
            raise TooHardError
