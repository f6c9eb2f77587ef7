"""What to do next, as cards. The window, the voice, `text` and `solve` all take it from here."""

from __future__ import annotations

from typing import Callable

from minesweeper.engine.board import Cell
from minesweeper.engine.dealing import OPENING, SAFE
from minesweeper.engine.game import READY
from minesweeper.play.cards import Card, Mark
from minesweeper.play.controller import Controller
from minesweeper.play.records import Kind
from minesweeper.solver.analysis import Analysis, analyse
from minesweeper.solver.auto_player import first_click
from minesweeper.solver.hints import Hint, Step
from minesweeper.solver.phrases import place, risk_text, whole_percent
from minesweeper.solver.steps import COUNTING


def advising(controller: Controller, near: Cell, upright: bool) -> Callable[[], list[Card]]:
    """The work of a hint, which any thread may do. It sees only what the player can."""
    kind, position = controller.kind, str(controller.game)
    if controller.game.status == READY:
        return lambda: [_first_click(kind, upright)]
    return lambda: advice(analyse(position, kind.level.mines), near, upright)


def advice(result: Analysis, near: Cell | None = None, upright: bool = False) -> list[Card]:
    """For a game in progress: where to look and then each step, or else the best guess."""
    if not result.safe:
        return [best_guess(result, upright)]
    return pointer_and_steps(result.explain(result.safe, near, upright))


def pointer_and_steps(hint: Hint) -> list[Card]:
    first = hint.steps[0]
    numbers = set() if first.rule in COUNTING else first.numbers
    caption = f"Look at the circled number{'s' * (len(numbers) > 1)}."
    marks = dict.fromkeys(numbers, Mark.NUMBER)
    look = first.words.look
    return [
        Card(caption if numbers else look, look, min(numbers, default=None), marks),
        *steps(hint),
    ]


def steps(hint: Hint) -> list[Card]:
    cards: list[Card] = []
    found_safe: set[Cell] = set()
    for number, step in enumerate(hint.steps, 1):
        card = _step(step, found_safe)
        cards.append(card.after(f"Step {number} of {len(hint.steps)}.") if hint.steps[1:] else card)
        found_safe |= step.safe
    return cards


def _step(step: Step, found_safe: set[Cell]) -> Card:
    marked = (
        (found_safe, Mark.KNOWN_SAFE),
        (step.shared, Mark.SHARED),
        (step.known_mines, Mark.KNOWN_MINE),
        (step.words.doubted, Mark.DOUBTED_FLAG),
        (step.numbers, Mark.NUMBER),
        (step.mines, Mark.MINE),
        (step.safe, Mark.SAFE),
        (step.wrong_flags, Mark.WRONG_FLAG),
    )
    return Card(
        step.words.caption,
        step.text,
        min(step.numbers or step.safe or step.mines),
        {cell: mark for cells, mark in marked for cell in cells},
        step.words.letters,
        to_open=sorted(step.safe),
        to_flag=step.mines,
    )


def best_guess(result: Analysis, upright: bool = False) -> Card:
    cell = result.guess
    assert cell, "A game in progress has a cell that is no mine."
    news = "No cell is certain to be safe." if result.exact else "No safe cell was found."
    risk = risk_text(risk_at(result, cell), result.exact)
    return _framing(f"{news} The best guess is {{}}, with {risk} of a mine.", cell, upright)


def _first_click(kind: Kind, upright: bool) -> Card:
    cell = first_click(kind.level, SAFE if kind.first_click == SAFE else OPENING)
    return _framing("The first click is always safe. A good place to start is {}.", cell, upright)


def _framing(words: str, cell: Cell, upright: bool) -> Card:
    caption, text = words.format("the framed cell"), words.format(place(cell, upright))
    return Card(caption, text, cell, {cell: Mark.FRAME}, to_open=[cell])


def risk_at(result: Analysis, cell: Cell) -> float:
    return result.probabilities[cell[0]][cell[1]] or 0.0


def odds_words(result: Analysis, cell: Cell) -> str:
    """Nothing for an open cell."""
    risk = result.probabilities[cell[0]][cell[1]]
    if risk is None:
        return ""
    chance = f"{'' if result.exact else 'about '}{whole_percent(risk)}% risk"
    return {0.0: "safe", 1.0: "certain mine"}.get(risk, chance)
