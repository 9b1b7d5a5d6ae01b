"""Textures that depend only on the place on the table, so that chunks painted apart meet without a seam."""

from functools import cache

import numpy as np

from game.ui.art.relief import Field, Relief, length, unit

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


def _sampled(texture: Field, columns: Field, rows: Field) -> Field:
    first_row, first_column = np.floor(rows), np.floor(columns)
    row, column = first_row.astype(np.intp), first_column.astype(np.intp)
    above = texture.take(row, axis=0, mode="wrap")
    strip = above + (texture.take(row + 1, axis=0, mode="wrap") - above) * (rows - first_row)[:, None]
    slope = np.roll(strip, -1, axis=1) - strip
    column &= _SIDE - 1
    return np.asarray(strip[:, column] + slope[:, column] * (columns - first_column), order="C")


def clouds(relief: Relief, size: float, salt: int = 0, stretch: float = 1) -> Field:
    """Smooth noise, mostly from -2 to 2, in blots about `size` wide. Blots too small for the pixels fade."""
    texels = _TEXELS_A_FEATURE / size
    noise = _sampled(_clouds(), relief.x[0] * (texels / stretch) + salt * 71, relief.y[:, 0] * texels + salt * 113)
    return noise if size > 2 * relief.pixel else noise * (size / 2 / relief.pixel)


def cobbles(relief: Relief, size: float, salt: int = 0) -> Field:
    """Packed domes about `size` wide, from -0.7 in the cracks to 0.3 on top: leaves, clods and gravel."""
    noise = _sampled(_cobbles(), relief.x[0] * (16 / size) + salt * 71, relief.y[:, 0] * (16 / size) + salt * 113)
    return noise if size > 2 * relief.pixel else noise * (size / 2 / relief.pixel)
