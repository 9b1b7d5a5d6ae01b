"""Commands in plain words."""

from collections.abc import Iterable

from game.model import commands as cmd
from game.model.squad import Squad
from game.model.world import World
from game.rules import control, sight
from game.rules.phrases import inches
from game.rules.words.names import enemy_name, the_objective
from game.table.measure import Point, route_length

_OF_A_SIDE: dict[type[cmd.Command], str] = {
    cmd.First: "goes first",
    cmd.Second: "goes second",
    cmd.Fire: "fires at the charger",
    cmd.Wait: "waits for the charger",
    cmd.Pass: "ends the go",
    cmd.Concede: "concedes",
    cmd.Done: "ends the unit",
}


def describe(world: World, commands: Iterable[cmd.Command]) -> str:
    """Such as "Rifles A1 moves 6″, then shoots Gunners 2". The world is as it stood before the first."""
    places: dict[str, Point] = {}
    text, subject = "", ""
    for command in commands:
        who, does = _phrase(world, command, places)
        text += f", then {does}" if who == subject else f"{'; ' if text else ''}{who} {does}"
        subject = who
    return text


def subject_of(world: World, command: cmd.Command) -> str:
    return _phrase(world, command, {})[0]


def _where(world: World, squad: Squad, at: Point) -> str:
    """What is of note about a spot, if anything."""
    there, objectives = squad.standing_at(at), list(enumerate(world.battlefield.objectives))
    before, after = (
        [index for index, each in objectives if control.contests(world, who, each)] for who in (squad, there)
    )
    if after:
        return f" {'around' if after[0] in before else 'to'} {the_objective(world, after[0])}"
    if before:
        return f" away from {the_objective(world, before[0])}"
    return "" if sight.cover_where_it_stands(world.table, there) == "none" else " into cover"


def _phrase(world: World, command: cmd.Command, places: dict[str, Point]) -> tuple[str, str]:
    def name(id: str) -> str:
        return world.squad(id).name

    def foe(id: str) -> str:
        return enemy_name(world.squad(id))

    decision, acting = world.decision, world.activation.unit
    match command:
        case cmd.Move(squad, route):
            length, places[squad] = route_length(places.get(squad, world.squad(squad).at), route), route[-1]
            return name(squad), f"moves {inches(length)}{_where(world, world.squad(squad), route[-1])}"
        case cmd.Shoot(squad, target, boost):
            return name(squad), f"shoots {foe(target)}{' with a boost' * boost}"
        case cmd.Suppress(squad, target):
            return name(squad), f"suppresses {foe(target)}"
        case cmd.Charge(squad, target):
            return name(squad), f"charges {foe(target)}"
        case cmd.Regroup(squad):
            return name(squad), "regroups"
        case cmd.Embark(squad, transport):
            return name(squad), f"boards {name(transport)}"
        case cmd.Disembark(squad, at):
            places[squad] = at
            return name(squad), f"gets out{_where(world, world.squad(squad), at)}"
        case cmd.Drop(squad, at):
            places[squad] = at
            return name(squad), "drops"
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
            follower = world.squad(decision.follower)
            return follower.name, f"follows up {inches(route_length(follower.at, route))}"
        case cmd.Stay() if decision.follower:
            return name(decision.follower), "stays put"
        case cmd.Done() if acting:
            return world.unit(acting).name, "does no more" if world.activation.taken else "does nothing"
    does = _OF_A_SIDE.get(type(command))
    return (decision.side or world.go.side).title(), does or f"says “{command}”"
