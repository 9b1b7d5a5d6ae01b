"""What a map means to the rules. A save holds all of it, so a match needs no map file once it has begun."""

from typing import Literal

from msgspec import Struct

from game.model.sides import BySide
from game.table.measure import Point
from game.table.shapes import Shape
from game.table.terrain import Piece

RoadKind = Literal["road", "bridge"]

USUAL_TURNS = 6
USUAL_THEME = "temperate"
LONGEST_SIDE = 256
MOST_PIECES = 10_000
MOST_TURNS = 100


class Road(Struct, frozen=True):
    """Open ground, already cut out of the pieces. It is kept only to be painted."""

    kind: RoadKind
    shape: Shape


class Battlefield(Struct, frozen=True, kw_only=True, cache_hash=True):
    size: tuple[float, float]
    zones: BySide[tuple[Shape, ...]]
    pieces: tuple[Piece, ...] = ()
    roads: tuple[Road, ...] = ()
    objectives: tuple[Point, ...] = ()
    turns: int = USUAL_TURNS
    title: str = ""
    briefing: str = ""
    theme: str = USUAL_THEME
    """The name of the look that it is painted in. No rule reads it."""
    source: str = ""
    """The shipped map's name or the map file's full path, where its art may be found. No save holds a path."""
