"""What the rules see of a map, and what is wrong with it."""

from typing import Any, NamedTuple

from shapely.geometry.base import BaseGeometry

from game.formats.maps import LoadedMap
from game.formats.mission_checks import doubts
from game.formats.scenarios import usual_scenario
from game.model.battlefield import Battlefield
from game.model.scenario import Scenario
from game.model.sides import SIDES
from game.rules.phrases import counted
from game.rules.questions.map_faults import Flaw, flaws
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
