import sys
import threading

import pytest

from minesweeper.system.background import Job
from tests.support.display import wait_for


def is_idle():
    return "thinking" not in [thread.name for thread in threading.enumerate()]


def test_work_that_is_no_longer_wanted_is_skipped_and_nothing_is_left_behind():
    wait_for(is_idle, "earlier work")
    usual, gate, done = sys.getswitchinterval(), threading.Event(), []
    first, stale = Job(gate.wait), Job(lambda: done.append("stale"))
    last = Job(threading.current_thread)
    stale.is_wanted = False
    assert (first.wait(0), sys.getswitchinterval() < usual) == (False, True)
    gate.set()
    assert last.wait(30)
    assert (done, last.result().name) == ([], "thinking")
    wait_for(is_idle, "the thread's end")
    assert sys.getswitchinterval() == pytest.approx(usual, abs=2e-6)


def test_a_fault_is_raised_for_whoever_asked():
    job = Job(lambda: 1 / 0)
    assert job.wait(30)
    with pytest.raises(ZeroDivisionError):
        job.result()


def test_with_no_threads_to_be_had_the_work_is_done_at_once(monkeypatch):
    def refuse(_):
        raise RuntimeError

    wait_for(is_idle, "earlier work")
    monkeypatch.setattr(threading.Thread, "start", refuse)
    assert Job(threading.current_thread).result() is threading.current_thread()
