"""A side that does nothing: the enemy in lessons, and the proof that a challenge does not win itself."""

from game.model import commands as cmd
from game.model.commands import Command
from game.model.world import World
from game.rules import deployment, drops, turns
from game.rules.spots import room_for


def idle_command(world: World) -> Command:
    """The least that the rules let the side to act do."""
    side = world.decision.side
    assert side
    home = deployment.home(world, side)
    match world.decision.waiting_for:
        case "deploy":
            unit = deployment.undeployed(world, side)[0].id
            return cmd.Deploy(unit, deployment.spots_near(world, unit, home))
        case "activate":
            return cmd.Activate(turns.ready_units(world, side)[0].id)
        case "drop" if world.activation.unit:
            squad = drops.still_to_drop(world)[0]
            return cmd.Drop(squad.id, room_for(world, squad).nearest(home) or home)
        case "initiative":
            return cmd.Second()
        case "react":
            return cmd.Fire()
        case "push":
            return cmd.Hold()
        case "follow":
            return cmd.Stay()
    return cmd.Done()
