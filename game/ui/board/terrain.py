"""Tells what the terrain means to the rules."""

import math

from game.table.measure import Point
from game.table.table import Table
from game.table.terrain import Going, Piece
from game.ui import theme
from game.ui.board.camera import Camera
from game.ui.board.pen import Pen

_GOING: dict[Going, str] = {
    "open": "open going",
    "difficult": "difficult going",
    "building": "difficult for infantry, shut to vehicles",
    "water": "only hovers and flyers cross",
    "impassable": "impassable",
}
_MOST_OUTLINED, _MOST_NAMED = 300, 40


def describe(piece: Piece) -> str:
    cover = "no cover" if piece.cover == "none" else f"{piece.cover} cover"
    sight = "blocks sight" if piece.blocks_sight else "does not block sight"
    return f"{piece.kind.title()}: {_GOING[piece.going]}, {cover}, {sight} (L1)"


def pieces_under(table: Table, point: Point) -> list[Piece]:
    return [table.pieces[index] for index in table.pieces_at(point)]


def outline_one(pen: Pen, piece: Piece) -> None:
    pen.trace([piece.shape], theme.WHITE, smooth=True)


def _in_view(camera: Camera, table: Table) -> list[Piece]:
    centre = camera.point((camera.view.centerx / camera.unit, camera.view.centery / camera.unit))
    near = table.pieces_near(centre, math.hypot(*camera.view.size) / 2 / camera.scale)
    return [table.pieces[index] for index in near[:_MOST_OUTLINED]]


def outline_all(pen: Pen, table: Table) -> None:
    """Every piece in view: a solid line if it blocks sight, else a dashed one."""
    for piece in _in_view(pen.camera, table):
        pen.outline([piece.shape], theme.WHITE, 1.5, dashed=not piece.blocks_sight)


def name_all(pen: Pen, table: Table) -> None:
    pieces = _in_view(pen.camera, table)
    for piece in pieces if len(pieces) <= _MOST_NAMED else ():
        xs, ys = zip(*piece.shape.outline, strict=True)
        cover = "" if piece.cover == "none" else f", {piece.cover} cover"
        # A label would hide a small piece, so it stands above one.
        above = (max(ys) - min(ys)) / 2 if pen.camera.length(max(ys) - min(ys)) < 60 else None
        middle = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
        pen.label(f"{piece.kind.title()}{cover}", middle, above=above, style=theme.SMALL)
