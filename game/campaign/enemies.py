"""The army that an enemy brings to a site."""

from itertools import cycle, islice
from math import prod

from msgspec.structs import replace

from game.campaign import terms
from game.campaign.campaigns import Enemy, Rival, Site
from game.campaign.run import Run
from game.campaign.terms import DIFFICULTIES, Danger
from game.campaign.upgrading import unit_of
from game.formats.generator.lots import Lots
from game.model.cards import Army, ArmyUnit

_NEAR_ENOUGH = 0.03
"""The share of its points by which an army may miss them."""


def enemy_points(run: Run, site: Site, danger: Danger) -> int:
    percents = (
        terms.ENEMY_SHARES[run.number - 1],
        DIFFICULTIES[run.difficulty].strength,
        terms.STRENGTHS[danger],
        run.campaign.strength,
        max(site.strength + sum(change.strength for change in site.changes_with(run.advantages)), 10),
    )
    return run.limit * prod(percents) // prod(100 for _ in percents)


def army_of(run: Run, enemy: Enemy, points: int, squads: int, lots: Lots) -> Army:
    """Its first unit, and as many more as the points buy, up to `squads`.

    A rival's come in order, so that they can be learnt.
    """
    first, *rest = (unit_of(run.campaign, enemy.faction, troop, enemy.doctrine) for troop in enemy.units)
    rest = rest if isinstance(enemy, Rival) else lots.shuffled(rest)
    # Doing without one of the later ones may come nearer to the points.
    lists = [rest[:index] + rest[index + 1 :] for index in range(len(rest), 0, -1)]
    armies = [_bought(Army(enemy.name, enemy.faction, (first,)), units, points, squads) for units in lists]
    return min(armies, key=lambda army: max(abs(army.points - points), points * _NEAR_ENOUGH))


def _bought(army: Army, units: list[ArmyUnit], points: int, most_squads: int) -> Army:
    """Round and round the list, with fewer squads where all would cost too much. A name is used once."""
    for number, unit in enumerate(islice(cycle(units), len(units) * most_squads)):
        most, left = min(unit.squads, most_squads - army.squads), points * (1 + _NEAR_ENOUGH) - army.points
        sizes = (replace(unit, squads=squads, key=unit.key * (number < len(units))) for squads in range(most, 0, -1))
        if affordable := next((each for each in sizes if each.points <= left), None):
            army = replace(army, units=(*army.units, affordable))
    if len(army.units) == 1:  # Some missions hold a unit back.
        return replace(army, units=(*army.units, replace(min(units, key=lambda unit: unit.points), squads=1)))
    return army
