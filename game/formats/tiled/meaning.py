"""From a drawing to a battlefield: the table, its pieces and roads, the zones and the objectives, and any mission."""

from pathlib import Path
from typing import NamedTuple, cast

import numpy as np
import shapely
from msgspec.structs import replace

from game.formats.errors import BadInput, quoted, suggestion
from game.formats.shelves import THEMES
from game.formats.themes import find_theme, read_theme, theme_names
from game.formats.tiled import merge, names, outlines
from game.formats.tiled.art import art_of
from game.formats.tiled.drawing import Drawing, Figure
from game.formats.tiled.drawn import Drawn
from game.formats.tiled.faults import Fault, Warnings, at
from game.formats.tiled.marks import Mark, labels, sort_out, warn_of_map_properties
from game.formats.tiled.merge import Polygons
from game.formats.tiled.missions import drawn_mission
from game.formats.tiled.normalise import check_size
from game.formats.tiled.sources import Sources
from game.formats.tiled.things import Role, Thing, things
from game.formats.toml_files import folded
from game.model.battlefield import MOST_TURNS, USUAL_THEME, USUAL_TURNS, Battlefield, Road
from game.model.scenario import Enlisted
from game.model.scenery import Places, Scenery
from game.model.sides import SIDES, BySide, Side, other
from game.table.measure import TOLERANCE, Point, rounded
from game.table.shapes import Shape, rectangle, shape_of, union
from game.table.terrain import CLASSES, Piece, TerrainClass

STRIP_DEPTH = 8


class _Parts(NamedTuple):
    """The shapes of one role that lie on the table, with each one's place and whether the game paints it."""

    areas: Polygons
    places: Polygons
    painted: Polygons


def interpret(drawing: Drawing, path: Path, sources: Sources) -> tuple[Battlefield, Scenery, Places, Drawn | None]:
    with at("the map's properties"):
        turns = _turns(drawing.properties)
    warn_of_map_properties(drawing.properties, sources.warnings)
    left, top, right, bottom = _table_in_pixels(drawing)
    across, down = drawing.pixels_per_inch
    check_size((right - left) / across, (bottom - top) / down)
    size = rounded(((right - left) / across, (bottom - top) / down))
    to_table = outlines.scaled(1 / across, 1 / down) @ outlines.moved(-left, -top)
    ground, marks = sort_out(drawing, to_table, sources.warnings)
    by_role: dict[Role, list[Thing]] = {}
    for thing in things(ground, to_table, sources):
        by_role.setdefault(thing.role, []).append(thing)
    objectives = _objectives(by_role.pop(Role("objective"), []), size, sources.warnings)
    drawn = None
    if names.is_mission(drawing.properties):
        drawn = drawn_mission(drawing.properties, [*marks, *map(_mark_of, objectives)], size, path, sources)
    elif not objectives:
        sources.warnings.add("", "the map has no objective, so it gets one in the middle")
        objectives = [Thing(Role("objective"), "", False, np.empty(0, object), rounded((size[0] / 2, size[1] / 2)))]
    parts = {role: _on_table(found, size, sources.warnings) for role, found in by_role.items()}
    parts = {role: each for role, each in parts.items() if len(each.areas)}
    pieces, piece_places, roads, scenery = _terrain(parts)
    zones, zone_places = _zones(parts, drawn.units if drawn else (), size, sources.warnings)
    battlefield = Battlefield(
        size=size,
        zones=zones,
        pieces=pieces,
        roads=roads,
        objectives=tuple(thing.point for thing in objectives),
        turns=turns,
        title=" ".join(drawing.properties.get("title", "").split())[:200],
        briefing=drawing.properties.get("briefing", "")[:2000],
        theme=_theme(drawing.properties, path, sources),
    )
    places = Places(piece_places, tuple(thing.place for thing in objectives), zone_places)
    scenery = replace(scenery, art=art_of(ground, (left, top), size), labels=tuple(labels(marks, size)))
    return battlefield, scenery, places, drawn


