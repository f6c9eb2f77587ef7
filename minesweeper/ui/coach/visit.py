"""An activity that shows a board of its own, while the player's game waits."""

from __future__ import annotations

from minesweeper.engine.game import Game
from minesweeper.engine.moves import Move
from minesweeper.play.controller import Outcome
from minesweeper.play.guest import Guest
from minesweeper.ui.coach.activity import Activity


class Visit(Activity):
    is_lengthy = True

    def start(self) -> None:
        self._had_odds = self.window.coach.overlay is not None

    def allows(self, move: Move) -> bool:
        raise NotImplementedError

    def show_board(self, game: Game) -> None:
        window, own = self.window, self.window.controller
        own.cancel_deal()
        own.pause()
        window.show_instead(Guest(own, window.events, game, self.allows, self.leave))

    def hint(self) -> bool:
        self.press("H")
        return True

    def move_made(self, outcome: Outcome) -> None:
        """A move here ends nothing."""

    def end(self) -> None:
        super().end()
        # Odds left on would cost the waiting game its record.
        self.window.coach.show_odds(self._had_odds)
        self.window.show_instead(self.window.controller)

    def leave(self) -> None:
        announcer = self.window.announcer
        self.window.coach.stop()
        announcer.say("Back to your game.", announcer.words.board(), announcer.where())
