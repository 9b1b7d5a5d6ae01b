"""Turns armies into a scenario, giving each unit its id, and each unit and squad the name that players read."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import count

from msgspec.structs import replace

from game.model.battlefield import Battlefield
from game.model.cards import Army, ArmyUnit
from game.model.components import TurnOrder
from game.model.mission import Post
from game.model.ruleset import FIRST, Ruleset
from game.model.scenario import Enlisted, Scenario, SquadEntry
from game.model.sides import SIDES, BySide, Side, other


def enlist(id: str, side: Side, entry: ArmyUnit) -> Enlisted:
    """Undeployed and unharmed."""
    return Enlisted(id, entry.card.name or entry.key, side, entry.card, (SquadEntry(),) * entry.squads, entry.tray)


def pitched_battle(
    battlefield: Battlefield,
    armies: BySide[Army],
    ruleset: Ruleset = FIRST,
    order: TurnOrder = "alternating",
    turns: int | None = None,
) -> Scenario:
    """Two armies, from their deployment on."""
    return Scenario(
        battlefield=battlefield,
        forces=muster([*enlist_army("red", armies.red), *enlist_army("blue", armies.blue)], ruleset),
        armies=BySide(armies.red.name, armies.blue.name),
        ruleset=ruleset,
        turns=turns or battlefield.turns,
        order=order,
    )


def with_sides_swapped(scenario: Scenario) -> Scenario:
    """A pitched battle in which each army has the other's colour and zone."""

    def changed(unit: Enlisted) -> Enlisted:
        letter = (side := other(unit.side))[0]
        return replace(
            unit, side=side, id=letter + unit.id[1:], bought_as=unit.bought_as and letter + unit.bought_as[1:]
        )

    forces = sorted(map(changed, scenario.forces), key=lambda unit: SIDES.index(unit.side))
    return replace(scenario, forces=tuple(forces), armies=BySide(scenario.armies.blue, scenario.armies.red))


def army_in(scenario: Scenario, side: Side, units: Sequence[Enlisted] | None = None) -> Army:
    """The side's units, or just these, as they were bought."""
    parts = defaultdict(list)
    for unit in scenario.forces if units is None else units:
        if unit.side == side:
            parts[unit.bought_as or unit.id].append(unit)
    bought = ((each[0], sum(len(part.squads) for part in each)) for each in parts.values())
    return Army(scenario.armies[side], "", tuple(ArmyUnit("", unit.card, squads, unit.tray) for unit, squads in bought))


def enlist_army(side: Side, army: Army) -> list[Enlisted]:
    return [enlist("", side, entry) for entry in army.units]


def posted(unit: Enlisted, post: Post, called: str = "", markers: int = 0) -> Enlisted:
    """The unit as a mission places it (N1)."""
    harm = (0, markers) if unit.card.light_machine else (markers, 0)
    squad = SquadEntry(place="waiting", markers=harm[0], lost=harm[1])
    return replace(unit, post=post, called=called or unit.called, squads=(squad,) * len(unit.squads))


def muster(units: Sequence[Enlisted], ruleset: Ruleset) -> tuple[Enlisted, ...]:
    """Red's units become r1, r2 and so on, in the order given, and blue's b1, b2."""
    units = named(sorted(units, key=lambda unit: SIDES.index(unit.side)))
    ids = {side: map(f"{side[0]}{{}}".format, count(1)) for side in SIDES}
    return tuple(part for unit in units for part in _numbered(unit, ids[unit.side], ruleset))


def _numbered(unit: Enlisted, ids: Iterator[str], ruleset: Ruleset) -> list[Enlisted]:
    """Under `units = free`, every squad becomes a unit of its own (C1)."""
    if ruleset.units == "fixed" or len(unit.squads) == 1:
        return [replace(unit, id=next(ids))]
    parts = [replace(unit, id=next(ids), name=squad.name, squads=(squad,)) for squad in unit.squads]
    return [replace(part, bought_as=parts[0].id) for part in parts]


def named(units: Sequence[Enlisted]) -> tuple[Enlisted, ...]:
    """Letters tell a side's units of one card apart, and numbers their squads: Rifles A, Rifles B2."""
    totals, seen, told = Counter((unit.side, unit.name) for unit in units), Counter[tuple[Side, str]](), []
    for unit in units:
        key = unit.side, unit.name
        seen[key] += 1
        name = f"{unit.name} {''.join(_letters(seen[key])) if totals[key] > 1 else ''}"
        numbers = range(1, len(unit.squads) + 1) if len(unit.squads) > 1 else ("",)
        squads = (replace(squad, name=f"{name}{n}".strip()) for squad, n in zip(unit.squads, numbers, strict=True))
        told.append(replace(unit, name=name.strip(), squads=tuple(squads)))
    return tuple(told)


def _letters(number: int) -> Iterator[str]:
    before, last = divmod(number - 1, 26)
    if before:
        yield from _letters(before)
    yield chr(ord("A") + last)
