"""Whole tables for lists to show, painted in another process so that no map can stall the window."""

import pygame

from game.ai.processes import WorkFailed
from game.art.table import TableArt
from game.model.battlefield import Battlefield
from game.ui.board.view import scenery_of
from game.ui.worker import Job, Worker

_Pixels = tuple[bytes, tuple[int, int]]


def _paint(battlefield: Battlefield, size: tuple[int, int]) -> _Pixels:
    picture = TableArt(battlefield, scenery_of(battlefield)).picture(size)
    return pygame.image.tobytes(picture, "RGB"), picture.size


class Paintings:
    def __init__(self, worker: Worker, size: tuple[int, int]) -> None:
        self._worker, self._size = worker, size
        self._jobs: dict[Battlefield, Job[_Pixels]] = {}
        self._done: dict[Battlefield, pygame.Surface | None] = {}

    def of(self, battlefield: Battlefield) -> pygame.Surface | None:
        """None while it is being painted, and for good if that fails."""
        if battlefield not in self._done:
            if battlefield not in self._jobs:
                self._jobs[battlefield] = self._worker.submit(_paint, battlefield, self._size)
            if self._jobs[battlefield].done:
                try:
                    self._done[battlefield] = pygame.image.frombytes(*self._jobs.pop(battlefield).result(), "RGB")
                except WorkFailed:
                    self._done[battlefield] = None
        return self._done.get(battlefield)

    def forget(self, battlefield: Battlefield) -> None:
        """Its map has been saved again, perhaps with other art."""
        self._jobs.pop(battlefield, None)
        self._done.pop(battlefield, None)
