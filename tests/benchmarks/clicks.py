"""From a button's release to the painted result, in a real window that saves and records."""

import os
import random
import statistics
import time
import tkinter as tk
from collections import defaultdict
from functools import partial
from itertools import product
from operator import sub
from pathlib import Path
from unittest.mock import patch

from minesweeper import Game
from minesweeper.engine.board import COVERED
from minesweeper.engine.levels import EXPERT
from minesweeper.play.controls import Face
from minesweeper.ui.art.shapes import Glyph
from minesweeper.ui.board.painter import draw_covered_cells
from tests.benchmarks.ratios import p99, verdict
from tests.benchmarks.windows import GIANT, playing, timed
from tests.support.display import virtual_display

FRAME_MS = 1000 / 60
MOST_TIMES_BARE = 1.5
GAMES, SEEDS = 200, 20_000
START = EXPERT.centre
HAND_SECONDS = 0.03  # between a press and its release, and before the next press

FLOOD, NUMBER, FLAG, LOSS = "the worst floods", "one number", "a flag", "a loss"
PACKED = "a flood of nearly all"
WITH_A_FACE = "bare calls with an event and the face"
NEW_GAME, NEW_AFTER_LOSS = "new game", "new game, closing a loss's words"


def idle(root, seconds=HAND_SECONDS):
    time.sleep(seconds)
    root.update()


def timed_ms(root, act):
    return timed(root, act) * 1000


def loss_ms(player, cell):
    """A loss is painted before it is filed and explained, and filing begins with this call."""
    archive, painted = player.app.session._archive, []
    add = archive.add
    with patch.object(
        archive, "add", lambda *a, **k: (painted.append(time.perf_counter()), add(*a, **k))
    ):
        whole = click_ms(player, cell)
        return whole - (time.perf_counter() - painted[0]) * 1000


def click_ms(player, where, button=1):
    """Of the half that acts: a left button's release, or a right one's press."""
    root = player.app.root
    idle(root)
    press = timed_ms(root, lambda: player.send(f"<ButtonPress-{button}>", where))
    idle(root)
    release = timed_ms(root, lambda: player.send(f"<ButtonRelease-{button}>", where))
    return release if button == 1 else press


class Bare:
    """A canvas with the same covered board, and nothing but Tkinter's calls to draw on it."""

    def __init__(self, scene):
        self._art, self._layout = scene.art, scene.layout
        self.root = tk.Tk()
        self.root.geometry("+900+0")
        self._canvas = tk.Canvas(self.root, width=scene.layout.width, height=scene.layout.height)
        self._canvas.pack()
        draw_covered_cells(self._canvas, scene.art, *EXPERT[:2], *scene.layout.corner((0, 0)))
        self._canvas.bind("<<Click>>", self._draw)
        self.root.wait_visibility()

    def draw_ms(self, game, cells, face=None):
        """With a face it does the least that a game must: it hears an event, and draws that too."""
        self._calls = [
            self._call(shape, *self._layout.corner(cell))
            for cell in cells
            for shape in self._art.tile(game.tile(cell))
        ]
        face_at = self._layout.face[:2]
        self._calls += (
            [self._call(shape, *face_at) for shape in self._art.face(face)] if face else []
        )
        click = partial(self._canvas.event_generate, "<<Click>>", x=1, y=1)
        idle(self.root)
        return timed_ms(self.root, click if face else self._draw)

    def _draw(self, _=None):
        for create, at, how in self._calls:
            create(*at, **how)

    def _call(self, shape, x, y):
        canvas, how = self._canvas, {"fill": shape.colour, "tags": "cell"}
        at = [n + (x, y)[index % 2] for index, n in enumerate(shape.points)]
        if isinstance(shape, Glyph):
            return canvas.create_text, at, {**how, "text": shape.text, "font": shape.font}
        create = canvas.create_rectangle if len(at) == 4 else canvas.create_polygon
        return create, at, {**how, "outline": ""}

    def clear(self):
        self._canvas.delete("cell")


def worst_seeds():
    """One deal in a hundred, by the cells that its first click opens."""
    sizes = {seed: len(Game(*EXPERT, seed).reveal(*START)) for seed in range(SEEDS)}
    worst = sorted(sizes, key=sizes.get)[-GAMES:]
    print(f"  {FLOOD} open {sizes[worst[0]]} to {sizes[worst[-1]]} cells")
    return worst


def packed_board():
    """No deal comes near it. One safe cell is walled in, so that the click does not win."""
    cells = EXPERT.width * EXPERT.height
    return b"\0" + b"\1" * EXPERT.mines + bytes(cells - EXPERT.mines - 1)


def covered(game, cells, has_mine):
    return [
        each for each in cells if game.tile(each) == COVERED and game.has_mine(each) == has_mine
    ]


def numbers(game, cells):
    return [
        each
        for each in covered(game, cells, False)
        if any(map(game.has_mine, game.neighbours(each)))
    ]


