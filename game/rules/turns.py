"""The order of play: a turn (G2, G3), its goes (A1, A2, A6) and a unit's activation (A3)."""

from game.model.commands import Activate, Done, First, Pass, Second
from game.model.components import Decision, Profile
from game.model.dice import Dice
from game.model.events import (
    Activated,
    ActivationEnded,
    Asked,
    EffectEnded,
    Events,
    GoBegan,
    InitiativeChosen,
    InitiativeRolled,
    Readied,
    TurnBegan,
)
from game.model.sides import SIDES, BySide, Side, other
from game.model.unit import Unit
from game.model.world import World
from game.rules import control, drops, energy, referee, stamina
from game.rules.missions import arrivals
from game.rules.phrases import counted
from game.rules.refusal import WHEREABOUTS, IllegalCommand, named_unit

UNITS_IN_A_GO = 3
OUTNUMBERED_BY = 3
"""Under `short_go = outnumbered`, what lets a side end its go early."""


def begin_turn(world: World, dice: Dice, turn: int) -> Events:
    yield TurnBegan(turn)
    yield from referee.judge(world)
    if units := arrivals.due(world, turn):
        yield from arrivals.arrive(world, units)
        yield from referee.judge(world)
    if world.clock.order == "alternating":
        yield (roll := _initiative(world, dice))
        if roll.chooses:
            yield Asked(Decision(roll.winner, "initiative"))
            return
    yield from _drops_then_goes(world, dice)


def _initiative(world: World, dice: Dice) -> InitiativeRolled:
    """G3."""
    faces, sr = dice.roll(2), initiative_ratings(world)
    winner = initiative_winner(faces[0] + sr.red, faces[1] + sr.blue, world.clock.priority)
    return InitiativeRolled(faces, sr, winner, chooses=world.ruleset.initiative == "choice")


def initiative_ratings(world: World) -> BySide[int]:
    return BySide(
        *(max((each.sr for each in world.on_table(side) if not each.card.structure), default=0) for side in SIDES)
    )


def initiative_winner(red: int, blue: int, priority: Side) -> Side:
    if red == blue:
        return priority
    return "red" if red > blue else "blue"


def choose_who_goes_first(world: World, dice: Dice, command: First | Second) -> Events:
    chooser = world.decision.side
    assert chooser
    yield InitiativeChosen(chooser, chooser if isinstance(command, First) else other(chooser))
    yield from _drops_then_goes(world, dice)


def _drops_then_goes(world: World, dice: Dice) -> Events:
    if (yield from drops.next_arrival(world, dice)):
        return
    yield energy.power_up(world)
    assert world.clock.initiative
    yield from begin_go(world, dice, world.clock.initiative)


def begin_go(world: World, dice: Dice, side: Side) -> Events:
    """A go for this side if it has a unit that may be activated, else for the other, else the turn ends."""
    for each in (side, other(side)):
        if anyone_left(world, each) if world.clock.order == "alternating" else ready_units(world, each):
            yield GoBegan(each)
            yield Asked(Decision(each, "activate"))
            return
    yield from _end_turn(world, dice)


def _end_turn(world: World, dice: Dice) -> Events:
    yield from map(EffectEnded, world.effects())
    yield from control.scoring(world)
    yield from referee.judge(world, turn_over=True)
    yield from begin_turn(world, dice, world.clock.turn + 1)


def units_in_a_go(world: World) -> int:
    return UNITS_IN_A_GO if world.clock.order == "alternating" else 1


def in_play(world: World, unit: Unit) -> bool:
    """Whether the unit has a squad on the table, or carried on it (A2), and is no structure (N3)."""
    if unit.card.structure:
        return False
    for id in unit.squads:
        squad = world.squad(id)
        if (world.squad(squad.inside) if squad.inside else squad).place == "table":
            return True
    return False


def yet_to_act(world: World, side: Side | None = None) -> list[Unit]:
    return [unit for unit in world.units(side) if not unit.activated and in_play(world, unit)]


def anyone_left(world: World, side: Side) -> bool:
    """Whether it has a unit yet to act. Every go asks, so it looks no further than the first."""
    units = map(world.unit, world.having(Profile))
    return any(in_play(world, unit) for unit in units if unit.side == side and not unit.activated)


