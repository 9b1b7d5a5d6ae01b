"""The ruler and the sight tool."""

import math

from msgspec.structs import replace

from game.model.squad import Squad
from game.model.world import World
from game.rules import sight
from game.table.bases import gap, to_point
from game.table.measure import Point, towards
from game.ui import theme
from game.ui.battle.controls import Controls
from game.ui.board.pen import Pen


def draw_sight(pen: Pen, world: World, one: Squad, two: Squad, refused: bool = False) -> None:
    """The line between two squads, with the piece that blocks it or the cover that it gives."""
    piece, reach = sight.blocker(world.table, one, two), one.card.weapon.range
    start, end = towards(one.at, two.at, one.radius), towards(two.at, one.at, two.radius)
    pen.line((start, end), theme.PENALTY if piece or refused else theme.WHITE, dashed=bool(piece or refused))
    if piece:
        pen.wash([piece.shape], theme.PENALTY, 0.3)
        pen.outline([piece.shape], theme.PENALTY)
        pen.label(f"No sight: {piece.kind}", two.at, theme.PENALTY, above=two.radius, icon="eye")
    elif not refused:
        cover = sight.cover(world.table, one, two)
        pen.label(f"In sight, {'no' if cover == 'none' else cover} cover", two.at, above=two.radius, icon="eye")
    elif gap(one, two) > reach:
        pen.cross(towards(one.at, two.at, one.radius + reach))
        pen.label("Out of range", two.at, theme.PENALTY, above=two.radius)


def draw_tool(pen: Pen, world: World, controls: Controls, point: Point | None, hovered: Squad | None) -> None:
    start = controls.anchor
    if isinstance(start, Squad):
        start = world.squad(start.id)
    if start is None:
        return
    origin = start.at if isinstance(start, Squad) else start
    pen.ring(origin, start.radius + 0.1 if isinstance(start, Squad) else 0.15, theme.WHITE, 3)
    if point is None or point == origin or hovered == start:
        return
    if controls.tool == "sight":
        # A bare point is looked at, or from, as if a squad on the ground stood there.
        model = world.squads()[0]
        stand_in = replace(model, card=replace(model.card, movement="infantry"), radius=0, sheltered=False)
        one = start if isinstance(start, Squad) else stand_in.standing_at(start)
        draw_sight(pen, world, one, hovered or stand_in.standing_at(point))
        return
    end = hovered.at if hovered else point
    if isinstance(start, Squad):
        length, origin = gap(start, hovered) if hovered else to_point(start, end), towards(origin, end, start.radius)
    else:
        length = to_point(hovered, start) if hovered else math.dist(start, end)
    end = towards(end, origin, hovered.radius) if hovered else end
    pen.arrow((origin, end), theme.WHITE)
    pen.label(f"{max(0, length):.1f}″", end, theme.INK, theme.WHITE, above=0.3, style=theme.BUTTON)
