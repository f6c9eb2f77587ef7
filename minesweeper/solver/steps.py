"""The next step of reasoning that a person would take, easiest kinds first."""

from __future__ import annotations

from contextlib import suppress
from enum import Enum, auto
from functools import partial
from typing import Callable, NamedTuple, Sequence

from minesweeper.solver.budget import Budget, TooHardError
from minesweeper.solver.clues import (
    Cells,
    Clue,
    clues_by_cell,
    components,
    supposing,
    telling_pairs,
)
from minesweeper.solver.knowledge import Knowledge
from minesweeper.solver.odds import odds_of, paid_tally

_MOST_TARGETS = 12
_STEPS_TO_SHORTEN = 300_000


class Rule(Enum):
    ONE_NUMBER = auto()
    TWO_NUMBERS = auto()
    MINES_LEFT = auto()
    SEVERAL_NUMBERS = auto()


class Deduction(NamedTuple):
    rule: Rule
    numbers: Cells
    mines: Cells
    safe: Cells


def by_one_number(knowledge: Knowledge, numbers: Sequence[int]) -> list[Deduction]:
    found = []
    for number in numbers:
        if knowledge.room[number] and knowledge.needs[number] in (0, knowledge.room[number]):
            cells = knowledge.around(number)
            mines, safe = (cells, ()) if knowledge.needs[number] else ((), cells)
            found.append(Deduction(Rule.ONE_NUMBER, (number,), mines, safe))
    return found


def by_two_numbers(clues: dict[Clue, int]) -> list[Deduction]:
    numbers = list(clues.values())
    return [
        Deduction(Rule.TWO_NUMBERS, (numbers[first], numbers[second]), mines, safe)
        for first, second, mines, safe in telling_pairs(list(clues))
    ]


def by_several_numbers(clues: dict[Clue, int], safe: Sequence[int]) -> list[Deduction]:
    """For some of the cells known to be safe, a few numbers that together prove it."""
    listed = list(clues)
    places = clues_by_cell(listed)
    budget = Budget(_STEPS_TO_SHORTEN)
    found = []
    for cell in [cell for cell in safe if cell in places][:_MOST_TARGETS]:
        # Nearest first, so that the shortest run which proves it is a small one.
        first = listed[places[cell][0]]
        nearest = components([first, *(clue for clue in listed if clue != first)])[0]
        sizes = [2**power for power in range(2, (len(nearest) - 1).bit_length())] + [len(nearest)]
        with suppress(TooHardError):
            size = next((size for size in sizes if _proves(nearest[:size], cell, budget)), 0)
            if size:
                needed = _shortened(nearest[:size], partial(_proves, cell=cell, budget=budget))
                found.append(Deduction(Rule.SEVERAL_NUMBERS, _numbers(clues, needed), (), (cell,)))
    return found


def by_mines_left(knowledge: Knowledge, clues: dict[Clue, int], safe: Sequence[int]) -> Deduction:
    """The last resort: the count of mines, and whichever numbers it needs."""
    budget = Budget(_STEPS_TO_SHORTEN)

    def proves(few: Sequence[Clue], cell: int = safe[0]) -> bool:
        mined = supposing(few, mines=(cell,))
        return not odds_of(mined, knowledge.unknown - 1, knowledge.mines_left - 1, budget)

    needed = _shortened(list(clues), proves)
    proven = [safe[0]]
    with suppress(TooHardError):
        proven += (cell for cell in safe[1:] if proves(needed, cell))
    return Deduction(Rule.MINES_LEFT, _numbers(clues, needed), (), tuple(proven))


def _proves(clues: Sequence[Clue], cell: int, budget: Budget) -> bool:
    """Whether these cannot all be met with a mine in the cell."""
    budget.spend(len(clues))
    mined = supposing(clues, mines=(cell,))
    return any(not 0 <= need <= len(cells) for cells, need in mined) or not all(
        paid_tally(component, budget).layouts for component in components(mined)
    )


def _shortened(clues: Sequence[Clue], proves: Callable[[Sequence[Clue]], bool]) -> Sequence[Clue]:
    """Drop each clue that the proof can do without, while the steps last."""
    with suppress(TooHardError):
        for clue in clues[::-1]:
            rest = [other for other in clues if other != clue]
            if proves(rest):
                clues = rest
    return clues


def _numbers(clues: dict[Clue, int], chosen: Sequence[Clue]) -> Cells:
    return tuple(sorted(clues[clue] for clue in chosen))
