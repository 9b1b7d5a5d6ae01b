"""The table and its terrain: which pieces a point is in, and which a line crosses."""

from functools import lru_cache

import shapely

from game.table.ground import Ground
from game.table.measure import TOLERANCE, Point
from game.table.terrain import Movement, Piece, passage

_REMEMBERED = 8192


class Table:
    """It never changes, so every copy of a match shares it. Pieces are named by their place in `pieces`."""

    def __init__(self, size: tuple[float, float], pieces: tuple[Piece, ...]) -> None:
        self.size, self.pieces = size, pieces
        self._areas = shapely.STRtree([shapely.make_valid(piece.shape.polygon()) for piece in pieces])
        # A line that only grazes a piece does not cross it.
        self._cores = shapely.STRtree(shapely.buffer(self._areas.geometries, -TOLERANCE / 2, join_style="mitre"))
        self._grounds: dict[Movement, Ground] = {}
        self.pieces_near = lru_cache(_REMEMBERED)(self._pieces_near)
        self.pieces_crossed = lru_cache(_REMEMBERED)(self._pieces_crossed)

    def ground(self, movement: Movement) -> Ground:
        if movement not in self._grounds:
            solids = [piece for piece in self.pieces if passage(piece.going, movement) == "solid"]
            difficult = [piece for piece in self.pieces if passage(piece.going, movement) == "double"]
            self._grounds[movement] = Ground(self.size, solids, difficult)
        return self._grounds[movement]

    def pieces_at(self, point: Point) -> tuple[int, ...]:
        """The pieces that the point is in (C2)."""
        return self.pieces_near(point, 0.0)

    def _pieces_near(self, point: Point, distance: float) -> tuple[int, ...]:
        return tuple(sorted(self._areas.query(shapely.points(point), "dwithin", distance + TOLERANCE).tolist()))

    def _pieces_crossed(self, start: Point, end: Point) -> tuple[int, ...]:
        return tuple(sorted(self._cores.query(shapely.linestrings((start, end)), "intersects").tolist()))
