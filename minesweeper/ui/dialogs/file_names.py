"""Ask for a file: with the system's picker, or by ear with a line to type, which we can voice."""

from __future__ import annotations

import os
import tkinter as tk
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Callable, Mapping

from minesweeper.errors import CannotRunError, FormatError, quoted_name
from minesweeper.storage import exchange
from minesweeper.ui.dialogs.asking import AskingDialog

if TYPE_CHECKING:
    from minesweeper.ui.window import Window

_BY_EAR = "Type the file's name, or its whole path. It is taken to be in {folder}."


def to_open(window: Window, extensions: str, then: Callable[[str], None]) -> None:
    _ask(window, "Open Board or Replay", {"Boards and replays": extensions}, "", then)


def save(
    window: Window,
    title: str,
    stem: str,
    types: Mapping[str, str],
    data_for: Callable[[str], bytes],
    when_saved: Callable[[], str] = str,
) -> None:
    """`data_for` is given the path. `when_saved` may have more to tell."""

    def write(path: str) -> None:
        window.announcer.say()
        window.notice.show("Saving…")
        window.root.update_idletasks()
        try:
            exchange.save(path, data_for(path), replace=True)
        except (FormatError, CannotRunError) as refusal:
            news = str(refusal)
        else:
            news = f"Saved as {quoted_name(path)}. {when_saved()}".strip()
        window.announcer.say()
        window.notice.show(news)

    _ask(window, title, types, stem, write)


def _ask(
    window: Window, title: str, types: Mapping[str, str], stem: str, then: Callable[[str], None]
) -> None:
    """A `stem` is for a file to be saved."""
    folder = window.last_folder or os.path.expanduser("~")

    def chosen(path: str) -> None:
        window.last_folder = os.path.dirname(path)
        then(path)

    if window.announcer.is_heard:
        first = next(iter(types.values()))
        accept = partial(_typed, folder, stem and first, chosen)
        AskingDialog(window, title, _BY_EAR.format(folder=folder), accept, stem and stem + first)
        return
    path = _picked(window, title, types, folder, stem)
    if path and window.is_open:
        chosen(path)


def _typed(
    folder: str, extension: str, then: Callable[[str], None], text: str
) -> Callable[[], None]:
    name = text.strip().strip('"')
    if not name:
        raise FormatError("Type the name of a file.")
    path = _with_extension(os.path.join(folder, os.path.expanduser(name)), extension)
    if extension and os.path.lexists(path):
        raise FormatError(f"{quoted_name(path)} exists already. Choose another name.")
    return partial(then, path)


def _with_extension(path: str, extension: str) -> str:
    return path if os.path.splitext(path)[1] else path + extension


def _picked(window: Window, title: str, types: Mapping[str, str], folder: str, stem: str) -> str:
    """The one place where the window waits in another event loop."""
    options = {"title": title, "parent": window.root, "initialdir": folder}
    if stem:
        options.update(initialfile=stem, defaultextension=next(iter(types.values())))
    # X11's picker matches by case.
    patterns = [
        (name, f"{each} {each.upper() * window.dialect.is_x11}") for name, each in types.items()
    ]
    options["filetypes"] = patterns + [("All files", "*")] * (not stem)
    words = [word for name, value in options.items() for word in (f"-{name}", value)]
    with suppress(tk.TclError):  # The game was closed meanwhile.
        return str(
            window.root.tk.call("tk_getSaveFile" if stem else "tk_getOpenFile", *words) or ""
        )
    return ""
