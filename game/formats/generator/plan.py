"""A battlefield while it is being drawn: what is on it so far, and whether there is room for more."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Literal, NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from game.formats.generator.forms import Block, Form, Line, Patch, Vec, geometry_of, snapped
from game.formats.generator.lots import Lots
from game.model.battlefield import RoadKind
from game.table.lines import Floats
from game.table.terrain import CLASSES, TerrainClass, passage

Kind = TerrainClass | RoadKind | Literal["clearing", "thicket"]
"""A clearing is kept open, and is not drawn. A thicket is woods that may join or crowd its neighbours."""

VEHICLE_GAP = 3.4
"""Between solid pieces. The widest base passes, so they can shut off no part of the table."""
SOLID = tuple(kind for kind, (going, _, _) in CLASSES.items() if passage(going, "vehicle") == "solid")
SCREENS = tuple(kind for kind, (_, _, blocks_sight) in CLASSES.items() if blocks_sight)
HAIR = 0.000123456789
"""Distances between whole pixels are often round numbers. With this added, none is decided by its last bit."""
_USUAL_AREA = 48 * 36
_SHARES = [share / 10 for share in range(2, 11)]


class Feature(NamedTuple):
    kind: Kind
    form: Form
    name: str
    geometry: BaseGeometry


class Goal(NamedTuple):
    name: str
    at: Vec


def gap(one: Kind, other: Kind) -> float:
    """The least ground between two features."""
    if one == "thicket":
        return -math.inf if other in ("woods", "scrub", "rough") else 0.1
    if one in SOLID and other in SOLID:
        return VEHICLE_GAP
    if one in SCREENS and other in SCREENS:
        return 1.6
    return 0.0 if "clearing" in (one, other) else 0.35


def _margin(form: Form) -> float:
    return form.thickness / 2 if isinstance(form, Line) else 0


class Plan:
    """The sides face each other along x. The field is the ground between their zones."""

    def __init__(self, length: int, breadth: int, lots: Lots) -> None:
        self.lots = lots
        self.end, self.flank = length / 2, breadth / 2
        self.reach = self.end - min(round(length / 6), 10)
        """From the centre to a zone."""
        self.spread = math.sqrt(length * breadth / _USUAL_AREA)
        """How much larger than the usual table this is, each way."""
        self.scale = (1 + self.spread) / 2
        """Of the pieces, which grow less than the table does."""
        self.is_cramped = self.reach < 12 or self.flank < 14
        self.features: list[Feature] = []
        self.goals: list[Goal] = []
        self.trimmings: list[Callable[[], object]] = []

    def at(self, along: float, across: float, wobble: float = 0) -> Vec:
        """Each runs from -1 to 1 over the field."""
        return self.near(Vec(along * self.reach, across * self.flank), wobble)

    def near(self, point: Vec, wobble: float) -> Vec:
        return point + Vec(self.lots.about(wobble), self.lots.about(wobble))

    def sides(self) -> list[int]:
        """-1 and 1, in either order, so that neither half always has the first pick of the ground."""
        return self.lots.shuffled((-1, 1))

    def size(self, least: float, most: float) -> float:
        return self.lots.between(least, most) * self.scale

    def many(self, usual: float) -> int:
        """As many as would cover this table as thickly as `usual` cover the usual one."""
        share = self.spread / self.scale
        return max(1, round(usual * share * share))

    def lay(self, kind: Kind, form: Form, name: str = "") -> None:
        """Whatever is there already."""
        self.features.append(Feature("woods" if kind == "thicket" else kind, form, name, geometry_of(form)))

    def clear(self, at: Vec, radius: float) -> None:
        self.lay("clearing", Block(at, 2 * radius, 2 * radius, is_round=True))

    def goal(self, name: str, at: Vec, clearing: float = 1.8) -> None:
        self.goals.append(Goal(name, at))
        self.clear(at, clearing)

    def add(self, kind: Kind, form: Form, name: str = "") -> bool:
        """Only if it fits."""
        if fits := self._fits(kind, form):
            self.lay(kind, form, name)
        return fits

    def build(self, kind: Kind, block: Block, name: str = "", within: float = 2) -> Block | None:
        """There, or as near as it fits."""
        for step in range(9):
            centre = self.near(block.centre, within * step / 8)
            moved = Block(centre, block.length, block.width, block.degrees, block.is_round)
            if self.add(kind, moved, name):
                return moved
        return None

    def add_later(self, kind: Kind, form: Form, name: str = "") -> None:
        """If there is still room once the firing lanes are closed."""
        self.trimmings.append(partial(self.add, kind, form, name))

    def grow_later(self, kind: Kind, within: Block, name: str = "") -> None:
        self.trimmings.append(partial(self.grow, kind, within, name))

    def blob(self, within: Block, ragged: float = 0.16) -> Patch:
        """An uneven ellipse."""
        count = min(max(round(within.length + within.width), 9), 24)
        knots = [self.lots.about(1.6 * ragged) for _ in range(count)]
        radii = [1 + (knots[n - 2] + 2 * knots[n - 1] + knots[n]) / 3 for n in range(count)]
        spokes = [Vec(radius, 0).turned(360 * n / count) for n, radius in enumerate(radii)]
        return Patch([within.at(spoke.x, spoke.y) for spoke in spokes])

    def grow(self, kind: Kind, within: Block, name: str = "", in_zone: bool = False) -> bool:
        """A blob that stops short of its neighbours, and so takes the shape of the ground that they leave."""
        centre = within.centre
        spokes = [point - centre for point in self.blob(within).points]
        steps = [centre + spoke * share for spoke in spokes for share in _SHARES]
        free = self._free(kind, steps, centre, max(spoke.length for spoke in spokes), in_zone).reshape(len(spokes), -1)
        if not free[:, 0].all():
            return False
        shares = [_SHARES[count - 1] for count in free.cumprod(axis=1).sum(axis=1).tolist()]
        # No spoke may stand far out from its neighbours, or a piece would have spikes.
        shares = [
            min(share, (shares[n - 1] + shares[(n + 1) % len(shares)]) / 2 + 0.08) for n, share in enumerate(shares)
        ]
        for shrunk in 1, 0.88, 0.75:
            patch = Patch([centre + spoke * (share * shrunk) for spoke, share in zip(spokes, shares, strict=True)])
            if geometry_of(patch).area < min(4, within.length * within.width / 3):
                break
            if self._fits(kind, patch, in_zone):
                self.lay(kind, patch, name)
                return True
        return False

    def room(self, kind: Kind, geometries: Any, features: Sequence[Feature]) -> Floats:
        """How much nearer to the features each geometry could be, if it were of this kind."""
        others = np.array([each.geometry for each in features], object)
        kept = np.array([gap(kind, each.kind) + _margin(each.form) + HAIR for each in features])
        spare = shapely.distance(np.asarray(geometries, object)[:, None], others) - kept
        return np.asarray(spare.min(axis=1, initial=math.inf))

    def _free(self, kind: Kind, points: list[Vec], centre: Vec, radius: float, in_zone: bool) -> NDArray[np.bool_]:
        middle, corners = shapely.Point(centre.x, centre.y), np.array(snapped(points))
        distances = shapely.distance(middle, [each.geometry for each in self.features])
        near = [each for each, far in zip(self.features, distances, strict=True) if far < radius + 2 * VEHICLE_GAP]
        free = self.room(kind, shapely.points(corners), near) > 0.1
        return np.asarray(free & (np.abs(corners[:, 0]) < self._limit(kind, in_zone)))

    def _limit(self, kind: Kind, in_zone: bool) -> float:
        return math.inf if in_zone or kind not in (*SOLID, *SCREENS, "thicket") else self.reach - 0.1

    def _fits(self, kind: Kind, form: Form, in_zone: bool = False) -> bool:
        on_table = [abs(point.x) <= self.end - 0.2 and abs(point.y) <= self.flank - 0.2 for point in form.points]
        # What is built is wholly on the table. What grows may run off it.
        enough = any if isinstance(form, Patch) else all
        if not enough(on_table) or max(abs(point.x) for point in form.points) > self._limit(kind, in_zone):
            return False
        geometry = geometry_of(form)
        return geometry.is_valid and bool(self.room(kind, [geometry], self.features)[0] > _margin(form))
