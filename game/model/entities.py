"""One esper world, which lives side by side with any number of others.

esper has a single active world for the whole process. Every call here takes a lock and switches to its own,
so matches, copies and threads do not meet.
"""

import itertools
import threading
from collections.abc import Hashable, Sequence
from typing import Any, NamedTuple

import esper

Row = tuple[Any, ...]
"""An entity's components, in the order that it was made with."""

_MOST_SPARE = 8


class _Spare(NamedTuple):
    name: str
    layout: Hashable
    rows: list[Row]


_lock = threading.RLock()
_names = map("match-{}".format, itertools.count())
_spare: list[_Spare] = []
"""The worlds that nobody holds any more."""


class Entities:
    """Entities are numbered from 0 here, and from 1 in esper."""

    __slots__ = ("_layout", "_name", "rows")

    def __init__(self, rows: Sequence[Row], layout: Hashable) -> None:
        """Worlds of equal `layout` have the same kinds of component in each row."""
        self.rows = list(rows)
        """What esper holds. It drops its own query cache at every write; this keeps the rows that were not touched."""
        self._layout = layout
        with _lock:
            spare = _spare.pop() if _spare else None
            name = spare.name if spare else next(_names)
            esper.switch_world(name)
            while len(_spare) > _MOST_SPARE:
                esper.delete_world(_spare.pop().name)
            if spare and spare.layout == layout:
                self._overwrite(spare.rows)
            else:
                esper.clear_database()
                for row in rows:
                    esper.create_entity(*row)
        self._name = name

    def _overwrite(self, stale: list[Row]) -> None:
        """A search makes and drops copies that differ in a few rows, and mending one is quicker than making one."""
        for entity, (old, new) in enumerate(zip(stale, self.rows, strict=True), 1):
            if old is not new:
                for component in new:
                    esper.add_component(entity, component)

    def copy(self) -> "Entities":
        return Entities(self.rows, self._layout)

    def put(self, entity: int, component: object) -> Row:
        """Replace the entity's component of this kind, and return its new row."""
        with _lock:
            if esper.current_world != self._name:
                esper.switch_world(self._name)
            esper.add_component(entity + 1, component)
            row: Row = esper.components_for_entity(entity + 1)
            self.rows[entity] = row
        return row

    def __del__(self) -> None:
        # A finalizer may run in the middle of another world's call, so it leaves esper alone.
        if _spare is not None and hasattr(self, "_name"):
            _spare.append(_Spare(self._name, self._layout, self.rows))
