"""Turn the player's input, from the pointer and the keyboard, into calls on the controller.

A window forwards its input here, and then draws `face()`, `sunken()` and the cursor.
"""

from __future__ import annotations

from enum import Enum, auto
from typing import Callable

from minesweeper.engine.board import SYMBOLS, Cell, can_open, is_number
from minesweeper.engine.game import LOST, WON, Game, Move, Verb
from minesweeper.engine.levels import Level
from minesweeper.play.controller import Controller
from minesweeper.play.gestures import Button, Control, Gestures, Target
from minesweeper.play.recording import (
    DOWN,
    UNITS_PER_CELL,
    UP,
    ButtonEvent,
    PointerXY,
    off_board,
    pointer_in,
)
from minesweeper.play.xyzzy import Xyzzy

# Tables for `str.translate`, from a cell's symbol to a binary digit.
_IS_NUMBER = {ord(symbol): "1" if is_number(tile) else "0" for tile, symbol in enumerate(SYMBOLS)}
_CAN_OPEN = {ord(symbol): "1" if can_open(tile) else "0" for tile, symbol in enumerate(SYMBOLS)}


class Face(Enum):
    """The expression on the button above the board."""

    HAPPY = auto()
    SCARED = auto()
    DEAD = auto()
    SUNGLASSES = auto()
    PRESSED = auto()


class Controls:
    """Joins the pointer's gestures, the keyboard's cursor and the XYZZY cheat to a controller."""

    def __init__(self, controller: Controller) -> None:
        self.controller = controller
        self.gestures = Gestures(self.tile)
        self.cursor = Cursor(controller.kind.level)
        self.xyzzy = Xyzzy()
        self.press_face: Callable[[], None] = lambda: self.controller.new_game()
        self.pointer_in_cell: PointerXY = UNITS_PER_CELL // 2, UNITS_PER_CELL // 2
        # While a replay is shown, its gestures are drawn in place of the player's.
        self.replay_gestures: Gestures | None = None

    def tile(self, cell: Cell) -> int:
        """Return a cell's tile from the current controller, which a preview may have replaced."""
        return self.controller.tile(cell)

    def game_started(self) -> None:
        self.gestures.cancel()
        self.gestures.move(None, self.controller.now())
        self.cursor.fit(self.controller.kind.level)
        self.cursor.cell = self.controller.marked_cell or self.cursor.cell

    def press(self, button: Button, target: Target, shift: bool = False) -> None:
        self.cursor.hide()
        self.xyzzy.interrupt()
        target = self._visible_target(target)
        gesture = self.gestures.press(button, target, self.controller.now(), shift)
        button_event = None if isinstance(target, Control) else self._button_event(DOWN[button])
        self._carry_out(gesture, button_event)

    def point(self, target: Target) -> None:
        """Move the pointer to a target."""
        controller = self.controller
        self.gestures.move(self._visible_target(target), controller.now())
        if self.cursor.is_offered and self.gestures.cell:
            self.cursor.hide()
        if controller.clock.is_running:
            is_holding = bool(self.gestures.held)
            controller.journal.point(controller.clock.elapsed_ms, self._pointer(), is_holding)

    def release(self, button: Button, target: Target) -> None:
        gesture = self.gestures.release(button, self._visible_target(target))
        self._carry_out(gesture, self._button_event(UP[button]))

    def tick(self) -> None:
        """Do the work that is due: a slice of a no-guess deal, or the end of a long press."""
        if self.controller.deal:
            self.controller.continue_deal()
        self._carry_out(self.gestures.tick(self.controller.now()))

    @property
    def wake_at(self) -> int | None:
        """The time at which `tick` is next needed. None lets the process sleep."""
        controller = self.controller
        if controller.deal:
            return controller.now()
        next_step_at = self.gestures.next_long_press_step_at(controller.now())
        moments = next_step_at, controller.clock.next_second_at
        return min((moment for moment in moments if moment is not None), default=None)

    def activate(self, pointed: Cell | None = None) -> None:
        """Do what Enter or Space does: press the face, resume, open, or chord on a number."""
        if self.cursor.on_face:
            self._carry_out(Control.FACE)
        elif self.controller.is_hidden:
            self._carry_out(Control.PAUSE_COVER)
        else:
            on_number = is_number(self.controller.tile(pointed or self.cursor.cell))
            self.play_by_key(Verb.CHORD if on_number else Verb.REVEAL, pointed)

    def play_by_key(self, verb: Verb, pointed: Cell | None = None) -> None:
        """Play at the `pointed` cell, or else at the cursor. A hidden cursor is only shown."""
        if cell := pointed or self.cursor.shown_cell:
            self._carry_out(Move(verb, cell))
        elif not self.cursor.visible:
            self.cursor.visible = self.cursor.is_offered = True

    def toggle_flag_mode(self) -> None:
        self.gestures.flag_mode = not self.gestures.flag_mode

    def toggle_pause(self) -> None:
        self.gestures.cancel()
        self.controller.toggle_pause()

    def face(self) -> Face:
        """Return the face to show. While XYZZY is peeking, this costs the game its record."""
        if self.gestures.pressed_control is Control.FACE:
            return Face.PRESSED
        if self.xyzzy.peeking:
            cell = self.gestures.cell
            return Face.SCARED if cell and self.controller.peek(cell) else Face.HAPPY
        ending = {WON: Face.SUNGLASSES, LOST: Face.DEAD}.get(self.controller.game.status)
        pending = (self.replay_gestures or self.gestures).pending
        about_to_open = pending in (Verb.REVEAL, Verb.CHORD) or self.controller.deal
        return ending or (Face.SCARED if about_to_open else Face.HAPPY)

    def sunken(self) -> set[Cell]:
        """Return the covered cells that a held button presses down."""
        gestures = self.replay_gestures or self.gestures
        game, cell, verb = self.controller.game, gestures.cell, gestures.pending
        if not cell or not verb or game.is_over:
            return set()
        held = [cell, *game.neighbours(cell)] if verb is Verb.CHORD else [cell]
        return {each for each in held if can_open(game.tile(each))}

    def _visible_target(self, target: Target) -> Target:
        """Return the target, or the pause cover if that hides the target."""
        covered_up = self.controller.is_hidden and isinstance(target, tuple)
        return Control.PAUSE_COVER if covered_up else target

    def _pointer(self) -> PointerXY:
        cell = self.gestures.cell
        return (
            pointer_in(cell, self.pointer_in_cell)
            if cell
            else off_board(self.controller.kind.level)
        )

    def _button_event(self, action: int) -> ButtonEvent:
        return ButtonEvent(action, self._pointer())

    def _carry_out(
        self, gesture: Move | Control | None, button_event: ButtonEvent | None = None
    ) -> None:
        """Do what a gesture asks for. A button event that asks for nothing is only recorded."""
        controller = self.controller
        if isinstance(gesture, Move):
            controller.play(gesture, button_event)
        elif gesture is Control.FACE:
            self.press_face()
        elif gesture is Control.MINE_COUNTER:
            self.toggle_flag_mode()
        elif gesture is Control.PAUSE_COVER:
            self.toggle_pause()
        elif button_event and not (controller.is_hidden or controller.game.is_over):
            controller.journal.add_button_event(controller.clock.elapsed_ms, button_event)


