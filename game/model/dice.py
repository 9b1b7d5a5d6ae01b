"""The dice: a seed and a count, so that a match repeats exactly on any machine and any Python."""

from functools import lru_cache

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

_MASK = 2**64 - 1
_STEP = 0x9E3779B97F4A7C15
_BATCH = 256
"""Numbers are made this many at a time, which costs as much as twenty made singly."""


class ScriptError(Exception):
    """A position's scripted dice ran out, or name a face that the die lacks."""


class Dice(Struct, omit_defaults=True):
    seed: int = 0
    count: int = 0
    script: tuple[int, ...] | None = None
    """Every roll in order, when a position gives them."""

    def roll(self, number: int = 1, sides: int = 8) -> tuple[int, ...]:
        first = self.count
        self.count += number
        if self.script is None:
            batch, start = divmod(first, _BATCH)
            numbers = _batch(self.seed, batch)[start : start + number]
            while len(numbers) < number:
                numbers += _batch(self.seed, batch := batch + 1)[: number - len(numbers)]
            return tuple([each % sides + 1 for each in numbers])
        faces = self.script[first : self.count]
        for index, face in enumerate(faces, first + 1):
            if not 1 <= face <= sides:
                raise ScriptError(f"roll {index} is {face}, which a d{sides} does not have")
        if len(faces) < number:
            raise ScriptError(f"they ran out: roll {first + len(faces) + 1} should be a d{sides}")
        return faces

    def one(self, sides: int = 8) -> int:
        return self.roll(1, sides)[0]

    def copy(self) -> "Dice":
        return Dice(self.seed, self.count, self.script)

    @property
    def left(self) -> int | None:
        """How many scripted rolls are unused."""
        return None if self.script is None else len(self.script) - self.count


@lru_cache(maxsize=8)
def _batch(seed: int, batch: int) -> list[int]:
    numbers: list[int] = stream(mix(seed) + batch * _BATCH * _STEP, _BATCH).tolist()
    return numbers


def stream(start: int, count: int) -> NDArray[np.uint64]:
    """SplitMix64, with its published constants."""
    numbers: NDArray[np.uint64] = np.arange(1, count + 1, dtype=np.uint64) * np.uint64(_STEP) + np.uint64(
        int(start) & _MASK
    )
    numbers = (numbers ^ numbers >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    numbers = (numbers ^ numbers >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    numbers ^= numbers >> np.uint64(31)
    return numbers


def mix(number: int) -> int:
    """Scramble any integer, even one of numpy's, into 64 bits. It is the first of its `stream`, made more quickly."""
    number = (int(number) + _STEP) & _MASK
    number = (number ^ number >> 30) * 0xBF58476D1CE4E5B9 & _MASK
    number = (number ^ number >> 27) * 0x94D049BB133111EB & _MASK
    return number ^ number >> 31