def on_expert():
    print("\nOn Expert")
    ours, floors = defaultdict(list), defaultdict(list)
    seeds, chance = worst_seeds(), random.Random(1)
    cells = list(product(range(EXPERT.height), range(EXPERT.width)))
    with playing(EXPERT) as player:
        controller, bare = player.app.session.controller, Bare(player.app.board)

        def click(kind, cell, button=1):
            milliseconds = loss_ms(player, cell) if kind == LOSS else click_ms(player, cell, button)
            ours[kind].append(milliseconds)
            player.until(lambda: not player.is_thinking(), "a loss to be explained")
            changes = list(controller.last_changes)
            floors[kind].append(bare.draw_ms(player.game, changes))
            if kind == NUMBER:
                floors[WITH_A_FACE].append(bare.draw_ms(player.game, changes, Face.HAPPY))

        def new_game(seed):
            with patch("minesweeper.engine.dealing.fresh_seed", lambda: seed):
                bare.clear()
                return click_ms(player, player.layout.face)

        new_game(seeds[-1])
        for turn, seed in enumerate(seeds * 2):
            click(FLOOD, START)
            click(NUMBER, chance.choice(numbers(player.game, cells)))
            click(FLAG, chance.choice(covered(player.game, cells, True)), button=3)
            if turn % 2:
                click(LOSS, chance.choice(covered(player.game, cells, True)))
            idle(player.app.root, 0.1)
            ours[NEW_AFTER_LOSS if turn % 2 else NEW_GAME].append(new_game(seed))
            player.app.session.wait_for_disk()  # A hand takes longer.
        for _ in range(GAMES // 2):
            player.game.lay_mines(packed_board())
            click(PACKED, START)
            new_game(0)
        bare.root.destroy()
    report(ours, floors)


def report(ours, floors):
    def over(times, floor):
        return statistics.median(times) / statistics.median(floor)

    fair = over(ours[NUMBER], floors.pop(WITH_A_FACE))
    print(f"  {'':<24}{'median':>9}{'p99':>9}  over bare calls: median, p99")
    for kind, floor in floors.items():
        median, worst, ratio = (
            statistics.median(ours[kind]),
            p99(ours[kind]),
            over(ours[kind], floor),
        )
        verdicts = f"frame {verdict(worst, FRAME_MS)}, ratio {verdict(ratio, MOST_TIMES_BARE)}"
        figures = f"{median:6.1f} ms{worst:6.1f} ms{ratio:7.2f}x{worst / p99(floor):7.2f}x"
        print(f"  {kind:<24}{figures}  {verdicts}")
    print(f"  {NUMBER}, over {WITH_A_FACE}: {fair:.2f}x")
    for kind in (NEW_GAME, NEW_AFTER_LOSS):
        ratio = over(ours[kind], ours[FLOOD])
        print(f"  {kind}: {ratio:.2f}x such a flood: {verdict(ratio, 1)}")


def ordinary_clicks(level, count):
    chance, times = random.Random(count), []
    with playing(level, seed=1) as player:
        player.click(START)
        for _ in range(count):
            cell = chance.choice(numbers(player.game, sorted(player.layout.cells_in_view())))
            times.append(click_ms(player, cell))
    return times


def giant_clicks():
    times = {EXPERT: [], GIANT: []}
    for level in [*times] * 3:  # In turn, so that a busy spell falls on both alike.
        times[level] += ordinary_clicks(level, 100)
    floor, giant = map(statistics.median, times.values())
    ratio = giant / floor
    print(f"  one number: {giant:.1f} ms, {ratio:.2f}x Expert's: {verdict(ratio, 2)}")


def giant_scrolling():
    """Where every safe cell is open and every mine flagged, which is the most to draw."""
    with playing(GIANT, seed=1) as player:
        player.click(START)
        game, root = player.game, player.app.root
        for cell in product(range(250), range(250)):
            (game.flag if game.has_mine(cell) else game.reveal)(*cell)
        player.app.board.cells.repaint()
        times, floor = [], []
        for state, button in [*product((0, 1), (5, 4))] * 2:
            for _ in range(50):
                idle(root)
                notch = partial(player.send, f"<ButtonPress-{button}>", state=state)
                times.append(timed_ms(root, notch))
                idle(root)
                floor.append(timed_ms(root, partial(player.canvas.move, "cell", 0, 0)))
        view, worst = f"{player.layout.across.count} x {player.layout.down.count}", p99(times)
        median = statistics.median(times)
        print(
            f"  a notch of the wheel, {view} in view: median {median:.1f} ms, "
            f"{median / statistics.median(floor):.2f}x Tk's moving the items alone; "
            f"p99 {worst:.1f} ms: {verdict(worst, 2 * FRAME_MS)}"
        )


def stolen_and_busy():
    """In the kernel's ticks, so far."""
    user, nice, system, _, _, _, _, stolen = map(int, Path("/proc/stat").read_text().split()[1:9])
    return stolen, user + nice + system


def main():
    before = stolen_and_busy()
    with virtual_display("1920x1080") as display, patch.dict(os.environ, DISPLAY=display):
        on_expert()
        print("\nOn 1000 x 1000 with 150,000 mines")
        giant_clicks()
        giant_scrolling()
    stolen, busy = map(sub, stolen_and_busy(), before)
    print(f"\nA virtual machine's host kept us waiting for {stolen / busy:.0%} of our busy time.")


if __name__ == "__main__":
    main()