def ready_units(world: World, side: Side) -> list[Unit]:
    """The units that the side may choose from: any yet to act (A1), or those with the lowest SR of all (A6)."""
    if world.clock.order == "alternating":
        return yet_to_act(world, side)
    waiting = [(unit_sr(world, unit), unit) for unit in yet_to_act(world)]
    lowest = min((sr for sr, _ in waiting), default=0)
    return [unit for sr, unit in waiting if sr == lowest and unit.side == side]


def unit_sr(world: World, unit: Unit) -> int:
    return world.squad(unit.squads[0]).sr


def activate(world: World, dice: Dice, command: Activate) -> Events:
    unit = named_unit(world, command.unit)
    check_activation(world, unit)
    yield activation_of(world, unit.id)
    for squad in world.squads_of(unit.id):
        yield from stamina.on_activation(world, dice, squad.id)
    yield Asked(Decision(unit.side, "action"))


def activation_of(world: World, unit: str) -> Activated:
    """Under `units = free`, the go's squads share two slots (A5)."""
    return Activated(unit, world.go.slots if world.ruleset.units == "free" else ())


def shares_slots(world: World) -> bool:
    """Whether the slots of the unit that is acting, or of the next, are the whole go's."""
    return (
        world.ruleset.units == "free" and world.clock.order == "alternating" and world.activation.reason == "activated"
    )


def check_activation(world: World, unit: Unit) -> None:
    by_strategy = world.clock.order == "strategy"
    if unit.side != world.go.side:
        whose = f"It is {other(unit.side).title()}'s go, so {unit.side.title()}'s {unit.name} must wait"
        raise IllegalCommand(whose, "A6" if by_strategy else "A1")
    if unit.card.structure:
        raise IllegalCommand(f"A structure such as {unit.name} is never activated", "N3")
    if not (squads := world.squads_of(unit.id)) or squads[0].place == "waiting":
        place = (squads or [world.squad(unit.squads[0])])[0].place
        raise IllegalCommand(f"{unit.name} cannot be activated: the unit is {WHEREABOUTS[place]}", "A2")
    if unit.activated:
        why = "dropped" if unit.dropped else "already acted"
        raise IllegalCommand(f"{unit.name} {why} this turn, and a unit is activated once a turn", "A2")
    if not in_play(world, unit):
        raise IllegalCommand(f"{unit.name} cannot be activated while in reserve", "A2")
    if by_strategy and unit not in (ready := ready_units(world, unit.side)):
        lowest = min(ready or yet_to_act(world), key=lambda each: unit_sr(world, each))
        first = f"{lowest.name} (SR {unit_sr(world, lowest)})"
        raise IllegalCommand(f"The lowest SR goes first: {first} before {unit.name} (SR {unit_sr(world, unit)})", "A6")


def pass_go(world: World, dice: Dice, command: Pass) -> Events:
    check_ending_go(world)
    yield from _end_go(world, dice)


def check_ending_go(world: World) -> None:
    """Whether the go may end, once any unit that is acting is done."""
    if not world.go.units:
        rule = "A1" if world.clock.order == "alternating" else "A6"
        raise IllegalCommand("At least one unit must be activated before a go can end", rule)
    if not ends_the_go(world):
        check_short_go(world)


def check_short_go(world: World) -> None:
    """Whether the ruleset lets the go end before its last unit."""
    if world.ruleset.short_go == "any":
        return
    side = world.go.side
    own, theirs = len(yet_to_act(world, side)), len(yet_to_act(world, other(side)))
    if theirs < own + OUTNUMBERED_BY:
        when = f"A go ends early only while the enemy has at least {OUTNUMBERED_BY} more units yet to act"
        raise IllegalCommand(f"{when}: {side.title()} has {counted(own, 'unit')}, and the enemy {theirs}", "A1")


def done(world: World, dice: Dice, command: Done) -> Events:
    activation, go = world.activation, world.go
    assert activation.unit
    last = ends_the_go(world)
    yield from map(Readied, drops.still_fresh(world))
    yield ActivationEnded(activation.unit)
    if activation.reason == "landed":
        yield from _drops_then_goes(world, dice)
    elif last:
        yield from _end_go(world, dice)
    else:
        yield Asked(Decision(go.side, "activate"))


def ends_the_go(world: World) -> bool:
    """Whether the go ends by itself once the acting unit is done."""
    return len(world.go.units) >= units_in_a_go(world) or not anyone_left(world, world.go.side)


def _end_go(world: World, dice: Dice) -> Events:
    clock = world.clock
    return begin_go(world, dice, other(world.go.side) if clock.order == "alternating" else clock.priority)
