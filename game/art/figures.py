"""One model, turned and lit. Sculpting is slow and done once; lighting it for a new facing is quick."""

import math
from typing import NamedTuple

import numpy as np
import pygame
from cachetools import LRUCache, cached

from game.art.caches import MEGABYTE, picture_cache
from game.art.light import blurred, normals, overshadowed
from game.art.models.catalogue import MINIATURES
from game.art.models.parts import LIVERIES
from game.art.relief import Field, Relief, ramp, surface_of
from game.art.sculptor import INK, Sculptor
from game.model.sides import Side

EXTENT = 1.28
"""A figure's picture is this many times as wide as the model, for gun barrels and its shadow."""

_SHADOW = (10, 12, 20)
# The same under every theme, so that a side's colours never change.
_SKY = np.array((0.40, 0.45, 0.55), np.float32).reshape(3, 1, 1)
_LAMP = 1 - _SKY
_SCULPTED_WIDTHS = (224, 448)
"""Pixels. A smaller figure is scaled down from one of these."""


class _Cast(NamedTuple):
    """What does not change as a model turns."""

    relief: Relief
    normals: tuple[Field, Field, Field]
    sky: Field

    def size_in_bytes(self) -> int:
        # Three channels of colour, the height, the cover, three of normals, and the sky.
        return 9 * self.sky.nbytes


@cached(LRUCache(56 * MEGABYTE, getsizeof=_Cast.size_in_bytes))
def _cast(name: str, side: Side, width: int) -> _Cast:
    relief = Relief.blank((-width // 2, -width // 2), (width, width), 200 * EXTENT / width)
    relief.colour[:] = INK
    relief.cover = np.zeros_like(relief.height)
    MINIATURES[name].sculpt(Sculptor(relief, ink=1.5), LIVERIES[side])
    slopes = normals(relief)
    # A wider line of ink round the whole model parts it from whatever it stands on.
    relief.cover = np.maximum(relief.cover, ramp(blurred(relief.cover, 3.5 / relief.pixel), 0.06, 0.3) * 0.9)
    edge = ramp(relief.height - blurred(relief.height, 3 / relief.pixel), 0.2, 3)
    sunk = ramp(blurred(relief.height, 9 / relief.pixel) - relief.height, 0, 14)
    return _Cast(relief, slopes, (1.24 + 0.25 * slopes[2] + 0.25 * edge) * (1 - 0.42 * sunk))


def _lit(name: str, side: Side, facing: int, width: int) -> pygame.Surface:
    """The lamp is carried round the model, and then the picture is turned back."""
    relief, (east, south, up), sky = _cast(name, side, width)
    angle = math.radians(45 - facing)
    way = math.cos(angle), math.sin(angle)
    towards = east * -way[0] - south * way[1]
    shadow = blurred(ramp(overshadowed(relief, way, 16, 2.2), 2, 12), 2 / relief.pixel)
    lamp = np.maximum(0, up * 0.94 + towards * 0.72) * (1 - 0.55 * shadow)
    gloss = ramp(up * 0.88 + towards * 0.475, 0.945, 1) ** 2 * (1 - shadow) * 0.3
    colour = relief.colour * (_SKY * sky + _LAMP * lamp) + gloss * ramp(relief.colour.max(axis=0), 0.1, 0.4)
    turned = pygame.transform.rotozoom(surface_of(colour, relief.cover), -facing, 1)
    return turned.subsurface(pygame.Rect(0, 0, width, width).move_to(center=turned.get_rect().center)).copy()


def _silhouette(model: pygame.Surface, detail: int, darkness: int) -> pygame.Surface:
    """Blurred by being only `detail` pixels wide."""
    shadow = pygame.transform.smoothscale(model, (detail, detail))
    shadow.fill((0, 0, 0, darkness), special_flags=pygame.BLEND_RGBA_MULT)
    shadow.fill((*_SHADOW, 0), special_flags=pygame.BLEND_RGBA_ADD)
    return shadow


@cached(picture_cache(20))
def _master(name: str, side: Side, facing: int, width: int, grounded: bool) -> pygame.Surface:
    if width not in _SCULPTED_WIDTHS:
        return pygame.transform.smoothscale(_master(name, side, facing, width * 2, grounded), (width, width))
    model = _lit(name, side, facing, width)
    if not grounded:
        return model
    whole = pygame.Surface(model.size, pygame.SRCALPHA)
    whole.blit(pygame.transform.smoothscale(_silhouette(model, 40, 175), model.size), (width * 0.04, width * 0.045))
    whole.blit(model)
    return whole


def figure(name: str, side: Side, facing: int, size: int, grounded: bool = True) -> pygame.Surface:
    """A picture `size` pixels square. A grounded model has its shadow beside it."""
    width = 112 if size <= 72 else 224 if size <= 270 else 448
    return pygame.transform.smoothscale(_master(name, side, facing, width, grounded), (size, size))


def far_shadow(name: str, side: Side, facing: int, size: int) -> pygame.Surface:
    """The shadow that a flyer throws on the ground."""
    shadow = _silhouette(_master(name, side, facing, 112, False), 34, 120)
    return pygame.transform.smoothscale(shadow, (size, size))


def forget() -> None:
    _cast.cache_clear()
    _master.cache_clear()
