"""Tiled's blend modes for a layer."""

from collections.abc import Callable

import numpy as np
import pygame
from numpy.typing import NDArray

Colours = NDArray[np.floating]


def _hard_light(below: Colours, above: Colours) -> Colours:
    return np.where(above <= 0.5, 2 * below * above, 1 - 2 * (1 - below) * (1 - above))


def _soft_light(below: Colours, above: Colours) -> Colours:
    lifted = np.where(below <= 0.25, ((16 * below - 12) * below + 4) * below, np.sqrt(below))
    return below + (2 * above - 1) * np.where(above <= 0.5, below * (1 - below), lifted - below)


BLENDS: dict[str, Callable[[Colours, Colours], Colours]] = {
    "add": np.add,
    "multiply": np.multiply,
    "darken": np.minimum,
    "lighten": np.maximum,
    "screen": lambda below, above: below + above - below * above,
    "overlay": lambda below, above: _hard_light(above, below),
    "hard-light": _hard_light,
    "soft-light": _soft_light,
    "color-dodge": lambda below, above: below / np.maximum(1 - above, 1e-6),
    "color-burn": lambda below, above: 1 - (1 - below) / np.maximum(above, 1e-6),
    "difference": lambda below, above: np.abs(below - above),
    "exclusion": lambda below, above: below + above - 2 * below * above,
}


def blend(surface: pygame.Surface, layer: pygame.Surface, mode: str) -> None:
    """Lay a layer of the same size on the surface, using up the layer. Where nothing is below, it shows as it is."""
    box = layer.get_bounding_rect()
    if not box:
        return
    under, over = surface.subsurface(box), layer.subsurface(box)
    below, above = pygame.surfarray.array3d(under) / 255, pygame.surfarray.array3d(over) / 255
    solid = pygame.surfarray.array_alpha(under)[..., None] / 255
    mixed = np.clip(BLENDS[mode](below, above), 0, 1) * solid + above * (1 - solid)
    pygame.surfarray.pixels3d(over)[:] = (mixed * 255).round()
    surface.blit(over, box)
