"""Recipes for the game's sounds, from sine waves and filtered noise."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

RATE = 22_050

Wave = NDArray[np.float64]


def _clock(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def _shaped(wave: Wave, attack: float = 0.003, decay: float = 5) -> Wave:
    """Rises from silence and dies away to it, so that neither end clicks."""
    along = np.linspace(0, 1, len(wave))
    rise = np.minimum(1, np.arange(len(wave)) / (attack * RATE))
    return np.asarray(wave * rise * np.exp(-decay * along) * np.minimum(1, (1 - along) * 8))


def _glide(seconds: float, start: float, end: float, overtones: tuple[float, ...] = (1,)) -> Wave:
    phase = np.cumsum(np.geomspace(start, end, len(_clock(seconds)))) * 2 * np.pi / RATE
    return np.asarray(np.sum([level * np.sin(phase * each) for each, level in enumerate(overtones, 1)], axis=0))


def _hiss(seconds: float, low: float, high: float, seed: int = 0) -> Wave:
    """Noise between two pitches, about as loud as a sine wave."""
    count = len(_clock(seconds))
    # The transform is quickest on a power of two.
    padded = 1 << count.bit_length()
    pitch = np.fft.rfftfreq(padded, 1 / RATE) + 1
    spectrum = np.fft.rfft(np.random.default_rng(seed).standard_normal(padded))
    noise = np.fft.irfft(spectrum / (1 + (low / pitch) ** 2) / (1 + (pitch / high) ** 3))[:count]
    return np.asarray(noise / noise.std() * 0.5)


def _knock(pitch: float, seconds: float = 0.07, seed: int = 0) -> Wave:
    """Wood or plastic, tapped."""
    body = _glide(seconds, pitch, pitch * 0.9) + 0.35 * _glide(seconds, pitch * 2.31, pitch * 2.2)
    return _shaped(body, 0.001, 7) + 0.4 * _shaped(_hiss(seconds, pitch, pitch * 4, seed), 0.001, 18)


def _pitch(semitones: float) -> float:
    """Counted from middle C."""
    return float(261.63 * 2 ** (semitones / 12))


def _bell(semitones: float, seconds: float = 0.6) -> Wave:
    pitch = _pitch(semitones)
    return _shaped(_glide(seconds, pitch, pitch, (1, 0.2))) + 0.15 * _shaped(
        _glide(seconds, pitch * 4, pitch * 4), decay=16
    )


def _horn(semitones: float, seconds: float) -> Wave:
    pitch, brass = _pitch(semitones), (1, 0.55, 0.3, 0.12, 0.05)
    return _shaped(
        _glide(seconds, pitch, pitch, brass) + 0.4 * _glide(seconds, pitch * 1.004, pitch * 1.004), 0.035, 2.2
    )


def _boom(seconds: float, pitch: float, seed: int = 0) -> Wave:
    rumble = _shaped(_hiss(seconds, 35, pitch * 3, seed), 0.004, 4.5)
    crack = _shaped(_hiss(seconds, 300, 2400, seed + 1), 0.002, 20)
    return rumble + 0.55 * crack + 0.9 * _shaped(_glide(seconds, pitch, pitch * 0.3), decay=8)


def _mix(peak: float, *parts: tuple[float, Wave], echo: float = 0.0) -> Wave:
    """Parts, each with the second it starts at, brought to a peak loudness."""
    returns = ((0.0, 1.0), (0.071, echo), (0.127, echo * 0.55), (0.193, echo * 0.3)) if echo else ((0.0, 1.0),)
    placed = [(round((start + late) * RATE), wave * level) for start, wave in parts for late, level in returns]
    whole = np.zeros(max(start + len(wave) for start, wave in placed))
    for start, wave in placed:
        whole[start : start + len(wave)] += wave
    return np.asarray(whole * peak / np.abs(whole).max())


def _engine() -> Wave:
    chug = 0.7 + 0.3 * np.sin(_clock(0.65) * 2 * np.pi * 23)
    drone = _glide(0.65, 62, 88, (1, 0.8, 0.6, 0.35, 0.2)) + 0.9 * _hiss(0.65, 90, 520)
    return _mix(0.24, (0, _shaped(drone * chug, 0.14, 1.6)))


def _dice() -> Wave:
    bounces = (
        (0, 1500),
        (0.035, 1900),
        (0.09, 1300),
        (0.125, 1750),
        (0.19, 2100),
        (0.225, 1450),
        (0.28, 1850),
        (0.31, 1600),
    )
    return _mix(0.3, *((start, _knock(pitch, 0.04, pitch) * (1 - start * 2.4)) for start, pitch in bounces))


def _tune(notes: tuple[int, ...], beat: float, chord: tuple[int, ...]) -> Wave:
    lead = [(beat * each, _horn(note, beat * 1.6)) for each, note in enumerate(notes)]
    end = beat * len(notes)
    held = [(end, 0.6 * _horn(note, 1.3)) for note in chord]
    return _mix(0.45, *lead, *held, (end, 0.5 * _boom(0.6, 80)), echo=0.25)


RECIPES: dict[str, Callable[[], Wave]] = {
    "click": lambda: _mix(0.2, (0, _knock(880, 0.045))),
    "select": lambda: _mix(0.22, (0, _knock(520)), (0.035, 0.6 * _bell(19, 0.16))),
    "refuse": lambda: _mix(0.25, (0, _bell(-3, 0.13)), (0.1, _bell(-7, 0.2))),
    "move": lambda: _mix(
        0.2, *((0.11 * step, _shaped(_hiss(0.1, 140, 800 + step % 2 * 300, step), 0.008)) for step in range(4))
    ),
    "engine": _engine,
    "shot": lambda: _mix(0.4, *((0.075 * each, _boom(0.13, 260 - 14 * each, each)) for each in range(3)), echo=0.14),
    "cannon": lambda: _mix(0.6, (0, _boom(0.6, 130)), echo=0.22),
    "laser": lambda: _mix(0.26, (0, _shaped(_glide(0.26, 1700, 240, (1, 0.3)) + _glide(0.26, 860, 150))), echo=0.22),
    "explosion": lambda: _mix(0.7, (0, _boom(1.2, 85)), (0.1, 0.6 * _boom(0.7, 120, 5)), echo=0.25),
    "dice": _dice,
    "hit": lambda: _mix(0.4, (0, _knock(190, 0.16)), (0, 0.5 * _boom(0.14, 170))),
    "save": lambda: _mix(0.2, (0, _knock(1400)), (0.005, _shaped(_glide(0.24, 2300, 1650))), echo=0.15),
    "charge": lambda: _mix(0.4, (0, _horn(-5, 0.16)), (0.13, _horn(0, 0.45)), (0.13, _boom(0.3, 100)), echo=0.2),
    "drop": lambda: _mix(
        0.5, (0, 0.4 * _shaped(_hiss(0.5, 400, 1500) + 0.3 * _glide(0.5, 1100, 380), 0.4, 0.3)), (0.42, _boom(0.5, 95))
    ),
    "regroup": lambda: _mix(0.25, *((0.08 * each, _bell(note, 0.4)) for each, note in enumerate((2, 7, 11))), echo=0.2),
    "turn": lambda: _mix(0.3, (0, _bell(-5, 0.9)), (0, 0.4 * _knock(130, 0.2)), (0.16, _bell(2, 0.9)), echo=0.25),
    "score": lambda: _mix(0.28, (0, _bell(19, 0.4)), (0.09, _bell(24, 0.7)), echo=0.2),
    "victory": lambda: _tune((-5, 0, 4, 7), 0.16, (0, 4, 7, 12)),
    "defeat": lambda: _tune((3, 2, 0), 0.3, (-12, -5, -9)),
}
