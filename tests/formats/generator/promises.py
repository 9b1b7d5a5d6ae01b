"""What every random battlefield promises, measured on the loaded map by the rules' own geometry."""

import numpy as np
import shapely

from game.formats.map_report import all_flaws
from game.formats.scenarios import Terms, missions_on
from game.model.sides import SIDES
from game.model.world import table_of
from game.table.shapes import polygons_of, union
from game.table.spots import free_area

WIDEST_BASE, COVER_WITHIN, HOLDING_RANGE = 3.0, 4.0, 3.0


def faults(loaded):
    battlefield = loaded.battlefield
    yield from (flaw.text for flaw in all_flaws(loaded))
    yield from bare_objectives(battlefield)
    yield from firing_lanes(battlefield)
    yield from ground_cut_off(battlefield)


def misfits(loaded):
    for attacker in SIDES:
        yield from (offer.misfit for offer in missions_on(loaded, Terms(attacker=attacker)) if offer.misfit)


def bare_objectives(battlefield):
    cover = union(piece.shape for piece in battlefield.pieces if piece.cover != "none")
    for objective in battlefield.objectives:
        if not shapely.dwithin(cover, shapely.Point(objective), COVER_WITHIN):
            yield f"no cover near the objective at {objective}"


def firing_lanes(battlefield, lines=4000):
    """Between random points of the zones' front edges. A piece that reaches into a zone is seen out of (L2)."""
    zones = [union(battlefield.zones[side]) for side in SIDES]
    screens = [piece.shape.polygon() for piece in battlefield.pieces if piece.blocks_sight]
    blocking = shapely.union_all([each for each in screens if not shapely.intersects(each, zones).any()])
    shapely.prepare(blocking)
    standing_room = shapely.box(0, 0, *battlefield.size).buffer(-0.5)
    field = standing_room.difference(shapely.union_all(zones))
    shares = np.random.default_rng(0).random((2, lines))
    fronts = [shapely.line_merge(field.boundary.intersection(zone)) for zone in zones]
    ends = [
        shapely.get_coordinates(front.interpolate(share, normalized=True))
        for front, share in zip(fronts, shares, strict=True)
    ]
    sights = shapely.linestrings(np.stack(ends, axis=1))
    if len(clear := sights[~shapely.intersects(blocking, sights)]):
        yield f"a firing lane: {clear[0]}"


def ground_cut_off(battlefield):
    """All the ground where the widest base can stand is joined, but for nooks smaller than the base."""
    for movement in "infantry", "vehicle", "hover":
        free = polygons_of(free_area(table_of(battlefield).ground(movement), WIDEST_BASE / 2))
        roamed, *rest = sorted(free, key=lambda part: -part.area)
        yield from (f"{movement} cannot get to {part.centroid}" for part in rest if part.area > WIDEST_BASE**2)
        for objective in battlefield.objectives:
            if not shapely.dwithin(roamed, shapely.Point(objective), HOLDING_RANGE):
                yield f"{movement} cannot reach the objective at {objective}"
