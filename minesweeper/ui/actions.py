"""The keys and menu items that start, pause or end a game, or open a dialog."""

from __future__ import annotations

from typing import TYPE_CHECKING, Callable

from minesweeper.engine.game import PLAYING
from minesweeper.engine.levels import Level
from minesweeper.play.wording import DEAL_CANCELLED

if TYPE_CHECKING:
    from minesweeper.ui.window import Window

Action = Callable[["Window"], object]


def new_game(window: Window) -> None:
    window.shown.new_game()


def choose_level(level: Level) -> Action:
    def choose(window: Window) -> None:
        window.controller.new_game(window.controller.next_kind._replace(level=level))
        window.store.change(level=level)

    return choose


def choose_first_click(rule: str) -> Action:
    def choose(window: Window) -> None:
        if rule != window.controller.next_kind.first_click:
            window.controller.new_game(window.controller.next_kind._replace(first_click=rule))
        window.store.change(first_click=rule)

    return choose


def cancel_deal(window: Window) -> None:
    if window.controller.deal:
        window.controller.cancel_deal()
        window.notice.show(DEAL_CANCELLED)


def toggle_flag_mode(window: Window) -> None:
    window.controls.toggle_flag_mode()


def toggle_pause(window: Window) -> None:
    window.announcer.say("The clock is not running.")  # unless it was, which is then told
    window.controls.toggle_pause()


def pause_or_open_menus(window: Window) -> None:
    if window.controller.game.status == PLAYING and not window.controller.is_hidden:
        toggle_pause(window)
    else:
        window.menu_bar.open()


def close(window: Window) -> None:
    window.close()


def show_custom(window: Window) -> None:
    from minesweeper.ui.dialogs.custom import CustomDialog

    CustomDialog(window, lambda level: window.do(choose_level(level)))


def show_best_times(window: Window) -> None:
    from minesweeper.ui.dialogs.best_times import BestTimesDialog

    BestTimesDialog(window)


def show_statistics(window: Window) -> None:
    from minesweeper.ui.dialogs.statistics import StatisticsDialog

    StatisticsDialog(window)


def show_how_to_play(window: Window) -> None:
    from minesweeper.ui.dialogs import help_pages

    help_pages.how_to_play(window)


def show_strategy(window: Window) -> None:
    from minesweeper.ui.dialogs import help_pages

    help_pages.strategy(window)


def show_about(window: Window) -> None:
    from minesweeper.ui.dialogs import help_pages

    help_pages.about(window)
