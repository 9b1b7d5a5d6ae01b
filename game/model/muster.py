"""Turns lists of units into the first state of a world, giving each unit and squad the name that players read."""

from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from game.model.cards import Army, ArmyUnit
from game.model.components import Base, Clock, Member, Snapshot, Stamina, Unit
from game.model.sides import SIDES, BySide, Side


def enlist(id: str, side: Side, entry: ArmyUnit) -> Unit:
    squads = tuple(f"{id}.{number}" for number in range(1, entry.squads + 1))
    return Unit(id, entry.card.name or entry.key, side, entry.card, squads, entry.tray)


def muster(units: Sequence[Unit], clock: Clock) -> Snapshot:
    """Every squad undeployed and unharmed. Letters tell a side's units of one card apart: Rifles A, Rifles B2."""
    totals, seen = Counter((unit.side, unit.name) for unit in units), Counter[tuple[Side, str]]()
    named, squads = [], []
    for unit in units:
        key = unit.side, unit.name
        seen[key] += 1
        letters = "".join(_letters(seen[key])) if totals[key] > 1 else ""
        named.append(replace(unit, name=f"{unit.name} {letters}".strip()))
        for number, id in enumerate(unit.squads, 1):
            name = f"{unit.name} {letters}{number if len(unit.squads) > 1 else ''}".strip()
            squads.append((Member(id, name, unit.id), Base("undeployed"), Stamina(models=unit.tray)))
    return Snapshot(tuple(named), tuple(squads), clock)


def muster_armies(armies: BySide[Army], clock: Clock) -> Snapshot:
    """Red's units are r1, r2 and so on, and blue's b1, b2."""
    entries = ((side, number, entry) for side in SIDES for number, entry in enumerate(armies[side].units, 1))
    return muster([enlist(f"{side[0]}{number}", side, entry) for side, number, entry in entries], clock)


def _letters(number: int) -> Iterator[str]:
    before, last = divmod(number - 1, 26)
    if before:
        yield from _letters(before)
    yield chr(ord("A") + last)
