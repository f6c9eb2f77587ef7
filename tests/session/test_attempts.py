"""First attempts at shared boards: which game counts, the race, and the streak."""

import os
from datetime import date, timedelta

import pytest

from minesweeper.engine.game import Move, Verb
from minesweeper.engine.levels import BEGINNER, EXPERT
from minesweeper.formats import codes
from minesweeper.play.puzzle import daily_board, today
from minesweeper.play.records import NoRecord
from minesweeper.play.statistics import by_kind
from minesweeper.session.standings import race_as_csv
from minesweeper.storage import replays
from tests.support.boards import mines, safe_cells
from tests.support.pupils import BOARD, begin, lose, open_cells, race, set_a_record, win
from tests.support.saves import wait_until_saved


@pytest.fixture
def ada(start):
    return start(player="Ada")


def days_ago(count):
    return str(date.today() - timedelta(count))


def test_a_boards_id_is_the_one_that_files_hold():
    assert BOARD.identity() == "453905dafd4a4e4c"
    assert BOARD._replace(start=(0, 0), seed=None).identity() == BOARD.identity()


def test_a_first_attempt_is_fair_but_is_never_a_best(ada):
    begin(ada, ms=5000)
    win(ada)
    ((fair, helped),) = by_kind(ada.results.history_reader()()).values()
    assert (list(fair.times), fair.best_ms, list(helped.times)) == ([5000], None, [])
    assert (ada.results.best_times(), race(ada)) == ({}, [("Ada", True, 5000, False)])


@pytest.mark.parametrize("end", [lose, lambda session: session.controller.new_game()])
@pytest.mark.parametrize("restarts", [False, True])
def test_a_later_game_is_practice(ada, start, end, restarts):
    begin(ada, ms=700)
    end(ada)
    later = start(player="Ada") if restarts else ada
    begin(later, ms=5000)
    assert later.controller.no_record is NoRecord.KNOWN_BOARD
    assert "played this board before" in later.attempts.standing_text()
    win(later)
    assert race(later) == [("Ada", False, 700, False)]


@pytest.mark.parametrize("way_on", ["undo", "retry"])
def test_a_loss_stands_whatever_follows(ada, way_on):
    begin(ada, ms=700)
    lose(ada)
    assert "first attempt" not in getattr(ada.assistance, way_on)()
    win(ada)
    assert (ada.controller.game.status, race(ada)) == ("won", [("Ada", False, 700, False)])


def undo_a_move(session):
    game = session.controller.game
    open_cells(session, next(cell for cell in sorted(safe_cells(game)) if game.tile(cell) > 8))
    session.assistance.undo()


@pytest.mark.parametrize(
    "get_help",
    [
        lambda session: session.assistance.prepare_hint(None, False),
        lambda session: session.assistance.prepare_odds(),
        lambda session: session.controller.peek((0, 0)),
        lambda session: session.attempts.note_watched(BOARD),
        lambda session: session.sharing.mark_board_known(as_a_code=False),
        undo_a_move,
    ],
)
def test_help_marks_an_attempt(ada, get_help):
    begin(ada, ms=5000)
    get_help(ada)
    win(ada)
    ((fair, helped),) = by_kind(ada.results.history_reader()()).values()
    assert (race(ada), len(fair.times), len(helped.times)) == ([("Ada", True, 5000, True)], 0, 1)


def test_passing_the_code_on_is_no_help(ada):
    begin(ada, ms=5000)
    assert ada.sharing.mark_board_known(as_a_code=True) == ""
    win(ada)
    assert race(ada) == [("Ada", True, 5000, False)]


def test_a_board_that_was_only_looked_at_is_still_new(ada, start):
    ada.sharing.start_on(BOARD)
    ada.close()
    later = start(player="Ada")
    assert race(later) == []
    begin(later)
    assert later.controller.no_record is NoRecord.FIRST_ATTEMPT


def test_a_peek_before_the_first_click_is_help_even_after_a_restart(ada, start):
    ada.sharing.start_on(BOARD)
    ada.controller.peek((0, 0))
    later = start(player="Ada")
    begin(later, ms=1000)
    win(later)
    assert race(later) == [("Ada", True, 1000, True)]


