"""A planner's own luck. It follows from the seed and the table alone, and has nothing to do with the dice."""

import zlib

import numpy as np

from game.model.dice import mix, stream
from game.table.lines import Floats


def luck(seed: int, about: object, count: int) -> Floats:
    """Numbers from 0 up to 1, always the same for this seed and this plain data."""
    first = mix(mix(seed) + zlib.crc32(repr(about).encode(errors="replace")))
    shares: Floats = (stream(first, count) >> np.uint64(11)).astype(float) / 2**53
    return shares
