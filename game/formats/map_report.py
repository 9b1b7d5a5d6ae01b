"""What the rules see of a map, and what is wrong with it."""

from typing import Any

from shapely.geometry.base import BaseGeometry

from game.model.battlefield import Battlefield
from game.model.sides import SIDES
from game.table.measure import rounded
from game.table.shapes import union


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
