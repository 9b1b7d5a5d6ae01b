"""Draws what a mission marks on the table: exits, the areas that its goals name, and where units will arrive."""

from functools import lru_cache
from typing import NamedTuple

import shapely

from game.art import tokens
from game.model.mission import Area, Exit
from game.model.world import World
from game.rules.firings import is_open
from game.rules.words.landmarks import ArrivalMark, arrival_marks, exit_label, marked_areas, middle_of
from game.table.measure import Point, on_bearing
from game.table.shapes import Shape, union
from game.ui import theme
from game.ui.board.pen import Pen, circle
from game.ui.board.still import Mark, mark
from game.ui.kit.box import around

_ARROW, _ARROWS_APART, _MOST_ARROWS = 2.2, 4.5, 40
_ARRIVAL = 1.2


class Place(NamedTuple):
    """What a goal is about."""

    squads: tuple[str, ...] = ()
    shapes: tuple[Shape, ...] = ()
    points: tuple[Point, ...] = ()


def draw_lit(pen: Pen, world: World, place: Place) -> None:
    bases = (world.squad(world.squad(id).inside or id) for id in place.squads)
    rings = [circle(each.at, each.radius + 0.45) for each in bases if each.on_table]
    rings += [circle(at, world.ruleset.holding_range) for at in place.points]
    shapes = [*place.shapes, *dict.fromkeys(rings)]
    pen.wash(shapes, theme.REACH, 0.25)
    pen.outline(shapes, theme.WHITE, 3)


def marks_of(world: World) -> list[Mark]:
    exits = world.plot.mission.exits
    return [
        *(mark(_draw_area, area) for area in marked_areas(world.plot)),
        *(mark(_draw_exit, each, is_open(world, each.after)) for each in exits),
        *(mark(_draw_arrival, each) for each in arrival_marks(world)),
    ]


def captions_of(world: World) -> list[Mark]:
    """To be drawn after the squads, which they keep off. An objective speaks for an area of its own name."""
    areas, exits = marked_areas(world.plot), world.plot.mission.exits
    return [
        *(mark(_caption_area, area) for area in areas if area.shapes and not world.plot.objectives_named(area.name)),
        *(mark(_caption_exit, each, exit_label(world, each), is_open(world, each.after)) for each in exits),
        *(mark(_caption_arrival, each) for each in arrival_marks(world) if each.label),
    ]


def _bearing_off(size: Point, at: Point) -> int:
    """Towards the nearest edge of the table."""
    gaps = {0: at[1], 90: size[0] - at[0], 180: size[1] - at[1], 270: at[0]}
    return min(gaps, key=gaps.__getitem__)


def way_off(size: Point, at: Point, inches: float) -> Point:
    return on_bearing(at, _bearing_off(size, at), inches)


def _draw_area(pen: Pen, area: Area) -> None:
    pen.wash(area.shapes, theme.OBJECTIVE, 0.13)
    pen.outline(area.shapes, theme.CHOICE, 1.5, dashed=True)


def _caption_area(pen: Pen, area: Area) -> None:
    rim = sorted(area.shapes[0].outline, key=lambda at: at[1])
    top = middle_of(area.shapes[:1])[0], rim[0][1]
    pen.caption(area.name, [top, *rim[:: max(1, len(rim) // 16)]], theme.CHOICE, icon="flag")


def _draw_exit(pen: Pen, exit: Exit, opened: bool) -> None:
    colour, middle = theme.SIDE[exit.side], middle_of(exit.shapes)
    pen.wash(exit.shapes, theme.mix(colour, theme.INK, 0.35) if opened else theme.INK, 0.34 if opened else 0.22)
    pen.outline(exit.shapes, colour, 2 if opened else 1.2, dashed=not opened)
    bearing = _bearing_off(pen.camera.size, middle)
    arrow = tokens.exit_arrow(exit.side, round(min(96, _ARROW * pen.camera.scale) / 6 + 1) * 6, bearing, opened)
    for at in _arrow_spots(exit.shapes):
        pen.sprite(arrow, at)


def _caption_exit(pen: Pen, exit: Exit, label: str, opened: bool) -> None:
    between = [(x, y + way * _ARROWS_APART / 2) for x, y in _arrow_spots(exit.shapes) for way in (-1, 1)]
    spots = (way_off(pen.camera.size, at, -inwards) for inwards in (0, 3, 6, 9) for at in between)
    pen.caption(label, spots, theme.SIDE_TEXT[exit.side], icon="" if opened else "lock")


@lru_cache(64)
def _arrow_spots(shapes: tuple[Shape, ...]) -> list[Point]:
    """A grid about its middle, of the spots that have room for an arrow."""
    room, (x, y) = union(shapes).buffer(-_ARROW / 3), middle_of(shapes)
    steps = sorted((step * _ARROWS_APART for step in range(-12, 13)), key=abs)
    grid = [(x + across, y + down) for across in steps for down in steps]
    return [at for at in grid if shapely.contains_xy(room, *at)][:_MOST_ARROWS] or [(x, y)]


def _draw_arrival(pen: Pen, arrival: ArrivalMark) -> None:
    at, side, _ = arrival
    pen.wash([circle(at, _ARRIVAL)], theme.INK, 0.35)
    pen.ring(at, _ARRIVAL, theme.SIDE[side], 1.5, dashed=True)
    pen.ui.emblem(side, around(pen.camera.place(at), round(min(22, pen.camera.length(_ARRIVAL)))))


def _caption_arrival(pen: Pen, arrival: ArrivalMark) -> None:
    (x, y), gap = arrival.at, _ARRIVAL + 11 / pen.camera.length(1)
    spots = [(x, y + way * gap * further) for further in (1, 2) for way in (1, -1)]
    pen.caption(arrival.label, spots, theme.SIDE_TEXT[arrival.side], icon="clock")
