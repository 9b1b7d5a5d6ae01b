"""A planner's own luck. It follows from the seed and the table alone, and has nothing to do with the dice."""

import zlib

import numpy as np

from game.model.dice import mix
from game.table.lines import Floats


def luck(seed: int, about: object, count: int) -> Floats:
    """Numbers from 0 up to 1, always the same for this seed and this plain data."""
    first = mix(mix(seed) + zlib.crc32(repr(about).encode(errors="replace")))
    numbers = np.arange(1, count + 1, dtype=np.uint64) * np.uint64(0x9E3779B97F4A7C15) + np.uint64(first)
    numbers = (numbers ^ numbers >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    numbers = (numbers ^ numbers >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    shares: Floats = (numbers >> np.uint64(11)).astype(float) / 2**53
    return shares
