"""What a map looks like, apart from what it means. Art is measured in the map's pixels, from the table's top left."""

from typing import ClassVar

from msgspec import Struct

from game.model.battlefield import Road
from game.model.sides import BySide
from game.table.measure import Point
from game.table.terrain import Piece

MOST_PIXELS = 2**27
"""A larger picture is not drawn."""

Box = tuple[float, float, float, float]
"""Left, top, width and height."""


class Picture(Struct, frozen=True, cache_hash=True):
    source: str | bytes
    """The file's full path, or its bytes if the map holds them."""
    size: tuple[int, int]
    """Zeros if its header does not tell."""
    transparent: tuple[int, int, int, int] | None = None
    version: int = 0
    """When the file was saved, so that a repainted picture is a different one."""


class Flips(Struct, frozen=True):
    """Applied in this order. The diagonal flip swaps x and y."""

    diagonal: bool = False
    horizontal: bool = False
    vertical: bool = False


class Stamp(Struct, frozen=True, cache_hash=True):
    """A `part` of a picture, flipped and then stretched to fill `box`."""

    picture: Picture | None
    part: Box
    box: Box
    flips: Flips = Flips()


class Ink(Struct, frozen=True, cache_hash=True):
    """How a layer is laid on those below."""

    tint: tuple[float, float, float] = (1, 1, 1)
    opacity: float = 1
    blend: str = "normal"


class Sprite(Struct, frozen=True):
    """A tile object or an image layer. Its stamp is measured from `at`, and turns clockwise about it."""

    stamp: Stamp
    at: Point
    ink: Ink
    rotation: float = 0
    repeat: tuple[bool, bool] = (False, False)


class TileGrid(Struct, frozen=True):
    """A tile layer. Each stamp is measured from its cell's top left."""

    stamps: tuple[Stamp, ...]
    cells: bytes
    """Row by row, four bytes a cell, little-endian: 0 for none, or else the stamp's number from 1."""
    columns: int
    cell: Point
    at: Point
    ink: Ink
    order: str


class Art(Struct, frozen=True, cache_hash=True):
    table: Point
    """In inches. Nothing is drawn beyond it."""
    pixels_per_inch: Point
    layers: tuple[TileGrid | Sprite, ...]


class Label(Struct, frozen=True):
    """Words on the table, measured in inches. They turn clockwise about their centre."""

    USUAL_HEIGHT: ClassVar[float] = 0.75

    text: str
    at: Point
    height: float
    rotation: float = 0


class Scenery(Struct, frozen=True, kw_only=True):
    pieces: tuple[Piece, ...] = ()
    """The terrain that the game paints itself: bare shapes, less those that are hidden or have `paint = false`.

    Water is left whole under a painted road or bridge.
    """
    roads: tuple[Road, ...] = ()
    art: Art | None = None
    labels: tuple[Label, ...] = ()


class Places(Struct, frozen=True):
    """Where the designer finds each part of a battlefield in Tiled: a layer and an object. Empty for a default."""

    pieces: tuple[str, ...]
    objectives: tuple[str, ...]
    zones: BySide[str]
