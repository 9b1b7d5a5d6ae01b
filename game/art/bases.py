"""The round bases that models stand on. Red's rim is saw-toothed; Blue's is smooth, with a white line inside."""

import math
from functools import cache

import numpy as np
import pygame

from game.art.models.parts import LIVERIES
from game.art.noise import clouds, cobbles
from game.art.relief import Field, Relief, length, mix, ramp, rgb, surface_of
from game.model.sides import Side

EXTENT = 1.36
"""A base's picture is this many times as wide as the base, for its shadow."""

_WIDTHS = (80, 160, 320, 400)
_TOP = 0.83
_TEETH = 18


def _sheet(width: int, extent: float) -> tuple[Relief, Field, Field]:
    """A clear sheet for something of radius 1, with each pixel's distance and angle from the middle."""
    sheet = Relief.blank((-width // 2, -width // 2), (width, width), 2 * extent / width)
    sheet.cover = np.zeros_like(sheet.height)
    return sheet, length(sheet.x, sheet.y), np.arctan2(sheet.y, sheet.x)


@cache
def _base(side: Side, clear: bool, width: int) -> pygame.Surface:
    if width < 320:
        return pygame.transform.smoothscale(_base(side, clear, 320), (width, width))
    sheet, away, angle = _sheet(width, EXTENT)
    paint, lit = LIVERIES[side], np.cos(angle + math.pi * 0.75)
    sheet.colour[:] = rgb("#0c0d13")
    soft = ramp(length(sheet.x - 0.09, sheet.y - 0.11), 1.22, 0.92) ** 1.6
    sheet.cover = np.maximum(soft * (0.25 if clear else 0.75), ramp(away, 1.07, 0.98) * 0.5)
    sheet.lay(rgb("#1b191c") * (1 + 0.4 * lit), 0, sheet.inside(1 - away))
    bevel = 1.05 + lit * (0.13 * ramp(away, 0.86, 0.96) + 0.03)
    if side == "red":
        tooth = np.abs(angle * (_TEETH / math.tau) % 1 - 0.5) * 2
        sheet.tint(paint.main * bevel, sheet.inside((1 - 0.125 * tooth - away) * 0.8))
    else:
        sheet.tint(paint.main * bevel, sheet.inside(0.97 - away))
        sheet.tint(paint.trim, sheet.inside(_TOP + 0.045 - away))
    top = sheet.inside(_TOP - away)
    if clear:
        glint = sheet.line(away - 0.68, 0.06) * ramp(lit, 0.6, 1)
        sheet.tint(mix(rgb("#18242e"), rgb("#e4f0f5"), glint), top)
        sheet.cover = mix(sheet.cover, 0.46 + 0.2 * glint, top)
    else:
        grit = cobbles(sheet, 0.07) * 0.24 + clouds(sheet, 0.03) * 0.04 + clouds(sheet, 0.5, 1) * 0.03
        lip = ramp(length(sheet.x - 0.03, sheet.y - 0.03), _TOP + 0.02, _TOP - 0.12)
        sheet.tint(rgb("#453f37") * (1 + grit) * (0.5 + 0.5 * lip), top)
    return surface_of(sheet.colour, sheet.cover)


@cache
def _socket(empty: bool) -> pygame.Surface:
    sheet, away, angle = _sheet(128, 1)
    sheet.colour[:] = rgb("#15130f")
    sheet.cover = sheet.inside(0.97 - away) * (0.62 if empty else 0.16)
    if empty:
        sheet.lay(rgb("#d8cdb0"), 0, sheet.line(away - 0.78, 0.085) * ramp(np.sin(angle * 10), -0.3, -0.1))
    sheet.lay(rgb("#8d8471"), 0, sheet.line(away - 0.95, 0.05) * 0.7)
    return surface_of(sheet.colour, sheet.cover)


def base(side: Side, size: int, clear: bool) -> pygame.Surface:
    """A new picture, `size` pixels square. A flyer's base is clear."""
    width = next((each for each in _WIDTHS if each >= size * 1.2), _WIDTHS[-1])
    return pygame.transform.smoothscale(_base(side, clear, width), (size, size))


def socket(size: int, empty: bool) -> pygame.Surface:
    """One model's place on a tray: dashed once the model is lost."""
    return pygame.transform.smoothscale(_socket(empty), (size, size))
