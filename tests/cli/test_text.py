"""`text`, piped."""

import json
import os

import pytest

from tests.support.boards import mines, play_out, twin
from tests.support.commands import (
    LAUNCHER,
    assert_one_line,
    last_board,
    launched_after,
    opening,
    python,
)
from tests.support.saves import SAMPLE_POSITION, leave_a_game, on_disk, saved_files
from tests.support.stored import ODD_NAMES

pytestmark = pytest.mark.e2e

ONE_CLICK = ("--size", "8x8", "--mines", "63")


def text(typed, *flags, **variables):
    """Always on a Python without Tk."""
    result = launched_after(
        "sys.modules['tkinter'] = None", "text", *flags, typed=typed, **variables
    )
    assert (result.returncode, result.stderr) == (0, "")
    assert "\x1b" not in result.stdout
    return result.stdout


def names():
    return [row["name"] for row in json.loads(python(LAUNCHER, "times", "--json").stdout)]


@pytest.mark.parametrize("level", ["beginner", "expert"])
def test_a_seeded_game_is_the_windows_game_and_sets_no_record(level, tmp_path):
    game = twin(level)
    shown = text(opening([(4, 4), *play_out(game)]), "--seed", "7", "--level", level)
    assert last_board(shown) == str(game).split()
    assert "seconds. A board known in advance sets no record." in shown
    assert (names(), saved_files(tmp_path)) == ([], [])


def test_a_loss_and_a_new_game(tmp_path):
    game = twin()
    game.reveal(*min(mines(game)))
    lost, _, after = text(
        opening([(4, 4), min(mines(game)), (8, 8)]) + "new\n", "--seed", "7"
    ).partition("You lost")
    assert last_board(lost) == str(game).split()
    assert "This game is over" in after
    assert (last_board(after), names(), saved_files(tmp_path)) == (["." * 9] * 9, [], [])


def test_flags_marks_and_chords():
    shown = text(
        "F 1,1\n\n5 5\nflag 5 7\nc 4 6\nmarks\nf1 2\nf1 2\nbogus\nq\no 9 9\n", "--seed", "7"
    )
    assert last_board(shown) == SAMPLE_POSITION
    assert "no command 'bogus'" in shown


def test_after_a_record_the_next_line_is_the_name():
    shown = text("o 1 1\nquit\nnew\no 1 1\n\nnew\no 1 1\nAda\ntimes\nnew\no 1 1", *ONE_CLICK)
    assert names() == ["quit", "quit", "Ada", "Ada"]
    assert ("fastest time" in shown, "number 4" in shown, "  3. " in shown) == (True, True, True)


def test_a_name_is_only_text():
    text(
        "".join(f"new 10x{n} {10 * n - 1}\no 1 1\n{name}\n" for n, name in enumerate(ODD_NAMES, 2))
    )
    assert names() == ODD_NAMES
    text("o 1 1\n\x1b]0;x\x07\x9b2J\ntimes\nnew\no 1 1\n", *ONE_CLICK)
    assert names()[:2] == ["]0;x  2J"] * 2


def test_pause_refuses_to_show_or_play():
    _, paused = text("p\no 5 5\npause\nboard\no 9 9\n", "--seed", "7").split("paused", 1)
    assert (last_board(paused), paused.count("paused")) == ([], 2)


@pytest.mark.parametrize("leaving", ["quit\n", ""])
def test_leaving_saves_the_game_and_the_next_start_offers_it(leaving):
    first = text(f"o 5 5\nf 1 1\n{leaving}", "--seed", "7")
    assert "Your game is saved" in first
    offer, _, resumed = text("resume\n").partition("'discard'")
    assert ("A saved game is waiting" in offer, "sets no record" in offer) == (True, True)
    assert last_board(resumed) == last_board(first)
    assert "known in advance" in resumed


