"""Work that is too slow for one frame and too small for another process."""

import time
from collections.abc import Generator
from typing import Generic, TypeVar

from game.ui.kit.widgets import Ui

T = TypeVar("T")
SLICE = 0.002


class Chore(Generic[T]):
    """Runs a generator for a slice of each frame in which its result is asked for."""

    def __init__(self, steps: Generator[None, None, T]) -> None:
        self._steps = steps
        self.result: T | None = None

    def poll(self, ui: Ui) -> T | None:
        deadline = time.perf_counter() + (SLICE if ui.hurried else 3 * SLICE)
        while self.result is None:
            try:
                next(self._steps)
            except StopIteration as finished:
                self.result = finished.value
            if self.result is None and time.perf_counter() > deadline:
                ui.animate()
                break
        return self.result
