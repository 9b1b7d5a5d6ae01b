"""Legal spots (M4)."""

import math
from collections.abc import Sequence

from game.model.squad import Squad
from game.model.world import World
from game.rules.refusal import IllegalCommand
from game.table.measure import Point
from game.table.spots import Room
from game.table.terrain import Piece

ENEMY_MARGIN = 1.0


def room_for(
    world: World, squad: Squad, *, also: Sequence[Squad] = (), charging: bool = False, only_at: Point | None = None
) -> Room[Squad]:
    """The legal spots for a squad, among those on the table and any `also` given. A charge is excused the margin.

    With `only_at`, the room is quicker to make and good for that one point.
    """
    margin = 0.0 if charging else ENEMY_MARGIN
    others = [*world.on_table(), *also]
    if only_at:
        reach = squad.radius + margin
        others = [each for each in others if math.dist(only_at, each.at) < reach + each.radius]
    kept = [(each, 0.0 if each.side == squad.side else margin) for each in others if each.id != squad.id]
    return Room(world.table.ground(squad.card.movement), squad.radius, kept)


def check_spot(room: Room[Squad], squad: Squad, at: Point) -> None:
    if (intrusion := room.intrusion(at)) is None:
        return
    into = intrusion.into
    if into is None:
        raise IllegalCommand(f"The whole base of {squad.name} must be on the table", "M4")
    if isinstance(into, Piece):
        raise IllegalCommand(f"{squad.name} cannot stand on the {into.kind}: the whole base must be clear of it", "M4")
    if into.side != squad.side and dict(room.others)[into]:
        raise IllegalCommand(f"{squad.name} must stay at least 1″ from the enemy {into.name}", "M4")
    raise IllegalCommand(f"There is no room there: {squad.name} would overlap {into.name}", "M4")


def check_legal_spot(world: World, squad: Squad, at: Point, charging: bool = False) -> None:
    check_spot(room_for(world, squad, charging=charging, only_at=at), squad, at)
