"""Textures that depend only on the place on the table, so that chunks painted apart meet without a seam."""

from functools import cache
from itertools import product

import numpy as np

from game.art.relief import Field, Relief, length, mix, unit

_SIDE = 256
_TEXELS_A_FEATURE = 8


def chance(column: Field, row: Field | int, salt: int = 0) -> Field:
    """A fixed number from 0 to 1 for each pair of whole numbers."""
    return np.asarray(_chances()[(np.asarray(row, np.int32) + salt * 37) & 255, (column.astype(np.int32) + salt) & 255])


@cache
def _chances() -> Field:
    # The legacy generator's stream is frozen, so no release of numpy repaints the maps.
    return np.random.RandomState(1).random_sample((_SIDE, _SIDE)).astype(np.float32)


@cache
def _clouds() -> Field:
    pitch = length(np.fft.fftfreq(_SIDE)[:, None], np.fft.rfftfreq(_SIDE)[None, :]) * _TEXELS_A_FEATURE
    clouds = np.fft.irfft2(np.fft.rfft2(_chances() - 0.5) * np.exp(-0.55 * pitch**2) * pitch / (0.12 + pitch**2))
    return np.asarray(clouds / clouds.std(), np.float32)


@cache
def _cobbles() -> Field:
    cell = 16
    y, x = np.mgrid[:_SIDE, :_SIDE].astype(np.float32) / cell
    best = np.zeros_like(x)
    for right in (-1, 0, 1):
        for down in (-1, 0, 1):
            column, row = np.floor(x) + right, np.floor(y) + down
            east, south, lift = (chance(column % (_SIDE // cell), row % (_SIDE // cell), salt) for salt in (1, 2, 3))
            away = (column + east - x) ** 2 + (row + south - y) ** 2
            best = np.maximum(best, np.sqrt(unit(1 - away * 1.5)) * (0.7 + 0.3 * lift))
    return np.asarray(best - best.mean(), np.float32)


@cache
def _crazing() -> Field:
    cell = 32
    y, x = np.mgrid[:_SIDE, :_SIDE].astype(np.float32) / cell
    aways = []
    for right, down in product((-1, 0, 1), repeat=2):
        column, row = np.floor(x) + right, np.floor(y) + down
        east, south = (chance(column % (_SIDE // cell), row % (_SIDE // cell), salt) for salt in (4, 5))
        aways.append(length(column + east - x, row + south - y))
    nearest, second = np.sort(aways, axis=0)[:2]
    return np.asarray((second - nearest) / 2, np.float32)


def _sampled(texture: Field, columns: Field, rows: Field) -> Field:
    """Blended between texels: along the few rows that are needed first, since copying whole rows is quick."""
    left, above = np.floor(columns), np.floor(rows)
    column, row = left.astype(np.intp) & (_SIDE - 1), (above - above[0]).astype(np.intp)
    needed = np.arange(min(row[-1] + 2, _SIDE + 1)) + int(above[0])
    strip = texture.take(needed, axis=0, mode="wrap")
    strip = mix(strip.take(column, axis=1), strip.take(column + 1, axis=1, mode="wrap"), columns - left)
    row &= _SIDE - 1
    noise: Field = np.diff(strip, axis=0)[row]
    noise *= (rows - above)[:, None]
    noise += strip[row]
    return noise


def clouds(relief: Relief, size: float, salt: int = 0, stretch: float = 1) -> Field:
    """Smooth noise, mostly from -2 to 2, in blots about `size` wide. Blots too small for the pixels fade."""
    texels = _TEXELS_A_FEATURE / size
    noise = _sampled(_clouds(), relief.x[0] * (texels / stretch) + salt * 71, relief.y[:, 0] * texels + salt * 113)
    return noise if size > 2 * relief.pixel else noise * (size / 2 / relief.pixel)


def cobbles(relief: Relief, size: float, salt: int = 0) -> Field:
    """Packed domes about `size` wide, from -0.7 in the cracks to 0.3 on top: leaves, clods and gravel."""
    noise = _sampled(_cobbles(), relief.x[0] * (16 / size) + salt * 71, relief.y[:, 0] * (16 / size) + salt * 113)
    return noise if size > 2 * relief.pixel else noise * (size / 2 / relief.pixel)


def crazing(relief: Relief, size: float, salt: int = 0) -> Field:
    """How far each pixel is from the nearest crack, in a surface that has broken into plates about `size` wide."""
    return _sampled(_crazing(), relief.x[0] * (32 / size) + salt * 71, relief.y[:, 0] * (32 / size) + salt * 113) * size
