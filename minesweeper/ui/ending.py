"""What follows the last move: a sound, and for a win its best time."""

from __future__ import annotations

import time
from typing import TYPE_CHECKING

from minesweeper.engine.game import WON
from minesweeper.play.records import seconds_text

if TYPE_CHECKING:
    from minesweeper.ui.window import Window


def finish_game(window: Window) -> None:
    controller, store = window.controller, window.store
    won = controller.game.status == WON
    if store.settings.sound:
        from minesweeper.system import sound

        if not sound.play(sound.WIN if won else sound.LOSS):
            window.root.bell()
    record = controller.record(store.settings.name, time.strftime("%Y-%m-%d"))
    if record:
        # Kept before the name is asked, so that closing the game then cannot lose it.
        place = store.add_record(controller.kind, record)
        if place:
            from minesweeper.ui.dialogs.name import NameDialog

            NameDialog(window, record, place)
    elif won and controller.no_record:
        seconds = seconds_text(controller.clock.elapsed_ms)
        window.notice.show(controller.no_record.value.format(seconds=seconds))
