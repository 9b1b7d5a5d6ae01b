"""Army files."""

from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct

from game.formats.errors import BadInput
from game.formats.factions import card_key, load_faction
from game.formats.kinds import expecting
from game.formats.shelves import ARMIES
from game.formats.toml_files import conform, read_toml
from game.model.cards import MOST_SQUADS, MOST_SQUADS_IN_A_UNIT, Army, ArmyUnit, Faction, Name, Tray

DEFAULT_ARMY = "league"


class UnitEntry(Struct, kw_only=True):
    card: Name
    squads: Annotated[int, Meta(ge=1, le=MOST_SQUADS_IN_A_UNIT)] | None = None
    tray: Tray = 1


class _ArmyFile(Struct, kw_only=True):
    name: Name = ""
    cards: Annotated[str, Meta(max_length=1000)]
    limit: Annotated[int, Meta(ge=0, le=1_000_000)] = 0
    units: tuple[UnitEntry, ...]


def load_army(name_or_path: str | Path) -> Army:
    with expecting(path := ARMIES.find(name_or_path), "army"):
        file = conform(read_toml(path), _ArmyFile, path)
    if not file.units:
        raise BadInput(path, "units", "an army needs at least one unit")
    check_size(sum(entry.squads or 1 for entry in file.units), path)
    faction = load_faction(file.cards.strip(), beside=path)
    units = tuple(army_unit(entry, faction, path, f"units {number}") for number, entry in enumerate(file.units, 1))
    if all(unit.card.structure for unit in units):
        raise BadInput(path, "units", "an army needs a unit that is not a structure (N3)")
    return Army(file.name.strip() or path.stem, file.cards.strip(), units, file.limit)


def check_size(squads: int, path: Path) -> None:
    if squads > MOST_SQUADS:
        raise BadInput(path, "units", f"an army of {squads} squads is past the limit of {MOST_SQUADS}")


def army_unit(entry: UnitEntry, faction: Faction, path: Path, place: str) -> ArmyUnit:
    key = card_key(faction, entry.card, path, f"{place}, card")
    card, squads = faction.cards[key], entry.squads or 1
    if card.vehicle and squads > 1:
        instead = "; a light machine takes tray = 3 or 5 instead (P1)" if card.light_machine else " (C1)"
        raise BadInput(path, f"{place}, squads", f"'{key}' is a vehicle, which is always a unit of one squad{instead}")
    if entry.tray > 1 and not card.light_machine:
        raise BadInput(path, f"{place}, tray", f"'{key}' is not a platoon or a squadron, so it has no tray (P1)")
    return ArmyUnit(key, card, squads, entry.tray)
