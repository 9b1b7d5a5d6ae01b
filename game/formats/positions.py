"""Positions: a match stopped at a moment, with commands to apply."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any, NamedTuple

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from game.formats.armies import UnitEntry, army_unit, check_size
from game.formats.errors import BadInput, quoted, suggestion
from game.formats.factions import load_faction
from game.formats.maps import load_map, map_beside
from game.formats.rulesets import load_ruleset, ruleset_from
from game.formats.toml_files import conform, read_toml
from game.model.battlefield import LONGEST_SIDE, MOST_PIECES, MOST_TURNS, USUAL_TURNS, Battlefield
from game.model.cards import MOST_SQUADS_IN_A_UNIT, Name, Text
from game.model.components import Place, Tally, TurnOrder
from game.model.dice import Dice, ScriptError
from game.model.muster import enlist, named
from game.model.ruleset import Ruleset
from game.model.scenario import Enlisted, Opening, Scenario, SquadEntry, Start
from game.model.sides import SIDES, BySide, Side
from game.rules.battle import Battle
from game.rules.refusal import IllegalCommand
from game.table.measure import rounded
from game.table.shapes import enclosed, rectangle, shapes_of
from game.table.terrain import Cover, Going, Piece, TerrainClass, piece

_Inches = Annotated[float, Meta(ge=-1000, le=1000)]
_Point = tuple[_Inches, _Inches]
_Box = tuple[_Inches, _Inches, _Inches, _Inches]
_Length = Annotated[float, Meta(ge=0.5, le=LONGEST_SIDE)]
_Turn = Annotated[int, Meta(ge=1, le=MOST_TURNS)]
_Count = Annotated[int, Meta(ge=0, le=10_000)]


class _Counts(Struct):
    red: _Count = 0
    blue: _Count = 0


class _Terrain(Struct):
    kind: TerrainClass = field(name="class")
    points: Annotated[tuple[_Point, ...], Meta(min_length=3, max_length=1000)] = ()
    going: Going | None = None
    cover: Cover | None = None
    blocks_sight: bool | None = None


class _Unit(UnitEntry, kw_only=True):
    id: Annotated[str, Meta(max_length=40)]
    side: Side
    at: Annotated[tuple[_Point, ...], Meta(min_length=1, max_length=MOST_SQUADS_IN_A_UNIT)] | None = None
    reserve: bool = False
    inside: str | None = None
    markers: tuple[_Count, ...] | None = None
    suppressed: tuple[bool, ...] | None = None
    activated: bool = False
    models: Annotated[int, Meta(ge=1, le=5)] | None = None


class _Challenge(Struct, kw_only=True):
    map: Annotated[str, Meta(max_length=1000)] = ""
    opponent: Name = ""
    briefing: Text = ""
    # The first release's challenges were positions, and had these too.
    advice: Any = None
    lead: Any = None
    losses: Any = None


class _PositionFile(Struct, kw_only=True):
    cards: Annotated[str, Meta(max_length=1000)]
    units: tuple[_Unit, ...]
    size: tuple[_Length, _Length] = (48, 36)
    order: TurnOrder = "alternating"
    turn: _Turn = 1
    turns: _Turn = USUAL_TURNS
    start: Start = "go"
    side: Side = "red"
    priority: Side = "red"
    energy: _Counts = field(default_factory=_Counts)
    score: _Counts = field(default_factory=_Counts)
    objectives: Annotated[tuple[_Point, ...], Meta(max_length=1000)] = ()
    zones: BySide[_Box] | None = None
    dice: tuple[int, ...] | None = None
    seed: int = 0
    commands: tuple[str, ...] = ()
    terrain: Annotated[tuple[_Terrain, ...], Meta(max_length=MOST_PIECES)] = ()
    ruleset: Any = "first"
    title: Any = None
    rules: Any = None
    expect: Any = None
    lesson: Any = None
    challenge: _Challenge = field(default_factory=_Challenge)


class Refused(NamedTuple):
    number: int
    """Counted from 0."""
    reason: str


class Position(NamedTuple):
    path: Path
    battle: Battle
    """At its first decision, before any of the commands."""
    commands: tuple[str, ...]
    players: BySide[str]
    """Empty, except in a challenge."""

    def play(self, count: int | None = None) -> Refused | None:
        """Apply the commands, or the first `count` of them, as far as the first that is illegal."""
        with _scripted(self.path):
            for number, line in enumerate(self.commands[:count]):
                try:
                    self.battle.apply(line)
                except IllegalCommand as refusal:
                    return Refused(number, str(refusal))
        return None


def load_position(path: Path) -> Position:
    file = conform(read_toml(path), _PositionFile, path)
    with _scripted(path):
        battle = Battle.begin(_scenario(file, path), Dice(file.seed, script=file.dice))
    opponent = file.challenge.opponent
    return Position(path, battle, file.commands, BySide("human" if opponent else "", opponent))


def _scenario(file: _PositionFile, path: Path) -> Scenario:
    if file.turn > file.turns:
        raise BadInput(path, "turn", f"turn {file.turn} is after the last, which is {file.turns}")
    battlefield = _on_its_map(file, path) if file.challenge.map else _battlefield(file, path)
    ruleset = _ruleset(file, path)
    tally = Tally(BySide(file.score.red, file.score.blue), BySide(file.energy.red, file.energy.blue))
    return Scenario(
        battlefield=battlefield,
        forces=_forces(replace(file, size=battlefield.size), ruleset, path),
        ruleset=ruleset,
        turns=file.turns,
        order=file.order,
        opening=Opening(start=file.start, turn=file.turn, side=file.side, priority=file.priority, tally=tally),
    )


def _ruleset(file: _PositionFile, path: Path) -> Ruleset:
    if isinstance(file.ruleset, dict):
        return ruleset_from(file.ruleset, path, "ruleset")
    return load_ruleset(str(file.ruleset), beside=path)


@contextmanager
def _scripted(path: Path) -> Iterator[None]:
    try:
        yield
    except ScriptError as error:
        raise BadInput(path, "dice", str(error)) from None


def _on_its_map(file: _PositionFile, path: Path) -> Battlefield:
    """The map gives the terrain. The position gives the rest, and the zones and objectives if it names any."""
    try:
        table = load_map(map_beside(path, file.challenge.map)).battlefield
    except BadInput as error:
        raise BadInput(path, "challenge, map", str(error)) from None
    own = _battlefield(file, path)
    return replace(
        table,
        title=own.title,
        briefing=file.challenge.briefing,
        turns=own.turns,
        objectives=own.objectives or table.objectives,
        zones=own.zones if file.zones else table.zones,
    )


def _battlefield(file: _PositionFile, path: Path) -> Battlefield:
    width, height = file.size
    depth = min(8, width / 4)
    boxes = file.zones or BySide((0.0, 0.0, depth, height), (width - depth, 0.0, width, height))
    for side in SIDES:
        left, top, right, bottom = boxes[side]
        if not (left < right and top < bottom):
            raise BadInput(path, f"zones, {side}", "a zone is left, top, right, bottom, and must have some area")
    pieces: list[Piece] = []
    for number, entry in enumerate(file.terrain, 1):
        if not (shapes := shapes_of(enclosed(entry.points))):
            raise BadInput(path, f"terrain {number}, points", "they enclose no area")
        pieces += [piece(entry.kind, shape, entry.going, entry.cover, entry.blocks_sight) for shape in shapes]
    return Battlefield(
        size=file.size,
        zones=BySide((rectangle(*boxes.red),), (rectangle(*boxes.blue),)),
        pieces=tuple(pieces),
        objectives=tuple(map(rounded, file.objectives)),
        turns=file.turns,
        title=file.title if isinstance(file.title, str) else path.stem,
    )


def _forces(file: _PositionFile, ruleset: Ruleset, path: Path) -> tuple[Enlisted, ...]:
    for side in SIDES:
        check_size(sum(len(entry.at or ()) or entry.squads or 1 for entry in file.units if entry.side == side), path)
    faction = load_faction(file.cards.strip(), beside=path)
    units: dict[str, Enlisted] = {}
    for number, entry in enumerate(file.units, 1):
        place = f"units {number}"
        if entry.id in units or not entry.id.isprintable() or entry.id.split() != [entry.id] or "." in entry.id:
            cause = "is used twice" if entry.id in units else "must be one word, with no dot"
            raise BadInput(path, f"{place}, id", f"{quoted(entry.id)} {cause}")
        entry.squads = entry.squads or len(entry.at or ()) or 1
        if entry.squads > 1 and ruleset.units == "free":
            raise BadInput(path, place, 'under units = "free" every squad is a unit of its own, so give it one (C1)')
        unit = enlist(entry.id, entry.side, army_unit(entry, faction, path, place))
        squads = _harmed(_placed(entry, unit, file, path, place), entry, unit, path, place)
        units[unit.id] = replace(unit, squads=squads, activated=entry.activated)
    pairs = (
        (id, (unit, each)) for unit in units.values() for id, each in zip(unit.squad_ids, unit.squads, strict=True)
    )
    _check_company(dict(pairs), path)
    return named(list(units.values()))


def _placed(entry: _Unit, unit: Enlisted, file: _PositionFile, path: Path, place: str) -> list[SquadEntry]:
    given = sum(map(bool, (entry.at, entry.reserve, entry.inside)))
    if given > 1 or (not given and file.start != "setup"):
        raise BadInput(path, place, "a unit needs just one of 'at', 'reserve' and 'inside', or start = \"setup\"")
    if not entry.at:
        where: Place = "carried" if entry.inside else "reserve" if given else "undeployed"
        return [SquadEntry(place=where, inside=entry.inside or None)] * len(unit.squads)
    if len(entry.at) != len(unit.squads):
        raise BadInput(path, f"{place}, at", f"it needs one point for each of {len(unit.squads)} squads")
    for x, y in entry.at:
        if not (0 < x < file.size[0] and 0 < y < file.size[1]):
            raise BadInput(path, f"{place}, at", f"{x:g},{y:g} is off the table")
    return [SquadEntry(place="table", at=rounded(at)) for at in entry.at]


def _harmed(squads: list[SquadEntry], entry: _Unit, unit: Enlisted, path: Path, place: str) -> tuple[SquadEntry, ...]:
    count, card = len(unit.squads), unit.card
    markers, suppressed = entry.markers or (0,) * count, entry.suppressed or (False,) * count
    for key, values in (("markers", markers), ("suppressed", suppressed)):
        if len(values) != count:
            raise BadInput(path, f"{place}, {key}", f"it needs one value a squad, and the unit has {count}")
    if card.light_machine and any(markers):
        raise BadInput(path, f"{place}, markers", "a light machine loses models instead: give 'models' (P4)")
    if max(markers) >= card.stamina:
        raise BadInput(path, f"{place}, markers", f"{max(markers)} markers destroy a squad of stamina {card.stamina}")
    if (models := entry.models or unit.tray) > unit.tray:
        raise BadInput(path, f"{place}, models", f"{models} models do not fit on a tray of {unit.tray}")
    states = zip(squads, markers, suppressed, strict=True)
    return tuple(replace(squad, markers=n, suppressed=pinned, lost=unit.tray - models) for squad, n, pinned in states)


def _check_company(squads: dict[str, tuple[Enlisted, SquadEntry]], path: Path) -> None:
    """Passengers need a friendly transport with room, and no squad stands on another."""
    seats = {id: unit.card.transport for id, (unit, base) in squads.items() if base.place != "undeployed"}
    for id, (unit, base) in squads.items():
        place = f"unit {quoted(unit.id)}"
        if base.inside:
            friends = [each for each in seats if squads[each][0].side == unit.side and squads[each][0].card.transport]
            if base.inside not in friends:
                cause = f"{quoted(base.inside)} is not a friendly transport; {suggestion(base.inside, friends)}"
                raise BadInput(path, f"{place}, inside", cause)
            seats[base.inside] -= 1
            if unit.card.vehicle or seats[base.inside] < 0:
                cause = "a transport carries no vehicles" if unit.card.vehicle else "the transport has too few seats"
                raise BadInput(path, f"{place}, inside", f"{cause} (M5)")
        for other, (other_unit, other_base) in squads.items() if base.place == "table" else ():
            standing = other != id and other_base.place == "table"
            if standing and math.dist(base.at, other_base.at) < other_unit.card.radius(other_unit.tray):
                raise BadInput(path, f"{place}, at", f"{id} stands on top of {other}, and bases cannot overlap (M4)")
