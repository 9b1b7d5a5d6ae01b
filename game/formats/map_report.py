"""What the rules see of a map, and what is wrong with it."""

from typing import Any, NamedTuple

from shapely.geometry.base import BaseGeometry

from game.formats.armies import DEFAULT_ARMY, load_army
from game.formats.drawn import drawn_scenario
from game.formats.errors import BadInput
from game.formats.maps import BadMap, LoadedMap
from game.formats.mission_checks import doubts
from game.formats.rulesets import load_ruleset
from game.model.battlefield import Battlefield
from game.model.cards import Army
from game.model.muster import pitched_battle
from game.model.ruleset import STANDARD, Ruleset
from game.model.scenario import Scenario
from game.model.sides import SIDES, BySide, Side
from game.rules.phrases import counted
from game.rules.questions.map_faults import Flaw, flaws, no_room
from game.rules.questions.mission_faults import mission_flaws
from game.rules.words.synopsis import Synopsis, synopsis_of
from game.table.measure import rounded
from game.table.shapes import union
from game.table.terrain import Piece

_MOST_MISSION_FLAWS = 60
_GOING = {
    "open": "open",
    "difficult": "difficult",
    "building": "infantry only",
    "water": "hover only",
    "impassable": "impassable",
}


class Survey(NamedTuple):
    loaded: LoadedMap
    flaws: list[Flaw]
    synopsis: Synopsis | None
    """None unless the map is a mission."""


def survey_of(loaded: LoadedMap) -> Survey:
    return Survey(loaded, all_flaws(loaded), synopsis_of(usual_scenario(loaded)) if loaded.drawn else None)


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
    return loaded.refusal("the map's properties", f"'{key}' cannot be used: {cause}")


def check_room(battlefield: Battlefield, armies: BySide[Army]) -> None:
    """Refuse a new match that would be over before anyone had played."""
    check_start(pitched_battle(battlefield, armies))


def check_start(scenario: Scenario) -> None:
    if cause := no_room(scenario):
        battlefield = scenario.battlefield
        raise BadInput(battlefield.source or battlefield.title, "", f"the match cannot start, as {cause}")


def usual_scenario(loaded: LoadedMap) -> Scenario:
    """The map with its own armies and ruleset."""
    armies, ruleset = armies_of(loaded), ruleset_of(loaded) or STANDARD
    if loaded.drawn:
        return drawn_scenario(loaded, loaded.drawn, armies, ruleset)
    return pitched_battle(loaded.battlefield, armies, ruleset)


def all_flaws(loaded: LoadedMap) -> list[Flaw]:
    """What would spoil a match between its armies, and then the warnings of its loading."""
    scenario = usual_scenario(loaded)
    found = _of_the_mission(scenario, loaded.drawn.places) if loaded.drawn else []
    return [*found, *flaws(scenario, loaded.places), *map(Flaw, loaded.warnings)]


def _of_the_mission(scenario: Scenario, places: dict[int, str]) -> list[Flaw]:
    found = [Flaw(": ".join(filter(None, (places.get(number), text)))) for number, text in doubts(scenario)]
    found += mission_flaws(scenario, places)
    more = len(found) - _MOST_MISSION_FLAWS
    return [*found[:_MOST_MISSION_FLAWS], Flaw(f"and {more} more about the mission")] if more > 1 else found


def rules_in_words(piece: Piece) -> str:
    cover = [f"{piece.cover} cover"] * (piece.cover != "none")
    return ", ".join([_GOING[piece.going], *cover, *["blocks sight"] * piece.blocks_sight])


def facts(battlefield: Battlefield) -> str:
    width, height = (round(side, 1) for side in battlefield.size)
    aim = counted(len(battlefield.objectives), "objective") if battlefield.objectives else "a mission"
    return f"{width:g} by {height:g} inches, {aim}, {counted(battlefield.turns, 'turn')}"


def measurements(battlefield: Battlefield) -> dict[str, Any]:
    """The battlefield as `check-map --json` prints it, in inches."""

    def extent(area: BaseGeometry) -> dict[str, Any]:
        return {"area": round(area.area, 4), "bounds": [*rounded(area.bounds[:2]), *rounded(area.bounds[2:])]}

    return {
        "title": battlefield.title,
        "briefing": battlefield.briefing,
        "turns": battlefield.turns,
        "theme": battlefield.theme,
        "size": list(battlefield.size),
        "objectives": [list(objective) for objective in battlefield.objectives],
        "zones": {side: extent(union(zone)) if (zone := battlefield.zones[side]) else None for side in SIDES},
        "terrain": [
            {"class": piece.kind, "going": piece.going, "cover": piece.cover, "blocks_sight": piece.blocks_sight}
            | extent(piece.shape.polygon())
            for piece in battlefield.pieces
        ],
        "roads": [{"class": road.kind} | extent(road.shape.polygon()) for road in battlefield.roads],
    }
