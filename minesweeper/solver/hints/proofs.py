"""Build a proof by contradiction that a person can follow.

Suppose that one cell is a mine, or safe. Apply the one-number rule to what follows, until a number
or the count of mines cannot be met. If nothing fails, *split* on another cell: the supposition is
refuted if it fails both with that cell a mine and with it safe. Last, drop every consequence that
the failure does not depend on.
"""

from __future__ import annotations

from enum import Enum, auto
from typing import Dict, Iterable, Iterator, NamedTuple

from minesweeper.solver.clues import Budget, Cells, Clue, most_mines, most_safe_cells

_Supposed = Dict[int, bool]  # for each cell supposed or derived so far, whether it is a mine


class Consequence(NamedTuple):
    """One line of a proof: given what is supposed, this number settles these cells."""

    number: int
    are_mines: bool
    cells: Cells


class ConflictKind(Enum):
    TOO_MANY_MINES = auto()  # A number touches more mines than it shows.
    TOO_FEW_CELLS = auto()  # A number has too few cells left for its mines.
    OVERLOADS_NEIGHBOUR = auto()  # One number forces more mines on another than it can take.
    MINES_RUN_OUT = auto()  # The numbers need more mines than are left.
    MINES_LEFT_OVER = auto()  # More mines are left than there is room for.


class Conflict(NamedTuple):
    """The impossibility that ends a proof."""

    kind: ConflictKind
    numbers: Cells
    wanted: int = 0  # the mines that would have to be placed
    possible: int = 0  # the most that can be


class Proof(NamedTuple):
    """Why `cell` cannot be what `is_mine` supposes. It ends in a conflict, or in two cases."""

    cell: int
    is_mine: bool
    consequences: list[Consequence]
    conflict: Conflict | None
    cases: tuple[Proof, ...]  # a split: another cell as a mine, and then as safe
    uses: set[int]  # the supposed cells that it depends on

    @property
    def length(self) -> int:
        """About how many sentences the proof takes."""
        return 2 + len(self.consequences) + sum(case.length for case in self.cases)

    def numbers(self) -> set[int]:
        """Return every number that the proof cites."""
        own = {consequence.number for consequence in self.consequences}
        if self.conflict:
            own.update(self.conflict.numbers)
        return own.union(*(case.numbers() for case in self.cases))

    def supposed(self) -> Iterator[int]:
        """Yield each cell as the proof comes to it."""
        yield self.cell
        for consequence in self.consequences:
            yield from consequence.cells
        for case in self.cases:
            yield from case.supposed()


