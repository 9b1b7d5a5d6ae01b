"""Which triggers have fired, and when."""

from game.model.sides import Side
from game.model.world import World


def first_fired(world: World, name: str) -> int | None:
    """The turn in which a trigger of this name first fired. A shared name has fired when any of them has (N7)."""
    records = map(world.fired, world.plot.triggers_named(name)) if world.story.firings else ()
    return min((record.first_turn for record in records if record), default=None)


def is_open(world: World, after: str) -> bool:
    """For anything that may have an `after`."""
    return not after or first_fired(world, after) is not None


def stars(world: World, side: Side) -> int:
    triggers = world.plot.triggers
    return sum(triggers[index].star and triggers[index].side == side for index in set(world.story.firings))
