"""A hint: the easiest chain of steps that ends in a safe cell."""

from __future__ import annotations

from typing import NamedTuple, Sequence

from minesweeper.engine.board import Cell
from minesweeper.solver import steps
from minesweeper.solver.knowledge import MINE, OPEN, Knowledge
from minesweeper.solver.reasons import explain, place
from minesweeper.solver.steps import Deduction, Rule


class Step(NamedTuple):
    safe: set[Cell]
    mines: set[Cell]
    because: set[Cell]  # open cells
    text: str


class Hint(NamedTuple):
    """The rest are those of all the steps together."""

    steps: list[Step]
    safe: set[Cell]
    mines: set[Cell]
    because: set[Cell]
    text: str


def find_hint(knowledge: Knowledge, safe: Sequence[int]) -> Hint:
    """Given knowledge from which nothing has been worked out yet, and the cells that are safe."""
    chain = _Chains(knowledge, safe).easiest()
    return Hint(
        chain,
        {cell for step in chain for cell in step.safe},
        {cell for step in chain for cell in step.mines},
        {cell for step in chain for cell in step.because},
        " ".join(step.text for step in chain),
    )


class _Chains:
    """Finds mines by the easiest rule that gives any, until some rule gives a safe cell."""

    def __init__(self, knowledge: Knowledge, safe: Sequence[int]) -> None:
        self._knowledge = knowledge
        self._safe = sorted(safe)
        self._numbers = [at for at, state in enumerate(knowledge.state) if state == OPEN]
        self._taken: list[tuple[Step, set[int]]] = []  # and the earlier ones that each rests on
        self._found_by: dict[int, int] = {}  # for each mine, its place in that list

    def easiest(self) -> list[Step]:
        knowledge = self._knowledge
        if knowledge.safe:
            cell = knowledge.cell(knowledge.safe[0])
            text = f"The flag at {place(cell)} is crossed out, so it has no mine."
            return [Step({cell}, set(), set(), text)]
        while True:
            found = self._next_deductions()
            endings = [each for each in found if each.safe]
            if endings:
                return self._chain(min(endings, key=self._length))
            for each in found:
                self._take(each)

    def _next_deductions(self) -> list[Deduction]:
        knowledge = self._knowledge
        self._numbers = [number for number in self._numbers if knowledge.room[number]]
        found = steps.by_one_number(knowledge, self._numbers)
        if found:
            return found
        clues = {(knowledge.around(at), knowledge.needs[at]): at for at in self._numbers}
        found = steps.by_two_numbers(clues)
        if not found and knowledge.mines_left:
            found = steps.by_several_numbers(clues, self._safe)
        return found or [steps.by_mines_left(knowledge, clues, self._safe)]

    def _take(self, deduction: Deduction) -> None:
        knowledge = self._knowledge
        # Another of the same round may have found some of its mines, and so changed its story.
        if not any(mine in self._found_by for mine in deduction.mines):
            self._taken.append((self._step(deduction), self._rests_on(deduction)))
            self._found_by.update(dict.fromkeys(deduction.mines, len(self._taken) - 1))
            knowledge.decide(deduction.mines, MINE)

    def _rests_on(self, deduction: Deduction) -> set[int]:
        around, earlier = self._knowledge.around, set()
        for mine in (mine for number in deduction.numbers for mine in around(number, MINE)):
            if mine in self._found_by:  # or else a loss has shown it
                earlier |= {self._found_by[mine], *self._taken[self._found_by[mine]][1]}
        return earlier

    def _length(self, deduction: Deduction) -> int:
        return len(deduction.numbers) + len(self._rests_on(deduction))

    def _chain(self, ending: Deduction) -> list[Step]:
        last = self._step(ending)
        if ending.rule is not Rule.MINES_LEFT:
            return [*(self._taken[each][0] for each in sorted(self._rests_on(ending))), last]
        # The count rests on every mine found. Nobody wants to hear of each, so they are only cited.
        for step, _ in self._taken:
            last.mines.update(step.mines)
            last.because.update(step.because)
        return [last]

    def _step(self, deduction: Deduction) -> Step:
        cell = self._knowledge.cell
        cells = (
            set(map(cell, each)) for each in (deduction.safe, deduction.mines, deduction.numbers)
        )
        safe, mines, because = cells
        return Step(safe, mines, because, explain(self._knowledge, deduction))
