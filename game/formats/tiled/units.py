"""A mission's `unit` objects (N1, N2)."""

import re
from collections import Counter
from pathlib import Path
from typing import cast, get_args

from msgspec.structs import replace

from game.formats.armies import UnitEntry, army_unit
from game.formats.errors import BadInput, nearest_name, quoted
from game.formats.factions import load_faction
from game.formats.shelves import FACTIONS
from game.formats.tiled import names
from game.formats.tiled.faults import Fault, at
from game.formats.tiled.marks import Mark
from game.formats.tiled.names import Properties
from game.formats.tiled.sources import Sources
from game.formats.toml_files import folded
from game.model.battlefield import LONGEST_SIDE
from game.model.cards import MOST_SQUADS, MOST_SQUADS_IN_A_UNIT, ArmyUnit, Faction, Tray
from game.model.mission import MOST_COUNTED, Post, key_of
from game.model.muster import enlist, posted
from game.model.scenario import Enlisted
from game.model.sides import SIDES, BySide, Side
from game.table.measure import Point, rounded


class Recruiter:
    """Takes the units in order, and then seats the passengers."""

    def __init__(self, map: Path, size: Point, sources: Sources) -> None:
        self._map, self._size, self._sources = map, size, sources
        self._factions: dict[str, Faction] = {}
        self._first_factions: dict[Side, str] = {}
        self._units: list[tuple[Mark, Enlisted]] = []
        self._squads = Counter[Side]()
        self._seated = Counter[int]()

    def add(self, mark: Mark) -> None:
        properties = mark.properties
        if not (side := names.choice(properties, "side", SIDES)):
            raise Fault("a unit needs the property 'side', set to red or blue")
        faction = self._faction(properties)
        entry = self._entry(properties, faction)
        self._first_factions.setdefault(side, faction.name)
        self._squads[side] += entry.squads
        if self._squads[side] > MOST_SQUADS:
            raise Fault(f"with this unit, {side} is past the limit of {MOST_SQUADS} squads a side")
        post = Post(mark.number, self._point(mark), _arrives(properties))
        self._units.append((mark, posted(enlist("", side, entry), post, mark.name, _markers(properties, entry))))

    def factions(self) -> BySide[str]:
        return BySide(*(self._first_factions.get(side, "") for side in SIDES))

    def units(self) -> tuple[Enlisted, ...]:
        return tuple(self._aboard(mark, unit) if "inside" in mark.properties else unit for mark, unit in self._units)

    def _point(self, mark: Mark) -> Point:
        x, y = (min(max(value, -LONGEST_SIDE), 2 * LONGEST_SIDE) for value in mark.centre)
        return rounded((x, y))

    def _faction(self, properties: Properties) -> Faction:
        if not (said := properties.get("faction")):
            raise Fault(f"a unit needs the property 'faction': {_factions_with(properties.get('card', ''))}")
        if said not in self._factions:
            self._factions[said] = self._load(said)
        return self._factions[said]

    def _load(self, said: str) -> Faction:
        if folded(said) not in FACTIONS.shipped():
            # Even one that is missing, so that the preview sees it arrive.
            self._sources.find(self._map.parent, said)
        try:
            return load_faction(said, beside=self._map)
        except BadInput as error:
            cause = error.cause if error.file == str(self._map) else error
            raise Fault(f"its 'faction' cannot be used: {cause}") from None

    def _entry(self, properties: Properties, faction: Faction) -> ArmyUnit:
        if not (card := properties.get("card")):
            raise Fault(f"a unit needs the property 'card', such as {', '.join(list(faction.cards)[:3])}")
        squads = names.whole(properties, "squads", 1, MOST_SQUADS_IN_A_UNIT)
        if (tray := names.whole(properties, "tray", 0, MOST_COUNTED) or 1) not in get_args(Tray):
            raise Fault(f"the property 'tray' is {quoted(properties['tray'])}, and it must be 1, 3 or 5")
        try:
            return army_unit(UnitEntry(card=card, squads=squads, tray=cast(Tray, tray)), faction, self._map, "")
        except BadInput as error:
            if error.place.endswith("card") and (owners := _owners(card)):
                raise Fault(f"its faction has no card {quoted(card)}, but '{owners[0]}' has") from None
            raise Fault(error.cause) from None

    def _aboard(self, mark: Mark, unit: Enlisted) -> Enlisted:
        with at(mark.place):
            transport = self._transport_for(unit, mark.properties["inside"])
        assert unit.post and transport.post
        self._seated[transport.post.number] += len(unit.squads)
        if "arrives" in mark.figure.properties and unit.post.arrives not in (0, transport.post.arrives):
            self._sources.warnings.add(mark.place, "a passenger arrives with its transport, so 'arrives' is ignored")
        return replace(unit, post=replace(unit.post, arrives=0, carrier=transport.post.number))

    def _transport_for(self, unit: Enlisted, name: str) -> Enlisted:
        """The first of that name that has room."""
        every = [each for _, each in self._units]
        said = f"its 'inside' is {quoted(name)}"
        if not (named := [each for each in every if key_of(each.called) == key_of(name)]):
            transports = [each.called for each in every if each.card.transport and each.side == unit.side]
            raise Fault(f"{said}, and no transport has that name; {nearest_name(name, transports)}")
        if unit.card.vehicle:
            raise Fault(f"{said}, and a transport does not carry vehicles such as {unit.name} (M5)")
        if not (own := [each for each in named if each.card.transport and each.side == unit.side]):
            raise Fault(f"{said}, which is not a transport of {unit.side}'s (M5)")
        for each in own:
            if each.post and self._seated[each.post.number] + len(unit.squads) <= each.card.transport:
                return each
        raise Fault(f"{said}, and no transport of that name has room for it (M5)")


def _arrives(properties: Properties) -> int | str:
    """A turn if it is a number, and else a trigger's name."""
    said = names.text(properties, "arrives")
    if re.fullmatch(r"[+-]?[0-9]+(\.[0-9]*)?", said):
        return names.whole(properties, "arrives", 0, MOST_COUNTED) or 0
    return said or 0


def _markers(properties: Properties, entry: ArmyUnit) -> int:
    markers, card = names.whole(properties, "markers", 0, MOST_COUNTED) or 0, entry.card
    if markers >= (entry.tray if card.light_machine else card.stamina):
        squad = f"a tray of {entry.tray} (P4)" if card.light_machine else f"a squad of stamina {card.stamina} (S1)"
        raise Fault(f"the property 'markers' is {markers}, which would destroy {squad}")
    return markers


def _owners(card: str) -> list[str]:
    """The shipped factions that have the card."""
    return [name for name in FACTIONS.shipped() if folded(card) in load_faction(name).cards]


def _factions_with(card: str) -> str:
    if owners := _owners(card):
        return f"did you mean '{owners[0]}'?"
    return f"one of {', '.join(FACTIONS.shipped())}, or the path of a file of cards"
