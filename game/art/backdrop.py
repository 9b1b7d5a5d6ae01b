"""The diorama behind the menus. `tools/pictures/backdrop.py` paints it."""

from functools import lru_cache

import pygame

from game.formats.folders import ASSETS

PICTURE = ASSETS / "art" / "backdrop.jpg"


@lru_cache(1)
def menu_backdrop(size: tuple[int, int]) -> pygame.Surface:
    """Fills `size`, cropped and never stretched. It is dark on the left, for buttons. Cached: copy it to change it."""
    picture = pygame.image.load(PICTURE)
    whole = picture.get_rect()
    crop = pygame.Rect((0, 0), (max(1, size[0]), max(1, size[1]))).fit(whole)
    crop = pygame.Rect(0, crop.top, max(1, crop.width), max(1, crop.height)).clamp(whole)
    backdrop = pygame.Surface(crop.size, 0, 32)
    backdrop.blit(picture, (0, 0), crop)
    return pygame.transform.smoothscale(backdrop, size)
