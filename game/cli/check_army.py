"""`check-army`: print an army's units and points, or a faction's cards."""

import json
from argparse import Namespace
from pathlib import Path
from typing import Any, NamedTuple

from game.formats.armies import load_army
from game.formats.errors import printable
from game.formats.factions import load_faction, unknown_miniatures
from game.formats.kinds import kind_of
from game.formats.shelves import ARMIES, FACTIONS
from game.model.cards import Faction
from game.rules.phrases import counted


class _Report(NamedTuple):
    data: dict[str, Any]
    heading: str
    rows: list[tuple[str, str, int]]
    """A name, a word or two about it, and its points."""
    warnings: list[str]


def run(options: Namespace) -> None:
    path = ARMIES.find(options.army)
    report = _faction(path) if kind_of(path) == "faction" else _army(path)
    warnings = ARMIES.passed_over(options.army) + report.warnings
    if options.json:
        print(json.dumps(report.data | ({"warnings": warnings} if warnings else {})))
        return
    print(printable(report.heading))
    width = max(len(printable(name)) for name, _, _ in report.rows)
    for name, about, points in report.rows:
        print(f"  {printable(name):<{width}}  {about:<9}  {points:>4} points")
    for warning in warnings:
        print(f"Warning: {printable(warning)}")


def _army(path: Path) -> _Report:
    army = load_army(path)
    units = [
        {"card": unit.key, "squads": unit.squads, "points": unit.points}
        | ({"tray": unit.tray} if unit.card.light_machine else {})
        for unit in army.units
    ]
    rows = [
        (unit.card.name, f"tray of {unit.tray}" if unit.tray > 1 else counted(unit.squads, "squad"), unit.points)
        for unit in army.units
    ]
    warnings = [f"{army.cards}: {each}" for each in _warnings(load_faction(army.cards, path))]
    over = [f"it is {army.overspent}, but can still be played"] if army.overspent else []
    return _Report(
        {"name": army.name, "points": army.points, "squads": army.squads, "units": units},
        f"{army.name}: {counted(army.points, 'point')}, {counted(army.squads, 'squad')}",
        rows,
        over + FACTIONS.passed_over(army.cards, path) + warnings,
    )


def _faction(path: Path) -> _Report:
    faction = load_faction(path)
    return _Report(
        {"name": faction.name, "cards": [{"card": key, "points": card.points} for key, card in faction.cards.items()]},
        f"{faction.name}: a faction of {counted(len(faction.cards), 'card')}",
        [(card.name, card.movement, card.points) for card in faction.cards.values()],
        _warnings(faction),
    )


def _warnings(faction: Faction) -> list[str]:
    return [*unknown_miniatures(faction.cards), *faction.warnings]
