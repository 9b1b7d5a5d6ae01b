"""Child processes that do work on request, and never outlive their parent, however it ends.

They share only a pipe with it. The standard pools also share semaphores, which a kill leaks with a warning.
This module imports little, so that a child is watching its parent before it loads anything slow.
"""

import contextlib
import ctypes
import multiprocessing
import os
import pickle
import signal
import struct
import sys
import threading
import traceback
from collections.abc import Callable, Iterator
from functools import cache
from multiprocessing import resource_tracker
from typing import Any

from game.formats.errors import BadInput

TRIES = 3
"""How many processes may die over one request before it is given up."""


class WorkFailed(RuntimeError):
    """The work raised something unexpected, whose traceback is the text, or its process kept dying."""


def kept_dying() -> bytes:
    return pickle.dumps(WorkFailed(f"the worker process stopped {TRIES} times over the same job"))


def request_for(work: Callable[..., object], *arguments: object, reports: bool = False) -> bytes:
    """`work` must be a module's own function. If it `reports`, it is also given `progress`."""
    return pickle.dumps((work, arguments, reports))


def perform(request: bytes, report: Callable[[float], None]) -> bytes:
    try:
        work, arguments, reports = pickle.loads(request)
        return pickle.dumps(work(*arguments, progress=report) if reports else work(*arguments))
    except BadInput as error:
        return pickle.dumps(error)
    except Exception:
        return pickle.dumps(WorkFailed(traceback.format_exc()))


def result_of(answer: bytes) -> Any:
    """What the work returned; raises the BadInput that it raised, or WorkFailed."""
    if isinstance(value := pickle.loads(answer), Exception):
        raise value
    return value


class Child:
    """Send a request down `pipe`. Back come shares of the work done, as floats, and then the answer, as bytes."""

    def __init__(self, humble: bool = False) -> None:
        """A `humble` one gives way to the window. Any other has no children, and is ended when Python exits."""
        context = multiprocessing.get_context("spawn")
        self.pipe, far_end = context.Pipe()
        self.process = context.Process(target=_serve, args=(far_end, humble), daemon=not humble)
        with far_end, _deaf_to_ctrl_c():
            self.process.start()
            _tie_to_parent(self.process.sentinel)

    def end(self) -> None:
        """At once. Its own children follow by themselves."""
        self.process.kill()
        self.process.join()


@contextlib.contextmanager
def _deaf_to_ctrl_c() -> Iterator[None]:
    """Only the parent answers Ctrl+C. A child inherits this, so not even one that is starting prints a traceback."""
    if sys.platform == "win32":
        ctypes.windll.kernel32.SetConsoleCtrlHandler(None, True)
        try:
            yield
        finally:
            ctypes.windll.kernel32.SetConsoleCtrlHandler(None, False)
    else:
        resource_tracker.ensure_running()  # Starting it later would lift the block.
        before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _tie_to_parent(handle: int) -> None:
    """A child on Windows needs its parent in order to start, and would print a traceback if that had been killed."""
    if sys.platform == "win32":
        ctypes.windll.kernel32.AssignProcessToJobObject(_job(), handle)


if sys.platform == "win32":

    @cache
    def _job() -> int:
        """Windows ends its processes when this one ends."""
        extended_limits, kill_on_close = 9, 0x2000
        limits = struct.pack("2qI2NIN2I6Q4N", 0, 0, kill_on_close, *[0] * 16)
        job: int = ctypes.windll.kernel32.CreateJobObjectW(None, None)
        ctypes.windll.kernel32.SetInformationJobObject(job, extended_limits, limits, len(limits))
        return job


def _serve(pipe: Any, humble: bool) -> None:
    def report(share: float) -> None:
        with contextlib.suppress(OSError):
            pipe.send(share)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_leave_with_parent, daemon=True).start()
    if humble and sys.platform != "win32":
        os.nice(5)
    with contextlib.suppress(EOFError, OSError):
        while True:
            pipe.send(perform(pipe.recv_bytes(), report))
    os._exit(0)


def _leave_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
