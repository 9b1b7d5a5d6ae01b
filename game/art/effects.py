"""Frames of gunfire, explosions and dust, made of soft puffs and sparks."""

import math
import random
from collections.abc import Callable
from functools import cache, lru_cache

import numpy as np
import pygame

from game.art.noise import cobbles
from game.art.relief import Relief, length, ramp, surface_of, unit

FRAMES = 20
# Effects are soft, so a larger one is stretched from this size and never kept.
_LARGEST_PAINTED = 256
_FIRE = ((255, 252, 226), (255, 214, 92), (250, 134, 44), (150, 62, 34), (66, 58, 54), (88, 83, 78))

Rgb = tuple[int, int, int]


@cache
def _ball(shaded: bool) -> pygame.Surface:
    """A white ball with a soft edge: a billow of smoke if shaded, else a glow."""
    x, y = np.mgrid[-1:1:64j, -1:1:64j]
    away = np.hypot(x, y)
    ball = pygame.Surface((64, 64), pygame.SRCALPHA)
    light = np.clip(1.08 - 0.36 * np.hypot(x + 0.35, y + 0.4), 0, 1) if shaded else np.ones_like(x)
    pygame.surfarray.pixels3d(ball)[:] = light[..., None] * 255
    cover = np.clip((1 - away) * 2.6, 0, 1) if shaded else np.clip(1 - away, 0, 1)
    pygame.surfarray.pixels_alpha(ball)[:] = cover * cover * (3 - 2 * cover) * 255
    return ball


def _at(frame: pygame.Surface, angle: float, away: float) -> tuple[float, float]:
    half = frame.width / 2
    return half * (1 + math.sin(angle) * away), half * (1 - math.cos(angle) * away)


def _puff(
    frame: pygame.Surface, angle: float, away: float, radius: float, colour: Rgb, cover: float, shaded: bool = True
) -> None:
    """Lengths are shares of half the frame."""
    width = max(2, round(radius * frame.width))
    ball = pygame.transform.smoothscale(_ball(shaded), (width, width))
    ball.fill((*colour, round(255 * min(1, max(0, cover)))), special_flags=pygame.BLEND_RGBA_MULT)
    frame.blit(ball, ball.get_rect(center=_at(frame, angle, away)))


def _fire(age: float) -> Rgb:
    place = min(0.999, max(0, age)) * (len(_FIRE) - 1)
    mixed = pygame.Color(_FIRE[int(place)]).lerp(_FIRE[int(place) + 1], place % 1)
    return mixed.r, mixed.g, mixed.b


def _sparks(frame: pygame.Surface, count: int, age: float, dice: random.Random) -> None:
    for each in range(count):
        angle, reach = each * 2.4 + dice.uniform(0, 0.4), dice.uniform(0.55, 0.97)
        if age < 1:
            head, tail = _at(frame, angle, reach * age**0.5), _at(frame, angle, reach * age**0.8)
            pygame.draw.aaline(frame, _fire(age * 0.5), tail, head, max(1, frame.width // 110))


def _muzzle(frame: pygame.Surface, age: float, dice: random.Random) -> None:
    swell = math.sin(math.pi * (0.25 + 0.75 * age))
    _puff(frame, 0, 0, 0.95 * swell, _FIRE[2], 0.75 * (1 - age), shaded=False)
    spikes = [dice.uniform(0.14, 0.24) if each % 2 else dice.uniform(0.5, 0.92) for each in range(14)]
    for share, colour in ((1, _FIRE[2]), (0.78, _FIRE[1]), (0.48, _FIRE[0])):
        star = [_at(frame, math.tau * each / 14, spike * swell * share) for each, spike in enumerate(spikes)]
        pygame.draw.polygon(frame, colour, star)
    _puff(frame, 0, 0, 0.45 * swell, _FIRE[0], 1 - age, shaded=False)


def _impact(frame: pygame.Surface, age: float, dice: random.Random) -> None:
    for each in range(7):
        away = dice.uniform(0.15, 0.5) * age**0.5
        _puff(frame, each * 2.4, away, 0.14 + 0.26 * age, (196, 180, 148), 0.7 * (1 - age))
    _puff(frame, 0, 0, 0.75, _FIRE[1], 1 - age * 2, shaded=False)
    _sparks(frame, 11, age * 1.2, dice)
    _puff(frame, 0, 0, 0.4, _FIRE[0], 1.4 - age * 3, shaded=False)


def _explosion(frame: pygame.Surface, age: float, dice: random.Random) -> None:
    """A billowing ball that burns longest in its creases, then thins to a ring of smoke."""
    grown, width = 0.22 + 0.6 * (1 - (1 - age) ** 4), min(frame.width, 160)
    ball = Relief.blank((-width // 2, -width // 2), (width, width), 2 / width / grown)
    billows = cobbles(ball, 0.6, 1) * 0.7 + cobbles(ball, 0.24, 2) * 0.3
    away = length(ball.x, ball.y) - billows * 0.5
    cooled = unit(age * 1.15 - 0.14 + away**2 * 0.46 + billows * 0.6) * (len(_FIRE) - 1)
    colour = np.stack([np.interp(cooled, range(len(_FIRE)), channel) for channel in np.array(_FIRE).T / 255])
    lit = (np.roll(billows, (-1, -1), (0, 1)) - billows) / ball.pixel
    colour *= 1 + ramp(cooled, 1, 3.5) * (lit.clip(-3, 3) * 0.1 + billows * 0.5)
    cover = ramp(away, 1.02, 0.9 - age * 0.5) * ramp(away + billows, age * 2.6 - 2, age * 2.6 - 1.2)
    _puff(frame, 0, 0, 1, _FIRE[2], 0.8 - age * 1.5, shaded=False)
    frame.blit(pygame.transform.smoothscale(surface_of(colour, cover * min(1, 3 * (1 - age))), frame.size))
    _sparks(frame, 14, 0.25 + age * 1.5, dice)
    _puff(frame, 0, 0, 0.8, _FIRE[0], 1.1 - age * 5, shaded=False)


def _dust(frame: pygame.Surface, age: float, dice: random.Random) -> None:
    grown = 1 - (1 - age) ** 3
    for each in range(36):
        away = (0.3 + 0.46 * grown) * dice.uniform(0.88, 1.03)
        radius = dice.uniform(0.1, 0.2) * (0.6 + 0.45 * grown)
        _puff(frame, each * 2.4, away, radius, (222, 204, 166), 0.75 * (1 - age) ** 1.3)


_PAINTERS: dict[str, Callable[[pygame.Surface, float, random.Random], None]] = {
    "muzzle": _muzzle,
    "impact": _impact,
    "explosion": _explosion,
    "dust": _dust,
}
EFFECTS = tuple(_PAINTERS)


@lru_cache(80)
def _frame(name: str, size_px: int, number: int) -> pygame.Surface:
    frame = pygame.Surface((size_px, size_px), pygame.SRCALPHA)
    if number < FRAMES:
        _PAINTERS[name](frame, (number + 0.5) / FRAMES, random.Random(name))
    return frame


def effect(name: str, size_px: int, progress: float) -> pygame.Surface:
    """A square, centred frame of `muzzle`, `impact`, `explosion` or `dust`. At a progress of 1 nothing is left."""
    size = max(2, size_px)
    frame = _frame(name, min(size, _LARGEST_PAINTED), int(min(1, max(0, progress)) * FRAMES))
    return frame if size == frame.width else pygame.transform.smoothscale(frame, (size, size))


def forget() -> None:
    _frame.cache_clear()
