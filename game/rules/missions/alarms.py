"""Which triggers are worth trying, so that a command need not try all 500. It proposes, and `triggers.py` checks."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple

from game.model.components import Clock
from game.model.mission import key_of
from game.model.plot import Plot
from game.model.squad import Squad
from game.model.world import World
from game.rules import control
from game.rules.missions.conditions import CONDITIONS, Topic


class Before(NamedTuple):
    """The world as the last check left it."""

    squads: list[Squad]
    clock: Clock


class Alarms:
    """Triggers that differ only in their count share a measure, so they are kept together, the lowest count first."""

    def __init__(self, plot: Plot) -> None:
        alike: dict[object, list[tuple[int, int]]] = defaultdict(list)
        self.waiters: dict[int, list[int]] = defaultdict(list)
        """For each trigger, those that come `after` it."""
        for index, trigger in enumerate(plot.triggers):
            key = trigger.when, key_of(trigger.who), key_of(trigger.where), trigger.check == "always"
            alike[key].append((CONDITIONS[trigger.when].wanted(plot, trigger), index))
            for earlier in plot.triggers_named(trigger.after):
                self.waiters[earlier].append(index)
        self._groups = list(map(sorted, alike.values()))
        self._listeners: dict[Topic, list[int]] = defaultdict(list)
        for number, group in enumerate(self._groups):
            trigger = plot.triggers[group[0][1]]
            for topic in CONDITIONS[trigger.when].topics(plot, trigger):
                self._listeners[topic].append(number)
        self._objectives = [index for index in range(len(plot.objectives)) if ("objective", index) in self._listeners]

    def ringing(self, world: World, topics: Iterable[Topic] | None, turn_over: bool) -> Iterator[int]:
        """The triggers whose `when` holds, among those that these topics bear on, or else among all."""
        numbers = (
            range(len(self._groups))
            if topics is None
            else {n for each in topics for n in self._listeners.get(each, ())}
        )
        for group in map(self._groups.__getitem__, numbers):
            trigger = world.plot.triggers[group[0][1]]
            if turn_over or trigger.check == "always":
                measure = CONDITIONS[trigger.when].measure(world, trigger)
                yield from (index for _, index in takewhile(lambda each: each[0] <= measure, group))  # noqa: B023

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
        for index in self._objectives:
            if control.contests(world, was, points[index]) != control.contests(world, now, points[index]):
                yield "objective", index


alarms_of = lru_cache(maxsize=8)(Alarms)