class Cursor:
    """The keyboard's place: a cell of the board, or the face."""

    def __init__(self, level: Level) -> None:
        self._level = level
        self.cell: Cell = (0, 0)
        self.visible = False
        self.on_face = False
        self.is_offered = False  # A stray key may have shown it, so the pointer hides it again.

    def fit(self, level: Level) -> None:
        """Stay put for another game of the same size, and go top left otherwise."""
        if level != self._level:
            self._level, self.cell = level, (0, 0)

    def hide(self) -> None:
        self.visible = self.on_face = self.is_offered = False

    def push_to(self, cell: Cell) -> None:
        """Follow a view that scrolled. The player did not choose the new cell, so hide."""
        if cell != self.cell:
            self.cell = cell
            self.hide()

    def tab(self) -> None:
        """Show the cursor, or if it is showing, switch between the board and the face."""
        self.on_face = self.visible and not self.on_face
        self.visible, self.is_offered = True, False

    def step(self, down: int, right: int) -> None:
        row, col = self.cell
        self.go_to(
            (
                min(max(row + down, 0), self._level.height - 1),
                min(max(col + right, 0), self._level.width - 1),
            )
        )

    def go_to(self, cell: Cell) -> None:
        self.cell, self.visible, self.on_face, self.is_offered = cell, True, False, False

    @property
    def shown_cell(self) -> Cell | None:
        return self.cell if self.visible and not self.on_face else None


def next_number(
    game: Game, start: Cell, backwards: bool = False, upright: bool = False
) -> Cell | None:
    """Return the next number with a covered neighbour, in the view's reading order.

    The search wraps round at the end of the board. `upright` means that the view swaps rows and
    columns.
    """
    lines = str(game).split()
    if upright:
        lines, start = ["".join(line) for line in zip(*lines)], start[::-1]
    # With one bit of an integer for each cell, a million cells take milliseconds. A spare column
    # between the rows stops a shift from spilling into the next one.
    stride, text = len(lines[0]) + 1, "0".join(lines)
    near_covered = int(text.translate(_CAN_OPEN), 2)
    near_covered |= near_covered << 1 | near_covered >> 1
    near_covered |= near_covered << stride | near_covered >> stride
    wanted = f"{int(text.translate(_IS_NUMBER), 2) & near_covered:0{len(text)}b}"
    here = start[0] * stride + start[1]
    if backwards:
        ahead, wrapped = wanted.rfind("1", 0, here), wanted.rfind("1")
    else:
        ahead, wrapped = wanted.find("1", here + 1), wanted.find("1")
    row, col = divmod(wrapped if ahead < 0 else ahead, stride)
    if row < 0:
        return None
    return (col, row) if upright else (row, col)
