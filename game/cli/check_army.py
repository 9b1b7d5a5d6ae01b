"""`check-army`: print an army's units and points."""

import json
from argparse import Namespace

from game.formats.armies import load_army
from game.formats.errors import printable
from game.rules.refusal import counted


def run(options: Namespace) -> None:
    army = load_army(options.army)
    if options.json:
        units = [
            {"card": unit.key, "squads": unit.squads, "points": unit.points}
            | ({"tray": unit.tray} if unit.card.light_machine else {})
            for unit in army.units
        ]
        print(json.dumps({"name": army.name, "points": army.points, "squads": army.squads, "units": units}))
        return
    print(f"{printable(army.name)}: {counted(army.points, 'point')}, {counted(army.squads, 'squad')}")
    names = [printable(unit.card.name) for unit in army.units]
    width = max(map(len, names))
    for name, unit in zip(names, army.units, strict=True):
        size = f"tray of {unit.tray}" if unit.tray > 1 else counted(unit.squads, "squad")
        print(f"  {name:<{width}}  {size:<9}  {unit.points:>4} points")
