"""What follows from a position. Only `analyse` and `no_guess_layout` are public."""

from minesweeper.solver.analysis import analyse
from minesweeper.solver.no_guess import no_guess_layout

__all__ = ["analyse", "no_guess_layout"]
