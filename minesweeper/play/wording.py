"""Why a move did nothing, in words."""

from __future__ import annotations

from minesweeper.engine.cell import FLAG, can_flag, is_number
from minesweeper.engine.game import Game
from minesweeper.engine.moves import Move, Verb

_FLAGGED = "Row {row}, column {col} has a flag. Take that off first."
_OPEN = "Row {row}, column {col} is already open."
_NO_NUMBER = "A chord needs an open number from 1 to 8, and row {row}, column {col} is not one."
_WRONG_COUNT = "Row {row}, column {col} shows {number}, but the flags around it number {flags}."
_NOTHING_LEFT = "Nothing is left to open around row {row}, column {col}."


def why_nothing_happened(game: Game, move: Move) -> str:
    tile = game.tile(move.cell)
    flags = sum(game.tile(other) == FLAG for other in game.neighbours(move.cell))
    if move.verb is not Verb.CHORD:
        reason = _FLAGGED if can_flag(tile) else _OPEN
    elif not is_number(tile):
        reason = _NO_NUMBER
    else:
        reason = _NOTHING_LEFT if flags == tile else _WRONG_COUNT
    row, col = move.cell
    return reason.format(row=row + 1, col=col + 1, number=tile, flags=flags)
