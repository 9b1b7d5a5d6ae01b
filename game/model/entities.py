"""One esper world, whose entities go by the game's own ids, and whose writes can be taken back.

esper has a single active world for the whole process. Every call here takes a lock and switches to its own,
so matches, copies and threads do not meet.
"""

import itertools
import threading
import weakref
from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple, TypeVar

import esper

C = TypeVar("C")
Parts = dict[type[Any], Any]
"""An entity's components, by their kind."""
Row = tuple[Any, ...]
"""An entity's label, and then its components."""


class _Label(NamedTuple):
    """Every entity has one, because esper's own numbers and the order of its answers change."""

    rank: int
    id: str


Write = tuple[str, type[Any] | None, Any]
"""An id, a kind, and what the write replaced: a component or its absence, or with no kind, the whole entity."""

_components_of: Callable[[int], Row] = esper.components_for_entity
_lock = threading.RLock()
_names = map("match-{}".format, itertools.count())
_dropped: list[str] = []
"""A finalizer may run in the middle of another world's call, so it only leaves its world's name here."""


def rows_of(entities: Mapping[str, Iterable[object]]) -> list[Row]:
    """Queries answer in the order that the entities are given, and then that in which more are created."""
    return [(_Label(rank, id), *parts) for rank, (id, parts) in enumerate(entities.items())]


class Entities:
    def __init__(self, rows: Iterable[Row]) -> None:
        self._name = next(_names)
        self._answers: dict[type[Any], tuple[str, ...]] = {}
        """esper forgets every query at every write. Who has a component changes far less often."""
        self.journal: list[Write] | None = None
        """While there is one, each write is noted in it."""
        with _lock:
            esper.switch_world(self._name)
            while _dropped:
                esper.delete_world(_dropped.pop())
            self._labels: dict[int, _Label] = {esper.create_entity(*row): row[0] for row in rows}
        self._numbers = {label.id: number for number, label in self._labels.items()}
        self._next_rank: int | None = None
        weakref.finalize(self, _dropped.append, self._name)

    def _enter(self) -> None:
        if esper.current_world != self._name:
            esper.switch_world(self._name)

    # Reading

    def get(self, id: str, kind: type[C]) -> C | None:
        with _lock:
            self._enter()
            return esper.try_component(self._numbers.get(id, 0), kind)

    def parts(self, id: str) -> Parts:
        with _lock:
            self._enter()
            return {type(part): part for part in _components_of(self._numbers[id])}

    def having(self, kind: type[Any]) -> tuple[str, ...]:
        """The ids of the entities that have such a component."""
        if (answer := self._answers.get(kind)) is None:
            with _lock:
                self._enter()
                labels = sorted([self._labels[number] for number, _ in esper.get_component(kind)])
            answer = self._answers[kind] = tuple([label.id for label in labels])
        return answer

    def rows(self) -> list[Row]:
        with _lock:
            self._enter()
            return list(map(_components_of, self._numbers.values()))

    def copy(self) -> "Entities":
        twin = Entities(self.rows())
        twin._answers = self._answers.copy()
        return twin

    def __reduce__(self) -> tuple[Any, ...]:
        return Entities, (self.rows(),)

    # Writing

    def set(self, id: str, kind: type[C], component: C | None) -> None:
        """Give the entity this component in place of any of its kind, or with None, take that away."""
        number = self._numbers[id]
        with _lock:
            self._enter()
            before = esper.try_component(number, kind)
            if component is not None:
                esper.add_component(number, component)
            elif before is not None:
                esper.remove_component(number, kind)
        if (before is None) != (component is None):
            self._answers.pop(kind, None)
        if self.journal is not None:
            self.journal.append((id, kind, before))

    def create(self, id: str, *components: object) -> None:
        rank = self._next_rank or 1 + max(self._labels.values()).rank
        self._replace(id, (_Label(rank, id), *components))
        self._next_rank = rank + 1

    def delete(self, id: str) -> None:
        self._replace(id, None)

    def _replace(self, id: str, row: Row | None) -> None:
        before = self._next_rank = None
        with _lock:
            self._enter()
            if number := self._numbers.pop(id, None):
                before = _components_of(number)
                esper.delete_entity(number, immediate=True)
                del self._labels[number]
            if row:
                number = self._numbers[id] = esper.create_entity(*row)
                self._labels[number] = row[0]
        for part in (*(before or ()), *(row or ())):
            self._answers.pop(type(part), None)
        if self.journal is not None:
            self.journal.append((id, None, before))

    def take_back(self, writes: list[Write]) -> None:
        journal, self.journal = self.journal, None
        for id, kind, before in reversed(writes):
            if kind:
                self.set(id, kind, before)
            else:
                self._replace(id, before)
        self.journal = journal
