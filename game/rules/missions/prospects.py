"""What a condition may ask of a forecast, to estimate its own chances. The computer players supply the forecast.

An estimate is an array of chances, with a row for each of some moments to come. The first is "at once".
"""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

import numpy as np

from game.model.sides import Side
from game.table.lines import Floats
from game.table.shapes import Shape


class Count(NamedTuple):
    """How many of some things will be so."""

    sure: int
    unsure: Floats
    """An estimate for each of the rest. They are taken to be independent."""

    def at_least(self, wanted: int) -> Floats:
        shape, wanted = self.unsure.shape[1:], wanted - self.sure
        if not 0 < wanted <= len(self.unsure):
            return np.full(shape, float(wanted <= 0))
        reached = np.zeros((wanted + 1, *shape))
        reached[0] = 1
        for chance in self.unsure:
            reached[1:] += (reached[:-1] - reached[1:]) * chance
        enough: Floats = reached[-1]
        return enough

    def mean(self) -> Floats:
        total: Floats = self.sure + self.unsure.sum(axis=0)
        return total

    def others(self, of: int) -> "Count":
        """How many of them will not be so."""
        return Count(of - self.sure - len(self.unsure), 1 - self.unsure)


class Prospects(Protocol):
    @property
    def turn(self) -> Floats:
        """At each moment."""

    def destroyed(self, squads: Sequence[str]) -> Count: ...

    def exited(self, squads: Sequence[str]) -> Count: ...

    def inside(self, squads: Sequence[str], area: tuple[Shape, ...]) -> Count: ...

    def held(self, side: Side, objectives: Sequence[int]) -> Count: ...

    def scores(self, side: Side, score: int) -> Floats:
        """That it has at least this score."""
