"""Finding places in a recording. A place is how many of its events have been played."""

from __future__ import annotations

from array import array
from bisect import bisect_left, bisect_right

from minesweeper.play.playback import Playback
from minesweeper.play.recording import Recording
from minesweeper.play.score import Score

LEAD_IN_MS = 1500  # Other programs record a wandering mouse long before the first click.


class Viewer:
    def __init__(self, recording: Recording) -> None:
        """It plays the whole game, which any thread may do."""
        self.recording = recording
        self.whole = whole = Playback(recording)
        self._times = array("I", (event[0] for event, _ in whole.steps()))
        self.score = Score.of(whole)
        self.end, self.end_ms = whole.index, whole.latest_ms
        self._zero_ms = self.end_ms if whole.started_ms is None else whole.started_ms
        self.start_ms = max(0, self._zero_ms - LEAD_IN_MS)

    def clock_ms(self, time_ms: int) -> int:
        return max(0, time_ms - self._zero_ms)

    def share_of(self, time_ms: int) -> float:
        length = self.end_ms - self.start_ms
        return max(0, time_ms - self.start_ms) / length if length else 1.0

    def time_at(self, share: float) -> int:
        return self.start_ms + round(share * (self.end_ms - self.start_ms))

    def time_of(self, place: int) -> int:
        return self._times[place - 1] if place else 0

    def place_at(self, time_ms: int) -> int:
        return bisect_right(self._times, time_ms)

    def moves_by(self, place: int) -> int:
        return bisect_right(self.whole.turns, place)

    def after_moves(self, count: int) -> int:
        return self.whole.turns[count - 1] if count else 0

    def next_move(self, place: int) -> int:
        made = self.moves_by(place)
        return self.after_moves(made + 1) if made < len(self.whole.turns) else self.end

    def previous_move(self, place: int) -> int:
        """The board as it was before the last move that has been played."""
        return self.after_moves(
            bisect_left(self.whole.turns, self.after_moves(self.moves_by(place)))
        )

    def played_to(self, place: int) -> Playback:
        return Playback(self.recording).run(place)
