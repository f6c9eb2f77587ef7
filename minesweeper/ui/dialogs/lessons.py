"""Coach > Lessons."""

from __future__ import annotations

import tkinter as tk
from typing import TYPE_CHECKING

from minesweeper.play.lessons import LESSONS
from minesweeper.ui.coach.teaching import Teaching
from minesweeper.ui.dialogs.dialog import Dialog

if TYPE_CHECKING:
    from minesweeper.ui.window import Window


class LessonsDialog(Dialog):
    def __init__(self, window: Window) -> None:
        super().__init__(window, "Lessons")
        finished = window.store.finished_lessons()
        is_done = [lesson.key in finished for lesson in LESSONS]
        self.paragraph(f"You have finished {sum(is_done)} of {len(LESSONS)}.").pack(fill="x")
        self.chooser = chooser = tk.Listbox(
            self.body, height=len(LESSONS), width=32, exportselection=False, activestyle="none"
        )
        for number, (lesson, done) in enumerate(zip(LESSONS, is_done), 1):
            chooser.insert("end", f"{number}. {lesson.title}{' (finished)' * done}")
        chooser.pack(fill="x", pady=(self.gap // 2, 0))
        first_unfinished = 0 if all(is_done) else is_done.index(False)
        chooser.selection_set(first_unfinished)
        chooser.activate(first_unfinished)
        chooser.bind("<<ListboxSelect>>", lambda _: self.voice.say(self._chosen_text()))
        chooser.bind("<Double-ButtonRelease-1>", lambda _: self._start())
        self.voice.introduction.append("Up and Down choose a lesson, and Enter starts it.")
        self.voice.descriptions[chooser] = self._chosen_text
        self.add_button("Start", self._start, default=True)
        self.add_button("Cancel", self.close)
        self.show(chooser)

    def _chosen(self) -> int:
        return next(filter(self.chooser.selection_includes, range(len(LESSONS))), 0)

    def _chosen_text(self) -> str:
        return str(self.chooser.get(self._chosen()))

    def _start(self) -> None:
        lesson = LESSONS[self._chosen()]
        self.close()
        self.window.do(lambda window: window.coach.begin(Teaching(window, lesson)))
