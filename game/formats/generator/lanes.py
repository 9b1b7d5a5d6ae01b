"""The lines of sight from one zone to the other, and where a piece would close the most of them."""

from collections.abc import Iterator

import numpy as np
import shapely

from game.formats.generator.forms import Vec, snapped
from game.formats.generator.plan import SCREENS, Feature, Kind, Plan
from game.table.lines import Floats

_STEP = 0.4
_OVERLAP = _STEP / 2 + 0.05
"""A piece closes a lane only if it reaches this far to both sides, so it closes those between the sampled ones too."""
_LANES_WEIGHED = 160


class Lanes:
    def __init__(self, plan: Plan) -> None:
        self._plan, self._seen = plan, 0
        # No base's centre is nearer than half an inch to the table's edge.
        ends = _spaced(plan.flank - 0.5, _STEP)
        left, right = np.repeat(ends, len(ends)), np.tile(ends, len(ends))
        self._middles, self._slopes = (left + right) / 2, (right - left) / (2 * plan.reach)
        along, across = _spaced(plan.reach - 1.5, 1.25 * plan.spread), _spaced(plan.flank - 0.5, 1.25 * plan.spread)
        self._x, self._y = np.repeat(along, len(across)), np.tile(across, len(along))
        self._sites = shapely.points(self._x, self._y)
        self._rooms: dict[Kind, tuple[int, Floats]] = {}

    def any_open(self) -> bool:
        for feature in self._plan.features[self._seen :]:
            self._close_by(feature)
        self._seen = len(self._plan.features)
        return bool(len(self._middles))

    def best_sites(self, kind: Kind, radius: float, side: int) -> Iterator[Vec]:
        """A few, for a piece of at most that radius, and if possible in that half."""
        room = np.minimum(np.floor(self._room_for(kind) * 4) / 4, radius)
        usable = np.flatnonzero(room >= (1 if kind == "thicket" else 1.5))
        every = max(1, len(self._middles) // _LANES_WEIGHED)
        x, y, room = self._x[usable, None], self._y[usable, None], room[usable, None]
        misses = np.abs(self._middles[::every] + self._slopes[::every] * x - y)
        # A lane counts twice if the site is squarely in its way.
        closed = (misses < room - _OVERLAP).sum(axis=1) + (misses < room / 2).sum(axis=1)
        closed *= np.where(x[:, 0] * side > 0, 2, 1)
        for best in np.argsort(-closed, kind="stable")[: 4 if kind == "thicket" else 2]:
            if closed[best]:
                yield Vec(float(x[best, 0]), float(y[best, 0]))

    def _room_for(self, kind: Kind) -> Floats:
        plan = self._plan
        seen, room = self._rooms.get(kind, (0, plan.reach - np.abs(self._x)))
        room = np.minimum(room, plan.room(kind, self._sites, plan.features[seen:]))
        self._rooms[kind] = len(plan.features), room
        return room

    def _close_by(self, feature: Feature) -> None:
        x, y = np.array(snapped(feature.form.points)).T
        # A squad sees out of the piece that it is in (L2), so one that reaches into a zone closes nothing.
        if feature.kind in SCREENS and np.abs(x).max() < self._plan.reach:
            offsets = y[:, None] - (self._middles + self._slopes * x[:, None])
            still_open = (offsets.min(axis=0) > -_OVERLAP) | (offsets.max(axis=0) < _OVERLAP)
            self._middles, self._slopes = self._middles[still_open], self._slopes[still_open]


def _spaced(limit: float, step: float) -> Floats:
    """From -limit to limit, at most a step apart."""
    count = int(limit / step) + 1
    return np.asarray(np.arange(-count, count + 1) * (limit / count), float)
