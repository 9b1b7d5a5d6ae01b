"""A player's own picture for a card, such as a photograph of a miniature, cut to fit a base or a frame."""

import io
from functools import lru_cache
from pathlib import Path

import pygame
from pygame import Surface

from game.formats.errors import BadInput
from game.formats.files import read_bytes
from game.formats.pictures import LARGEST, header_of, picture_file

_KEPT = 512
"""Pixels along the longer side."""
_UPRIGHT = {
    2: (0, True),
    3: (180, False),
    4: (180, True),
    5: (-90, True),
    6: (-90, False),
    7: (90, True),
    8: (90, False),
}
"""For each EXIF orientation, the turn and then the mirroring that undo it."""
_HEADROOM = 0.4
"""The share of what is cut from a tall picture that comes off its top, since a head matters more than a plinth."""
_FINER = 3


def photo(mark: str) -> Surface | None:
    """Small and upright. None if the card has none, or this machine lacks it or cannot read it."""
    return _photo(path, mark) if mark and (path := picture_file(mark)) else None


@lru_cache(64)
def _photo(path: Path, mark: str) -> Surface | None:
    try:
        header = header_of(data := read_bytes(path, LARGEST), path)
        read = pygame.image.load(io.BytesIO(data))
    except (BadInput, pygame.error, MemoryError):
        return None
    small = _within(_thinned(read), (_KEPT, _KEPT))
    turn, mirrored = _UPRIGHT.get(header.orientation, (0, False))
    return pygame.transform.flip(pygame.transform.rotate(small, turn), mirrored, False)


def _thinned(read: Surface) -> Surface:
    """With an alpha channel. Most of a camera's pixels are dropped, which is far quicker than smoothing them."""
    if (share := 3 * _KEPT / max(read.size)) < 1:
        read = pygame.transform.scale(read, [max(1, round(side * share)) for side in read.size])
    picture = Surface(read.size, pygame.SRCALPHA)
    picture.blit(read)
    return picture


def _within(picture: Surface, room: tuple[float, float]) -> Surface:
    share = min(room[0] / picture.width, room[1] / picture.height)
    return pygame.transform.smoothscale(picture, [max(1, round(side * share)) for side in picture.size])


def _cut_out(picture: Surface) -> Surface | None:
    """The figure alone, if its background has been made clear."""
    corners = ((x, y) for x in (0, picture.width - 1) for y in (0, picture.height - 1))
    clear = sum(picture.get_at(corner).a < 32 for corner in corners) >= 2
    return picture.subsurface(bounds) if clear and (bounds := picture.get_bounding_rect(32)) else None


def rounded(picture: Surface, radius: float) -> Surface:
    mask = Surface((picture.width * _FINER, picture.height * _FINER), pygame.SRCALPHA)
    mask.fill((255, 255, 255, 0))
    pygame.draw.rect(mask, "white", mask.get_rect(), border_radius=round(radius * _FINER))
    picture.blit(pygame.transform.smoothscale(mask, picture.size), special_flags=pygame.BLEND_RGBA_MULT)
    return picture


def cameo(picture: Surface, size: int) -> Surface:
    """A disc, which a photograph fills and a cut-out figure stands in."""
    if figure := _cut_out(picture):
        disc, figure = Surface((size, size), pygame.SRCALPHA), _within(figure, (size * 0.86, size * 0.86))
        disc.blit(figure, figure.get_rect(center=disc.get_rect().center))
        return rounded(disc, size / 2)
    side = min(picture.size)
    square = picture.subsurface((picture.width - side) // 2, int((picture.height - side) * _HEADROOM), side, side)
    return rounded(pygame.transform.smoothscale(square, (size, size)), size / 2)


@lru_cache(8)
def framed(picture: Surface, room: tuple[int, int], corner: float) -> Surface:
    """The whole of it, in its own proportions, as large as fits."""
    return rounded(_within(_cut_out(picture) or picture, room), corner)
