"""What it is worth to stand near a friend who gives orders or has an aura."""

from collections.abc import Iterator

import numpy as np

from game.ai.foresight.arrays import Numbers
from game.model.squad import Squad
from game.model.world import World
from game.rules.abilities import hooks
from game.rules.movement import speed
from game.table.patterns import distances


def company_at(world: World, squad: Squad, points: Numbers) -> Numbers:
    """At each point: the worth of the best unit that it could order, or of all the squads under its aura."""
    orders = hooks.order_range(squad.card)
    if not (reach := max((each.reach() for each in hooks.abilities_of(squad.card)), default=0) or orders):
        return np.zeros(len(points))
    units: dict[str, Numbers] = {squad.unit: np.zeros(len(points))}
    for friend in world.on_table(squad.side):
        if _keeps_company(squad, friend):
            near = _worth_within(reach, squad, friend, distances(points, friend.at))
            units[friend.unit] = units.get(friend.unit, 0) + near
    company: Numbers = (np.max if reach == orders else np.sum)(list(units.values()), axis=0)
    return company


def auras_joined(world: World, squad: Squad, points: Numbers) -> Iterator[tuple[Squad, Numbers]]:
    """Each friend with an aura, and what its company gains when the squad goes to each point."""
    for ability, bearer in hooks.auras(world):
        if bearer.side == squad.side and _keeps_company(bearer, squad):
            apart = distances(np.concatenate([[squad.at], points]), bearer.at)
            worth = _worth_within(ability.reach(), bearer, squad, apart)
            yield bearer, worth[1:] - worth[0] * squad.on_table


def _keeps_company(bearer: Squad, friend: Squad) -> bool:
    return friend.unit != bearer.unit and not friend.card.structure


def _worth_within(reach: float, bearer: Squad, friend: Squad, apart: Numbers) -> Numbers:
    """All of the friend's points, or fewer the longer it would take to get there."""
    beyond = (apart - friend.radius - bearer.radius - reach).clip(0)
    worth: Numbers = friend.points * np.where(beyond > 0, 0.7 / (1 + (beyond / speed(friend)) ** 2), 1)
    return worth
