"""Who acts after this go, when the turn is nearly over, and the odds of the next initiative roll (A1, A6, G3)."""

from itertools import product
from typing import NamedTuple

from game.model.sides import Side, other
from game.model.world import World
from game.rules import turns


class Succession(NamedTuple):
    side: Side | None
    """Whose go is next, or None if the turn ends with this one."""
    units: int
    """How many that side has yet to activate by then."""


def succession(world: World) -> Succession | None:
    """If this go uses all the units that it may. None while both sides will still have units to come after it."""
    side = world.go.side
    room = turns.units_in_a_go(world) - len(world.go.units)
    own, theirs = max(0, len(turns.yet_to_act(world, side)) - room), len(turns.yet_to_act(world, other(side)))
    if own and theirs:
        return None
    return Succession(other(side) if theirs else side if own else None, own + theirs)


def initiative_chance(world: World, side: Side) -> float:
    """Of winning the roll, with the squads that are on the table now."""
    sr, faces = turns.initiative_ratings(world), range(1, 9)
    rolls = product(faces, faces)
    winners = [turns.initiative_winner(red + sr.red, blue + sr.blue, world.clock.priority) for red, blue in rolls]
    return winners.count(side) / len(winners)
