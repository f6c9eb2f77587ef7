"""`generate`: print layouts."""

from __future__ import annotations

import json
from argparse import Namespace
from contextlib import suppress

from minesweeper.cli.arguments import DEFAULT_KIND, chosen_kind
from minesweeper.cli.progress import ProgressBar
from minesweeper.engine.board import Cell
from minesweeper.engine.dealing import NO_GUESS, fresh_seed, nth_seed
from minesweeper.engine.game import Game
from minesweeper.engine.layout import layout_rows
from minesweeper.errors import CannotRunError
from minesweeper.play.records import Kind
from minesweeper.solver.no_guess import Search, fewer_mines, not_found
from minesweeper.solver.reasons import place
from minesweeper.system.console import complain, say
from minesweeper.system.signals import EndRequest, InterruptedWaitError


def run(options: Namespace) -> int:
    request = EndRequest()  # so that Ctrl-C wipes the bar first
    request.listen()
    with suppress(InterruptedWaitError), request.waiting():
        _print_layouts(options)
    request.obey()
    return 0


def _print_layouts(options: Namespace) -> None:
    kind = chosen_kind(options, DEFAULT_KIND)
    seed = fresh_seed() if options.seed is None else options.seed
    start = kind.level.centre
    for number in range(options.count):
        rows = layout_rows(_mine_map(kind, start, nth_seed(seed, number)), kind.level.width)
        if options.json:
            say(json.dumps({**kind.level._asdict(), "start": start, "rows": rows}))
        else:
            say("\n" * bool(number) + "\n".join(rows))
    if not options.json:  # Apart from the layouts, so that a file of one can be read back.
        complain(f"Open {place(start)} first.")


def _mine_map(kind: Kind, start: Cell, seed: int) -> bytes:
    if kind.first_click != NO_GUESS:
        game = Game(*kind.level, seed, kind.first_click)
        game.reveal(*start)
        return game.mine_map()
    search = Search(kind.level, start, seed)
    with ProgressBar() as bar:
        for _ in search.steps():
            if bar.is_due:
                bar.show(search.progress, "Ctrl-C cancels.")
    if not search.mine_map:
        raise no_board(kind)
    return search.mine_map


def no_board(kind: Kind) -> CannotRunError:
    fewer = fewer_mines(kind.level)
    ways_out = "Try --first-click opening for an ordinary board"
    return CannotRunError(
        f"{not_found(kind.level)} {ways_out}, or --mines {fewer}."
        if fewer
        else f"{not_found(kind.level)} {ways_out}."
    )
