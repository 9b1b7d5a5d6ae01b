"""An army while it is being built."""

import random
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, get_args

from msgspec import Meta, Struct

from game.formats.armies import load_army
from game.formats.factions import load_faction
from game.formats.shelves import ARMIES, FACTIONS
from game.model import squad
from game.model.cards import MOST_SQUADS, MOST_SQUADS_IN_A_UNIT, Army, ArmyUnit, Card, Faction, Tray
from game.model.ruleset import STANDARD
from game.rules.abilities import hooks
from game.rules.energy import cubes_a_turn

_EFFORT = 320
"""Tries at filling an army, times the cards to choose from, so that a vast faction does not stall the window."""


def sizes(key: str, card: Card) -> dict[int, ArmyUnit]:
    """Each way to field a card, by its number of squads or of models on a tray (C1, P1)."""
    if card.light_machine:
        return {tray: ArmyUnit(key, card, tray=tray) for tray in get_args(Tray)}
    return {count: ArmyUnit(key, card, count) for count in range(1, 2 if card.vehicle else MOST_SQUADS_IN_A_UNIT + 1)}


def strategy_rating(unit: ArmyUnit) -> int:
    """As a match would begin with it."""
    return squad.strategy_rating(unit.card, unit.tray, unit.tray, STANDARD)


def energy(units: Iterable[ArmyUnit]) -> int:
    """The cubes of a turn with every model on the table (E1, P6)."""
    return sum(unit.card.energy * unit.squads * unit.tray for unit in units)


def energy_wanted(units: Iterable[ArmyUnit]) -> int:
    """The cubes that two actions for every powered squad would cost (E2, E4)."""
    return sum(unit.squads * cubes_a_turn(unit.card) for unit in units)


class Outline(Struct):
    """A draft as it is kept with the settings until the builder is next opened."""

    name: str
    faction_file: str
    units: Annotated[list[tuple[str, int]], Meta(max_length=MOST_SQUADS)]
    """Each card's key, and its number of squads or of models."""


@dataclass
class Draft:
    name: str
    faction_file: Path
    faction: Faction
    units: list[ArmyUnit] = field(default_factory=list)

    @classmethod
    def of_faction(cls, file: Path, name: str = "") -> "Draft":
        return cls(name, file, load_faction(file))

    @classmethod
    def of_army(cls, name_or_path: str | Path) -> "Draft":
        army = load_army(name_or_path)
        file = FACTIONS.find(army.cards, ARMIES.find(name_or_path)).resolve()
        return cls(army.name, file, load_faction(file), list(army.units))

    @classmethod
    def of_outline(cls, outline: Outline) -> "Draft":
        """A unit that its faction no longer offers is left out."""
        draft = cls.of_faction(Path(outline.faction_file), outline.name)
        for key, size in outline.units:
            if (card := draft.faction.cards.get(key)) and (unit := sizes(key, card).get(size)):
                draft.units.append(unit)
        return draft

    @property
    def outline(self) -> Outline:
        return Outline(self.name, str(self.faction_file), [(unit.key, unit.squads * unit.tray) for unit in self.units])

    @property
    def army(self) -> Army:
        return Army(self.name.strip() or "My army", str(self.faction_file), tuple(self.units))

    def affordable(self, limit: int, added: Iterable[ArmyUnit] = ()) -> list[ArmyUnit]:
        """Every unit that could still join, after those `added`."""
        units = [*self.units, *added]
        points, squads = limit - sum(each.points for each in units), MOST_SQUADS - sum(each.squads for each in units)
        every = (unit for key, card in self.faction.cards.items() for unit in sizes(key, card).values())
        return [unit for unit in every if 0 < unit.points <= points and unit.squads <= squads]

    def fill(self, limit: int, seed: int) -> None:
        """Spend what is left on a mix of new units. The player's own are left as they are."""
        chance = random.Random(seed)
        tries = (self._some_units(limit, chance) for _ in range(1 + _EFFORT // max(8, len(self.faction.cards))))
        self.units += max(tries, key=lambda added: sum(unit.points for unit in added) - 2 * self._shortfall(added))

    def _shortfall(self, added: list[ArmyUnit]) -> int:
        units = [*self.units, *added]
        return max(0, energy_wanted(units) - energy(units))

    def _some_units(self, limit: int, chance: random.Random) -> list[ArmyUnit]:
        added: list[ArmyUnit] = []
        while options := self.affordable(limit, added):
            taken = Counter(unit.key for unit in (*self.units, *added))
            added += chance.choices(options, [_appeal(unit) / (1 + taken[unit.key]) ** 3 for unit in options])
        return added


def _appeal(unit: ArmyUnit) -> float:
    """Several squads or a tray come before one alone, but a commander goes singly."""
    if unit.squads * unit.tray == 1:
        return 1
    return 0.01 if hooks.order_range(unit.card) else 4
