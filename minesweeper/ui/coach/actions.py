"""The Coach menu's items and keys. Each loads its part on first use."""

from __future__ import annotations

from typing import TYPE_CHECKING

from minesweeper.engine.game import LOST, PLAYING, WON
from minesweeper.play import practice
from minesweeper.play.records import NoRecord

if TYPE_CHECKING:
    from minesweeper.ui.actions import Action
    from minesweeper.ui.window import Window

_ODDS_KEY = "Each figure is a cell's chance of being a mine, in percent. A tick is safe."
_NO_ODDS_YET = "The odds will show once a game is under way."


def _tell(window: Window, words: str) -> None:
    window.announcer.say()
    window.notice.show(words, passing=True)


def _go_on(window: Window) -> None:
    """From a pause, which is the number pad's way to the menus."""
    if window.shown.is_hidden:
        window.controls.toggle_pause()
        window.refresh()


def _is_in_lesson(window: Window) -> bool:
    return bool(window.coach.activity and window.coach.activity.is_a_lesson)


def hint(window: Window) -> None:
    coach, controller = window.coach, window.controller
    if (coach.activity and coach.activity.hint()) or controller.deal:
        return
    if controller.game.status == WON:
        _tell(window, "This game is won. V reviews it.")
    elif controller.game.status == LOST:
        from minesweeper.ui.coach.reviewing import Reviewing

        coach.begin(Reviewing(window, why_lost=True))
    else:
        from minesweeper.ui.coach.hinting import Hinting

        _go_on(window)
        coach.begin(Hinting(window))


def say_again(window: Window) -> None:
    if window.coach.activity:
        window.coach.activity.say_again()
    else:
        window.announcer.say("The coach has nothing to say. H gives a hint.")


def toggle_odds(window: Window) -> None:
    shown, on = window.shown, not window.coach.overlay
    could_set_a_record = shown.game.is_over or not shown.no_record
    if on:
        _go_on(window)
    window.coach.show_odds(on)
    window.announcer.say(*(["Odds on.", window.announcer.where()] if on else ["Odds off"]))
    if on:
        key = _ODDS_KEY if shown.game.status == PLAYING else _NO_ODDS_YET
        window.notice.show(f"{key} {NoRecord.HELPED.value * could_set_a_record}", passing=True)


def review(window: Window) -> None:
    from minesweeper.play.review import NOT_FINISHED
    from minesweeper.ui.coach.reviewing import Reviewing

    if window.controller.game.is_over and not _is_in_lesson(window):
        window.coach.begin(Reviewing(window))
    else:
        _tell(window, NOT_FINISHED)


def _practising(work: Action) -> Action:
    def practise(window: Window) -> None:
        try:
            if _is_in_lesson(window):
                raise practice.RefusedError("A lesson has no undo. Ctrl+R starts it again.")
            _go_on(window)
            work(window)
        except practice.RefusedError as refusal:
            _tell(window, str(refusal))

    return practise


@_practising
def undo(window: Window) -> None:
    from minesweeper.ui.coach.undoing import Undoing

    if not isinstance(window.coach.activity, Undoing):
        window.coach.begin(Undoing(window, practice.undoing(window.controller)))


@_practising
def redo(window: Window) -> None:
    if window.controller.undone:
        window.coach.stop()
    practice.redo(window.controller)


def retry(window: Window) -> None:
    activity = window.coach.activity
    if activity and activity.is_a_lesson:
        activity.start()
        return
    try:
        practice.retry(window.controller)
    except practice.RefusedError as refusal:
        _tell(window, str(refusal))
    else:
        window.notice.add(practice.RETRIED)


def watch(window: Window) -> None:
    from minesweeper.ui.coach.watching import Watching

    coach, controller = window.coach, window.controller
    if isinstance(coach.activity, Watching):
        coach.activity.leave()
        return
    if _is_in_lesson(window):
        _tell(window, "Leave the lesson first: press Escape.")
        return
    if controller.game.is_over:
        controller.new_game()
    _go_on(window)
    coach.begin(Watching(window))


def choose_speed(speed: str) -> Action:
    def choose(window: Window) -> None:
        window.store.change(watch_speed=speed)
        _tell(window, f"Watching speed: {speed}.")
        if window.coach.activity:
            window.coach.activity.change_pace()

    return choose


def show_lessons(window: Window) -> None:
    from minesweeper.ui.dialogs.lessons import LessonsDialog

    LessonsDialog(window)