def test_a_resumed_game_sets_a_record_with_its_earlier_time(tmp_path):
    leave_a_game(tmp_path)
    game = on_disk(tmp_path).replay()
    game.marks = False
    game.flag(0, 0)
    shown = text(f"resume\nf 1 1\n{opening(play_out(game))}Ada\n")
    (row,) = json.loads(python(LAUNCHER, "times", "--json").stdout)
    assert (row["name"], row["time_ms"] >= 12_345, saved_files(tmp_path)) == ("Ada", True, [])
    assert "Mines left: 8. Seconds: 13." in shown


def test_a_script_plays_the_new_board_and_leaves_the_saved_game_alone(tmp_path):
    path = leave_a_game(tmp_path)
    text("o 1 1\nAda\nnew\n", *ONE_CLICK)
    assert (names(), saved_files(tmp_path)) == (["Ada"], [path])


def test_discarding_one_saved_game_or_all(tmp_path):
    for digit in "123":
        leave_a_game(tmp_path, name=digit * 8)
    assert "There are others" in text("no\ndiscard everything\ndiscard\n")
    assert len(saved_files(tmp_path)) == 2
    assert text("discard all\ndiscard\nresume\n").splitlines()[-3:] == [
        "Saved games thrown away: 2.",
        "No saved game is on offer.",
        "No saved game can be opened.",
    ]
    # Windows cannot tell that the folder is private, so it notes whose it is.
    assert [name for name in os.listdir(tmp_path) if "players.ini" not in name] == []


def test_with_no_folder_it_plays_and_says_so_once():
    typed = "o 1 1\nAda\ntimes\nnew expert\no 5 5\n"
    result = python(LAUNCHER, "text", *ONE_CLICK, "--data-dir", LAUNCHER, typed=typed)
    assert_one_line(result, 0, "nothing will be kept")
    assert ("Ada" in result.stdout, "is saved" in result.stdout) == (True, False)


def test_an_ascii_console_and_no_input_at_all():
    assert "8 x 8" in text("", *ONE_CLICK, PYTHONIOENCODING="ascii")
    if os.name != "nt":  # There it would open a console.
        assert launched_after("sys.stdin = None", "text").returncode == 0


def test_an_unexpected_error_saves_logs_and_says_one_line(tmp_path):
    setup = "import minesweeper.terminal.commands as t; t.help_lines = lambda _: 1 / 0"
    result = launched_after(setup, "text", "--seed", "7", typed="o 5 5\nhelp\n")
    assert_one_line(result, 1, "Your game is saved. The details are in")
    assert "ZeroDivisionError" in (tmp_path / "minesweeper-errors.log").read_text()
    assert str(on_disk(tmp_path).replay()) == str(twin())


def test_an_unexpected_error_in_any_command_is_logged_in_its_folder(tmp_path):
    setup = "import minesweeper.cli.times as t; t.best_times_tables = None"
    result = launched_after(setup, "times", "--data-dir", tmp_path / "other")
    assert_one_line(result, 1, "something went wrong")
    assert "TypeError" in (tmp_path / "other" / "minesweeper-errors.log").read_text()


def test_words_in_place_of_the_grid():
    shown = text(
        "o 5 5\nnext\naround\nrow\ncol 1\nprev\nf 1 1\nstatus\nboard\n", "--speak", "--seed", "7"
    )
    assert "|" not in shown
    lines = shown.splitlines()[4:]
    assert lines[:2] == ["Row 5, column 5, empty. 9 cells opened.", "Row 5, column 6, 1"]
    assert lines[2].startswith("Row 5, column 6, 1. Around it: 3 covered, 0 flagged.")
    assert lines[3:7] == [
        "Row 5, by column: 1 to 3 covered; 4 shows 1; 5 empty; 6 shows 1; 7 to 9 covered.",
        "Column 1, by row: 1 to 9 covered.",
        "Row 4, column 6, 1",
        "Row 1, column 1, flagged. 9 mines left.",
    ]
    assert lines[7].startswith("9 mines left.")
    assert [line[:5] for line in lines[8:17]] == [f"Row {n}" for n in range(1, 10)]


def test_describe_is_remembered_and_the_flag_is_not():
    runs = [("", "--speak"), ("",), ("describe",), ("",), ("describe",), ("",)]
    assert ["|" in text(*run) for run in runs] == [False, True, True, False, True, True]


