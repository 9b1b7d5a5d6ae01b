"""Work that is too slow for one frame and too small for another process."""

import math
import time
from typing import Generic, TypeVar

from game.rules.questions.steps import Steps
from game.ui.kit.widgets import Ui

T = TypeVar("T")


class Chore(Generic[T]):
    """Runs a generator in the spare time of each frame in which its result is asked for."""

    def __init__(self, steps: Steps[T]) -> None:
        self._steps = steps
        self.result: T | None = None

    def poll(self, ui: Ui, awaited: bool = False) -> T | None:
        if self.result is None and ui.patient:
            self._work(math.inf)
            ui.animate()
        elif self.result is None:
            ui.later(self._work, awaited)
        return self.result

    def _work(self, seconds: float) -> bool:
        deadline = time.perf_counter() + seconds
        while self.result is None:
            try:
                next(self._steps)
            except StopIteration as finished:
                self.result = finished.value
            if time.perf_counter() > deadline:
                break
        return self.result is not None
