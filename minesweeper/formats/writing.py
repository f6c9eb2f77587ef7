"""What the writers share: what a format cannot hold, and events that any program can replay."""

from __future__ import annotations

from minesweeper.engine.board import Cell
from minesweeper.engine.cell import COVERED, MARK
from minesweeper.engine.levels import Level
from minesweeper.engine.moves import Verb
from minesweeper.errors import FormatError
from minesweeper.play import recording as acts
from minesweeper.play.playback import Playback
from minesweeper.play.recording import EVENT, Recording, Touch
from minesweeper.play.transcript import Transcript

PROGRAM = "Minesweeper (Python)"
LONGEST_SIDE = 255

_AS_BUTTONS = {
    **{act: (act,) for act in (*acts.PRESSED, *acts.RELEASED)},
    acts.SHIFT_LEFT_DOWN: (acts.LEFT_DOWN,),
    acts.BOTH_DOWN: (acts.LEFT_DOWN, acts.RIGHT_DOWN),
}


def check_sides(level: Level) -> None:
    if max(level.width, level.height) > LONGEST_SIDE:
        raise FormatError(
            f"its sides are at most {LONGEST_SIDE}, and this board is "
            f"{level.width} × {level.height}"
        )


def plainly(recording: Recording, keep_marks: bool) -> Playback:
    """The same game with only the three buttons, played to its end."""
    if acts.UNDO in recording.acts:
        raise FormatError("it has no way to take a move back, and this game has an undo")
    playback, transcript = Playback(recording), Transcript(recording.puzzle.kind.level)
    questioned: set[Cell] = set()
    for (transcript.time_ms, act, x, y), move in playback.steps():
        if move and move.verb is Verb.FLAG:
            tile = playback.game.tile(move.cell)
            if keep_marks:
                transcript.set_marks(playback.game.marks)
            elif tile == MARK:
                questioned.add(move.cell)
            elif tile == COVERED and move.cell in questioned:  # With no marks it is blank already.
                questioned.remove(move.cell)
                continue
        if act == acts.MOVE:
            transcript.point((x, y))
        elif act not in _AS_BUTTONS:
            transcript.add(None, move)
        for button_act in _AS_BUTTONS.get(act, ()):
            transcript.add(Touch(button_act, (x, y)), move)
    written_ms = EVENT.unpack_from(transcript.events, -EVENT.size)[0] if transcript.events else 0
    if written_ms < playback.latest_ms:  # An unfinished game's time runs to its last event.
        transcript.point(playback.spot)
    return Playback(recording._replace(events=bytes(transcript.events))).run()
