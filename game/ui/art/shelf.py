"""A cache of surfaces that is bounded in bytes."""

from collections import OrderedDict
from collections.abc import Callable, Hashable

import pygame


class Shelf:
    """Forgets what was used longest ago."""

    def __init__(self, megabytes: float) -> None:
        self._most = megabytes * 2**20
        self._surfaces: OrderedDict[Hashable, pygame.Surface] = OrderedDict()
        self.bytes = 0

    def __contains__(self, key: Hashable) -> bool:
        return key in self._surfaces

    def get(self, key: Hashable) -> pygame.Surface | None:
        if key in self._surfaces:
            self._surfaces.move_to_end(key)
        return self._surfaces.get(key)

    def fetch(self, key: Hashable, make: Callable[[], pygame.Surface]) -> pygame.Surface:
        """What is kept under the key, made first if need be."""
        surface = self.get(key)
        if surface is None:
            surface = self._surfaces[key] = make()
            self.bytes += surface.get_pitch() * surface.height
            while self.bytes > self._most and len(self._surfaces) > 1:
                _, oldest = self._surfaces.popitem(last=False)
                self.bytes -= oldest.get_pitch() * oldest.height
        return surface
