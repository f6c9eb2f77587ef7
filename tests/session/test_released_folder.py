"""A data folder that release 1.0.0 wrote. The figures here are what that release shows for it."""

import shutil

import pytest

from minesweeper.engine.levels import BEGINNER, EXPERT, Level
from minesweeper.play.playback import score_of
from minesweeper.play.records import Kind, Record
from minesweeper.play.statistics import NOT_WON, by_kind
from minesweeper.session import Session
from minesweeper.session.results import replay_loader
from tests.support.shared import SAMPLE

TINY = Kind(Level(2, 2, 3), "opening")


@pytest.fixture
def session(tmp_path):
    folder = shutil.copytree(SAMPLE.with_name("folder-1.0.0"), tmp_path / "data")
    session = Session(str(folder))
    yield session
    session.close()
    assert session.take_warnings() == []


def test_its_settings_and_best_times_are_read(session):
    settings = session.settings
    assert (settings.level, settings.marks, settings.name) == (EXPERT, True, "Zoë")
    records = [Record(0, "2026-12-29", "Zoë")]
    assert session.results.best_times() == {TINY: records}
    (load,) = session.results.best_time_loaders(TINY, records)
    assert load().player == "Zoë"


def test_its_history_and_replays_are_read(session):
    kinds = by_kind(session.results.history_reader()())
    assert {
        kind: (list(games.fair.times), list(games.helped.times)) for kind, games in kinds.items()
    } == {
        Kind(BEGINNER, "opening"): ([], [1800, NOT_WON]),
        TINY: ([0], []),
    }
    replays = [replay_loader(stored)() for stored in session.results.stored_replays()]
    assert [score_of(each)[:2] for each in replays] == [("lost", 0), ("won", 1800), ("won", 0)]


def test_its_saved_game_is_resumed_and_can_still_set_a_record(session):
    assert session.saved_games.resume()
    controller = session.controller
    assert (controller.clock.elapsed_ms, controller.no_record) == (237, None)
    assert controller.game.mines_left == 98
    assert str(controller.game).split()[8] == "...........42100011100012....."
