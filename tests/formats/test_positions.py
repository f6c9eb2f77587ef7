import random
import re

import pytest

from minesweeper.formats.positions import read_pasted

POSITION = "01F.\n02..\n01?."


@pytest.mark.parametrize(
    "pasted",
    [
        POSITION,
        "0 1 F .\n0 2 . .\n0 1 ? .\n",
        "0,1,F,.\n0, 2, ., .,\n0;1;?;.",
        "0\t1\tF\t.\n0\t2\t.\t.\n0\t1\t?\t.\t",
        "0\xa01\xa0F\xa0.\n0  2  .  .\n01?.",
        "\ufeff01f.\r\n\r\n02..\r\n  01?.  \r\n\r\n\x1a",
        "01F.\r02..\r01?.",
        "01F#\n02##\n01?#",
        "01F#\n02.#\n01?.",
        "My game\n01F.\n02..\n01?.",
        "Game\n01F.\n02..\n01?.",
        "\n# Expert, move 12\n\n01F.\n02..\n01?.",
        "4x3, 12\n01F.\n02..\n01?.",
        "Move 123 of 2026\n01F.\n02..\n01?.",
        "4x3 2\n01F.\n02..\n01?.",
        "4 3 2\n01F.\n02..\n01?.",
        "Expert 30x16, 2026-12-25\n01F.\n02..\n01?.",
        "> 01F.\n> 02..\n> 01?.",
        "\t01F.\n\t\n\t02..\n\t01?.",
        "+----+\n|01F.|\n|02..|\n|01?.|\n+----+",
        '["01F.", "02..", "01?."]',
        '[[0, 1, "F", "."], [0, 2, ".", "."], [0, 1, "?", "."]]',
        "1 | 0 1 F .\n2 | 0 2 . .\n3|0 1 ? .",
        "扫雷\n01F.\n02..\n01?.",
        "```text\n01F.\n02..\n01?.\n```",
        "|0|1|F|.|\n|0|2|.|.|\n|0|1|?|.|",
        '[\n  "01F.",\n  "02..",\n  "01?."\n]',
        "> o 1 1\n    1 2 3 4\n1 | 0 1 F .\n2 | 0 2 . .\n3 | 0 1 ? .\nMines left: 1. Seconds: 1.",
    ],
)
def test_the_forms_that_people_paste(pasted):
    assert read_pasted(pasted).position == POSITION


def test_a_lost_game_in_lower_case():
    assert read_pasted("1!x\n*..").position == "1!X\n*.."


def test_a_first_row_of_flags_is_no_title():
    assert read_pasted("\nfff\n232") == ("FFF\n232", 0)
    assert read_pasted("\nMine\nfff\n232") == ("FFF\n232", 2)


@pytest.mark.parametrize(
    ("pasted", "cause"),
    [
        ("01.\n\n0 9 .", "Line 3, column 3: '9' is no cell"),
        ("Title\n01.\n0o.", "Line 3, column 2: 'o' is no cell"),
        ("0a1..\n01...", "Line 1, column 2: 'a'"),
        ("0ab..\n01...", "Line 1, column 2: 'a'"),
        ("01.\n01.\nThe end", "Line 3, column 1: 'T'"),
        ("01.\n0\x1b.", r"Line 2, column 2: '\\x1b'"),
        ("0,1,.\n0,,.", "Line 2, column 3: a cell is left out"),
        (",1,.\n,1,.", "Line 1, column 1: a cell is left out"),
        ("1\t\t.\n1\t\t.", "Line 1, column 3: a cell is left out"),
        ("0 1 .\n0 12 .", "Line 2, column 4: some cells of this row are spaced"),
        (".1 1.\n.1 1.", "Line 1, column 2: some cells"),
        ("01.\n01\n01.", "Line 2, column 3: this row is 2 wide, but line 1 is 3 wide"),
        ("0 1 . .\n0 1 .\n0 1 .", "Line 1, column 7: this row is 4 wide, but line 2 is 3"),
        ("01x\n01x", "Line 1, column 3: 'X' is a wrong flag"),
        ("#1.\n11.", "Line 1, column 3: beside '#', a '.' could be covered or empty"),
        ("1 | . .\n3 | . .", "Line 2, column 1: give one board, whose next row would begin '2"),
        ("1 | . . .\n2 | 1 2 1\n. . .", "Line 3, column 1: give one board"),
        ("FFoo..\n221..\n.....", "Line 1, column 3: 'o'"),
        ("OO1\n111\n...", "Line 1, column 1: 'O'"),
        ("MMM\n232", "Line 1, column 1: 'M'"),
        ("uuuu\n.11.", "Line 1, column 1: 'u'"),
        ("1MM1\n1221", "Line 1, column 2: 'M'"),
        (".1..  mines, two\n....\n....", "Line 1, column 7: 'm'"),
        ("1x1.\n111..\n.....", "Line 1, column 5: this row is 4 wide"),
        ("# 1\n..\n11", "Line 1, column 1: this could be a title or a row"),
        ("---\n111", "Line 1, column 1: '-'"),
        (".,1,.;.,.,.", "Line 1, column 6: give each row a line"),
        (",,\n1,1,1\n.,.,.", "Line 1, column 1: a cell is left out"),
        ("\t\t\n1\t1\t1\n.\t.\t.", "Line 1, column 1: a cell is left out"),
        ("\t1\t.\n\t1\t.", "Line 1, column 1: a cell is left out"),
        ("1\t.\n \t\n1\t.", "Line 2, column 1: a cell is left out"),
        ("Rows 1 to 2 of 90, columns 1 to 2 of 90.\n1 | . .", "only part of a board"),
        ("", "no position"),
        ("Only a title\n", "no position"),
        ("." * 1001, "at most 1000 × 1000"),
        (".\n" * 1001, "at most 1000 × 1000"),
    ],
    ids=lambda text: ascii(text[:20]),
)
def test_what_is_ambiguous_is_refused_with_its_place(pasted, cause):
    with pytest.raises(ValueError, match=cause):
        read_pasted(pasted)


def test_the_largest_position_is_taken_with_a_title():
    assert len(read_pasted("Large\n" + (". " * 1000 + "\n") * 1000).position.split()) == 1000


def test_any_text_gives_a_whole_position_or_our_own_refusal():
    chance, pieces = random.Random(1), [*'012.#Fx!,;|\t \n\n\r[]"-+\xa0', "1 | ", "Title", "2x2"]
    positions, refusals = [], []
    for _ in range(5000):
        try:
            positions.append(read_pasted("".join(chance.choices(pieces, k=chance.randrange(14)))))
        except ValueError as error:
            refusals.append(str(error))
    assert positions
    for rows in (each.position.split("\n") for each in positions):
        assert {len(row) for row in rows} == {len(rows[0])} != {0}
    assert all(re.match(r"Line \d+, column \d+: |There is no position", each) for each in refusals)
