"""Put a proof by contradiction into words."""

from __future__ import annotations

from itertools import chain, count
from typing import Iterable, Iterator, NamedTuple

from minesweeper.engine.board import Cell
from minesweeper.i18n import _, ngettext
from minesweeper.solver.hints.phrases import join_names, mine_count, number_at, place, spelled
from minesweeper.solver.hints.proofs import Conflict, ConflictKind, Consequence, Proof
from minesweeper.solver.hints.steps import CONTRADICTIONS, Deduction, Rule
from minesweeper.solver.knowledge import Knowledge

_ALPHABET = "ABCDEFGHJKLMNPQRSTUVWXYZ"  # without the two that look like digits
_MOST_NAMED = 8  # cells or numbers, in one sentence of a proof


class ProofLine(NamedTuple):
    """One sentence of a proof, and how the board is taken to be once it is said."""

    words: str
    supposed: dict[Cell, bool]  # whether each cell is taken for a mine
    numbers: set[Cell]  # that the sentence speaks of


class ProofWriter:
    """Words a contradiction. Cells go by their `letters` or, given none, by row and column."""

    def __init__(
        self, knowledge: Knowledge, deduction: Deduction, letters: dict[Cell, str], upright: bool
    ) -> None:
        self._knowledge = knowledge
        self._deduction = deduction
        self._letters = letters
        self._upright = upright

    def write(self) -> list[ProofLine]:
        deduction = self._deduction
        if deduction.mines:
            first, last = _("Suppose {cell} were safe."), _("So {cell} must be a mine.")
        else:
            first, last = _("Suppose {cell} were a mine."), _("So {cell} must be safe.")
        cell, supposed = self._cell(deduction.cells[0]), {deduction.cells[0]: not deduction.mines}
        if deduction.proof:
            middle = list(self._lines(deduction.proof, supposed))
        elif deduction.rule is Rule.COUNTED_CONTRADICTION:
            words = _(
                "Then every way to place the mines left would make one of these numbers wrong."
            )
            middle = [self._line(words, supposed, deduction.numbers)]
        else:
            words = _("Then every way to place mines would make one of these numbers wrong.")
            middle = [self._line(words, supposed, deduction.numbers)]
        return [
            self._line(first.format(cell=cell), supposed),
            *middle,
            self._line(last.format(cell=cell), {deduction.cells[0]: bool(deduction.mines)}),
        ]

    def _lines(self, proof: Proof, supposed: dict[int, bool]) -> Iterator[ProofLine]:
        for each in proof.consequences:
            supposed = {**supposed, **dict.fromkeys(each.cells, each.are_mines)}
            yield self._line(self._consequence(each, supposed), supposed, [each.number])
        if proof.conflict:
            yield self._line(
                self._conflict(proof.conflict, supposed), supposed, proof.conflict.numbers
            )
            return
        openings = (
            _("Try {cell} both ways. First, suppose {cell} were a mine."),
            _("Now suppose {cell} were safe."),
        )
        for words, case in zip(openings, proof.cases):
            in_this_case = {**supposed, case.cell: case.is_mine}
            yield self._line(words.format(cell=self._cell(case.cell)), in_this_case)
            yield from self._lines(case, in_this_case)
        yield self._line(_("Both ways fail."), supposed)

    def _line(
        self, words: str, supposed: dict[int, bool], numbers: Iterable[int] = ()
    ) -> ProofLine:
        cell = self._knowledge.cell
        cells = {cell(index): is_mine for index, is_mine in supposed.items()}
        return ProofLine(words, cells, set(map(cell, numbers)))

    def _consequence(self, consequence: Consequence, shown: Iterable[int]) -> str:
        if consequence.are_mines:
            message = ngettext(
                "Then {number} would need a mine at {cells}.",
                "Then {number} would need mines at {cells}.",
                len(consequence.cells),
            )
        else:
            message = _("Then {number} would have all its mines, so {cells} would be safe.")
        cells = join_names(list(map(self._cell, consequence.cells)), _MOST_NAMED)
        return message.format(number=self._number(consequence.number, shown), cells=cells)

    def _conflict(self, conflict: Conflict, shown: Iterable[int]) -> str:
        kind, numbers, wanted, possible = conflict
        names = [self._number(at, shown) for at in numbers]
        if kind is ConflictKind.TOO_MANY_MINES:
            return _("But then {number} would touch too many mines.").format(number=names[0])
        if kind is ConflictKind.TOO_FEW_CELLS:
            message = _("But then {number} would not have enough cells for its mines.")
            return message.format(number=names[0])
        if possible < 0:
            return _("But that is more mines than are left.")
        amounts = {"mines": mine_count(wanted), "possible": spelled(possible)}
        if kind is ConflictKind.OVERLOADS_NEIGHBOUR:
            return _(
                "But then {first} would need {mines} in cells that touch {second}, which could "
                "take only {possible}."
            ).format(first=names[0], second=names[1], **amounts)
        if kind is ConflictKind.MINES_LEFT_OVER and possible:
            message = _("But that would leave {mines} to place, with room for only {possible}.")
        elif kind is ConflictKind.MINES_LEFT_OVER:
            message = _("But that would leave {mines} to place, with no room.")
        elif possible:
            message = ngettext(
                "But then {numbers} would still need {mines}, with only {possible} left.",
                "But then {numbers} would still need {mines} between them, with only {possible} "
                "left.",
                len(names),
            )
        else:
            message = ngettext(
                "But then {numbers} would still need {mines}, with none left.",
                "But then {numbers} would still need {mines} between them, with none left.",
                len(names),
            )
        return message.format(numbers=join_names(names, _MOST_NAMED), **amounts)

    def _cell(self, index: int) -> str:
        cell = self._knowledge.cell(index)
        return self._letters[cell] if self._letters else place(cell, self._upright)

    def _number(self, at: int, shown: Iterable[int]) -> str:
        """Name a number. Beside a board, tell it from the others by a letter that is `shown`."""
        knowledge = self._knowledge
        if not self._letters:
            return number_at(knowledge.number(at), knowledge.cell(at), self._upright)
        number, (row, col) = knowledge.number(at), knowledge.cell(at)
        if [knowledge.number(each) for each in self._deduction.numbers].count(number) == 1:
            return _("the {number}").format(number=number)
        sides = {  # where the number lies from a lettered cell, the plainest first
            (-1, 0): _("the {number} above {letter}"),
            (1, 0): _("the {number} below {letter}"),
            (0, -1): _("the {number} left of {letter}"),
            (0, 1): _("the {number} right of {letter}"),
            (-1, -1): _("the {number} up and left from {letter}"),
            (-1, 1): _("the {number} up and right from {letter}"),
            (1, -1): _("the {number} down and left from {letter}"),
            (1, 1): _("the {number} down and right from {letter}"),
        }
        letters = {cell: self._letters[cell] for cell in map(knowledge.cell, shown)}
        for offset, name in sides.items():
            down, right = offset[::-1] if self._upright else offset
            if letter := letters.get((row - down, col - right)):
                return name.format(number=number, letter=letter)
        return _("the circled {number} near it").format(number=number)


def letter_cells(knowledge: Knowledge, deduction: Deduction) -> dict[Cell, str]:
    """Letter the cells of a contradiction, in the order that it comes to them."""
    if deduction.rule not in CONTRADICTIONS:
        return {}
    indices = deduction.proof.supposed() if deduction.proof else deduction.cells[:1]
    names = chain(_ALPHABET, (f"Z{number}" for number in count(2)))
    return dict(zip(dict.fromkeys(map(knowledge.cell, indices)), names))
