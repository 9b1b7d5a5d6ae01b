"""Pictures such as whole tables for lists to show, painted in another process so that none can stall the window."""

from collections.abc import Callable, Hashable
from functools import partial

import pygame

from game.ai.processes import WorkFailed
from game.art.table import TableArt
from game.model.battlefield import Battlefield
from game.ui.board.view import scenery_of
from game.ui.worker import Job, Worker

Pixels = tuple[bytes, tuple[int, int]]


def pixels_of(picture: pygame.Surface) -> Pixels:
    return pygame.image.tobytes(picture, "RGB"), picture.size


def _paint_table(battlefield: Battlefield, size: tuple[int, int]) -> Pixels:
    return pixels_of(TableArt(battlefield, scenery_of(battlefield)).picture(size))


class Painted:
    def __init__(self, worker: Worker, paint: Callable[..., Pixels]) -> None:
        self._worker, self._paint = worker, paint
        self._jobs: dict[Hashable, Job[Pixels]] = {}
        self._done: dict[Hashable, pygame.Surface | None] = {}

    def of(self, *subject: Hashable) -> pygame.Surface | None:
        """None while it is being painted, and for good if that fails."""
        if subject not in self._done:
            if subject not in self._jobs:
                self._jobs[subject] = self._worker.submit(self._paint, *subject)
            if self._jobs[subject].done:
                try:
                    self._done[subject] = pygame.image.frombytes(*self._jobs.pop(subject).result(), "RGB")
                except WorkFailed:
                    self._done[subject] = None
        return self._done.get(subject)

    def forget(self, *subject: Hashable) -> None:
        """Its file has been saved again, perhaps with other art."""
        self._jobs.pop(subject, None)
        self._done.pop(subject, None)


class Paintings(Painted):
    """Of battlefields."""

    def __init__(self, worker: Worker, size: tuple[int, int]) -> None:
        super().__init__(worker, partial(_paint_table, size=size))
