"""Terrain pieces, and what each class means to each kind of movement (L1)."""

from typing import Literal

from msgspec import Struct

from game.table.shapes import Shape

TerrainClass = Literal["rough", "scrub", "woods", "ruins", "wall", "building", "rock", "water"]
Going = Literal["open", "difficult", "building", "water", "impassable"]
Cover = Literal["none", "light", "heavy"]
Movement = Literal["infantry", "hover", "vehicle", "slow", "flyer", "static"]
Passage = Literal["open", "double", "solid"]

CLASSES: dict[TerrainClass, tuple[Going, Cover, bool]] = {
    "rough": ("difficult", "none", False),
    "scrub": ("open", "light", False),
    "woods": ("difficult", "light", True),
    "ruins": ("difficult", "heavy", False),
    "wall": ("difficult", "heavy", False),
    "building": ("building", "heavy", True),
    "rock": ("impassable", "none", True),
    "water": ("water", "none", False),
}

_HINDRANCES: dict[Going, dict[Movement, Passage]] = {
    "open": {},
    "difficult": {"infantry": "double", "vehicle": "double", "slow": "double"},
    "building": {"infantry": "double", "hover": "solid", "vehicle": "solid", "slow": "solid"},
    "water": {"infantry": "solid", "vehicle": "solid", "slow": "solid"},
    "impassable": {"infantry": "solid", "hover": "solid", "vehicle": "solid", "slow": "solid"},
}


def passage(going: Going, movement: Movement) -> Passage:
    return _HINDRANCES[going].get(movement, "open")


class Piece(Struct, frozen=True, rename={"kind": "class"}):
    kind: TerrainClass
    going: Going
    cover: Cover
    blocks_sight: bool
    shape: Shape


def piece(
    kind: TerrainClass,
    shape: Shape,
    going: Going | None = None,
    cover: Cover | None = None,
    blocks_sight: bool | None = None,
) -> Piece:
    """A piece with its class's properties, except those given."""
    return Piece(kind, *properties_for(kind, going, cover, blocks_sight), shape)


def properties_for(
    kind: TerrainClass, going: Going | None, cover: Cover | None, blocks_sight: bool | None
) -> tuple[Going, Cover, bool]:
    """L1: the class sets three properties, and a map may override each."""
    usual_going, usual_cover, usually_blocks = CLASSES[kind]
    return going or usual_going, cover or usual_cover, usually_blocks if blocks_sight is None else blocks_sight
