"""The strips under the board: the status bar, with its notices and results, and the counters."""
