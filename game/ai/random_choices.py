"""A player's own luck, which has nothing to do with the match's dice."""

from collections.abc import Sequence
from typing import TypeVar

from game.match import Match
from game.model.dice import mix
from game.table.measure import Point, on_bearing

T = TypeVar("T")


class RandomChoices:
    """Random choices for one decision. They follow from the seed and the number of commands so far,
    so a player remembers nothing, and chooses the same in a copy, a worker or a loaded save."""

    def __init__(self, seed: int, match: Match) -> None:
        self._state = mix(mix(seed) + len(match.battle.history))

    def share(self) -> float:
        """From 0 up to 1."""
        self._state = mix(self._state)
        return (self._state >> 11) / 2**53

    def pick(self, items: Sequence[T]) -> T:
        return items[int(self.share() * len(items))]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        return sorted(items, key=lambda _: self.share())

    def point_in(self, bounds: Sequence[float]) -> Point:
        left, top, right, bottom = bounds
        return left + (right - left) * self.share(), top + (bottom - top) * self.share()

    def point_near(self, centre: Point, distance: float) -> Point:
        return on_bearing(centre, 360 * self.share(), distance * self.share() ** 0.5)
