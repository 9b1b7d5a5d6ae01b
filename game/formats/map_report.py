"""What the rules see of a map, and what is wrong with it."""

from typing import Any

from shapely.geometry.base import BaseGeometry

from game.formats.armies import DEFAULT_ARMY, load_army
from game.formats.errors import BadInput
from game.formats.maps import BadMap, LoadedMap
from game.formats.rulesets import load_ruleset
from game.model.battlefield import Battlefield
from game.model.cards import Army
from game.model.ruleset import STANDARD, Ruleset
from game.model.sides import SIDES, BySide, Side
from game.rules.questions.map_faults import Flaw, flaws, no_room
from game.rules.refusal import counted
from game.table.measure import rounded
from game.table.shapes import union
from game.table.terrain import Piece

_GOING = {
    "open": "open",
    "difficult": "difficult",
    "building": "infantry only",
    "water": "hover only",
    "impassable": "impassable",
}


def armies_of(loaded: LoadedMap) -> BySide[Army]:
    """The armies that the map names, or else the standard one."""

    def army(side: Side, named: str | None) -> Army:
        try:
            return load_army(named or DEFAULT_ARMY)
        except BadInput as error:
            raise _unusable(loaded, f"{side}_army", error) from None

    return BySide(army("red", loaded.red_army), army("blue", loaded.blue_army))


def ruleset_of(loaded: LoadedMap) -> Ruleset | None:
    """The one that the map names, if it names any."""
    try:
        return load_ruleset(loaded.ruleset, beside=loaded.files[0]) if loaded.ruleset else None
    except BadInput as error:
        raise _unusable(loaded, "ruleset", error) from None


def _unusable(loaded: LoadedMap, key: str, error: BadInput) -> BadMap:
    cause = error.cause if error.file == str(loaded.files[0]) else error
    refusal = BadMap(loaded.files[0], "the map's properties", f"'{key}' cannot be used: {cause}")
    refusal.files = loaded.files
    return refusal


def check_room(battlefield: Battlefield, armies: BySide[Army]) -> None:
    """Refuse a new match that would be over before anyone had played."""
    if cause := no_room(battlefield, armies):
        raise BadInput(battlefield.source or battlefield.title, "", f"the match cannot start, as {cause}")


def all_flaws(loaded: LoadedMap) -> list[Flaw]:
    """What would spoil a match between its armies, and then the warnings of its loading."""
    found = flaws(loaded.battlefield, loaded.places, armies_of(loaded), (ruleset_of(loaded) or STANDARD).holding_range)
    return [*found, *map(Flaw, loaded.warnings)]


def rules_in_words(piece: Piece) -> str:
    cover = [f"{piece.cover} cover"] * (piece.cover != "none")
    return ", ".join([_GOING[piece.going], *cover, *["blocks sight"] * piece.blocks_sight])


def facts(battlefield: Battlefield) -> str:
    width, height = (round(side, 1) for side in battlefield.size)
    objectives, turns = counted(len(battlefield.objectives), "objective"), counted(battlefield.turns, "turn")
    return f"{width:g} by {height:g} inches, {objectives}, {turns}"


def measurements(battlefield: Battlefield) -> dict[str, Any]:
    """The battlefield as `check-map --json` prints it, in inches."""

    def extent(area: BaseGeometry) -> dict[str, Any]:
        return {"area": round(area.area, 4), "bounds": [*rounded(area.bounds[:2]), *rounded(area.bounds[2:])]}

    return {
        "title": battlefield.title,
        "briefing": battlefield.briefing,
        "turns": battlefield.turns,
        "size": list(battlefield.size),
        "objectives": [list(objective) for objective in battlefield.objectives],
        "zones": {side: extent(union(battlefield.zones[side])) for side in SIDES},
        "terrain": [
            {"class": piece.kind, "going": piece.going, "cover": piece.cover, "blocks_sight": piece.blocks_sight}
            | extent(piece.shape.polygon())
            for piece in battlefield.pieces
        ],
        "roads": [{"class": road.kind} | extent(road.shape.polygon()) for road in battlefield.roads],
    }
