"""Writes down a game as events that plain gestures turn into the very same moves.

An event is kept as it came if plain gestures agree about it. Any other move, such as a key's, a
long press or a click-to-chord, becomes the simplest click that makes it.
"""

from __future__ import annotations

from minesweeper.engine.levels import Level
from minesweeper.engine.moves import Move, Verb
from minesweeper.play.gestures import Button
from minesweeper.play.recording import (
    ACT_OFFSET,
    DOWN,
    EVENT,
    LATEST_MS,
    MIDDLE_DOWN,
    MIDDLE_UP,
    MOVE,
    PRESSED,
    RELEASED,
    SWITCH_MARKS,
    UNDO,
    UP,
    Spot,
    Touch,
    cell_at,
    off_board,
    plain_gestures,
    spot_in,
)

_BUTTON_FOR = {Verb.REVEAL: Button.LEFT, Verb.FLAG: Button.RIGHT, Verb.CHORD: Button.MIDDLE}


class Transcript:
    def __init__(self, level: Level, events: bytes = b"") -> None:
        self.events = bytearray(events)
        self.time_ms = 0  # of all that is written next
        self._level = level
        self._gestures = plain_gestures()
        self._marks = False
        self._spot = off_board(level)
        self._pressed_at: dict[Button, int] = {}  # where each held button's press is
        self._last_button_at = -1
        for index, act in enumerate(events[ACT_OFFSET :: EVENT.size]):
            if act != MOVE:
                self._follow(act, index * EVENT.size)

    def point(self, spot: Spot, grain_ms: int = 0) -> None:
        """With a grain, it replaces a movement that fell in the same stretch of time."""
        if grain_ms and self.events:
            time_ms, act, _, _ = EVENT.unpack_from(self.events, -EVENT.size)
            if act == MOVE and time_ms // grain_ms == self.time_ms // grain_ms:
                del self.events[-EVENT.size :]
        self._write(MOVE, spot)

    def set_marks(self, on: bool) -> None:
        if on != self._marks:
            self._write(SWITCH_MARKS, self._spot)

    def undo(self) -> None:
        self.let_go()
        self._write(UNDO, self._spot)

    def add(self, touch: Touch | None, move: Move | None) -> None:
        """A press or a release with the move that came of it, or either alone."""
        if touch and self._is_possible(touch) and self._plain_move(touch) == move:
            self._write(*touch)
        elif move:
            is_there = touch and cell_at(self._level, touch.spot) == move.cell
            self._click(move.verb, touch.spot if touch and is_there else spot_in(move.cell))
        elif touch and RELEASED.get(touch.act) in self._gestures.held:
            self.let_go()

    def let_go(self) -> None:
        """Release whatever is held, so that nothing comes of it."""
        if self._is_lone(Button.LEFT):
            self._unpress(Button.LEFT)
        if Button.MIDDLE in self._gestures.held:
            self._unpress(Button.MIDDLE)
        for button in (Button.RIGHT, Button.LEFT):
            if button in self._gestures.held:
                would_play = self._gestures.verb_on_release(button)
                self._write(UP[button], off_board(self._level) if would_play else self._spot)

    def _is_possible(self, touch: Touch) -> bool:
        if touch.act in PRESSED:
            return PRESSED[touch.act] not in self._gestures.held
        # The middle button let go off the board crashes the most used reader of EVF.
        is_fatal = touch.act == MIDDLE_UP and not cell_at(self._level, touch.spot)
        return RELEASED[touch.act] in self._gestures.held and not is_fatal

    def _plain_move(self, touch: Touch) -> Move | None:
        if touch.act in PRESSED:
            verb = self._gestures.verb_on_press(PRESSED[touch.act])
        else:
            verb = self._gestures.verb_on_release(RELEASED[touch.act])
        cell = cell_at(self._level, touch.spot)
        return Move(verb, cell) if verb and cell else None

    def _click(self, verb: Verb, spot: Spot) -> None:
        button = _BUTTON_FOR[verb]
        if verb is Verb.CHORD and self._is_lone(Button.LEFT):
            self._unpress(Button.LEFT, instead=MIDDLE_DOWN)  # so that the hold is still seen
        else:
            self.let_go()
            self._write(DOWN[button], spot)
        self._write(UP[button], spot)

    def _is_lone(self, button: Button) -> bool:
        """Whether it alone is held, and no other event has depended on that."""
        return self._gestures.held == {button} and self._pressed_at[button] == self._last_button_at

    def _unpress(self, button: Button, instead: int = MOVE) -> None:
        at = self._pressed_at[button]
        self.events[at + ACT_OFFSET] = instead
        self._gestures.release(button, None)
        self._follow(instead, at)

    def _write(self, act: int, spot: Spot) -> None:
        self._follow(act, len(self.events))
        self.events += EVENT.pack(min(self.time_ms, LATEST_MS), act, *spot)
        self._spot = spot

    def _follow(self, act: int, at: int) -> None:
        if act in PRESSED:
            self._gestures.press(PRESSED[act], None, 0)
            self._pressed_at[PRESSED[act]] = self._last_button_at = at
        elif act in RELEASED:
            self._gestures.release(RELEASED[act], None)
            self._last_button_at = at
        elif act == SWITCH_MARKS:
            self._marks = not self._marks
