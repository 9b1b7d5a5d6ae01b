"""Shares tasks among processes, one to a core, and gives their results in order."""

import contextlib
import os
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from multiprocessing.connection import wait
from typing import Any, TypeVar

from game.ai.processes import TRIES, Child, kept_dying, request_for, result_of

T = TypeVar("T")
R = TypeVar("R")


def on_every_core(work: Callable[[T], R], tasks: Sequence[T], jobs: int | None = None) -> Iterator[R]:
    """Each task's result, in order. `work` must be a module's own function, as other processes import it."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    # Windows can wait on little more than 60 pipes at once.
    if (jobs := min(jobs or cores, len(tasks), 61)) <= 1:
        yield from map(work, tasks)
        return
    with contextlib.closing(_Crew(lambda number: request_for(work, tasks[number]), len(tasks))) as crew:
        for _ in range(jobs):
            crew.hire()
        for number in range(len(tasks)):
            yield result_of(crew.answer(number))


class _Crew:
    """Processes that each take the next task when they are free. If one dies, a new one takes its task."""

    def __init__(self, request: Callable[[int], bytes], count: int) -> None:
        self._request, self._waiting = request, iter(range(count))
        self._busy: dict[Any, tuple[Child, int]] = {}
        self._answers: dict[int, bytes] = {}
        self._deaths = Counter[int]()

    def hire(self) -> None:
        self._give(Child(), next(self._waiting))

    def answer(self, wanted: int) -> bytes:
        while wanted not in self._answers:
            for pipe in wait(list(self._busy)):
                self._hear(*self._busy[pipe])
        return self._answers.pop(wanted)

    def close(self) -> None:
        for child, _ in self._busy.values():
            child.end()

    def _give(self, child: Child, number: int) -> None:
        self._busy[child.pipe] = child, number
        request = self._request(number)
        with contextlib.suppress(OSError):  # A death is noticed when the answer is read.
            child.pipe.send_bytes(request)

    def _hear(self, child: Child, number: int) -> None:
        try:
            self._answers[number] = child.pipe.recv()
        except (EOFError, OSError):
            self._dismiss(child)
            self._deaths[number] += 1
            if self._deaths[number] < TRIES:
                self._give(Child(), number)
            else:
                self._answers[number] = kept_dying()
            return
        if (following := next(self._waiting, None)) is None:
            self._dismiss(child)
        else:
            self._give(child, following)

    def _dismiss(self, child: Child) -> None:
        child.end()
        del self._busy[child.pipe]