def _mark_of(objective: Thing) -> Mark:
    figure = objective.figure or Figure(place=objective.place)
    return Mark("objective", figure, objective.properties, np.eye(3))


def _turns(properties: names.Properties) -> int:
    turns = names.positive(properties, "turns") or USUAL_TURNS
    if turns != int(turns) or turns > MOST_TURNS:
        said = quoted(properties["turns"])
        allowed = f"a whole number from 1 to the limit of {MOST_TURNS}"
        raise Fault(f"the property 'turns' is {said}, and it must be {allowed}")
    return int(turns)


def _theme(properties: names.Properties, path: Path, sources: Sources) -> str:
    name = folded(said := properties.get("theme", USUAL_THEME)).removesuffix(".toml")
    if not (file := find_theme(name, beside=path)):
        nearest = suggestion(name, theme_names())
        sources.warnings.add("", f"there is no theme {quoted(said)}, so the map is {USUAL_THEME}; {nearest}")
        return USUAL_THEME
    if name not in THEMES.shipped():
        sources.files[file] = None
        try:
            read_theme(file)
        except BadInput as fault:
            sources.warnings.add("", f"its theme is faulty, so the map is painted as {USUAL_THEME}: {fault}")
    return name


def _table_in_pixels(drawing: Drawing) -> tuple[float, float, float, float]:
    """The whole map; or, if it is infinite, the box round its painted tiles, or else round its objects."""
    if not drawing.infinite:
        return 0, 0, *drawing.size
    points = [
        np.array([layer.at, np.multiply(layer.cells.shape[::-1], drawing.cell) + layer.at])
        for layer in drawing.layers
        if layer.cells is not None
    ] or [outlines.corners(figure, outlines.moved(*layer.at)) for layer in drawing.layers for figure in layer.figures]
    every = np.vstack(points or [np.zeros((1, 2))])
    low, high = every.min(axis=0), every.max(axis=0)
    # With nothing to give it a width or a height, it takes the one that Tiled remembers.
    spare = np.where(high - low < 1, np.maximum(drawing.size, drawing.cell) / 2, 0)
    left, top, right, bottom = np.r_[low - spare, high + spare].tolist()
    return left, top, right, bottom


def _on_table(found: list[Thing], size: Point, warnings: Warnings) -> _Parts:
    areas = np.concatenate([thing.areas for thing in found])
    owners = np.repeat(np.arange(len(found)), [len(thing.areas) for thing in found])
    if (invalid := ~shapely.is_valid(areas)).any():
        areas[invalid] = shapely.buffer(shapely.make_valid(areas[invalid]), 0)
    bounds = shapely.bounds(areas)
    over = (bounds[:, :2] < 0).any(axis=1) | (bounds[:, 2:] > size).any(axis=1)
    areas[over] = shapely.intersection(areas[over], shapely.box(0, 0, *size))
    areas, indices = shapely.get_parts(areas, return_index=True)
    kept = shapely.area(areas) > merge.GRID**2
    owners = owners[indices[kept]]
    for index in np.setdiff1d(np.arange(len(found)), owners):
        warnings.add(found[index].place, f"this {found[index].role.kind} is off the table, so it does nothing")
    places, painted = np.array([thing.place for thing in found], object), np.array([thing.painted for thing in found])
    return _Parts(areas[kept], places[owners], painted[owners])


