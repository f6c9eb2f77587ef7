"""Speaks from a thread of its own, so that no frame waits for a voice."""

from __future__ import annotations

import re
import threading
import time
from contextlib import suppress

from minesweeper.system.voices import NoVoiceError, Voice, open_voice

# A program gets this long to hand its sentence over before the next one ends it.
GRACE_POLLS, POLL_SECONDS = 6, 0.01
REAPING_SECONDS = 0.25
LONGEST_TEXT = 8000
CLOSING_SECONDS = 1.0

_BREAKS = r"[\s\x00-\x1f\x7f-\x9f\ud800-\udfff]+"


def one_line(text: str) -> str:
    """A line break or a control code could end the text, and the rest be read as a command."""
    return re.sub(_BREAKS, " ", text).strip()[:LONGEST_TEXT]


class Speaker:
    """Only the latest sentence counts. There is no queue in which a backlog could build."""

    def __init__(self) -> None:
        self.trouble = ""  # why the last sentence could not be spoken
        self.is_tried = False  # whether `trouble` means anything yet
        self._changed = threading.Condition()
        self._next: str | None = None
        self._closing = False
        self._thread = threading.Thread(target=self._work, name="speaking", daemon=True)
        try:
            self._thread.start()
        except RuntimeError:
            self.trouble, self.is_tried = "Speech cannot start: no thread is to be had.", True

    def try_afresh(self) -> None:
        if self._thread.is_alive():
            self.trouble, self.is_tried = "", False
            self.say("")

    def say(self, text: str) -> None:
        """Return at once. An empty text only cuts off the last."""
        with self._changed:
            self._next = text
            self._changed.notify()

    def close(self) -> None:
        """Fall silent, or a long page would be read out after the game has gone."""
        with self._changed:
            self._next, self._closing = "", True
            self._changed.notify()
        with suppress(RuntimeError):
            self._thread.join(CLOSING_SECONDS)

    def _work(self) -> None:
        voice: Voice | None = None
        while not self._closing or (voice and self._next is not None):
            self._wait_for_text()
            try:
                voice = voice or self._open_voice()
                self._speak_next(voice)
            except NoVoiceError as error:
                self.trouble = str(error)
            self.is_tried = True

    def _open_voice(self) -> Voice:
        try:
            return open_voice()
        except NoVoiceError:
            self._take()  # The next sentence tries again, since one may be installed by then.
            raise

    def _wait_for_text(self, seconds: float | None = None) -> bool:
        with self._changed:
            return self._changed.wait_for(lambda: self._next is not None, seconds)

    def _take(self) -> str:
        with self._changed:
            text, self._next = self._next, None
        return text or ""

    def _speak_next(self, voice: Voice) -> None:
        text = one_line(self._take())
        voice.speak(text)
        for _ in range(GRACE_POLLS):
            if voice.is_busy():
                time.sleep(POLL_SECONDS)
        if text:
            self.trouble = ""
        self.is_tried = True
        while voice.is_busy() and not self._wait_for_text(REAPING_SECONDS):
            pass
