import random

import pytest

from minesweeper import Game
from minesweeper.engine.levels import BEGINNER
from minesweeper.engine.measures import Measures
from minesweeper.play.controller import Controller
from minesweeper.play.controls import Controls
from minesweeper.play.counters import LivePlayback, readings
from minesweeper.play.gestures import Button
from minesweeper.play.playback import Playback
from minesweeper.play.records import Kind
from tests.support.boards import FakeTime, cells
from tests.support.replays import scripted


def test_the_readings():
    played = Playback(scripted("lc00 lr00 rc22 rr22 lc32 lr32")).run()
    assert readings(4000, played, Measures(9, 1, 6), is_running=False) == {
        "Time": "4.000",
        "Est. time": "6.0",
        "3BV": "6/9",
        "3BV/s": "1.50",
        "Clicks": "3",
        "Efficiency": "200%",
    }
    assert list(readings(4567, played, None, is_running=True).values()) == [*["4.5"], *"---3-"]


@pytest.mark.parametrize("seed", range(20))
def test_following_a_game_counts_as_playing_its_recording_from_the_start(seed):
    controller, chance = Controller(Kind(BEGINNER, "opening"), FakeTime()), random.Random(seed)
    controller.game = Game(*BEGINNER, seed=seed)
    controls, live = Controls(controller), LivePlayback(controller)
    assert live.catch_up() is None
    controls.press(Button.LEFT, (4, 4))
    controls.release(Button.LEFT, (4, 4))
    for _ in range(300):
        controller.now.ms += chance.choice((3, 40))
        cell, button = chance.choice(cells(controller.game)), chance.choice(list(Button))
        if controller.game.is_over and controller.game.can_undo:
            controller.undo()
        elif chance.random() < 0.3:
            controls.point(cell)
        else:
            (controls.release if button in controls.gestures.held else controls.press)(button, cell)
        followed = live.catch_up()
        if not controls.gestures.held:
            whole = Playback(controller.journal.recording("")).run()
            assert str(followed.game) == str(controller.game)
            assert (followed.left, followed.right, followed.chords) == (
                whole.left,
                whole.right,
                whole.chords,
            )
