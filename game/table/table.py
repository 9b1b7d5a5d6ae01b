"""The table and its terrain: which pieces a point is in, and which a line crosses."""

from functools import cached_property, lru_cache

import shapely

from game.table.areas import Areas
from game.table.derived import Source
from game.table.ground import Ground
from game.table.measure import TOLERANCE, Point
from game.table.terrain import Movement, Piece, passage

_REMEMBERED = 8192


class Table(Source):
    """It never changes, so every copy of a match shares it. Pieces are named by their place in `pieces`."""

    def __init__(self, size: tuple[float, float], pieces: tuple[Piece, ...]) -> None:
        super().__init__()
        self.size, self.pieces = size, pieces
        self._shapes = [shapely.make_valid(piece.shape.polygon()) for piece in pieces]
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
        return self._areas.near(point, distance + TOLERANCE)

    def _pieces_crossed(self, start: Point, end: Point) -> tuple[int, ...]:
        return self._cores.met(start, end)

    @cached_property
    def _areas(self) -> Areas:
        return Areas(self._shapes)

    @cached_property
    def _cores(self) -> Areas:
        """A little less than each piece, because a line that only grazes one does not cross it."""
        return Areas([shape.buffer(-TOLERANCE / 2, join_style="mitre") for shape in self._shapes])
