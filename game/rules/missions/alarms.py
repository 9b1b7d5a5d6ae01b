"""Which triggers are worth trying, so that a command need not try all 500. It proposes, and `triggers.py` checks."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from game.model.components import Clock
from game.model.mission import Trigger, key_of
from game.model.plot import Plot
from game.model.squad import Squad
from game.model.world import World
from game.rules import control
from game.rules.missions.conditions import CONDITIONS, Topic, WhenInside


class Before(NamedTuple):
    """The world as the last check left it."""

    squads: list[Squad]
    clock: Clock


class _Group(NamedTuple):
    """Triggers that differ only in their count share a measure."""

    any_one: Trigger
    counts: list[tuple[int, int]]
    """Each one's count and index, the lowest count first."""


class Alarms:
    def __init__(self, plot: Plot) -> None:
        alike: dict[object, list[tuple[int, int]]] = defaultdict(list)
        self.waiters: dict[int, list[int]] = defaultdict(list)
        """For each trigger, those that come `after` it."""
        for index, trigger in enumerate(plot.triggers):
            when = CONDITIONS[trigger.when]
            about = when.who and key_of(trigger.who), when.where and key_of(trigger.where)
            alike[when, about, trigger.check == "always"].append((when.wanted(plot, trigger), index))
            for earlier in plot.triggers_named(trigger.after):
                self.waiters[earlier].append(index)
        self._once = frozenset(index for index, each in enumerate(plot.triggers) if not (each.repeat or each.each))
        self._groups = [_Group(plot.triggers[each[0][1]], sorted(each)) for each in alike.values()]
        self._listeners: dict[Topic, list[int]] = defaultdict(list)
        for number, (trigger, _) in enumerate(self._groups):
            for topic in CONDITIONS[trigger.when].topics(plot, trigger):
                self._listeners[topic].append(number)
        self._unbidden = {
            number
            for number, (trigger, counts) in enumerate(self._groups)
            if trigger.when != WhenInside.key or counts[0][0] == 0
        }
        """The groups that a check of everything must try. The rest can hold only if their area has an occupant."""
        self._objectives = [index for index in range(len(plot.objectives)) if ("objective", index) in self._listeners]

    def ringing(self, world: World, topics: Iterable[Topic] | None, turn_over: bool) -> Iterator[int]:
        """The unspent triggers whose `when` holds, among those that these topics bear on, or else among all."""
        numbers = set() if topics is not None else self._unbidden.copy()
        for topic in topics if topics is not None else (("area", index) for index in world.occupants()):
            numbers.update(self._listeners.get(topic, ()))
        groups = [self._groups[number] for number in numbers]
        spent = self._once.intersection(world.story.firings) if groups else frozenset()
        for trigger, counts in groups:
            if (turn_over or trigger.check == "always") and any(index not in spent for _, index in counts):
                measure = CONDITIONS[trigger.when].measure(world, trigger)
                for count, index in counts:
                    if count > measure:
                        break
                    if index not in spent:
                        yield index

    def changes(self, world: World, before: Before) -> Iterator[Topic]:
        yield "anything"
        if world.clock != before.clock:
            yield from (("objective", index) for index in self._objectives)
        for was, now in zip(before.squads, world.squads(), strict=True):
            if was is not now:
                yield from self._changes_of(world, was, now)

    def _changes_of(self, world: World, was: Squad, now: Squad) -> Iterator[Topic]:
        areas, points = world.plot.areas, world.battlefield.objectives
        if was.place != now.place:
            yield "place", now.id
            carrier = [world.squad(id).at for id in (was.inside, now.inside) if id]
            yield from (("area", index) for at in (was.at, now.at, *carrier) for index in areas.at(at))
        elif was.at != now.at:
            yield from (("area", index) for index in set(areas.at(was.at)) ^ set(areas.at(now.at)))
        if was.at == now.at and control.can_hold(world, was) == control.can_hold(world, now):
            return
        for index in self._objectives:
            if control.contests(world, was, points[index]) != control.contests(world, now, points[index]):
                yield "objective", index


alarms_of = lru_cache(maxsize=8)(Alarms)
