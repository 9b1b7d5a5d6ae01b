"""A recap in a few lines, the dearest loss first."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from game.model import events as ev
from game.model.sides import Side, other
from game.model.squad import Squad
from game.model.world import World
from game.rules import control
from game.rules.phrases import counted, listed
from game.rules.questions.clashes import harm_in
from game.rules.questions.recap import Recap
from game.rules.words.names import objective_name

Topic = Literal[
    "fallen",
    "harmed",
    "suppressed",
    "unharmed",
    "objectives",
    "score",
    "repulsed",
    "orders",
    "regrouped",
    "arrivals",
    "enemy",
]


class News(NamedTuple):
    topic: Topic
    text: str


def tell_recap(world: World, recap: Recap) -> list[News]:
    """The world is as it stands afterwards."""
    cost = list(_cost(world, recap)) or [News("unharmed", _no_harm(world, recap))]
    return [*cost, *_ground(world, recap), *_of_the_enemy(world, recap)]


def _squads(world: World, recap: Recap, side: Side, *kinds: type[ev.Event]) -> list[Squad]:
    """Those of a side to which such an event happened."""
    ids = dict.fromkeys(getattr(each, "squad", "") for each in recap.events if isinstance(each, kinds))
    return [squad for squad in map(world.squad, ids) if squad.side == side]


def _by_unit(squads: list[Squad]) -> list[list[Squad]]:
    return [[each for each in squads if each.unit == unit] for unit in dict.fromkeys(each.unit for each in squads)]


def _names(world: World, squads: list[Squad]) -> str:
    """A whole unit goes by one name."""
    names = []
    for mates in _by_unit(squads):
        unit = world.unit(mates[0].unit)
        names += [f"all {unit.name}"] if len(mates) == len(unit.squads) > 1 else sorted(each.name for each in mates)
    return listed(names)


def _losses(world: World, recap: Recap, side: Side) -> str:
    fallen = _squads(world, recap, side, ev.Destroyed)
    charged = {id for clash in recap.clashes if clash.how == "charge" for id in clash.fallen}
    in_charges = [each for each in fallen if each.id in charged]
    to_fire = [each for each in fallen if each.id not in charged]
    causes = (in_charges, "in a charge" if len(in_charges) == 1 else "in charges"), (to_fire, "to fire")
    return "; ".join(f"{_names(world, lost)} {cause}" for lost, cause in causes if lost)


def _cost(world: World, recap: Recap) -> Iterator[News]:
    if lost := _losses(world, recap, recap.side):
        yield News("fallen", f"You lost {lost}")
    harm = harm_in(recap.events)
    if hurt := [each for each in _squads(world, recap, recap.side, ev.Harmed) if each.alive]:
        units = sorted(
            ((sum(harm[each.id] for each in mates), mates) for mates in _by_unit(hurt)), key=lambda each: -each[0]
        )
        said = [f"{world.unit(one.unit).name if more else one.name} {toll(one, n)}" for n, (one, *more) in units]
        yield News("harmed", f"Hit: {', '.join(said)}")
    newly = {clash.target.id for clash in recap.clashes if not clash.target.suppressed}
    if pinned := [
        each for each in _squads(world, recap, recap.side, ev.Suppressed) if each.suppressed and each.id in newly
    ]:
        yield News("suppressed", f"Suppressed: {_names(world, pinned)}")


def toll(squad: Squad, caused: int) -> str:
    """Markers gained, or a light machine's models lost."""
    return f"−{caused}" if squad.card.light_machine else f"+{caused}"


def _no_harm(world: World, recap: Recap) -> str:
    enemy = other(recap.side)
    if attacks := sum(clash.squad.side == enemy for clash in recap.clashes):
        return f"No harm from {counted(attacks, 'attack')}"
    moved = _squads(world, recap, enemy, ev.Moved)
    return f"No attacks; {counted(len(moved), 'squad')} moved" if moved else "No attacks"


def _ground(world: World, recap: Recap) -> Iterator[News]:
    side, enemy = recap.side, other(recap.side)
    they = enemy.title()
    took, left = {enemy: f"{they} took", side: "You now hold"}, {enemy: f"{they} left", side: "You no longer hold"}
    changes: dict[str, list[str]] = {}
    for index, (before, now) in enumerate(zip(recap.holders_before, control.holders(world), strict=True)):
        if before != now:
            # Whether a tie is held or lost is not known until the initiative has been chosen (G4).
            choosing = world.decision.waiting_for == "initiative"
            tied = choosing and control.tied(world, world.on_table(), world.battlefield.objectives[index])
            what = "Tied at" if tied else took[now] if now else left[before or side]
            changes.setdefault(what, []).append(objective_name(world, index))
    if said := [f"{what} {listed(names)}" for what, names in changes.items()]:
        yield News("objectives", ". ".join(said))
    if recap.scored.red or recap.scored.blue:
        yield News("score", f"{they} scored {recap.scored[enemy]}, and you {recap.scored[side]}")


def _of_the_enemy(world: World, recap: Recap) -> Iterator[News]:
    enemy = other(recap.side)
    if stopped := sum(clash.stopped and clash.squad.side == enemy for clash in recap.clashes):
        yield News("repulsed", f"Your fire stopped {counted(stopped, 'charge')}")
    for order in (each for each in recap.others if isinstance(each, ev.Ordered)):
        yield News("orders", f"{world.squad(order.squad).name} gave {world.unit(order.unit).name} an extra action")
    if regrouped := _squads(world, recap, enemy, ev.Regrouped):
        yield News("regrouped", f"{enemy.title()} regrouped {_names(world, regrouped)}")
    if came := _squads(world, recap, enemy, ev.Placed, ev.Dropped, ev.DroppedAlong):
        yield News("arrivals", f"{enemy.title()} brought on {_names(world, came)}")
    if left := _squads(world, recap, enemy, ev.Exited):
        yield News("arrivals", f"{enemy.title()} got {_names(world, left)} through")
    if lost := _losses(world, recap, enemy):
        yield News("enemy", f"{enemy.title()} lost {lost}")
