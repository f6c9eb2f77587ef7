"""Tell a key's auto-repeat from a fresh press.

Windows repeats the press alone. X11 and macOS send a release and a press with one timestamp.
"""

from __future__ import annotations

# No keyboard starts repeating this soon, but a macro can press a key twice in one millisecond.
SHORTEST_REPEAT_DELAY_MS = 100


class Repeats:
    def __init__(self, presses_alone: bool) -> None:
        self._presses_alone = presses_alone
        self.forget()

    def forget(self) -> None:
        self._code: int | None = None
        self._pressed_at = 0
        self._released_at: int | None = None

    def press(self, code: int, time: int) -> bool:
        """Note a press, and say whether it is a repeat."""
        repeat = (
            code == self._code
            and self._released_at == (None if self._presses_alone else time)
            and time - self._pressed_at >= SHORTEST_REPEAT_DELAY_MS
        )
        if not repeat:
            self._code, self._pressed_at = code, time
        self._released_at = None
        return repeat

    def release(self, code: int, time: int) -> None:
        if code == self._code:
            self._released_at = time
