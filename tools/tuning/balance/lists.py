"""Army lists: the ready ones, and others to try against them."""

import random
from collections.abc import Callable
from functools import cache

from game.formats.armies import load_army
from game.formats.factions import load_faction
from game.formats.shelves import ARMIES, FACTIONS
from game.model.cards import MOST_SQUADS, Army, ArmyUnit, Card
from game.ui.armies.draft import Draft, sizes

_TRIES = 50


@cache
def cards_of(faction: str) -> dict[str, Card]:
    """Those that an army can be made of."""
    cards = load_faction(faction).cards
    return {key: card for key, card in cards.items() if not card.structure and card.points + card.unit_points}


@cache
def ready_armies(points: int) -> list[Army]:
    armies = {path.stem: load_army(path) for path in ARMIES.shipped().values()}
    return [Army(name, army.cards, army.units) for name, army in armies.items() if army.allowed == points]


def listed(faction: str, units: list[ArmyUnit]) -> Army:
    """Named by what it holds, as in `rifles 3+3+2, marshal 1`."""
    counts = {unit.key: [] for unit in units}
    for unit in units:
        counts[unit.key].append(str(unit.squads * unit.tray))
    return Army(", ".join(f"{key} {'+'.join(each)}" for key, each in counts.items()), faction, tuple(units))


def built_round(faction: str, points: int, seed: int, *keys: str) -> Army:
    """What the builder's Fill makes of a unit of each of these cards."""
    draft = Draft.of_faction(FACTIONS.find(faction))
    draft.units = [sizes(key, cards_of(faction)[key])[1] for key in keys]
    draft.fill(points, seed)
    return listed(faction, sorted(draft.units, key=lambda unit: (unit.key, -unit.points)))


def of_cards(faction: str, keys: list[str], points: int, choose: Callable[[list[ArmyUnit]], ArmyUnit]) -> Army:
    """Units of these cards in turn until none fits. `choose` picks each unit's size, from small to large."""
    units, left = [], points
    while True:
        before = len(units)
        for key in keys:
            room = MOST_SQUADS // 2 - sum(each.squads for each in units)
            options = sizes(key, cards_of(faction)[key]).values()
            if fitting := [unit for unit in options if unit.points <= left and unit.squads <= room]:
                units.append(choose(fitting))
                left -= units[-1].points
        if len(units) == before:
            return listed(faction, units)


def singly(units: list[ArmyUnit]) -> ArmyUnit:
    return units[0]


def in_pairs(units: list[ArmyUnit]) -> ArmyUnit:
    """A tray has no pair, so it is of three."""
    return units[:2][-1]


def in_threes(units: list[ArmyUnit]) -> ArmyUnit:
    return [unit for unit in units if unit.tray <= 3][-1]


def one_card_armies(faction: str, points: int) -> list[Army]:
    return [army for key in cards_of(faction) if (army := of_cards(faction, [key], points, in_threes)).units]


def lopsided(faction: str, points: int, luck: random.Random) -> Army:
    """Of two or three cards, since a price shows best where much is spent on it. It can hold ground, if any can."""
    keys = list(cards_of(faction))
    for _ in range(_TRIES):
        army = of_cards(faction, luck.sample(keys, min(luck.choice((2, 2, 3)), len(keys))), points, luck.choice)
        if sum(unit.squads for unit in army.units if not unit.card.flies) >= 3:
            break
    return army
