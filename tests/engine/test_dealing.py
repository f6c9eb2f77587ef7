from collections import Counter
from itertools import product

import pytest

from minesweeper import Game
from tests.support.boards import mines, picture


def dealt(*arguments, click, **options):
    game = Game(*arguments, **options)
    game.reveal(*click)
    return game


@pytest.mark.parametrize("first_click", ["opening", "safe"])
def test_8_by_8_with_63_mines_is_won_at_once(first_click):
    for seed, click in enumerate(product(range(8), repeat=2)):
        assert dealt(8, 8, 63, seed, first_click, click=click).status == "won"


def test_a_crowded_opening_keeps_as_many_neighbours_clear_as_fit():
    layouts = {frozenset(mines(dealt(3, 3, 5, seed, click=(1, 1)))) for seed in range(50)}
    assert all(len(layout) == 5 and (1, 1) not in layout for layout in layouts)
    assert len(layouts) > 20
    for count in range(15, 25):
        game = dealt(5, 5, count, 1, click=(2, 2))
        assert (len(mines(game)), game.tile((2, 2))) == (count, max(0, count - 16))


def test_a_safe_first_click_on_a_mine_can_clear_the_board():
    (mine,) = mines(Game(9, 9, 1, seed=3, first_click="safe"))
    game = dealt(9, 9, 1, 3, "safe", click=mine)
    assert (game.status, mines(game)) == ("won", {(0, 0)})


def test_a_reveal_on_a_flag_deals_nothing():
    game = Game(seed=1)
    game.flag(4, 4)
    assert (game.reveal(4, 4), game.status, mines(game)) == ([], "ready", set())


def test_games_without_a_seed_differ():
    assert mines(Game(30, 16, 99, first_click="safe")) != mines(
        Game(30, 16, 99, first_click="safe")
    )


def chi_square_per_degree(counts, bins):
    expected = sum(counts.values()) / bins
    assert len(counts) == bins
    return sum((count - expected) ** 2 / expected for count in counts.values()) / (bins - 1)


@pytest.mark.parametrize(("width", "height"), [(64, 64), (100, 40), (1000, 4)])
def test_big_boards_have_no_stripes_and_no_favoured_cells(width, height):
    boards = (Game(width, height, width * height // 5, seed, "safe") for seed in range(100))
    every = [cell for game in boards for cell in mines(game)]
    # Fair dealing gives about 0.8, since a fifth of the cells are drawn without replacement.
    assert chi_square_per_degree(Counter(every), width * height) < 0.9
    assert chi_square_per_degree(Counter(col for _, col in every), width) < 1.3
    assert chi_square_per_degree(Counter(row for row, _ in every), height) < 2.5


@pytest.mark.parametrize(
    ("arguments", "click", "layout"),
    [
        ((6, 4, 6, 1, "opening"), (1, 1), "...**. .....* ...*.* ....*."),
        ((6, 4, 6, 1, "safe"), (1, 1), "*..**. *..... ..*... ....*."),
        ((4, 4, 11, 1, "opening"), (1, 1), "**** ...* .*.* ****"),
    ],
)
def test_a_seed_gives_the_same_board_in_every_release(arguments, click, layout):
    assert mines(dealt(*arguments, click=click)) == mines(Game.from_layout(picture(layout)))
