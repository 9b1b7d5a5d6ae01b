"""Section E: energy."""

from game.model.cards import Card
from game.model.components import Powered
from game.model.events import PoweredUp
from game.model.sides import SIDES, BySide
from game.model.squad import Squad
from game.model.world import World
from game.rules.abilities import hooks
from game.rules.phrases import counted
from game.rules.refusal import IllegalCommand


def power_up(world: World) -> PoweredUp:
    """Each pool is emptied, and each powered model on the table adds its energy (E1, P6)."""
    red, blue = (sum(_supply(world, squad) for squad in world.squads_with(Powered, side)) for side in SIDES)
    return PoweredUp(BySide(red, blue))


def _supply(world: World, squad: Squad) -> int:
    return world.component(squad.id, Powered).cubes * squad.models if squad.on_table else 0


def cubes_for(squad: Squad, actions_taken: int, boost: bool = False) -> int:
    """What the squad's next action costs (E2, E3, E4)."""
    return _unboosted(squad.card, actions_taken) + boost


def cubes_a_turn(card: Card) -> int:
    """What both actions of such a squad cost."""
    return _unboosted(card, 0) + _unboosted(card, 1)


def _unboosted(card: Card, actions_taken: int) -> int:
    if not card.powered:
        return 0
    cubes = 1
    for ability in hooks.abilities_of(card):
        cubes = ability.cubes(cubes, actions_taken)
    return cubes


def pay(world: World, squad: Squad, actions_taken: int, boost: bool) -> int:
    """The cost of the squad's next action, once it is checked against the pool."""
    if boost and not squad.card.powered:
        raise IllegalCommand(f"Only powered squads can boost a shot, and {squad.name} runs on no energy", "E3")
    cubes = cubes_for(squad, actions_taken, boost)
    if cubes and cubes > (pool := world.tally.energy[squad.side]):
        if cubes_for(squad, actions_taken) > pool:
            raise IllegalCommand(f"{squad.name} cannot act without an energy cube, and the pool is empty", "E2")
        raise IllegalCommand(f"This boosted shot costs {counted(cubes, 'cube')}, and the pool has {pool}", "E3")
    return cubes


def affordable(world: World, squad: Squad, actions_taken: int, allowance: int) -> int:
    """How many more actions the pool would pay for."""
    pool = world.tally.energy[squad.side]
    for number in range(actions_taken, allowance):
        pool -= cubes_for(squad, number)
        if pool < 0:
            return number - actions_taken
    return allowance - actions_taken
