"""Squads as they stand on the table, and portraits for rosters. Both are cached: copy one to change it."""

from functools import lru_cache

import pygame
from cachetools import cached

from game.art import bases, figures, photos
from game.art.caches import picture_cache
from game.art.models.catalogue import MINIATURES, miniature_name
from game.model.cards import Card
from game.model.sides import Side
from game.table.measure import Point, on_bearing

FACING_STEP = 15
SMALLEST_FOR_A_TEAM = 40
"""On a narrower base, in pixels, one large figure stands for the whole squad."""

# For each number of figures on a base: their size and their places (a bearing and a distance), in base radii.
_TEAMS: dict[int, tuple[float, tuple[Point, ...]]] = {
    1: (0.86, ((0, 0),)),
    2: (0.56, ((-56, 0.41), (124, 0.39))),
    3: (0.48, ((-4, 0.41), (-118, 0.45), (122, 0.44))),
}
_TRAYS: dict[int, tuple[float, tuple[Point, ...]]] = {
    3: (0.375, tuple((120 * each, 0.44) for each in range(3))),
    5: (0.305, tuple((bearing, 0.52) for bearing in (0, -72, 72, -144, 144))),
}
_FLYER_SHADOW = (0.85, 1.05)
_CAMEO = 0.76
"""A picture's share of its base, which leaves a dark line so that no picture runs into the rim."""


def squad_sprite(
    card: Card,
    side: Side,
    diameter_px: float,
    *,
    tray: int = 1,
    models: int = 1,
    facing: float = 0.0,
    dimmed: bool = False,
) -> pygame.Surface:
    """A base, or a tray, `diameter_px` wide in the middle of a larger picture.

    `facing` is in degrees clockwise from the top. `dimmed` is the look of a squad that has activated.
    """
    if photo := photos.photo(card.picture):
        return _pictured(photo, side, max(4, round(diameter_px)), tray, models, dimmed)
    turned = round(facing / FACING_STEP) * FACING_STEP % 360
    return _squad(miniature_name(card), side, max(4, round(diameter_px)), card.flies, tray, models, turned, dimmed)


def portrait(card: Card, side: Side, size_px: int) -> pygame.Surface:
    """One model with no base, filling a square. A card's own picture has no livery, so it keeps its base."""
    if photo := photos.photo(card.picture):
        return _pictured_portrait(photo, side, max(4, size_px))
    return _portrait(miniature_name(card), side, max(1, size_px))


def forget() -> None:
    """Empty the caches. Everything is made again when it is next wanted."""
    _squad.cache_clear()
    _portrait.cache_clear()
    _pictured.cache_clear()
    _pictured_portrait.cache_clear()
    figures.forget()


@lru_cache(96)
def _portrait(name: str, side: Side, size: int) -> pygame.Surface:
    model = figures.figure(name, side, 60, max(224, round(size * 1.5)), grounded=False)
    bounds = model.get_bounding_rect(8)
    square = pygame.Surface((max(bounds.size) + 4,) * 2, pygame.SRCALPHA)
    square.blit(model, bounds.move_to(center=square.get_rect().center), bounds)
    return pygame.transform.smoothscale(square, (size, size))


@cached(picture_cache(24))
def _squad(
    name: str, side: Side, diameter: int, flies: bool, tray: int, models: int, facing: int, dimmed: bool
) -> pygame.Surface:
    radius = diameter / 2
    if tray in _TRAYS:
        share, places = _TRAYS[tray]
        size = radius * share * 2 * 1.1
    else:
        share, places = _TEAMS[MINIATURES[name].figures if diameter >= SMALLEST_FOR_A_TEAM else 1]
        size, models = radius * share * 2 * (1.14 if flies else 1), len(places)
    spots = [on_bearing((0, 0), facing + bearing, away * radius) for bearing, away in places]
    sprite = bases.base(side, round(diameter * bases.EXTENT), flies)
    model = figures.figure(name, side, facing, _like(size * figures.EXTENT, sprite), grounded=not flies)
    if flies:
        base, sprite = sprite, pygame.Surface((_like(diameter * 2.25, sprite),) * 2, pygame.SRCALPHA)
        shadow = figures.far_shadow(name, side, facing, model.width)
        for x, y in spots[:models]:
            _put(sprite, shadow, (x + radius * _FLYER_SHADOW[0], y + radius * _FLYER_SHADOW[1]))
        _put(sprite, base, (0, 0))
    if tray in _TRAYS:
        sockets = {empty: bases.socket(max(2, round(diameter * share)), empty) for empty in {False, models < tray}}
        for number, spot in enumerate(spots):
            _put(sprite, sockets[number >= models], spot)
    for spot in sorted(spots[:models], key=sum, reverse=True):
        _put(sprite, model, spot)
    return _dimmed(sprite) if dimmed else sprite


@cached(picture_cache(8))
def _pictured(photo: pygame.Surface, side: Side, diameter: int, tray: int, models: int, dimmed: bool) -> pygame.Surface:
    """Always upright, and inside the rim that tells the side."""
    share, places = _TRAYS.get(tray, (_CAMEO, ((0, 0),)))
    sprite = bases.base(side, round(diameter * bases.EXTENT), False)
    cameo = photos.cameo(photo, _like(diameter * share, sprite))
    for number, (bearing, away) in enumerate(places):
        lost = tray in _TRAYS and number >= models
        _put(
            sprite, bases.socket(cameo.width, True) if lost else cameo, on_bearing((0, 0), bearing, away * diameter / 2)
        )
    return _dimmed(sprite) if dimmed else sprite


@lru_cache(96)
def _pictured_portrait(photo: pygame.Surface, side: Side, size: int) -> pygame.Surface:
    square = pygame.Surface((size, size), pygame.SRCALPHA)
    _put(square, _pictured(photo, side, size, 1, 1, False), (0, 0))
    return photos.rounded(square, size / 2)


def _like(size: float, other: pygame.Surface) -> int:
    """Odd if the other's width is odd, so that their middles can meet exactly."""
    return max(1, round((size - other.width % 2) / 2)) * 2 + other.width % 2


def _put(sprite: pygame.Surface, part: pygame.Surface, offset: Point) -> None:
    gap = (sprite.width - part.width) / 2
    sprite.blit(part, (round(gap + offset[0]), round(gap + offset[1])))


def _dimmed(sprite: pygame.Surface) -> pygame.Surface:
    """70% as bright and part of the way to grey, with the side's colour still plain."""
    grey = pygame.transform.grayscale(sprite)
    grey.fill((64, 64, 64, 255), special_flags=pygame.BLEND_RGBA_MULT)
    sprite.fill((118, 118, 118, 255), special_flags=pygame.BLEND_RGBA_MULT)
    sprite.blit(grey, special_flags=pygame.BLEND_RGB_ADD)
    return sprite