def test_a_hint_that_can_only_point_at_the_tick_is_free(ada):
    ada.sharing.start_on(BOARD)
    find, cost = ada.assistance.prepare_hint(None, False)
    assert [cell for card in find() for cell in (*card.to_open, *card.to_flag)] == [BOARD.start]
    assert (cost, ada.controller.no_record) == ("", NoRecord.FIRST_ATTEMPT)


@pytest.mark.parametrize("seen_in", ["a replay", "a file"])
def test_a_board_that_was_seen_first_is_helped(ada, seen_in):
    if seen_in == "a replay":
        ada.attempts.note_watched(BOARD)
    else:
        ada.sharing.start_on(BOARD._replace(start=None))
    assert race(ada) == []
    begin(ada, ms=1000)
    win(ada)
    assert race(ada) == [("Ada", True, 1000, True)]


def test_a_teacher_who_only_watches_is_not_in_the_race(ada):
    ada.sharing.start_on(BOARD)
    ada.attempts.note_watched(BOARD)
    ada.close()
    assert race(ada) == []


def test_an_attempt_goes_on_after_a_close(ada, start):
    begin(ada, ms=2000)
    ada.close()
    later = start(player="Ada")
    assert race(later) == [("Ada", False, 2000, False)]
    assert later.sharing.start_on(BOARD, resumes=True).is_resumed
    later.controller.toggle_pause()
    later.controller.now.ms += 1000
    win(later)
    assert race(later) == [("Ada", True, 3000, False)]


def test_practice_behind_a_saved_attempt_makes_it_helped(ada, start):
    begin(ada, ms=2000)
    ada.close()
    later = start(player="Ada")
    begin(later)
    win(later)
    assert race(later) == [("Ada", False, 2000, False)]
    assert later.saved_games.resume()
    later.controller.toggle_pause()
    win(later)
    assert race(later) == [("Ada", True, 2000, True)]


def test_a_second_window_on_the_board_makes_the_first_helped(ada, start):
    other = start(player="Ada")
    other.sharing.start_on(BOARD)
    begin(ada, ms=2000)
    ada.wait_for_disk()
    win(other)
    other.wait_for_disk()
    ada.controller.play(Move(Verb.FLAG, min(mines(ada.controller.game))))
    ada.wait_for_disk()
    win(ada)
    assert race(ada) == [("Ada", True, 2000, True)]
    assert "counts as helped" in ada.attempts.standing_text()


def test_a_window_that_had_the_board_open_already_is_practice_too(ada, start):
    other = start(player="Ada")
    other.sharing.start_on(BOARD)
    begin(ada, ms=2000)
    lose(ada)
    ada.wait_for_disk()
    open_cells(other, BOARD.start)
    other.wait_for_disk()
    win(other)
    assert other.controller.no_record is NoRecord.KNOWN_BOARD
    assert race(other) == [("Ada", False, 2000, False)]


def test_a_saved_attempt_that_is_thrown_away_is_given_up(ada, start):
    begin(ada, ms=2000)
    ada.close()
    later = start(player="Ada")
    assert later.saved_games.discard_all() == 1
    assert later.standings().race(BOARD)[0].texts()[2:4] == ("given up", "2.000")


def test_an_attempt_that_a_kill_cut_off_is_helped(ada, start):
    begin(ada)
    wait_until_saved(ada._autosave)
    ada._autosave._file._lock.release()
    later = start(player="Ada")
    assert later.sharing.start_on(BOARD, resumes=True).is_resumed
    later.controller.toggle_pause()
    win(later)
    assert [(won, helped) for _, won, _, helped in race(later)] == [(True, True)]


def test_a_game_whose_code_is_shared_afterwards_is_its_players_attempt(ada):
    open_cells(ada, (4, 4))
    ada.controller.now.ms += 4000
    win(ada)
    ada.sharing.mark_board_known(as_a_code=True)
    board = codes.read(codes.write(ada.sharing.current_board()))
    begin(ada, board)
    assert ada.controller.no_record is NoRecord.KNOWN_BOARD
    assert [(won, helped) for _, won, _, helped in race(ada, board)] == [(True, False)]


