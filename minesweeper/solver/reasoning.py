"""All that follows from some knowledge: single numbers, then pairs, then the full count."""

from __future__ import annotations

from contextlib import suppress

from minesweeper.solver.budget import Budget, TooHardError
from minesweeper.solver.clues import Clue, components, telling_pairs
from minesweeper.solver.estimate import estimate
from minesweeper.solver.knowledge import MINE, SAFE, Knowledge
from minesweeper.solver.odds import Odds, combine
from minesweeper.solver.sweep import Tally, tally

STEPS = 800_000
_STEPS_FOR_PAIRS = 600_000
_MANY_CLUES = 80  # With fewer, the count is as quick as the pairs that would shorten it.


def reason(knowledge: Knowledge) -> Odds:
    """Add what is certain to `knowledge`. The odds are of the cells that were still unknown.

    Raise ValueError if no layout fits.
    """
    knowledge.read_numbers()
    clues = _after_pairs(knowledge)
    odds = _count(knowledge, clues)
    for cells, risk in odds.boxes:
        if risk in (0, 1):
            knowledge.decide(cells, MINE if risk else SAFE)
    if odds.untouched and odds.untouched_risk in (0, 1):
        touched = odds.risks()
        untouched = [cell for cell in knowledge.unknown_cells() if cell not in touched]
        knowledge.decide(untouched, MINE if odds.untouched_risk else SAFE)
    return odds


def _after_pairs(knowledge: Knowledge) -> dict[Clue, int]:
    budget = Budget(_STEPS_FOR_PAIRS)
    clues = knowledge.clues()
    with suppress(TooHardError):
        while len(clues) > _MANY_CLUES:
            budget.spend(15 * len(clues))
            unknown = knowledge.unknown
            for _, _, mines, safe in telling_pairs(list(clues)):
                knowledge.decide(mines, MINE)
                knowledge.decide(safe, SAFE)
            if knowledge.unknown == unknown:
                break
            knowledge.read_numbers()
            clues = knowledge.clues()
    return clues


def _count(knowledge: Knowledge, clues: dict[Clue, int]) -> Odds:
    unknown, mines = knowledge.unknown, knowledge.mines_left
    budget = Budget(STEPS)
    groups = sorted(components(list(clues)), key=len)  # The easy ones first.
    counted = []
    with suppress(TooHardError):
        for group in groups:
            each = tally(group)
            if not each.gave_up:
                if not each.layouts:
                    raise knowledge.unmet(clues[group[each.unmet]])
                counted.append(each)
            budget.spend(each.steps)
    _check_mines(knowledge, counted)
    if len(counted) == len(groups):
        with suppress(TooHardError):
            odds = combine(counted, unknown, mines, budget)
            if odds:
                return odds
            total = mines + len(knowledge.mines)
            raise ValueError(f"No way of placing exactly {total} mines fits these numbers.")
    return estimate(list(clues), counted, unknown, mines)


def _check_mines(knowledge: Knowledge, counted: list[Tally]) -> None:
    found = len(knowledge.mines)
    given = found + knowledge.mines_left
    least = found + sum([each.fewest for each in counted])
    elsewhere = knowledge.unknown - sum([each.cells for each in counted])
    most = least + sum([len(each.layouts) - 1 for each in counted]) + elsewhere
    if given < least:
        raise ValueError(f"The number of mines here is at least {least}; you gave {given}.")
    if given > most:
        raise ValueError(f"The number of mines here is at most {most}; you gave {given}.")
