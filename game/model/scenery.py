"""What a map looks like, apart from what it means."""

from msgspec import Struct

from game.model.battlefield import Road
from game.table.terrain import Piece


class Scenery(Struct, frozen=True, kw_only=True):
    pieces: tuple[Piece, ...] = ()
    """The terrain that the game paints itself: bare shapes, less those that are hidden or have `paint = false`."""
    roads: tuple[Road, ...] = ()
