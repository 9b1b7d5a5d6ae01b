"""Choices made with the game's own dice, because `random`'s methods change between Python releases."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from game.model.dice import Dice

T = TypeVar("T")
_FACES = 2**20


class Lots:
    def __init__(self, seed: int) -> None:
        self._dice = Dice(seed)

    def between(self, low: float, high: float) -> float:
        return low + (high - low) * self._dice.one(_FACES) / _FACES

    def about(self, spread: float) -> float:
        return self.between(-spread, spread)

    def chance(self, share: float) -> bool:
        return self.between(0, 1) <= share

    def pick(self, options: Sequence[T]) -> T:
        return options[self._dice.one(len(options)) - 1]

    def sign(self) -> int:
        return self.pick((-1, 1))

    def shuffled(self, options: Iterable[T]) -> list[T]:
        return sorted(options, key=lambda _: self._dice.one(_FACES))
