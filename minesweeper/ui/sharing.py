"""The items and keys for replays, files and game codes. Each loads its part on first use."""

from __future__ import annotations

from typing import TYPE_CHECKING

from minesweeper.engine.levels import Level

if TYPE_CHECKING:
    from minesweeper.ui.actions import Action
    from minesweeper.ui.window import Window


def copy_code(window: Window) -> None:
    from minesweeper.ui import exchanging

    exchanging.copy_code(window)


def enter_code(window: Window) -> None:
    from minesweeper.ui import exchanging

    exchanging.enter_code(window)


def open_file(window: Window) -> None:
    from minesweeper.ui import exchanging

    exchanging.open_file(window)


def save_board(window: Window) -> None:
    from minesweeper.ui import exchanging

    exchanging.save_board(window)


def save_replay(window: Window) -> None:
    from minesweeper.ui import exchanging

    exchanging.save_replay(window)


def today(level: Level) -> Action:
    def play(window: Window) -> None:
        from minesweeper.ui.coach import opening

        opening.today(window, level)

    return play


def watch_last_game(window: Window) -> None:
    from minesweeper.ui.coach import opening

    opening.watch_last_game(window)


def show_recent_games(window: Window) -> None:
    from minesweeper.ui.dialogs.recent import show

    show(window)
