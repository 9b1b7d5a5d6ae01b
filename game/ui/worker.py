"""Slow work in another process, so that the window keeps its frame rate."""

import contextlib
import multiprocessing
import os
import pickle
import queue
import signal
import sys
import threading
import traceback
from collections.abc import Callable
from multiprocessing.process import BaseProcess
from typing import Any, Generic, TypeVar

from game.formats.errors import BadInput

T = TypeVar("T")
_TRIES = 3


class WorkFailed(RuntimeError):
    """The work raised something unexpected, whose traceback is the text, or its process kept dying."""


class Job(Generic[T]):
    """Work under way. The window draws a frame whenever `progress` or `done` changes."""

    def __init__(self, request: bytes, stop: Callable[["Job[Any]"], None]) -> None:
        self.request, self._stop = request, stop
        self.progress = 0.0
        self.cancelled = False
        self.answer: bytes | None = None

    @property
    def done(self) -> bool:
        return self.answer is not None

    def result(self) -> T:
        """What the work returned, once it is done; raises the BadInput that it raised, or WorkFailed."""
        assert self.answer is not None, "the job is not done"
        # Unpickled here and not on the courier's thread, because a match may only be touched by one thread.
        value: T | Exception = pickle.loads(self.answer)
        if isinstance(value, Exception):
            raise value
        return value

    def cancel(self) -> None:
        self.cancelled = True
        self._stop(self)


def _perform(request: bytes, report: Callable[[float], None]) -> bytes:
    try:
        work, arguments, reports = pickle.loads(request)
        return pickle.dumps(work(*arguments, progress=report) if reports else work(*arguments))
    except BadInput as error:
        return pickle.dumps(error)
    except Exception:
        return pickle.dumps(WorkFailed(traceback.format_exc()))


def _serve(pipe: Any) -> None:
    def end_children() -> None:
        for child in multiprocessing.active_children():
            child.terminate()

    def leave(*_: object) -> None:
        # Unwinding the work lets its pool of processes, if it has one, give its semaphores back.
        end_children()
        sys.exit()

    def leave_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            end_children()
            os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, leave)
    if sys.platform != "win32":
        os.nice(5)
    threading.Thread(target=leave_with_parent, daemon=True).start()
    with contextlib.suppress(EOFError, OSError, SystemExit):
        while True:
            pipe.send(_perform(pipe.recv_bytes(), pipe.send))
    os._exit(0)  # The window is waiting, and an ordinary exit is slow.


class Worker:
    """One process that does jobs in turn and keeps its caches between them. If it dies, a new one takes the job.

    A `disposable` worker ends with its one job, and at once when that is cancelled. An `inline` one does the work
    in the caller's process before `submit` returns, for tests.
    """

    def __init__(self, wake: Callable[[], object], disposable: bool = False, inline: bool = False) -> None:
        self._wake, self._disposable, self._inline = wake, disposable, inline
        self._jobs: queue.SimpleQueue[Job[Any] | None] = queue.SimpleQueue()
        self._courier: threading.Thread | None = None
        self._lock = threading.Lock()
        self._pipe: Any = None
        self.process: BaseProcess | None = None
        self.stopped = False

    def submit(self, work: Callable[..., T], *arguments: object, reports: bool = False) -> Job[T]:
        """Call a module-level function with copies of the arguments as they are now."""
        job: Job[T] = Job(pickle.dumps((work, arguments, reports)), self._cancel)
        if self._inline:
            job.answer = _perform(job.request, lambda share: setattr(job, "progress", share))
            self._wake()
            return job
        self._jobs.put(job)
        if self._courier is None:
            self._courier = threading.Thread(target=self._carry, daemon=True)
            self._courier.start()
        return job

    def stop(self) -> None:
        with self._lock:
            self.stopped = True
            self._end_process()
        self._jobs.put(None)

    def _cancel(self, job: Job[Any]) -> None:
        if self._disposable:
            self.stop()

    def _end_process(self) -> None:
        if self.process is not None:
            self.process.terminate()
            self.process.join(0.5)
            self.process.kill()
            self.process = None

    def _carry(self) -> None:
        while (job := self._jobs.get()) is not None:
            if job.cancelled:
                continue
            answer = self._ask(job)
            if self.stopped:
                return
            job.answer = answer
            self._wake()
            if self._disposable:
                self.stop()

    def _ask(self, job: Job[Any]) -> bytes:
        for _ in range(_TRIES):
            try:
                with self._lock:
                    if self.stopped:
                        break
                    if self.process is None:
                        self._start()
                self._pipe.send_bytes(job.request)
                while not isinstance(message := self._pipe.recv(), bytes):
                    job.progress = message
                    self._wake()
                return message
            except (EOFError, OSError):
                with self._lock:
                    self._end_process()
        return pickle.dumps(WorkFailed(f"the worker process stopped {_TRIES} times over the same job"))

    def _start(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        process = context.Process(target=_serve, args=(far_end,), name="base-contact worker")
        process.start()
        self.process = process
        far_end.close()
