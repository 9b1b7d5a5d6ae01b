"""Slow work in another process, so that the window keeps its frame rate."""

import atexit
import queue
import threading
from collections.abc import Callable
from typing import Any, Generic, TypeVar, cast

from game.ai.processes import TRIES, Child, kept_dying, perform, request_for, result_of

T = TypeVar("T")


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
        return cast(T, result_of(self.answer))

    def cancel(self) -> None:
        self.cancelled = True
        self._stop(self)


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
        self.child: Child | None = None
        self.stopped = False

    def submit(self, work: Callable[..., T], *arguments: object, reports: bool = False) -> Job[T]:
        """Call a module-level function with copies of the arguments as they are now."""
        job: Job[T] = Job(request_for(work, *arguments, reports=reports), self._cancel)
        if self._inline:
            job.answer = perform(job.request, lambda share: setattr(job, "progress", share))
            self._wake()
            return job
        self._jobs.put(job)
        if self._courier is None:
            self._courier = threading.Thread(target=self._carry, daemon=True)
            self._courier.start()
            atexit.register(self.stop)  # Or Python would wait for the process, after a Ctrl+C at an odd moment.
        return job

    def stop(self) -> None:
        atexit.unregister(self.stop)
        with self._lock:
            self.stopped = True
            self._end_process()
        self._jobs.put(None)

    def _cancel(self, job: Job[Any]) -> None:
        if self._disposable:
            self.stop()

    def _end_process(self) -> None:
        if self.child is not None:
            self.child.end()
            self.child = None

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
        for _ in range(TRIES):
            try:
                with self._lock:
                    if self.stopped:
                        break
                    child = self.child = self.child or Child(humble=True)
                child.pipe.send_bytes(job.request)
                while not isinstance(message := child.pipe.recv(), bytes):
                    job.progress = message
                    self._wake()
                return message
            except (EOFError, OSError):
                with self._lock:
                    self._end_process()
        return kept_dying()
