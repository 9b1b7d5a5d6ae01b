"""Section S: stamina tests and Regroup, with what a squad does as it is activated (A3, X2)."""

from typing import Literal

from game.model.cards import Card
from game.model.commands import Regroup
from game.model.dice import Dice
from game.model.events import Events, Rallied, Regrouped, StaminaTested, Suppressed
from game.model.squad import Squad
from game.model.world import World
from game.rules import actions
from game.rules.abilities import hooks
from game.rules.refusal import named_squad


def highest_pass(card: Card) -> int:
    """S2: the highest total that passes a test. The dice and the odds of every test ask here."""
    total = card.stamina
    for ability in hooks.abilities_of(card):
        total = ability.highest_pass(total)
    return total


def passes(rolled: int, added: int, stamina: int) -> bool:
    """S2: at or under its stamina, a squad passes."""
    return rolled + added <= stamina


def stamina_test(
    dice: Dice, squad: Squad, why: Literal["activation", "suppress", "fight"], extra: int = 0
) -> StaminaTested:
    faces, added = dice.roll(2), squad.markers + extra
    stamina = highest_pass(squad.card)
    return StaminaTested(faces, squad.id, why, added, stamina, passes(sum(faces), added, stamina))


def on_activation(world: World, dice: Dice, id: str) -> Events:
    """Its abilities first, then the test if any marker is left."""
    for ability in hooks.abilities_of(world.squad(id).card):
        yield from ability.on_activation(world, dice, world.squad(id))
    squad = world.squad(id)
    steady = True
    if squad.markers:
        yield (test := stamina_test(dice, squad, "activation"))
        steady = test.passed
    if steady and squad.suppressed:
        yield Rallied(id)
    elif not steady and not squad.suppressed:
        yield Suppressed(id)


def regroup(world: World, dice: Dice, command: Regroup) -> Events:
    """S4."""
    squad = named_squad(world, command.squad)
    yield actions.take(world, squad, "regroup")
    yield Regrouped(squad.id, min(world.ruleset.regroup, squad.markers))
    if squad.suppressed:
        yield Rallied(squad.id)
