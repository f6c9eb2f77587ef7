"""What each key and menu item does."""

from __future__ import annotations

from typing import TYPE_CHECKING, Callable

from minesweeper.engine.levels import Level
from minesweeper.engine.moves import Verb

if TYPE_CHECKING:
    from minesweeper.ui.window import Window

Action = Callable[["Window"], None]


def new_game(window: Window) -> None:
    window.controller.new_game()


def choose_level(level: Level) -> Action:
    def choose(window: Window) -> None:
        window.controller.new_game(window.controller.kind._replace(level=level))
        window.store.change(level=level)

    return choose


def choose_first_click(rule: str) -> Action:
    def choose(window: Window) -> None:
        if rule != window.controller.kind.first_click:
            window.controller.new_game(window.controller.kind._replace(first_click=rule))
        window.store.change(first_click=rule)

    return choose


def toggle_marks(window: Window) -> None:
    window.store.change(marks=not window.store.settings.marks)


def toggle_touch_mode(window: Window) -> None:
    window.store.change(touch_mode=not window.store.settings.touch_mode)


def toggle_sound(window: Window) -> None:
    window.store.change(sound=not window.store.settings.sound)


def hide_menu_bar(window: Window) -> None:
    window.store.change(menu_bar=False)


def show_menu_bar(window: Window) -> None:
    window.store.change(menu_bar=True)


def toggle_flag_mode(window: Window) -> None:
    window.controls.toggle_flag_mode()


def toggle_pause(window: Window) -> None:
    window.controls.toggle_pause()


def close(window: Window) -> None:
    window.close()


def step(down: int, right: int) -> Action:
    """Move the cursor as the player sees the board, which may be turned upright."""

    def move(window: Window) -> None:
        cursor, layout = window.controls.cursor, window.scene.layout
        cursor.step(*layout.turned((down, right)))
        layout.bring_into_view(cursor.cell)

    return move


def tab(window: Window) -> None:
    window.controls.cursor.tab()


def activate(window: Window) -> None:
    window.controls.activate()


def flag(window: Window) -> None:
    window.controls.play_at_cursor(Verb.FLAG)


def chord(window: Window) -> None:
    window.controls.play_at_cursor(Verb.CHORD)


def show_custom(window: Window) -> None:
    from minesweeper.ui.dialogs.custom import CustomDialog

    CustomDialog(window, lambda level: window.do(choose_level(level)))


def show_best_times(window: Window) -> None:
    from minesweeper.ui.dialogs.best_times import BestTimesDialog

    BestTimesDialog(window)


def show_how_to_play(window: Window) -> None:
    from minesweeper.ui.dialogs import help_pages

    help_pages.how_to_play(window)


def show_strategy(window: Window) -> None:
    from minesweeper.ui.dialogs import help_pages

    help_pages.strategy(window)


def show_about(window: Window) -> None:
    from minesweeper.ui.dialogs import help_pages

    help_pages.about(window)
