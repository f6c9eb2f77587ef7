"""The coach in the window. Only `coach` and `actions` load at the start."""
