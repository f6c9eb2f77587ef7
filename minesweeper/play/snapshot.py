"""A game in progress as a value: its mines and its moves, from which it can be played again."""

from __future__ import annotations

from struct import Struct
from typing import NamedTuple

from minesweeper.engine.game import PLAYING, Game
from minesweeper.engine.moves import Move, Verb
from minesweeper.play.records import Kind, NoRecord

# Row, column and action. Packed, so that a long game can be copied at every click.
MOVE = Struct("<HHB")
# Each action's verb, and whether Marks was on. Saved games hold the numbers, so only add to them.
ACTIONS = ((Verb.REVEAL, False), (Verb.FLAG, False), (Verb.CHORD, False), (Verb.FLAG, True))


def packed(move: Move, marks: bool) -> bytes:
    return MOVE.pack(*move.cell, ACTIONS.index((move.verb, marks and move.verb is Verb.FLAG)))


class Snapshot(NamedTuple):
    kind: Kind
    mine_map: bytes
    moves: bytes
    elapsed_ms: int
    no_record: NoRecord | None

    def replay(self) -> Game:
        """Raise ValueError unless the moves lead to a game in progress."""
        if len(self.moves) % MOVE.size:
            raise ValueError("The last move is cut short.")
        game = Game.from_mine_map(self.kind.level, self.mine_map)
        for row, col, action in MOVE.iter_unpack(self.moves):
            if action >= len(ACTIONS):
                raise ValueError(f"There is no action {action}.")
            verb, game.marks = ACTIONS[action]
            game.play(Move(verb, (row, col)))
        if game.status != PLAYING:
            raise ValueError("The game is not in progress.")
        return game
