"""Play a no-guess game by hints alone, and check each hint."""

import random
from collections import Counter
from functools import lru_cache

from minesweeper import Game
from minesweeper.engine.board import COVERED
from minesweeper.play.coach.advice import steps
from minesweeper.solver import analyse, no_guess_layout
from tests.support.boards import safe_cells
from tests.support.positions import follows_from_what_it_cites


def win_by_hints(level, seed):
    """Return how many hints ended in each rule. Flags are placed only for an odd seed."""
    near = level.height // 2, level.width // 2
    game, rules = Game.from_layout(no_guess_layout(*level, near, seed)), Counter()
    game.reveal(*near)
    while game.status == "playing":
        result = analyse(str(game), level.mines)
        hint = result.explain(result.safe, near)
        assert hint.safe, seed
        assert all(map(game.has_mine, hint.mines)), seed
        assert follows_from_what_it_cites(hint, str(game), level.mines), (seed, hint.text)
        rules[hint.steps[-1].rule] += 1
        for cell in hint.mines if seed % 2 else ():
            if game.tile(cell) == COVERED:
                game.flag(*cell)
        for near in sorted(hint.safe):
            game.reveal(*near)
    assert game.status == "won", seed
    return rules


@lru_cache(None)
def hint_cards():
    """Return the cards that prove each certain cell, on boards that were opened here and there."""
    cards = []
    for seed in range(40):
        game = Game(9, 9, 20, seed, "safe")
        for cell in random.Random(seed).sample(safe_cells(game), 22):
            game.reveal(*cell)
        result = analyse(str(game), 20)
        for cell in sorted(result.safe | result.mines):
            cards += steps(result.explain({cell}, cell))
    return cards
