"""Caches of pictures, bounded in bytes."""

from typing import Any

import pygame
from cachetools import LRUCache

MEGABYTE = 2**20


def picture_cache(megabytes: int) -> LRUCache[Any, pygame.Surface]:
    return LRUCache(megabytes * MEGABYTE, getsizeof=lambda picture: picture.get_pitch() * picture.height)
