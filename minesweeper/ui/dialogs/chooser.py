"""A list to choose from, and a dialog that has nothing else."""

from __future__ import annotations

import tkinter as tk
from functools import partial
from typing import Callable, Sequence

from minesweeper.i18n import _
from minesweeper.ui.dialogs.dialog import Dialog, DialogStack

_MOST_LINES_IN_VIEW = 10


class Chooser(tk.Listbox):
    """A dialog's list, of which one line is always chosen."""

    def __init__(
        self,
        dialog: Dialog,
        most_in_view: int,
        describe: Callable[[], str] | None = None,
        on_choice: Callable[[], None] = lambda: None,
        width: int = 20,
        on_double_click: Callable[[], None] = lambda: None,
        parent: tk.Misc | None = None,
    ) -> None:
        """`describe` is what is said of the choice, if more than its line."""
        frame = tk.Frame(parent or dialog.body)
        frame.pack(fill="x", pady=(dialog.gap // 4, 0))
        super().__init__(frame, width=width, exportselection=False, activestyle="none")
        self.pack(side="left", fill="x", expand=True)
        self._most_in_view = most_in_view
        self._bar = dialog.scroll_bar(frame, self.yview)
        self.configure(yscrollcommand=self._bar.set)
        spoken = dialog.voice.descriptions[self] = describe or (lambda: str(self.get(self.chosen)))

        def follow(_event: tk.Event[tk.Listbox]) -> None:
            on_choice()
            dialog.voice.say(spoken())

        self.bind("<<ListboxSelect>>", follow)
        for key in ("Home", "End"):  # Tk's own only scroll sideways.
            self.bind(f"<{key}>", self.bind_class("Listbox", f"<Control-{key}>"))
        self.bind("<Double-ButtonRelease-1>", lambda _event: on_double_click())

    def fill(self, labels: Sequence[str], chosen: int = 0) -> None:
        self.delete(0, "end")
        self.insert("end", *labels)
        self.configure(height=min(len(labels), self._most_in_view))
        if len(labels) > self._most_in_view:
            self._bar.pack(side="right", fill="y", before=self)
        self.choose(chosen)

    def choose(self, index: int) -> None:
        self.selection_clear(0, "end")
        self.selection_set(index)
        self.activate(index)
        self.see(index)

    @property
    def chosen(self) -> int:
        return next(filter(self.selection_includes, range(self.size())), 0)


class ListDialog(Dialog):
    """Has the player choose one line of a list, and calls back with its index."""

    def __init__(
        self,
        stack: DialogStack,
        title: str,
        *,
        heading: str,
        spoken_help: str,
        labels: Sequence[str],
        verb: str,
        on_choose: Callable[[int], None],
        chosen: int = 0,
    ) -> None:
        super().__init__(stack, title)
        self._on_choose = on_choose
        self.paragraph(heading).pack(fill="x")
        self.voice.introduction.append(spoken_help)
        self.chooser = Chooser(self, _MOST_LINES_IN_VIEW, width=32, on_double_click=self._choose)
        self.chooser.fill(labels, chosen)
        self.add_button(verb, self._choose, default=True)
        self.add_button(_("Cancel"), self.close)
        self.show(self.chooser)

    def _choose(self) -> None:
        self.close_and(partial(self._on_choose, self.chooser.chosen))
