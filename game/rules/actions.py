"""Whether a squad may take an action now: its two actions (A4), the unit's slots (A5) and the cost (E2)."""

from game.model.components import Activation, Decision, Kind
from game.model.events import Action, ActionTaken, Asked, Events
from game.model.squad import Squad
from game.model.world import World
from game.rules import energy
from game.rules.refusal import WHEREABOUTS, IllegalCommand

ACTIONS = 2

KINDS: dict[Action, Kind] = {
    "move": "move",
    "charge": "move",
    "embark": "move",
    "disembark": "move",
    "shoot": "shoot",
    "suppress": "suppress",
    "regroup": "regroup",
}


def allowance(activation: Activation) -> int:
    """How many actions each squad has: two, or one under an order (X1) or on landing (D5)."""
    return ACTIONS if activation.reason == "activated" else 1


def take(world: World, squad: Squad, action: Action, boost: bool = False) -> ActionTaken:
    """Check that the squad may take this action, and return the event that spends it."""
    activation, kind = world.activation, KINDS[action]
    check_turn_to_act(world, squad)
    if action not in ("disembark", "regroup"):
        check_not_carried(squad)
    mine = activation.taken_by(squad.id)
    slots = activation.slots
    if mine.count(kind) == slots.count(kind):
        if len(slots) == allowance(activation):
            taken = " and ".join(slot.title() for slot in slots)
            wanted = f"{kind.title()} twice" if kind in mine else kind.title()
            alike = "go" if world.ruleset.units == "free" and activation.reason == "activated" else "unit"
            raise IllegalCommand(f"Squads of a {alike} act alike: this one chose {taken}, so none can {wanted}", "A5")
        slots = (*slots, kind)
    return ActionTaken(squad.id, action, kind, slots, energy.pay(world, squad, len(mine), boost))


def check_turn_to_act(world: World, squad: Squad) -> None:
    activation = world.activation
    if squad.unit != activation.unit:
        raise IllegalCommand(f"Only the unit that is acting now may act, and {squad.name} is not in it", "A4")
    if squad.place not in ("table", "carried"):
        raise IllegalCommand(f"{squad.name} cannot act: the squad is {WHEREABOUTS[squad.place]}", "A4")
    used = len(activation.taken_by(squad.id))
    if used >= allowance(activation):
        if activation.reason == "ordered":
            raise IllegalCommand(f"An order gives one action, and {squad.name} already took it", "X1")
        raise IllegalCommand(f"{squad.name} already took both actions", "A4")
    if used and activation.taken[-1][0] != squad.id:
        raise IllegalCommand(f"{squad.name} can no longer act, because another squad of the unit has begun", "A4")


def check_not_carried(squad: Squad) -> None:
    if squad.place == "carried":
        raise IllegalCommand(f"Inside a transport, {squad.name} can only disembark or Regroup", "M5")


def actions_left(world: World, squad: Squad) -> int:
    """How many actions the squad can still take, in an activation or under an order.

    `state.actions_left` knows of a landing shot too.
    """
    activation = world.activation
    used = len(activation.taken_by(squad.id))
    if squad.unit != activation.unit or squad.gone or (used and activation.taken[-1][0] != squad.id):
        return 0
    return energy.affordable(world, squad, used, allowance(activation))


def carry_on(world: World) -> Events:
    """After an action, the acting unit's player decides again."""
    activation = world.activation
    assert activation.unit
    yield Asked(Decision(world.unit(activation.unit).side, "landed" if activation.reason == "landed" else "action"))
