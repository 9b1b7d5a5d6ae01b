"""Leaving the table by an exit (N5)."""

from game.model.events import Events, Exited
from game.model.mission import Exit
from game.model.squad import Squad
from game.model.world import World
from game.rules.firings import is_open


def takes(world: World, exit: Exit, squad: Squad) -> bool:
    """Whether the exit is for this squad, or for one that it carries."""
    wanted = world.plot.squads(exit.who or exit.side)
    return squad.id in wanted or any(each.id in wanted for each in world.passengers(squad.id))


def exit_under(world: World, squad: Squad) -> int | None:
    """The exit that a squad would leave by, if its move ended where it stands. It may be a "what if?"."""
    exits = world.plot.mission.exits
    found = world.plot.exits.at(squad.at) if exits else ()
    return next(
        (index for index in found if is_open(world, exits[index].after) and takes(world, exits[index], squad)), None
    )


def leave(world: World, id: str) -> Events:
    """After a `move`, a `follow` or a `disembark`."""
    if world.plot.mission.exits and (index := exit_under(world, world.squad(id))) is not None:
        yield from [Exited(each, index) for each in (id, *(passenger.id for passenger in world.passengers(id)))]
