"""The matches that players are tuned and measured on. The two sets share no seed, map or mission but `hold`.

The armies are the release's, so that its players can take part and no new price disturbs a kept game.
"""

import random
from functools import cache
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from game import Match
from game.formats.armies import load_army
from game.formats.factions import load_faction
from game.formats.maps import load_map
from game.formats.scenarios import Terms, army_for, scenario_on
from game.formats.standard.fitting import fitted
from game.formats.standard.recipes import Recipe, recipes
from game.formats.toml_files import conform, read_toml
from game.model.sides import SIDES, BySide
from tools.bench.checkouts import RELEASED, checkout

FACTIONS = ("league", "halcyon", "foundry")
TUNING_MAPS = ("crossroads", "ford", "town", "outpost")
FRESH_MAPS = ("wildwood", "quarry")
MAPS = (*TUNING_MAPS[:3], *FRESH_MAPS)
"""Those with room for standard armies."""
FRESH_SEEDS = 900_000
"""Seeds from here on are kept out of tuning, and so are played on the fresh maps and the standard missions."""

TUNING_MISSIONS = {
    path.stem: conform({"name": path.stem, **read_toml(path)}, Recipe, path)
    for path in sorted((Path(__file__).parent / "missions").glob("*.toml"))
}


class Fixture(NamedTuple):
    seed: int
    map: str
    armies: tuple[str, str]
    ruleset: str = "first"
    order: str = "alternating"
    mission: str = "hold"

    def match(self):
        return Match.begin(_scenario(self._replace(seed=0, armies=tuple(self.armies))), self.seed)


@cache
def released_army(name):
    with checkout(RELEASED) as root:
        army = load_army(root / "assets" / "armies" / f"{name}.toml")
        cards = load_faction(root / "assets" / "factions" / f"{army.cards}.toml").cards
    return replace(army, units=tuple(replace(unit, card=cards[unit.key]) for unit in army.units))


@cache
def _scenario(fixture):
    loaded, terms = load_map(fixture.map), Terms(*map(released_army, fixture.armies), fixture.ruleset, fixture.order)
    armies = BySide(*(army_for(side, loaded, terms) for side in SIDES))
    return fitted((recipes() | TUNING_MISSIONS)[fixture.mission], scenario_on(loaded, terms), armies, "red")


def fixture(seed, size, missions):
    """Both sides field the same army. `missions` is `none` (under `first`), `all`, or those with `triggers`."""
    fresh, luck = seed >= FRESH_SEEDS, random.Random(seed)
    maps = FRESH_MAPS if fresh else TUNING_MAPS[: 3 if size == "standard" else None]
    army, map = luck.choice(FACTIONS) + "-small" * (size == "small"), luck.choice(maps)
    if missions == "none":
        return Fixture(seed, map, (army, army), order="strategy" if luck.random() < 0.25 else "alternating")
    names = [
        name for name in (recipes() if fresh else ("hold", *TUNING_MISSIONS)) if missions == "all" or name != "hold"
    ]
    return Fixture(seed, map, (army, army), "standard", mission=names[seed % len(names)])
