"""Plays from the spoken text alone. It imports nothing of the game."""

import re
from itertools import permutations, product

CELL = r"Row (\d+), column (\d+), (covered|flagged|question mark|empty|[1-8])(?:\. |$)"
RUN = r"(\d+)(?: (?:to|and) (\d+))? (?:shows? )?(covered|flagged|empty|[1-8])"


class BlindBot:
    def __init__(self, press, greeting):
        """`press` sends one key and returns what was said."""
        self._press = press
        self.rows, self.columns = map(
            int, re.search(r"(\d+) rows, (\d+) columns", greeting).groups()
        )
        self.known = {}
        self._note(greeting)

    def play(self):
        """Return the last words: a win or a loss, or None if only a guess is left."""
        said = self._at((self.rows // 2 + 1, self.columns // 2 + 1), "Return")
        self._read_rows()
        while "You " not in said:
            steps = self._certain_steps()
            if not steps:
                return None
            cell, key = min(steps, key=lambda step: self._distance(step[0]))
            said = self._at(cell, key)
            if re.search(r"\d+ cells opened\.$", said):
                self._read_rows()
        return said

    def _note(self, said):
        row, col, state = re.search(CELL, said).groups()
        self.here = int(row), int(col)
        self.known[self.here] = state
        return said

    def _distance(self, cell):
        return abs(cell[0] - self.here[0]) + abs(cell[1] - self.here[1])

    def _go(self, cell):
        for axis, keys in enumerate((("Up", "Down"), ("Left", "Right"))):
            while self.here[axis] != cell[axis]:
                self._note(self._press(keys[self.here[axis] < cell[axis]]))

    def _at(self, cell, key):
        self._go(cell)
        return self._note(self._press(key))

    def _read_rows(self):
        self._note(self._press("Prior"))
        for row in range(1, self.rows + 1):
            self._go((row, self.here[1]))
            for first, last, state in re.findall(RUN, self._press("r").partition(":")[2]):
                self.known.update(
                    {(row, n): state for n in range(int(first), int(last or first) + 1)}
                )

    def _certain_steps(self):
        clues = []
        for (row, col), state in self.known.items():
            if state.isdigit():
                around = list(product((row - 1, row, row + 1), (col - 1, col, col + 1)))
                covered = {cell for cell in around if self.known.get(cell) == "covered"}
                flags = sum(self.known.get(cell) == "flagged" for cell in around)
                clues += [(covered, int(state) - flags)] * bool(covered)
        clues += [(b - a, n - m) for (a, m), (b, n) in permutations(clues, 2) if a < b]
        return [
            (cell, "f" if mines else "Return")
            for cells, mines in clues
            if mines in (0, len(cells))
            for cell in cells
        ]