def test_the_windows_speech_does_not_change_what_a_script_reads(tmp_path):
    (tmp_path / "minesweeper.ini").write_text("speech = on")
    assert "|" in text("")


def test_words_are_refused_in_a_pause_and_for_a_line_that_is_not_there():
    shown = text("o 5 5\nrow 10\ncolumn 1 2\np\nrow 5\nnext\naround\n", "--speak", "--seed", "7")
    assert "The rows are 1 to 9; you gave 10.\nGive one number, as in 'column 2'." in shown
    assert shown.count("The game is paused") == 4


def test_only_in_words_a_move_with_no_cell_is_at_the_last_one():
    typed = "look 2 3\nf\n"
    assert "Row 2, column 3, flagged" in text(typed, "--speak")
    assert "Give a row and then a column" in text(typed)


def best_times():
    return [row["time_ms"] for row in json.loads(python(LAUNCHER, "times", "--json").stdout)]


def test_a_first_click_that_wins_takes_one_second_and_its_time_can_be_deleted():
    text("o 1 1\nAda\nn\no 1 1\nBo\n", *ONE_CLICK)
    assert best_times() == [1000, 1000]
    assert "The places are 1 to 2" in text("delete 3\ndelete 2\nno\ndelete 1\nyes\n", *ONE_CLICK)
    assert names() == ["Bo"]


def test_the_first_result_of_a_helped_game_stands():
    game = twin()
    lose, win = opening([(4, 4), min(mines(game))]), opening(play_out(game))
    assert "Played: 1. Won: 0 (0%)." in text(f"{lose}undo\n{win}stats\n", "--seed", "7")
    won_first = opening([(4, 4)]) + win
    assert "Played: 2. Won: 1 (50%)." in text(f"{won_first}undo\nnew\nstats\n", "--seed", "7")


def test_an_undo_says_at_once_that_it_costs_the_record():
    shown = text("o 1 1\nf 16 30\nundo\n", "--level", "expert")
    assert "sets no record" in shown.partition("Undone.")[2]


def test_a_giant_game_with_many_undos_is_filed_and_opens_again(tmp_path):
    flags = "--size", "1000x1000", "--mines", "50000", "--seed", "1"
    lose = "".join(f"o {row} {col}\n" for row in range(1, 10) for col in range(1, 10))
    shown = text("o 501 501\n" + "f 1 1\nundo\n" * 31 + "new beginner\n" + lose, *flags, "--speak")
    assert shown.count("Undone.") == 31
    replays = list(tmp_path.glob("replays/*.replay"))
    assert [python(LAUNCHER, "info", path).returncode for path in replays] == [0, 0]
    assert (tmp_path / "minesweeper-history.txt").read_text().count(", opening, ") == 2


def test_a_slow_disk_does_not_make_a_close_look_like_a_kill(tmp_path):
    slow = "import os, time; os.fsync = lambda _: time.sleep(4)"
    result = launched_after(slow, "text", "--level", "expert", typed="o 1 1\nquit\n")
    assert (result.stderr, on_disk(tmp_path).no_record) == ("", None)


def test_a_kill_just_before_a_game_is_filed_leaves_its_save(tmp_path):
    leave_a_game(tmp_path)
    at_the_history = "event == 'open' and 'minesweeper-history' in str(facts[0])"
    kill = f"import os; sys.addaudithook(lambda event, facts: {at_the_history} and os._exit(9))"
    result = launched_after(kill, "text", typed="resume\n" + opening([max(mines(twin()))]))
    assert (result.returncode, str(on_disk(tmp_path).replay()).split()) == (9, SAMPLE_POSITION)


def test_a_hundred_restarts_leave_a_won_games_replay(tmp_path):
    won = opening([(4, 4), *play_out(twin("expert"))])
    text(won + "new\no 1 1\n" * 105, "--seed", "7", "--level", "expert", "--speak")
    results = [path.name.split("_")[4].split("-")[0] for path in tmp_path.glob("replays/*")]
    assert (results.count("won"), results.count("unfinished")) == (1, 100)
