import pytest

from minesweeper import Game
from minesweeper.solver import analyse, no_guess_layout
from tests.support.boards import picture
from tests.support.positions import scattered
from tests.support.shared import cases


def follows_from_what_it_cites(hint, position, mines):
    """With every other number blanked: a crossed-out flag is a safe cell that tells nothing."""
    rows = [
        "".join(
            "X" if symbol.isdigit() and (row, col) not in hint.because else symbol
            for col, symbol in enumerate(line)
        )
        for row, line in enumerate(position.split())
    ]
    alone = analyse("\n".join(rows), mines)
    return hint.safe <= alone.safe and hint.mines <= alone.mines


def safe_by_numbers_alone(position, mines):
    """A wide covered field beyond a wall can take up any number of mines."""
    rows = position.split()
    field = [row + "*" + "." * 30 for row in rows]
    for place, row in enumerate(rows):
        if row[-1].isdigit():
            wall = len(rows[max(0, place - 1) : place + 2])
            field[place] = row[:-1] + str(int(row[-1]) + wall) + field[place][len(row) :]
    return analyse("\n".join(field), mines + len(rows) * 16).safe


def check(position, mines):
    result = analyse(position, mines)
    assert bool(result.hint) == bool(result.safe)
    if result.hint:
        *earlier, last = result.hint.steps
        assert last.safe
        assert not any(step.safe for step in earlier)
        assert follows_from_what_it_cites(result.hint, position, mines), result.hint.text
    return result.hint


def test_one_number_at_a_time():
    hint = check(picture("01. 01. 011"), 1)
    assert [step.text for step in hint.steps] == [
        "The 1 at row 3, column 2 touches only 1 covered cell. "
        "So there is a mine at row 2, column 3.",
        "The 1 at row 1, column 2 already touches 1 mine. It is safe to open row 1, column 3.",
    ]
    assert (hint.safe, hint.mines, hint.because) == ({(0, 2)}, {(1, 2)}, {(2, 1), (0, 1)})


@pytest.mark.parametrize(
    ("position", "mines", "words"),
    [
        ("..... 11... .....", 3, "every cell it has left also touches the 1 at row 2, column 2"),
        ("...... ..41.. ......", 5, "shares with the 1 at row 2, column 4 can hold only 1"),
        (
            ".1.1.",
            1,
            "Count the mines left: simpler steps find none, so exactly 1 mine must be placed",
        ),
        ("1F..", 1, "Count the mines left: there are none"),
    ],
)
def test_the_reason_is_named(position, mines, words):
    assert words in check(picture(position), mines).text


def test_no_guess_games_are_won_by_hints_and_an_ending_by_the_count_says_so():
    by_the_count = 0
    for seed in range(25):
        game = Game.from_layout(no_guess_layout(9, 9, 20, (4, 4), seed))
        game.reveal(4, 4)
        while game.status == "playing":
            hint = check(str(game), 20)
            needs_the_count = not safe_by_numbers_alone(str(game), 20)
            assert ("Count the mines left" in hint.text) == needs_the_count
            by_the_count += needs_the_count
            for cell in hint.safe:
                game.reveal(*cell)
        assert game.status == "won"
    assert by_the_count


def test_scattered_positions():
    hints = [check(scattered(8, 6, 14, 0.25, seed)[0], 14) for seed in range(300)]
    assert any(hint and "could not all be right" in hint.text for hint in hints)
    assert None in hints


def test_the_reference_positions():
    hints = [check("\n".join(case["rows"]), case["mines"]) for case in cases("positions.jsonl")]
    assert any(hints)
