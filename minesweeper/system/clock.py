"""The real time, which each front end passes in to `play`."""

import time


def monotonic_ms() -> int:
    # perf_counter is monotonic too; time.monotonic ticks only every 16 ms on Windows.
    return time.perf_counter_ns() // 1_000_000
