"""The match's only state: its entities in esper, read by the game's own names."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import Any, Generic, TypeVar

from game.model import components as c
from game.model.assembly import MATCH, entities_of, trigger_id
from game.model.battlefield import Battlefield
from game.model.entities import Entities, Parts, Write, rows_of
from game.model.plot import Plot
from game.model.ruleset import Ruleset
from game.model.scenario import Scenario
from game.model.sides import Side
from game.model.squad import Squad, view_of_squad
from game.model.unit import Unit, view_of_unit
from game.table.measure import Point
from game.table.table import Table

T = TypeVar("T")


@lru_cache(maxsize=4)
def table_of(battlefield: Battlefield) -> Table:
    return Table(battlefield.size, battlefield.pieces)


class _Views(dict[str, T]):
    """Each is made from its entity when it is asked for, and forgotten when that is written to."""

    def __init__(self, entities: Entities, view: Callable[[str, Parts], T]) -> None:
        self._entities, self._view = entities, view

    def __missing__(self, id: str) -> T:
        view = self[id] = self._view(id, self._entities.parts(id))
        return view


class _Own(Generic[T]):
    """A component of the match's own entity, as an attribute. It is kept once read, and renewed at each write."""

    def __init__(self, kind: type[T]) -> None:
        self._kind = kind

    def __set_name__(self, owner: type, name: str) -> None:
        _ATTRIBUTES[self._kind] = name

    def __get__(self, world: "World", owner: type) -> T:
        component = world.__dict__[_ATTRIBUTES[self._kind]] = world.component(MATCH, self._kind)
        return component


_WHEREABOUTS = c.Base, c.OnTable, c.Carried, c.Absent
_ATTRIBUTES: dict[type[Any] | None, str] = {}


class World:
    """Anyone may read it. Only the reducer writes to it."""

    clock = _Own(c.Clock)
    tally = _Own(c.Tally)
    go = _Own(c.Go)
    activation = _Own(c.Activation)
    decision = _Own(c.Decision)
    result = _Own(c.Result)
    story = _Own(c.Story)

    def __init__(self, scenario: Scenario, entities: Entities | None = None, plot: Plot | None = None) -> None:
        """At the scenario's opening, unless it is given a later moment's entities."""
        self.scenario, self.battlefield, self.table = scenario, scenario.battlefield, table_of(scenario.battlefield)
        self.ruleset: Ruleset = scenario.ruleset
        self.plot = plot or Plot(scenario)
        self._occupants: dict[int, list[str]] | None = None
        self._entities = entities = entities or Entities(rows_of(entities_of(scenario)))
        self._units = _Views(entities, view_of_unit)
        self._squads = _Views(entities, partial(view_of_squad, scenario.ruleset))
        self.unit: Callable[[str], Unit] = self._units.__getitem__
        self.squad: Callable[[str], Squad] = self._squads.__getitem__

    def copy(self) -> "World":
        twin = World(self.scenario, self._entities.copy(), self.plot)
        twin._units.update(self._units)
        twin._squads.update(self._squads)
        return twin

    def snapshot(self) -> set[frozenset[object]]:
        """Equal for worlds that are in the same state."""
        return set(map(frozenset, self._entities.rows()))

    def __reduce__(self) -> tuple[Any, ...]:
        return World, (self.scenario, self._entities)

    def trying(self) -> "Trying":
        """Whatever is written inside the block is taken back at its end. Blocks may be nested."""
        return Trying(self)

    # Queries. They answer in army order.

    def having(self, kind: type[Any]) -> tuple[str, ...]:
        return self._entities.having(kind)

    def component(self, id: str, kind: type[T]) -> T:
        if (found := self._entities.get(id, kind)) is None:
            raise KeyError(id)
        return found

    def has_unit(self, id: str) -> bool:
        return id in self._units or self._entities.get(id, c.Profile) is not None

    def has_squad(self, id: str) -> bool:
        return id in self._squads or self._entities.get(id, c.Member) is not None

    def units(self, side: Side | None = None) -> list[Unit]:
        units = map(self.unit, self._entities.having(c.Profile))
        return [unit for unit in units if unit.side == side] if side else list(units)

    def squads_with(self, kind: type[Any], side: Side | None = None) -> list[Squad]:
        squads = map(self.squad, self._entities.having(kind))
        return [squad for squad in squads if squad.side == side] if side else list(squads)

    def squads(self, side: Side | None = None) -> list[Squad]:
        """Wherever they are, the destroyed included."""
        return self.squads_with(c.Member, side)

    def on_table(self, side: Side | None = None) -> list[Squad]:
        return self.squads_with(c.OnTable, side)

    def squads_of(self, unit: str) -> list[Squad]:
        """The unit's squads that are neither destroyed nor exited."""
        return [squad for id in self._units[unit].squads if not (squad := self._squads[id]).gone]

    def passengers(self, transport: str) -> list[Squad]:
        return [squad for squad in self.squads_with(c.Carried) if squad.inside == transport]

    def standing(self, squad: Squad) -> Point | None:
        """Where on the table a squad is. A passenger is where its transport is."""
        holder = self._squads[squad.inside] if squad.inside else squad
        return holder.at if holder.place == "table" else None

    def occupants(self) -> dict[int, list[str]]:
        """For each of the mission's areas that has any, the squads in it."""
        if self._occupants is None:
            self._occupants = {}
            for squad in self.squads():
                for area in self.plot.areas.at(at) if (at := self.standing(squad)) else ():
                    self._occupants.setdefault(area, []).append(squad.id)
        return self._occupants

    def fired(self, trigger: int) -> c.Fired | None:
        return self._entities.get(trigger_id(trigger), c.Fired)

    def effects(self) -> list[c.Effect]:
        return [self.component(id, c.Effect) for id in self.having(c.Effect)]

    # Writing

    def put(self, id: str, component: object) -> None:
        """In place of any of its kind."""
        self._entities.set(id, kind := type(component), component)
        self._renew(id, kind, component)

    def strip(self, id: str, kind: type[Any]) -> None:
        self._entities.set(id, kind, None)
        self._renew(id, kind)

    def create(self, id: str, *components: object) -> None:
        self._entities.create(id, *components)
        self._renew(id)

    def delete(self, id: str) -> None:
        self._entities.delete(id)
        self._renew(id)

    def _renew(self, id: str, kind: type[Any] | None = None, component: object = None) -> None:
        """After a write: what was derived from the entity is forgotten."""
        if id == MATCH:
            self.__dict__[_ATTRIBUTES[kind]] = component
        else:
            self._units.pop(id, None)
            if (self._squads.pop(id, None) and kind is None) or kind in _WHEREABOUTS:
                self._occupants = None


class Trying:
    """A search enters thousands of these, so it is a class: a generator costs twice as much."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._writes: list[Write] = []

    def __enter__(self) -> None:
        world = self._world
        self._outer, world._entities.journal = world._entities.journal, self._writes
        self._squads = world._squads.copy()

    def __exit__(self, *_: object) -> None:
        world = self._world
        world._entities.journal = self._outer
        world._entities.take_back(self._writes)
        for id, kind, before in reversed(self._writes):
            world._renew(id, kind, before)
        # The views that it had are good again.
        world._squads.update(self._squads)
