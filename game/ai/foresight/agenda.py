"""What is left of the match: the moments to come, the triggers that matter, and whom each favours."""

from collections import defaultdict
from functools import cached_property
from typing import NamedTuple

import numpy as np

from game.model.mission import Trigger, key_of
from game.model.sides import Side
from game.model.world import World
from game.rules.firings import first_fired
from game.rules.missions import triggers
from game.rules.missions.conditions import CONDITIONS, Condition, OfSquads

SIGN: dict[Side | None, int] = {"red": 1, "blue": -1, None: 0}

_MOST_TURNS = 6
_MOST_TRIGGERS = 24
_A_WIN = 16.0
_A_WAY_OUT = 8.0
_REINFORCEMENTS = 3.0
_HANDED_DOWN = 0.9
"""What a trigger inherits from one that waits for it. These four are in points, and only say where squads will head."""


class Pending(NamedTuple):
    """A trigger that may yet fire."""

    trigger: Trigger
    favour: float
    """What its firing is worth to Red."""
    holds: bool
    """Whether its condition does now."""
    spent: bool
    """It has fired this turn, and must wait for the next."""
    unspent: tuple[str, ...] | None
    """If it fires for each squad, those that it has not fired for."""
    at_dawn: bool
    """Its condition can only come to hold as a turn begins."""


class Agenda:
    """Its moments are "at once", the end of this turn, and the ends of some later ones, the last among them."""

    def __init__(self, world: World) -> None:
        plot, clock = world.plot, world.clock
        self.plot, self.turn, self.turns_left = plot, clock.turn, max(clock.turns - clock.turn, 0)
        ahead = np.arange(self.turns_left + 1.0)
        if len(ahead) > _MOST_TURNS:
            ahead = np.array([0, 1, *np.geomspace(2, self.turns_left, _MOST_TURNS - 2).round()])
        self.ahead = np.array([0, *ahead], np.float32)[:, None]
        """How many turns on each moment is."""
        self.span = np.array([0, 1, *np.diff(ahead)], np.float32)[:, None]
        """And how many turns' ends it stands for."""
        self.fired = {
            key_of(each.name): turn for each in plot.triggers if (turn := first_fired(world, each.name)) is not None
        }
        favours = _Favours(world)
        open_ = [index for index in range(len(plot.triggers)) if _may_fire(world, index) and favours.matters(index)]
        open_ = sorted(sorted(open_, key=lambda index: -abs(favours[index]))[:_MOST_TRIGGERS])
        self.pending = {index: _pending(world, index, favours[index]) for index in open_}

    @cached_property
    def opaque(self) -> bool:
        """Whether a trigger has a condition that gives no estimate, so that only the rules can tell what fires it."""
        kinds = (type(CONDITIONS[each.trigger.when]) for each in self.pending.values())
        return any(
            kind.foresee is OfSquads.foresee if issubclass(kind, OfSquads) else kind.estimate is Condition.estimate
            for kind in kinds
        )

    def to_open(self, after: str, depth: int = 0) -> list[int]:
        """The pending triggers, any one of which must be brought about for this name. None, if time alone will do."""
        if not after or key_of(after) in self.fired or depth > _MOST_TRIGGERS:
            return []
        ways = [
            self.to_open(each.trigger.after, depth + 1) if each.at_dawn else [index]
            for index in self.plot.triggers_named(after)
            if (each := self.pending.get(index))
        ]
        return [index for way in ways for index in way] if all(ways) else []

    @cached_property
    def named(self) -> set[str]:
        """The squads that a trigger singles out."""
        casts = (self.plot.squads(each.trigger.who) for each in self.pending.values())
        return {id for squads in casts if len(squads) <= 6 for id in squads}


def _may_fire(world: World, index: int) -> bool:
    trigger = world.plot.triggers[index]
    if trigger.unless and first_fired(world, trigger.unless) is not None:
        return False
    return trigger.repeat or None not in triggers.spent(world, index)


def _pending(world: World, index: int, favour: float) -> Pending:
    trigger, spent = world.plot.triggers[index], triggers.spent(world, index)
    condition, unspent = CONDITIONS[trigger.when], None
    if trigger.each and isinstance(condition, OfSquads):
        unspent = tuple(id for id in world.plot.squads(trigger.who) if id not in spent)
    holds = condition.measure(world, trigger) >= condition.wanted(world.plot, trigger)
    return Pending(trigger, favour, holds, None in spent, unspent, not list(condition.topics(world.plot, trigger)))


class _Favours(dict[int, float]):
    """Each trigger's own effects, and those of whatever it opens or shuts."""

    def __init__(self, world: World) -> None:
        self._world, plot = world, world.plot
        self._turns = world.clock.turns - world.clock.turn + 1
        self._opens: dict[str, float] = defaultdict(float)
        self._heirs: dict[str, list[tuple[int, int]]] = defaultdict(list)
        for objective in plot.mission.objectives:
            self._opens[key_of(objective.after)] += SIGN[objective.side] * objective.points * self._turns
        for exit in plot.mission.exits:
            self._opens[key_of(exit.after)] += SIGN[exit.side] * _A_WAY_OUT
        for unit in plot.posted:
            if unit.post and isinstance(unit.post.arrives, str):
                self._opens[key_of(unit.post.arrives)] += SIGN[unit.side] * _REINFORCEMENTS
        for index, trigger in enumerate(plot.triggers):
            self._heirs[key_of(trigger.after)].append((index, 1))
            self._heirs[key_of(trigger.unless)].append((index, -1))

    def __missing__(self, index: int) -> float:
        trigger = self._world.plot.triggers[index]
        worth = _A_WIN * trigger.wins + trigger.points * (self._turns if trigger.repeat else 1)
        self[index] = SIGN[trigger.side] * worth
        if (name := key_of(trigger.name)) and not self._world.fired(index):
            handed = sum(sign * self[heir] for heir, sign in self._heirs.get(name, ()) if _may_fire(self._world, heir))
            self[index] += _HANDED_DOWN * handed + self._opens.get(name, 0)
        return self[index]

    def matters(self, index: int) -> bool:
        trigger = self._world.plot.triggers[index]
        gate = (name := key_of(trigger.name)) and (name in self._opens or name in self._heirs)
        return bool(trigger.wins or trigger.points or (gate and not self._world.fired(index)))
