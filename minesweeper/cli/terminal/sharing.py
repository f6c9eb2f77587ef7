"""Game codes, today's board and statistics in the terminal."""

from __future__ import annotations

from minesweeper.cli.terminal import typed
from minesweeper.errors import FormatError
from minesweeper.formats import codes
from minesweeper.play import sharing
from minesweeper.play.controller import Controller
from minesweeper.play.playback import Playback
from minesweeper.play.puzzle import Puzzle
from minesweeper.play.records import kind_text
from minesweeper.play.score import Score
from minesweeper.play.statistics import by_kind, tally_text
from minesweeper.storage.archive import Archive
from minesweeper.storage.autosave import Autosave
from minesweeper.system.console import say


def _start_on(puzzle: Puzzle, autosave: Autosave) -> None:
    if autosave.make_way_for(puzzle):
        say("The game that you were playing is saved. 'resume' goes back to it.")


def code(controller: Controller, autosave: Autosave, words: list[str]) -> None:
    if words:
        try:
            _start_on(codes.read(" ".join(words)), autosave)
        except FormatError as error:
            raise typed.MistakeError(str(error)) from error
        return
    if deal := sharing.dealing(controller):
        controller.start_on(deal())
    say(f"Game code: {codes.write(controller.puzzle())}")
    if warning := sharing.give_away(controller):
        say(warning)


def today(controller: Controller, autosave: Autosave, words: list[str]) -> None:
    title, find = sharing.today(typed.read_level(words) if words else controller.kind.level)
    say(title)
    _start_on(find(), autosave)


def statistics(archive: Archive) -> None:
    if archive.last:
        facts = Score.of(Playback(archive.last.recording).run()).facts()
        say(" ".join(["Last game.", *(f"{name}: {value}." for name, value in facts.items())]))
    kinds = by_kind(archive.reading()())
    for kind, games in kinds.items():
        say(kind_text(kind))
        for title, scores in zip(("Fair", "Helped"), games):
            if scores:
                say(f"  {title}. {tally_text(scores)}")
    if not kinds:
        say("No games have been played yet.")
