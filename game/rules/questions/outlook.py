"""What a squad would find at a spot: its cover, its objective, its shots, and who could hurt it there."""

import math
from collections.abc import Generator
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from game.model.sides import other
from game.model.squad import Squad
from game.model.world import World
from game.rules import actions, firefight, sight, targeting, victory
from game.rules.attacks import Attack
from game.rules.movement import speed
from game.rules.questions.reach import reach_of
from game.rules.refusal import why_not
from game.table.bases import gap
from game.table.measure import CONTACT, bearing, on_bearing
from game.table.routes import Reach
from game.table.terrain import Cover


class Outlook(NamedTuple):
    squad: Squad
    cover: Cover
    objective: int | None
    """The one that it would count towards."""
    holder: str | None
    """Who would then hold that objective."""
    shots: list[Attack]
    fire: list[Attack]
    """The enemy's shots at it, from where they stand."""
    chargers: list[tuple[Squad, int]]
    """Each with the actions that it would need: the charge alone, or a Move first."""


class Lookout:
    """Answers for any spot of one world, keeping the enemy's searched routes between questions."""

    def __init__(self, world: World) -> None:
        self.world = world
        self._reaches: dict[str, Reach] = {}

    def outlook(self, squad: Squad) -> Generator[None, None, Outlook]:
        """For a squad `standing_at` the spot. It yields often, to be spread over frames."""
        world, table = self.world, self.world.table
        shots, fire, chargers = [], [], []
        for enemy in sorted(world.on_table(other(squad.side)), key=lambda each: gap(squad, each)):
            if targeting.can_shoot(table, squad, enemy):
                shots.append(targeting.shot(table, squad, enemy))
            if targeting.can_shoot(table, enemy, squad):
                fire.append(targeting.shot(table, enemy, squad))
            if needed := self._actions_to_charge(enemy, squad):
                chargers.append((enemy, needed))
            yield
        objectives = world.battlefield.objectives
        near = next((index for index, at in enumerate(objectives) if victory.contests(squad, at)), None)
        everyone = [squad, *(each for each in world.on_table() if each.id != squad.id)]
        holder = None if near is None else victory.holder(everyone, objectives[near])
        return Outlook(squad, sight.cover_where_it_stands(table, squad), near, holder, shots, fire, chargers)

    def _actions_to_charge(self, enemy: Squad, squad: Squad) -> int:
        """0 if it cannot. A Suppressed enemy counts, as it may rally when it is activated (A3)."""
        if gap(enemy, squad) > speed(enemy) * actions.ACTIONS + CONTACT:
            return 0
        if why_not(firefight.check_charge, replace(enemy, suppressed=False), squad):
            return 0
        if enemy.id not in self._reaches:
            self._reaches[enemy.id] = reach_of(self.world, enemy, actions.ACTIONS)
        facing, apart = bearing(squad.at, enemy.at), squad.radius + enemy.radius + CONTACT
        contacts = np.array([on_bearing(squad.at, facing + degrees, apart) for degrees in range(0, 360, 30)])
        cost = float(self._reaches[enemy.id].costs(contacts).min())
        return max(1, math.ceil(cost / speed(enemy))) if math.isfinite(cost) else 0