def _terrain(parts: dict[Role, _Parts]) -> tuple[tuple[Piece, ...], tuple[str, ...], tuple[Road, ...], Scenery]:
    roads: list[Road] = []
    painted_roads: list[Road] = []
    paved = traced = np.empty(0, object)
    for kind in names.ROADS:
        if each := parts.get(Role(kind)):
            with at(each.places[-1]):
                whole = merge.merged(each.areas, what="roads")
                shown = whole if each.painted.all() else merge.merged(each.areas[each.painted], what="roads")
            roads += [Road(kind, shape_of(area)) for area in whole]
            painted_roads += [Road(kind, shape_of(area)) for area in shown]
            paved, traced = np.r_[paved, whole], np.r_[traced, each.areas[~each.painted]]
    pieces: list[Piece] = []
    painted: list[Piece] = []
    places: list[str] = []
    for role, each in parts.items():
        if role.kind not in CLASSES:
            continue
        with at(each.places[-1]):
            whole = merge.merged(each.areas, len(pieces))
            areas = merge.cut(whole, paved) if role.going in ("difficult", "water") else whole
            merge.check_count(len(pieces) + len(areas))
            shown = whole if each.painted.all() else merge.merged(each.areas[each.painted])
        made = _pieces(role, areas)
        pieces += made
        places += each.places[shapely.STRtree(each.areas).nearest(shapely.point_on_surface(areas))].tolist()
        if role.going == "water":
            # Water is painted as running on under a bridge.
            painted += _pieces(role, merge.cut(shown, traced))
        elif shown is whole:
            painted += made
        else:
            painted += _pieces(role, merge.cut(shown, paved) if role.going == "difficult" else shown)
    return tuple(pieces), tuple(places), tuple(roads), Scenery(pieces=tuple(painted), roads=tuple(painted_roads))


def _pieces(role: Role, areas: Polygons) -> list[Piece]:
    kind = cast(TerrainClass, role.kind)
    return [Piece(kind, role.going, role.cover, role.blocks_sight, shape_of(area)) for area in areas]


def _objectives(found: list[Thing], size: Point, warnings: Warnings) -> list[Thing]:
    objectives = []
    for thing in found:
        x, y = thing.point
        if -TOLERANCE <= x <= size[0] + TOLERANCE and -TOLERANCE <= y <= size[1] + TOLERANCE:
            objectives.append(thing._replace(point=rounded((min(max(x, 0), size[0]), min(max(y, 0), size[1])))))
            with at(thing.place):
                merge.check_count(len(objectives), "objectives")
        else:
            warnings.add(thing.place, "this objective is off the table, so it is left out")
    return objectives


def _zones(
    parts: dict[Role, _Parts], units: tuple[Enlisted, ...], size: Point, warnings: Warnings
) -> tuple[BySide[tuple[Shape, ...]], BySide[str]]:
    zones: dict[Side, tuple[Shape, ...]] = {}
    places = dict.fromkeys(SIDES, "")
    for side in SIDES:
        if each := parts.get(Role("deployment", side=side)):
            places[side] = each.places[0]
            with at(each.places[-1]):
                if shapes := tuple(map(shape_of, merge.merged(each.areas, what="zones"))):
                    zones[side] = shapes
    for unit in units:
        zones.setdefault(unit.side, ())
    width, height = size
    depth = round(min(STRIP_DEPTH, max(size) / 4), 4)
    if width >= height:
        strips = rectangle(0, 0, depth, height), rectangle(round(width - depth, 4), 0, width, height)
    else:
        strips = rectangle(0, 0, width, depth), rectangle(0, round(height - depth, 4), width, height)
    if not zones:
        warnings.add("", "the map has no deployment zones, so each side gets a strip along a shorter edge")
        zones = {"red": strips[:1], "blue": strips[1:]}
    for side in SIDES:
        if side not in zones:
            warnings.add("", f"the map has no deployment zone for {side}, so it gets a strip along a shorter edge")
            posts = shapely.MultiPoint([unit.post.at for unit in units if unit.post])
            enemy = (union(zones[other(side)]) if zones[other(side)] else posts).centroid
            zones[side] = (max(strips, key=lambda strip: strip.polygon().centroid.distance(enemy)),)
    return BySide(zones["red"], zones["blue"]), BySide(places["red"], places["blue"])
