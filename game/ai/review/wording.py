"""Commands in plain words."""

from collections.abc import Iterable

from game.model import commands as cmd
from game.model.world import World
from game.rules.refusal import inches
from game.table.measure import Point, route_length


def describe(world: World, commands: Iterable[cmd.Command]) -> str:
    """Such as "Rifles A1 moves 6″, then shoots Gunners 2". The world is as it stood before the first."""
    places: dict[str, Point] = {}
    text, subject = "", ""
    for command in commands:
        who, does = _phrase(world, command, places)
        text += f", then {does}" if who == subject else f"{'; ' if text else ''}{who} {does}"
        subject = who
    return text


def _phrase(world: World, command: cmd.Command, places: dict[str, Point]) -> tuple[str, str]:
    def name(id: str) -> str:
        return world.squad(id).name

    decision, acting = world.decision, world.activation.unit
    match command:
        case cmd.Move(squad, route):
            length, places[squad] = route_length(places.get(squad, world.squad(squad).at), route), route[-1]
            return name(squad), f"moves {inches(length)}"
        case cmd.Shoot(squad, target, boost):
            return name(squad), f"shoots {name(target)}{' with a boost' * boost}"
        case cmd.Suppress(squad, target):
            return name(squad), f"suppresses {name(target)}"
        case cmd.Charge(squad, target):
            return name(squad), f"charges {name(target)}"
        case cmd.Regroup(squad):
            return name(squad), "regroups"
        case cmd.Embark(squad, transport):
            return name(squad), f"boards {name(transport)}"
        case cmd.Disembark(squad, at) | cmd.Drop(squad, at):
            places[squad] = at
            return name(squad), "drops" if isinstance(command, cmd.Drop) else "gets out"
        case cmd.Order(squad, unit):
            return name(squad), f"gives {world.unit(unit).name} an order"
        case cmd.Deploy(unit):
            return world.unit(unit).name, "deploys"
        case cmd.Reserve(unit):
            return world.unit(unit).name, "stays in reserve"
        case cmd.Load(unit, transport):
            return world.unit(unit).name, f"starts aboard {name(transport)}"
        case cmd.Activate(unit):
            return world.unit(unit).name, "activates"
        case cmd.Push() | cmd.Hold() if decision.volley:
            return name(decision.volley.squad), "pushes" if isinstance(command, cmd.Push) else "holds"
        case cmd.Follow(route) if decision.follower:
            return name(
                decision.follower
            ), f"follows up {inches(route_length(world.squad(decision.follower).at, route))}"
        case cmd.Stay() if decision.follower:
            return name(decision.follower), "stays put"
        case cmd.Done() if acting:
            return world.unit(acting).name, "does no more" if world.activation.taken else "does nothing"
    does = {cmd.Pass: "ends the go", cmd.Concede: "concedes", cmd.Done: "ends the unit"}.get(type(command))
    return (decision.side or world.go.side).title(), does or f"says “{command}”"
