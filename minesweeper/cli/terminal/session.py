"""One sitting in the terminal: each line is a command for the controller, and gets an answer."""

from __future__ import annotations

from functools import partial
from typing import Callable

from minesweeper.cli.terminal import typed
from minesweeper.cli.terminal.grid import Grid
from minesweeper.cli.terminal.offers import Offers
from minesweeper.cli.terminal.terminal import Terminal
from minesweeper.cli.times import as_tables
from minesweeper.engine.board import Cell, Changes
from minesweeper.engine.game import PLAYING, WON
from minesweeper.engine.moves import Move, Verb
from minesweeper.play.clock import Now
from minesweeper.play.controller import Controller
from minesweeper.play.records import (
    Kind,
    Record,
    clean_name,
    kind_text,
    record_text,
    seconds_text,
    win_text,
)
from minesweeper.play.wording import why_nothing_happened
from minesweeper.storage.autosave import Autosave
from minesweeper.storage.store import Store
from minesweeper.system.console import complain, say

_WELCOME = "Type 'o 1 2' to open row 1, column 2, 'f 1 2' to flag it, or 'help'."
_PAUSED = "The game is paused. Type 'resume' to go on."
_AGAIN = "Type 'new' for another game, or 'quit'."


class Session:
    def __init__(
        self, terminal: Terminal, store: Store, kind: Kind, seed: int | None, now: Now
    ) -> None:
        self._terminal = terminal
        self._store = store
        self._grid = Grid()
        self._focus: Cell = (0, 0)
        self._moved = False
        self._unnamed: tuple[Record, int] | None = None  # a record just set, and its place
        self._controller = Controller(kind, now, self, seed)
        self._controller.game.marks = store.settings.marks
        self.autosave = Autosave(self._controller, store.folder)
        self._offers = Offers(self._controller, self.autosave)
        self._handlers: dict[str, Callable[[list[str]], None]] = {
            "open": partial(self._move, "open", Verb.REVEAL),
            "flag": partial(self._move, "flag", Verb.FLAG),
            "chord": partial(self._move, "chord", Verb.CHORD),
            "board": self._board,
            "new": self._new,
            "pause": self._pause,
            "resume": self._resume,
            "discard": self._offers.discard,
            "marks": self._marks,
            "times": lambda _: say(as_tables(store.best_times())),
            "help": lambda _: say("\n".join(typed.help_lines())),
        }

    def run(self) -> None:
        """Until `quit`, the end of the input, or a request to end."""
        self.game_started()
        say(_WELCOME)
        self._offers.announce()
        while (line := self._ask("> ")) is not None:
            try:
                command, words = typed.parse(line) or ("", [])
                if command == "quit":
                    return
                if command:
                    self._handlers[command](words)
            except typed.MistakeError as mistake:
                say(str(mistake))

    def show_warnings(self) -> None:
        for warning in self._store.take_warnings():
            complain(warning)

    def long_work_begins(self) -> None:
        say("Loading a large board...")

    def game_started(self) -> None:
        self._focus = (0, 0)
        if not self._controller.is_hidden:
            say(kind_text(self._controller.kind))
            self._draw()

    def cells_changed(self, changes: Changes) -> None:
        self._moved = True

    def game_ended(self) -> None:
        """All is stored before a word is printed, since printing can fail or wait."""
        self._unnamed = self._store.add_win(self._controller)
        self.autosave.settle()

    def _ask(self, prompt: str) -> str | None:
        self.show_warnings()
        return self._terminal.ask(prompt)

    def _draw(self, centre: bool = False) -> None:
        controller = self._controller
        lines = self._grid.draw(controller.game, self._focus, self._terminal.screen(), centre)
        status = f"Mines left: {controller.game.mines_left}. Seconds: {controller.seconds}."
        say("\n".join((*lines, status)))

    def _move(self, command: str, verb: Verb, words: list[str]) -> None:
        controller = self._controller
        self._refuse_if_paused()
        if controller.game.is_over:
            raise typed.MistakeError(f"This game is over. {_AGAIN}")
        self._focus = typed.read_cell(command, words, controller.kind.level)
        self._moved = False
        controller.play(Move(verb, self._focus))
        if not self._moved:
            raise typed.MistakeError(why_nothing_happened(controller.game, Move(verb, self._focus)))
        self._draw()
        if controller.game.is_over:
            self._tell_the_end()

    def _tell_the_end(self) -> None:
        controller = self._controller
        if controller.game.status == WON:
            say(win_text(controller.clock.elapsed_ms, controller.no_record))
        else:
            say(f"You lost after {seconds_text(controller.clock.elapsed_ms)} seconds.")
        if self._unnamed:
            record, place = self._unnamed
            say(record_text(controller.kind, record, place))
            say(f"Type your name, or just Enter for '{record.name}'.")
            name = self._ask("Name: ")
            if name is None:
                return
            if name.strip():
                self._store.rename_record(controller.kind, record, clean_name(name))
        say(_AGAIN)

    def _refuse_if_paused(self) -> None:
        if self._controller.is_hidden:
            raise typed.MistakeError(_PAUSED)

    def _board(self, words: list[str]) -> None:
        self._refuse_if_paused()
        if words:
            self._focus = typed.read_cell("board", words, self._controller.kind.level)
        self._draw(centre=bool(words))

    def _new(self, words: list[str]) -> None:
        kind = self._controller.kind
        if words:
            kind = kind._replace(level=typed.read_level(words))
            self._store.change(level=kind.level)
        self._controller.new_game(kind)

    def _pause(self, _: list[str]) -> None:
        controller = self._controller
        if controller.game.status != PLAYING:
            raise typed.MistakeError("The clock is not running.")
        controller.toggle_pause()
        if controller.is_hidden:
            self._terminal.clear()
            say(_PAUSED)
        else:
            self._draw()

    def _resume(self, _: list[str]) -> None:
        if not self._controller.is_hidden:
            self._offers.take_up()
        self._controller.toggle_pause()
        self._draw()

    def _marks(self, _: list[str]) -> None:
        marks = self._controller.game.marks = not self._controller.game.marks
        self._store.change(marks=marks)
        say("Marks are on: flag a cell twice for a '?'." if marks else "Marks are off.")
