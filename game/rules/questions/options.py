"""The screen's questions about a squad before a click: which actions it has, why not, and what acting would cost."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from game.model.commands import Activate, Charge, Command, Disembark, Done, Embark, Move, Shoot, Suppress
from game.model.components import Decision
from game.model.events import Action, ActionTaken, Asked, Rallied, Suppressed
from game.model.reducer import reduce
from game.model.sides import other
from game.model.squad import Squad
from game.model.world import World
from game.rules import actions, drops, firefight, odds, orders, targeting, transports, turns
from game.rules.battle import Battle
from game.rules.movement import route_into_contact, speed
from game.rules.questions.reach import doorsteps, via_into_contact
from game.rules.refusal import IllegalCommand, why_not
from game.table.bases import gap

Verb = Action | Literal["order"]
ATTACKS: tuple[Verb, ...] = ("shoot", "suppress", "charge")
VERBS: tuple[Verb, ...] = ("regroup", "move", "shoot", "suppress", "disembark", "order", "embark", "charge")
_ACTIONS: dict[type[Command], Action] = {
    Move: "move",
    Shoot: "shoot",
    Suppress: "suppress",
    Charge: "charge",
    Embark: "embark",
    Disembark: "disembark",
}


class Lookahead(NamedTuple):
    first: tuple[Command, ...]
    """What must be applied before the unit can act."""
    battle: Battle
    """The battle after that, if its squads pass every stamina test that they can."""


def prospect(battle: Battle, unit: str) -> Lookahead:
    """Look ahead to a unit's activation without rolling for it, or say why it cannot be activated."""
    world = battle.world
    if unit in world.activation.units or world.decision.waiting_for not in ("activate", "action"):
        return Lookahead((), battle)
    turns.check_activation(world, world.unit(unit))
    ahead, first = battle.copy(seed=0), (Done(),) if world.activation.unit else ()
    if first:
        if turns.ends_the_go(world):
            rule = "A1" if world.clock.order == "alternating" else "A6"
            raise IllegalCommand(f"This go has had all its units, so {world.unit(unit).name} must wait", rule)
        ahead.apply(Done())
    reduce(ahead.world, turns.activation_of(ahead.world, unit))
    for squad in world.squads_of(unit):
        reduce(ahead.world, Rallied(squad.id) if odds.steady_chance(squad) else Suppressed(squad.id))
    reduce(ahead.world, Asked(Decision(world.go.side, "action")))
    return Lookahead((*first, Activate(unit)), ahead)


def check_able(world: World, squad: Squad, verb: Verb) -> None:
    """Whether the squad may do this kind of thing now, whatever the target."""
    if world.activation.reason == "landed":
        if verb not in ("shoot", "disembark"):
            raise IllegalCommand("A unit that has just landed may only fire or unload", "D5")
        _on_landing(world, squad, shoots=verb == "shoot")
    elif verb == "order":
        orders.check_commander(world, squad)
    else:
        actions.take(world, squad, verb)
    if verb == "charge":
        firefight.check_charger(squad)
    if verb == "disembark" and squad.inside is None:
        raise IllegalCommand(f"{squad.name} is not in a transport", "M5")


def _on_landing(world: World, squad: Squad, shoots: bool) -> ActionTaken:
    return drops.landing_shot(world, squad) if shoots else drops.unloading(world, squad)


def check_aim(world: World, squad: Squad, verb: Verb, target: Squad) -> None:
    """Whether this squad is one that the verb could be aimed at, by some route if it needs one."""
    if verb == "shoot":
        targeting.check_target(world.table, squad, target)
    elif verb == "suppress":
        targeting.check_suppression_target(world.table, squad, target)
    elif verb == "order":
        orders.check_ordered(world, squad, world.unit(target.unit))
    else:
        if verb == "charge":
            firefight.check_charge(squad, target)
        else:
            transports.check_seats(world, [squad], target)
        if via_into_contact(world, squad, target) is None:
            route_into_contact(world, squad, target)


def possible_targets(world: World, squad: Squad, verb: Verb) -> list[Squad]:
    """The squads that the verb might be aimed at, nearest first."""
    if verb == "embark":
        found = [each for each in world.on_table(squad.side) if each.card.transport and each.id != squad.id]
    elif verb == "order":
        found = [each for each in world.on_table(squad.side) if each.unit != squad.unit]
    else:
        found = world.on_table(other(squad.side))
    return sorted(found, key=lambda each: gap(squad, each))


