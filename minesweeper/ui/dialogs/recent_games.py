"""Recent Games: the history as a table, from which a replay can be watched."""

from __future__ import annotations

from functools import partial
from typing import Callable

from minesweeper.engine.game import LOST, WON
from minesweeper.i18n import _, ngettext
from minesweeper.play.records import UNHELPED, kind_order, kind_text, seconds_text
from minesweeper.storage.replays import PastGame, StoredReplay
from minesweeper.ui.dialogs.dialog import Dialog, DialogStack
from minesweeper.ui.dialogs.table import Column, Table
from minesweeper.ui.timers import BackgroundTask


class RecentGamesDialog(Dialog):
    def __init__(
        self,
        stack: DialogStack,
        task: BackgroundTask,
        read: Callable[[], list[PastGame]],
        watch: Callable[[StoredReplay], None],
    ) -> None:
        super().__init__(stack, _("Recent Games"))
        self.task, self._watch_replay = task, watch
        self.status = self.paragraph(_("Reading the history..."))
        self.status.configure(wraplength=0)
        self.status.pack(fill="x")
        self._watch_button = self.add_button(_("Watch"), self._watch, default=True)
        self.add_button(_("Close"), self.close)
        self.table: Table[PastGame] = Table(self, _columns(), self._on_choice, self._watch)
        task.run(read, self._show_games)
        self.show(self.table.widget)

    def close(self) -> None:
        self.task.cancel()
        super().close()

    def _show_games(self, games: list[PastGame]) -> None:
        self.table.fill(games)
        count = ngettext("{count} game.", "{count} games.", len(games)).format(count=len(games))
        how = _("Click a heading to sort, or press Left, Right or Space.")
        self.status.configure(
            text=f"{count} {how}" if games else _("No games have been played yet.")
        )
        self.voice.introduction = [self.status["text"], _("Up and Down choose, and Enter watches.")]
        if self in self.stack.open:  # The history came after the dialog had opened and spoken.
            self.voice.introduce(self.table.widget)

    def _on_choice(self) -> None:
        game = self.table.chosen
        self._watch_button.configure(state="normal" if game and game.replay else "disabled")

    def _watch(self) -> None:
        if (game := self.table.chosen) and game.replay:
            self.close_and(partial(self._watch_replay, game.replay))


def _columns() -> list[Column]:
    def figure(title: str, width: int, value: Callable[[PastGame], float], form: str) -> Column:
        """Return a column of measures, in which those of wins come first."""

        def text(game: PastGame) -> str:
            return format(value(game), form) if value(game) else ""

        return Column(title, width, text, lambda game: (_is_won(game), value(game)), True, True)

    return [
        Column(
            _("When"),
            124,
            lambda game: game.entry.when[:16],
            lambda game: game.entry.when,
            is_descending=True,
        ),
        Column(
            _("Board"),
            146,
            lambda game: kind_text(game.entry.kind),
            lambda game: kind_order(game.entry.kind),
        ),
        Column(
            _("Result"), 106, _result_text, lambda game: (not _is_won(game), _result_text(game))
        ),
        Column(
            _("Seconds"),
            74,
            lambda game: seconds_text(game.entry.score.time_ms),
            lambda game: (not _is_won(game), game.entry.score.time_ms),
            is_figure=True,
        ),
        figure(_("3BV"), 48, lambda game: game.entry.score.bbbv, "d"),
        figure(_("3BV/s"), 58, lambda game: game.entry.score.speed or 0, ".2f"),
        figure(_("Efficiency"), 82, lambda game: game.entry.score.efficiency or 0, ".0%"),
        Column(
            _("Replay"),
            64,
            lambda game: _("yes") if game.replay else _("no"),
            lambda game: not game.replay,
        ),
    ]


def _is_won(game: PastGame) -> bool:
    return game.entry.score.result == WON


def _result_text(game: PastGame) -> str:
    fair, other = {
        WON: (_("won"), _("won, no record")),
        LOST: (_("lost"), _("lost, no record")),
    }.get(game.entry.score.result, (_("unfinished"), _("unfinished")))
    return fair if game.entry.standing in UNHELPED else other
