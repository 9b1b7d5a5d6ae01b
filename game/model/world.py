"""The match's only state: one esper world, behind a typed wrapper.

esper has a single active world for the whole process. Every call here takes a lock and switches to its own,
so matches, copies and threads live side by side.
"""

import itertools
import threading
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any, TypeVar

import esper

from game.model.battlefield import Battlefield
from game.model.components import Activation, Base, Clock, Decision, Go, Member, Result, Snapshot, Stamina, Tally, Unit
from game.model.sides import Side
from game.model.squad import Squad, join
from game.table.table import Table

C = TypeVar("C")

_MATCH = 1
"""The entity that holds the match's own components: the first one made."""

_lock = threading.RLock()
_names = map("match-{}".format, itertools.count())
_abandoned: list[str] = []


@lru_cache(maxsize=4)
def table_of(battlefield: Battlefield) -> Table:
    return Table(battlefield.size, battlefield.pieces)


class World:
    """Anyone may read it. Only the reducer calls the `put` methods."""

    __slots__ = ("_joined", "_name", "_squad_entities", "_unit_entities", "_units", "battlefield", "table")

    def __init__(self, battlefield: Battlefield, snapshot: Snapshot) -> None:
        self.battlefield, self.table = battlefield, table_of(battlefield)
        own = snapshot.clock, snapshot.tally, snapshot.go, snapshot.activation, snapshot.decision, snapshot.result
        self._create([own, *((unit,) for unit in snapshot.units), *snapshot.squads])
        entities = itertools.count(_MATCH + 1)
        self._unit_entities = {unit.id: next(entities) for unit in snapshot.units}
        self._squad_entities = {member.id: next(entities) for member, _, _ in snapshot.squads}
        # esper drops its own query cache at every write. These two keep the rows that a write did not touch.
        self._units = {id: self._read(entity, Unit) for id, entity in self._unit_entities.items()}
        self._joined = {id: self._join(entity) for id, entity in self._squad_entities.items()}

    def copy(self) -> "World":
        twin = World.__new__(World)
        twin.battlefield, twin.table = self.battlefield, self.table
        twin._unit_entities, twin._squad_entities = self._unit_entities, self._squad_entities
        twin._units, twin._joined = self._units.copy(), self._joined.copy()
        twin._create(self._rows())
        return twin

    def snapshot(self) -> Snapshot:
        own, *rows = self._rows()
        count = len(self._unit_entities)
        return Snapshot(tuple(row[0] for row in rows[:count]), tuple(rows[count:]), *own)

    def __reduce__(self) -> tuple[Any, ...]:
        return World, (self.battlefield, self.snapshot())

    def __del__(self) -> None:
        # A finalizer may run in the middle of another world's call, so it only queues the name.
        if _abandoned is not None and hasattr(self, "_name"):
            _abandoned.append(self._name)

    # Reading

    @property
    def clock(self) -> Clock:
        return self._read(_MATCH, Clock)

    @property
    def tally(self) -> Tally:
        return self._read(_MATCH, Tally)

    @property
    def go(self) -> Go:
        return self._read(_MATCH, Go)

    @property
    def activation(self) -> Activation:
        return self._read(_MATCH, Activation)

    @property
    def decision(self) -> Decision:
        return self._read(_MATCH, Decision)

    @property
    def result(self) -> Result:
        return self._read(_MATCH, Result)

    def unit(self, id: str) -> Unit:
        return self._units[id]

    def squad(self, id: str) -> Squad:
        return self._joined[id]

    def has_unit(self, id: str) -> bool:
        return id in self._unit_entities

    def has_squad(self, id: str) -> bool:
        return id in self._squad_entities

    def units(self, side: Side | None = None) -> list[Unit]:
        """In army order."""
        return [unit for unit in self._units.values() if side is None or unit.side == side]

    def squads(self, side: Side | None = None) -> list[Squad]:
        """In army order, wherever they are, the destroyed included."""
        if side is None:
            return list(self._joined.values())
        return [squad for squad in self._joined.values() if squad.side == side]

    def on_table(self, side: Side | None = None) -> list[Squad]:
        squads = self._joined.values()
        return [squad for squad in squads if squad.place == "table" and (side is None or squad.side == side)]

    def squads_of(self, unit: str) -> list[Squad]:
        """The unit's squads that are not destroyed."""
        return [squad for id in self._units[unit].squads if (squad := self._joined[id]).place != "destroyed"]

    def passengers(self, transport: str) -> list[Squad]:
        return [squad for squad in self._joined.values() if squad.inside == transport]

    def part(self, squad: str, kind: type[C]) -> C:
        """One of a squad's components."""
        return self._read(self._squad_entities[squad], kind)

    # Writing

    def put(self, component: Clock | Tally | Go | Activation | Decision | Result) -> None:
        self._write(_MATCH, component)

    def put_unit(self, unit: Unit) -> None:
        entity = self._unit_entities[unit.id]
        self._write(entity, unit)
        self._units[unit.id] = self._read(entity, Unit)

    def put_part(self, squad: str, component: Base | Stamina) -> None:
        entity = self._squad_entities[squad]
        self._write(entity, component)
        self._joined[squad] = self._join(entity)

    # esper

    def _create(self, rows: Iterable[Sequence[Any]]) -> None:
        with _lock:
            self._name = next(_names)
            esper.switch_world(self._name)
            while _abandoned:
                esper.delete_world(_abandoned.pop())
            for row in rows:
                esper.create_entity(*row)

    def _enter(self) -> None:
        if esper.current_world != self._name:
            esper.switch_world(self._name)

    def _rows(self) -> list[tuple[Any, ...]]:
        with _lock:
            self._enter()
            return list(map(esper.components_for_entity, esper.get_entities()))

    def _read(self, entity: int, kind: type[C]) -> C:
        with _lock:
            self._enter()
            return esper.component_for_entity(entity, kind)

    def _write(self, entity: int, component: object) -> None:
        with _lock:
            self._enter()
            esper.add_component(entity, component)

    def _join(self, entity: int) -> Squad:
        with _lock:
            self._enter()
            parts: tuple[Any, ...] = esper.components_for_entity(entity)
        member: Member = parts[0]
        return join(self._units[member.unit], *parts)
