"""The painted table."""

import pygame

from game.model.battlefield import Battlefield
from game.model.scenery import Scenery

_COLOURS = {"woods": "#1f4130", "water": "#1f4d5a", "scrub": "#8a8a45", "rough": "#6a573c", "rock": "#a39e93"}


class TableArt:
    def __init__(self, battlefield: Battlefield, scenery: Scenery | None = None) -> None:
        self._size = battlefield.size
        self._scenery = scenery or Scenery(pieces=battlefield.pieces, roads=battlefield.roads)
        self.busy = False

    def draw(self, surface: pygame.Surface, view: pygame.Rect, origin: tuple[float, float], scale: float) -> None:
        clip = surface.get_clip()
        surface.set_clip(view.clip(clip))
        table = pygame.Rect(origin, (self._size[0] * scale, self._size[1] * scale))
        surface.fill("#5a3d27", table.inflate(14, 14).clip(view))
        surface.fill("#7a7c4c", table.clip(view))
        shapes = [("#57544f", road.shape) for road in self._scenery.roads]
        for colour, shape in shapes + [(_COLOURS.get(p.kind, "#cbc4b0"), p.shape) for p in self._scenery.pieces]:
            pygame.draw.polygon(
                surface, colour, [(origin[0] + x * scale, origin[1] + y * scale) for x, y in shape.outline]
            )
        surface.set_clip(clip)

    def refine(self, seconds: float) -> bool:
        return False

    def finish(self) -> None:
        self.refine(1)

    def picture(self, size: tuple[int, int]) -> pygame.Surface:
        surface = pygame.Surface(size)
        self.draw(surface, surface.get_rect(), (0, 0), min(size[0] / self._size[0], size[1] / self._size[1]))
        return surface
