"""A commander's order (X1)."""

from game.model.commands import Order
from game.model.dice import Dice
from game.model.events import Events, Ordered
from game.model.squad import Squad
from game.model.unit import Unit
from game.model.world import World
from game.rules import actions
from game.rules.abilities import hooks
from game.rules.phrases import inches
from game.rules.refusal import IllegalCommand, named_squad, named_unit
from game.table.bases import gap
from game.table.measure import within


def check_commander(world: World, squad: Squad) -> None:
    if not hooks.order_range(squad.card):
        raise IllegalCommand(f"{squad.name} cannot give orders: only a commander can", "X1")
    actions.check_turn_to_act(world, squad)
    if world.activation.reason == "ordered":
        raise IllegalCommand(f"Under an order, {squad.name} cannot give one", "X1")
    if world.activation.taken_by(squad.id):
        raise IllegalCommand(f"An order takes both actions, and {squad.name} already used one", "X1")
    actions.check_not_carried(squad)
    if squad.suppressed:
        raise IllegalCommand(f"{squad.name} cannot give an order while Suppressed", "S3")


def check_ordered(world: World, squad: Squad, unit: Unit) -> None:
    if unit.side != squad.side or unit.id == squad.unit:
        raise IllegalCommand("An order must go to another friendly unit", "X1")
    if unit.card.structure:
        raise IllegalCommand(f"A structure such as {unit.name} takes no orders", "N3")
    gaps = [gap(squad, each) for each in world.squads_of(unit.id) if each.on_table]
    if not gaps:
        raise IllegalCommand(f"{unit.name} cannot be given an order with no squad on the table", "X1")
    if not within(min(gaps), reach := hooks.order_range(squad.card)):
        away = f"The distance to {unit.name} is {inches(min(gaps), reach)}"
        raise IllegalCommand(f"{away}, and an order carries {inches(reach)}", "X1")


def order(world: World, dice: Dice, command: Order) -> Events:
    squad, unit = named_squad(world, command.squad), named_unit(world, command.unit)
    check_commander(world, squad)
    check_ordered(world, squad, unit)
    yield Ordered(squad.id, unit.id)