def test_a_race_ranks_wins_then_helped_wins_then_the_rest(start):
    plays = {"Lost": (1, lose), "Slow": (9000, win), "Helped": (2000, win), "=Quick": (3000, win)}
    for name, (ms, end) in {**plays, "Tied": plays["Slow"]}.items():
        session = start(player=name)
        begin(session, ms=ms)
        if name == "Helped":
            session.assistance.mark_helped()
        end(session)
    rows = session.standings().race(BOARD)
    assert race_as_csv(rows).splitlines() == [
        "place,player,result,seconds,percent_cleared,helped",
        "1,'=Quick,won,3.000,100,no",
        "2,Slow,won,9.000,100,no",
        "2,Tied,won,9.000,100,no",
        "4,Helped,won,2.000,100,yes",
        "5,Lost,lost,0.001,12,no",
    ]
    assert [row.load_replay().player for row in rows] == [row.player.name for row in rows]


def test_no_number_of_other_games_pushes_out_a_races_replay(ada, monkeypatch):
    monkeypatch.setattr(replays, "MOST_RECENT", 1)
    begin(ada)
    lose(ada)
    for _ in range(3):
        begin(ada)
        lose(ada)
        set_a_record(ada)
    (row,) = ada.standings().race(BOARD)
    assert row.load_replay().puzzle.mine_map == BOARD.mine_map


def test_the_oldest_attempts_replays_go_when_the_room_is_used_up(ada, monkeypatch):
    begin(ada)
    lose(ada)
    (row,) = ada.standings().race(BOARD)
    os.utime(row.replay_path, (1, 1))
    monkeypatch.setattr(replays, "MOST_BYTES", os.path.getsize(row.replay_path) + 40)
    begin(ada, later := daily_board("2026-01-01", BEGINNER))
    lose(ada)
    kept = [bool(ada.standings().race(board)[0].replay_path) for board in (BOARD, later)]
    assert kept == [False, True]


@pytest.fixture
def play_the_day(ada, monkeypatch):
    def play_the_day(ago, end=win, played_ago=None, level=BEGINNER):
        when = f"{days_ago(ago if played_ago is None else played_ago)} 12:00:00"
        monkeypatch.setattr("minesweeper.session.attempts._now_text", lambda: when)
        begin(ada, daily_board(days_ago(ago), level), days_ago(ago), ms=5000)
        end(ada)
        return ada.attempts.diary().streak(today())

    return play_the_day


def test_the_streak_counts_days_won_on_the_day(play_the_day):
    assert [play_the_day(4), play_the_day(2), play_the_day(1)] == [0, 0, 2]
    assert play_the_day(3, played_ago=0) == 2
    assert play_the_day(0, lose) == 2
    assert play_the_day(0) == 2
    assert play_the_day(0, level=EXPERT) == 3


def test_the_line_to_share_has_each_level_and_nothing_of_the_board(ada, play_the_day):
    assert ada.attempts.diary().line_to_share(today(), today()) == ""
    play_the_day(0, level=EXPERT)
    play_the_day(0, lambda session: (session.assistance.mark_helped(), win(session)))
    assert ada.attempts.diary().line_to_share(today(), today()) == (
        f"Minesweeper {today()}. Beginner: won in 5.000 s, helped. Expert: won in 5.000 s. "
        "Streak: 1 day."
    )


@pytest.mark.parametrize("ago", [0, 5])
def test_a_days_board_that_is_played_from_its_code_is_that_days(ada, ago):
    board = daily_board(days_ago(ago), BEGINNER)
    begin(ada, codes.read(codes.write(board)))
    win(ada)
    if ago:  # Only today's board is known by sight.
        ada.sharing.start_on(board, days_ago(ago))
    assert ada.attempts.diary().attempt(days_ago(ago), BEGINNER).is_unhelped_win