def targets(world: World, squad: Squad, verb: Verb) -> Iterator[Squad]:
    """Those that it can be aimed at."""
    return (each for each in possible_targets(world, squad, verb) if not why_not(check_aim, world, squad, verb, each))


_NOBODY: dict[Verb, tuple[str, str]] = {
    "shoot": ("No enemy is in range and in sight", "R1"),
    "suppress": ("No enemy infantry is in range and in sight", "R7"),
    "charge": ("No enemy infantry can be reached with one Move", "F1"),
    "embark": ("No transport with room can be reached with one Move", "M5"),
    "order": ("No other unit is near enough for an order", "X1"),
}


def check_possible(world: World, squad: Squad, verb: Verb) -> None:
    """Whether the squad may do this now, and has somewhere or someone to do it to."""
    check_able(world, squad, verb)
    if verb in _NOBODY and next(targets(world, squad, verb), None) is None:
        raise IllegalCommand(*_NOBODY[verb])
    if verb == "disembark" and next(doorsteps(world, squad, (0, 0)), None) is None:
        raise IllegalCommand(f"There is no room beside the transport for {squad.name} to get out", "M5")


def may_move_and(world: World, squad: Squad, verb: Verb) -> bool:
    """Whether the slots and the energy allow a Move, and then this."""
    if world.decision.waiting_for != "action" or why_not(check_able, world, squad, "move"):
        return False
    return able_after(world, [Move(squad.id, (squad.at,))], squad, verb)


def able_after(world: World, commands: Sequence[Command], squad: Squad, verb: Verb) -> bool:
    """Whether the squad would have an action left for this, after some legal commands."""
    with world.trying():
        for taken in actions_taken(world, commands):
            reduce(world, taken)
        return not why_not(check_able, world, squad, verb)


def might_move_and(world: World, squad: Squad, verb: Verb) -> bool:
    """Whether it may, and a fit target is near enough as the crow flies."""
    reach = speed(squad) + (speed(squad) if verb == "charge" else squad.card.weapon.range)
    near = [each for each in possible_targets(world, squad, verb) if gap(squad, each) <= reach]
    if verb == "charge":
        near = [each for each in near if not why_not(firefight.check_charge, squad, each)]
    return any(verb == "shoot" or not each.card.vehicle for each in near) and may_move_and(world, squad, verb)


def still_able(world: World) -> list[Squad]:
    """The squads that can still do something in this activation, order or landing."""
    squads = [squad for unit in world.activation.units for squad in world.squads_of(unit)]
    if world.activation.reason == "landed":
        squads += [passenger for squad in squads for passenger in world.passengers(squad.id)]
    return [each for each in squads if any(why_not(check_possible, world, each, verb) is None for verb in VERBS)]


def cut_short_by(world: World, squad: Squad) -> list[tuple[Squad, int]]:
    """Who would lose actions, and how many, if this squad acted next (A4)."""
    activation = world.activation
    if activation.reason == "landed":
        return []
    able = [each for each in still_able(world) if each.id != squad.id]
    if squad.unit == activation.unit:
        able = [each for each in able if activation.taken_by(each.id)]
    return [(each, actions.actions_left(world, each)) for each in able if actions.actions_left(world, each)]


def actions_taken(world: World, commands: Sequence[Command]) -> list[ActionTaken]:
    """The slots and cubes that these legal commands would use, one after another."""
    taken = []
    with world.trying():
        for command in commands:
            if not isinstance(command, Move | Shoot | Suppress | Charge | Embark | Disembark):
                continue
            squad, boost = world.squad(command.squad), isinstance(command, Shoot) and command.boost
            if world.activation.reason != "landed":
                taken.append(actions.take(world, squad, _ACTIONS[type(command)], boost))
            else:
                taken.append(_on_landing(world, squad, shoots=isinstance(command, Shoot)))
            reduce(world, taken[-1])
    return taken


def moves_left(world: World, squad: Squad) -> int:
    """How many Moves in a row the squad could take now, as the slots and the energy allow."""
    with world.trying():
        for count in range(actions.ACTIONS):
            if why_not(check_able, world, squad, "move"):
                return count
            reduce(world, actions.take(world, squad, "move"))
    return actions.ACTIONS
