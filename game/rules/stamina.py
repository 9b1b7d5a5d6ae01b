"""Section S: stamina tests and Regroup, with what a squad does as it is activated (A3, X2)."""

from typing import Literal

from game.model.cards import Card
from game.model.commands import Regroup
from game.model.dice import Dice
from game.model.events import Events, Mended, Rallied, Regrouped, StaminaTested, Suppressed
from game.model.squad import Squad
from game.model.world import World
from game.rules import actions
from game.rules.refusal import named_squad

REGROUP_REMOVES = 2


def nerve(card: Card) -> int:
    """S2: the highest total that passes a test. The dice and the odds of every test ask here."""
    return card.stamina


def passes(rolled: int, added: int, stamina: int) -> bool:
    """S2: at or under its stamina, a squad passes."""
    return rolled + added <= stamina


def stamina_test(
    dice: Dice, squad: Squad, why: Literal["activation", "suppress", "fight"], extra: int = 0
) -> StaminaTested:
    faces, added = dice.roll(2), squad.markers + extra
    stamina = nerve(squad.card)
    return StaminaTested(faces, squad.id, why, added, stamina, passes(sum(faces), added, stamina))


def on_activation(world: World, dice: Dice, id: str) -> Events:
    """Nanobots first, then the test if any marker is left."""
    squad = world.squad(id)
    if squad.markers and "nanobots" in squad.card.abilities:
        faces = dice.roll(1, 4)
        yield Mended(faces, id, min(faces[0], squad.markers))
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
    yield Regrouped(squad.id, min(REGROUP_REMOVES, squad.markers))
    if squad.suppressed:
        yield Rallied(squad.id)
