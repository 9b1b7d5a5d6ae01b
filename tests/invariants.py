"""What must be true after every command. The geometry is worked out again here, without pymunk."""

import math
from functools import lru_cache
from itertools import combinations

import shapely

from game.model.events import Moved
from game.table.shapes import union
from game.table.terrain import passage

SLACK = 0.0011


@lru_cache(maxsize=64)
def solid(battlefield, movement):
    area = union(piece.shape for piece in battlefield.pieces if passage(piece.going, movement) == "solid")
    shapely.prepare(area)
    return area


def check_invariants(world, events=()):
    width, height = world.battlefield.size
    for squad in world.on_table():
        x, y = squad.at
        assert min(x, y, width - x, height - y) >= squad.radius - SLACK, f"{squad.id} is off the table"
        ground = solid(world.battlefield, squad.card.movement)
        assert not ground.dwithin(shapely.Point(x, y), squad.radius - SLACK), f"{squad.id} is on solid terrain"
    for one, other in combinations(world.on_table(), 2):
        assert math.dist(one.at, other.at) >= one.radius + other.radius - SLACK, f"{one.id} overlaps {other.id}"
    for event in events:
        if isinstance(event, Moved) and event.route:
            _check_move(world, event)
    for squad in world.squads():
        assert (squad.place == "carried") == (squad.inside is not None)
        if squad.alive:
            assert squad.endurance > 0 and squad.markers >= 0 and 1 <= squad.models <= squad.tray
        if squad.inside:
            transport = world.squad(squad.inside)
            assert transport.alive and len(world.passengers(transport.id)) <= transport.card.transport
    assert min(world.tally.energy.red, world.tally.energy.blue) >= 0
    assert (world.result.winner is None) == (world.decision.side is not None)


def _check_move(world, move):
    squad = world.squad(move.squad)
    line = shapely.LineString([move.start, *move.route])
    assert not solid(world.battlefield, squad.card.movement).dwithin(line, squad.radius - SLACK)
    if move.why in ("move", "follow"):
        for enemy in world.on_table():
            if enemy.side != squad.side:
                assert math.dist(squad.at, enemy.at) >= squad.radius + enemy.radius + 1 - SLACK