class ProofBuilder:
    """Builds proofs from some clues, each of which maps to the number that gives it.

    To use the count of mines too, give `count`: how many cells are unknown, and the mines left.
    """

    def __init__(
        self, clues: dict[Clue, int], budget: Budget, count: tuple[int, int] | None = None
    ) -> None:
        self._clues = {number: clue for clue, number in clues.items()}
        self._budget = budget
        self._count = count
        self._numbers_at: dict[int, list[int]] = {}
        for (cells, _), number in clues.items():
            for cell in cells:
                self._numbers_at.setdefault(cell, []).append(number)

    def refute(self, cell: int, is_mine: bool, splits: int = 0) -> Proof | None:
        """Try to prove this supposition wrong, with splits nested at most `splits` deep."""
        return self._refute({}, cell, is_mine, splits)

    def _refute(self, before: _Supposed, cell: int, is_mine: bool, splits: int) -> Proof | None:
        supposed = {**before, cell: is_mine}
        consequences: list[Consequence] = []
        conflict = self._follow(cell, supposed, consequences) or self._two_number_conflict(supposed)
        conflict = conflict or self._count_conflict(supposed)
        cases = () if conflict or not splits else self._split(supposed, splits - 1)
        if not (conflict or cases):
            return None
        uses = self._causes(conflict, supposed) if conflict else cases[0].uses | cases[1].uses
        kept: list[Consequence] = []
        for consequence in reversed(consequences):  # Keep only what the ending depends on.
            if cells := tuple(each for each in consequence.cells if each in uses):
                kept.insert(0, consequence._replace(cells=cells))
                uses |= self._supposed_at(consequence.number, supposed, not consequence.are_mines)
        return Proof(cell, is_mine, kept, conflict, cases, uses)

    def _follow(
        self, start: int, supposed: _Supposed, consequences: list[Consequence]
    ) -> Conflict | None:
        """Add to `supposed` and `consequences` what single numbers force, until one fails.

        The search is breadth first, so that the proof is short.
        """
        conflict = self._one_number_conflict([start], supposed)
        waiting = list(self._numbers_touching([start]))
        for number in waiting:  # The list grows during the loop.
            if conflict:
                break
            free, need = self._clue_left(number, supposed)
            if free and need in (0, len(free)):
                consequences.append(Consequence(number, need > 0, free))
                supposed.update(dict.fromkeys(free, need > 0))
                waiting += self._numbers_touching(free)
                conflict = self._one_number_conflict(free, supposed)
        return conflict

    def _one_number_conflict(self, cells: Iterable[int], supposed: _Supposed) -> Conflict | None:
        for number in self._numbers_touching(cells):
            free, need = self._clue_left(number, supposed)
            if not 0 <= need <= len(free):
                return Conflict(
                    ConflictKind.TOO_MANY_MINES if need < 0 else ConflictKind.TOO_FEW_CELLS,
                    (number,),
                )
        return None

    def _two_number_conflict(self, supposed: _Supposed) -> Conflict | None:
        for number in self._numbers_touching(supposed):
            for other in self._numbers_touching(self._clue_left(number, supposed)[0]):
                for pair in ((number, other), (other, number)):
                    free, need = self._clue_left(pair[0], supposed)
                    other_free, room = self._clue_left(pair[1], supposed)
                    forced = need - len(set(free).difference(other_free))
                    if forced > room:
                        return Conflict(ConflictKind.OVERLOADS_NEIGHBOUR, pair, forced, room)
        return None

    def _count_conflict(self, supposed: _Supposed) -> Conflict | None:
        if not self._count:
            return None
        unknown, mines = self._count[0] - len(supposed), self._count[1] - sum(supposed.values())
        left = {self._clue_left(number, supposed): number for number in self._clues}
        clues = [clue for clue in left if clue[0]]
        self._budget.spend(20 * len(clues))
        needed, chosen = most_mines(clues)
        if needed > mines:
            return Conflict(
                ConflictKind.MINES_RUN_OUT, tuple(map(left.__getitem__, chosen)), needed, mines
            )
        safe, chosen = most_safe_cells(clues)
        if mines > unknown - safe:
            numbers = tuple(map(left.__getitem__, chosen))
            return Conflict(ConflictKind.MINES_LEFT_OVER, numbers, mines, unknown - safe)
        return None

    def _split(self, supposed: _Supposed, splits: int) -> tuple[Proof, ...]:
        """Return the shortest pair of proofs that some cell can be neither a mine nor safe."""
        found: list[tuple[Proof, Proof]] = []
        for cell in self._numbers_at:
            mined = cell not in supposed and self._refute(supposed, cell, True, splits)
            if mined and (safe := self._refute(supposed, cell, False, splits)):
                found.append((mined, safe))
        return min(found, key=lambda cases: cases[0].length + cases[1].length, default=())

    def _causes(self, conflict: Conflict, supposed: _Supposed) -> set[int]:
        """Return the supposed cells that the conflict depends on."""
        if conflict.kind in (ConflictKind.TOO_MANY_MINES, ConflictKind.TOO_FEW_CELLS):
            return self._supposed_at(
                conflict.numbers[0], supposed, conflict.kind is ConflictKind.TOO_MANY_MINES
            )
        near = {cell for number in conflict.numbers for cell in self._clues[number][0]}
        # Any supposed mine makes the mines run out sooner, and any supposed cell takes up room.
        counted = {
            ConflictKind.MINES_RUN_OUT: (True,),
            ConflictKind.MINES_LEFT_OVER: (True, False),
        }.get(conflict.kind, ())
        return {cell for cell, is_mine in supposed.items() if cell in near or is_mine in counted}

    def _supposed_at(self, number: int, supposed: _Supposed, is_mine: bool) -> set[int]:
        """Return the number's cells that are supposed to be mines, or those supposed safe."""
        return {cell for cell in self._clues[number][0] if supposed.get(cell) is is_mine}

    def _numbers_touching(self, cells: Iterable[int]) -> Iterator[int]:
        return iter(dict.fromkeys(n for cell in cells for n in self._numbers_at.get(cell, ())))

    def _clue_left(self, number: int, supposed: _Supposed) -> Clue:
        """Return the number's cells that are not yet supposed, and the mines they must hold."""
        self._budget.spend(2)
        cells, need = self._clues[number]
        free = tuple([cell for cell in cells if cell not in supposed])
        return free, need - sum([supposed.get(cell, False) for cell in cells])
