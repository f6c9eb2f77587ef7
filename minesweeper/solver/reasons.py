"""A step of reasoning in words. Rows and columns count from 1."""

from __future__ import annotations

from typing import Sequence

from minesweeper.engine.board import Cell
from minesweeper.solver.knowledge import Knowledge
from minesweeper.solver.steps import Deduction, Rule

_MOST_NAMED = 5


def place(cell: Cell) -> str:
    return f"row {cell[0] + 1}, column {cell[1] + 1}"


def explain(knowledge: Knowledge, deduction: Deduction) -> str:
    """With `knowledge` as it stands before the step."""
    rule, numbers, mines, safe = deduction
    named = [f"the {knowledge.number(at)} at {place(knowledge.cell(at))}" for at in numbers]
    if rule is Rule.ONE_NUMBER:
        reason = _one_number(knowledge, numbers[0], named[0])
    elif rule is Rule.TWO_NUMBERS:
        reason = _two_numbers(knowledge, deduction, named)
    elif rule is Rule.MINES_LEFT:
        reason = _mines_left(knowledge, named)
    else:
        where = place(knowledge.cell(safe[0]))
        reason = f"with a mine at {where}, these could not all be right: {_listed(named)}."
    sentences = [reason[0].upper() + reason[1:]]
    if mines:
        verdict = "So there is a mine at {}." if len(mines) == 1 else "So there are mines at {}."
        sentences.append(verdict.format(_places(knowledge, mines)))
    if safe:
        sentences.append(f"It is safe to open {_places(knowledge, safe)}.")
    return " ".join(sentences)


def _one_number(knowledge: Knowledge, number: int, name: str) -> str:
    need = knowledge.needs[number]
    if need == knowledge.number(number) > 0:
        return f"{name} touches only {_counted(need, 'covered cell')}."
    if need:
        return f"{name} still needs {_counted(need)}, and has only {_counted(need, 'cell')} left."
    if knowledge.number(number):
        return f"{name} already touches {_counted(knowledge.number(number))}."
    return f"{name} touches no mine."


def _two_numbers(knowledge: Knowledge, deduction: Deduction, named: list[str]) -> str:
    first, second = (knowledge.needs[number] for number in deduction.numbers)
    if deduction.mines:
        return (
            f"{named[0]} still needs {_counted(first)}, but the cells that it shares with "
            f"{named[1]} can hold only {second}."
        )
    return (
        f"{named[0]} still needs {_counted(first)}, and every cell it has left also touches "
        f"{named[1]}. That gives the second number all that it needs."
    )


def _mines_left(knowledge: Knowledge, named: list[str]) -> str:
    left = knowledge.mines_left
    if not left:
        return "count the mines left: there are none, since every mine has been found."
    return (
        f"count the mines left: simpler steps find {len(knowledge.mines) or 'none'}, so "
        f"exactly {_counted(left)} must be placed so as to fit "
        f"{_listed(named)}. However that is done, some cells get none."
    )


def _places(knowledge: Knowledge, cells: Sequence[int]) -> str:
    return _listed([place(knowledge.cell(cell)) for cell in sorted(cells)])


def _counted(count: int, noun: str = "mine") -> str:
    return f"1 {noun}" if count == 1 else f"{count} {noun}s"


def _listed(names: list[str]) -> str:
    if len(names) > _MOST_NAMED + 1:
        names = [*names[:_MOST_NAMED], f"{len(names) - _MOST_NAMED} more"]
    if len(names) <= 2:
        return " and ".join(names)
    return f"{'; '.join(names[:-1])}; and {names[-1]}"
