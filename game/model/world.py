"""The match's only state: its entities in esper, read by the game's own names."""

from functools import lru_cache
from typing import Any

from game.model.battlefield import Battlefield
from game.model.components import Activation, Base, Clock, Decision, Go, Result, Snapshot, Stamina, Tally, Unit
from game.model.entities import Entities, Row
from game.model.sides import Side
from game.model.squad import Squad, join
from game.table.table import Table

_MATCH = 0
"""The entity that holds the match's own components. Units follow it, and then squads."""


@lru_cache(maxsize=4)
def table_of(battlefield: Battlefield) -> Table:
    return Table(battlefield.size, battlefield.pieces)


class World:
    """Anyone may read it. Only the reducer changes it, through the `put` methods."""

    clock: Clock
    tally: Tally
    go: Go
    activation: Activation
    decision: Decision
    result: Result

    def __init__(self, battlefield: Battlefield, snapshot: Snapshot) -> None:
        self.battlefield, self.table = battlefield, table_of(battlefield)
        units, squads = snapshot.units, snapshot.squads
        own = snapshot.clock, snapshot.tally, snapshot.go, snapshot.activation, snapshot.decision, snapshot.result
        self._entities = Entities([own, *((unit,) for unit in units), *squads], layout=(len(units), len(squads)))
        self._unit_entities = {unit.id: entity for entity, unit in enumerate(units, 1)}
        self._squad_entities = {member.id: entity for entity, (member, _, _) in enumerate(squads, 1 + len(units))}
        self._name_own(own)
        self._units = {unit.id: unit for unit in units}
        self._squads = {row[0].id: self._joined(row) for row in squads}

    def copy(self) -> "World":
        twin = World.__new__(World)
        twin.battlefield, twin.table = self.battlefield, self.table
        twin._entities = self._entities.copy()
        twin._unit_entities, twin._squad_entities = self._unit_entities, self._squad_entities
        twin._name_own(self._entities.rows[_MATCH])
        twin._units, twin._squads = self._units.copy(), self._squads.copy()
        return twin

    def snapshot(self) -> Snapshot:
        own, *rows = self._entities.rows
        count = len(self._units)
        return Snapshot(tuple(row[0] for row in rows[:count]), tuple(rows[count:]), *own)

    def __reduce__(self) -> tuple[Any, ...]:
        return World, (self.battlefield, self.snapshot())

    # Reading

    def unit(self, id: str) -> Unit:
        return self._units[id]

    def squad(self, id: str) -> Squad:
        return self._squads[id]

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
            return list(self._squads.values())
        return [squad for squad in self._squads.values() if squad.side == side]

    def on_table(self, side: Side | None = None) -> list[Squad]:
        squads = self._squads.values()
        return [squad for squad in squads if squad.place == "table" and (side is None or squad.side == side)]

    def squads_of(self, unit: str) -> list[Squad]:
        """The unit's squads that are not destroyed."""
        return [squad for id in self._units[unit].squads if (squad := self._squads[id]).place != "destroyed"]

    def passengers(self, transport: str) -> list[Squad]:
        return [squad for squad in self._squads.values() if squad.inside == transport]

    # Writing

    def put(self, component: Clock | Tally | Go | Activation | Decision | Result) -> None:
        self._name_own(self._entities.put(_MATCH, component))

    def put_unit(self, unit: Unit) -> None:
        (self._units[unit.id],) = self._entities.put(self._unit_entities[unit.id], unit)

    def put_part(self, squad: str, component: Base | Stamina) -> None:
        self._squads[squad] = self._joined(self._entities.put(self._squad_entities[squad], component))

    def _name_own(self, row: Row) -> None:
        self.clock, self.tally, self.go, self.activation, self.decision, self.result = row

    def _joined(self, row: Row) -> Squad:
        member, base, stamina = row
        return join(self._units[member.unit], member, base, stamina)
