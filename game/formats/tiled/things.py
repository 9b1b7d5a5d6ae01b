"""Everything on a map that has a class the game knows, with the ground that it covers."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import shapely

from game.formats.errors import quoted
from game.formats.tiled import names, outlines
from game.formats.tiled.cells import Cells
from game.formats.tiled.drawing import Drawing, Figure, Layer
from game.formats.tiled.faults import STILL_COUNTS, Fault, at
from game.formats.tiled.merge import Polygons, merged, polygons
from game.formats.tiled.names import Properties
from game.formats.tiled.outlines import Matrix
from game.formats.tiled.sources import Sources
from game.model.sides import SIDES, Side
from game.table.measure import Point
from game.table.terrain import CLASSES, Cover, Going, properties_for


class Role(NamedTuple):
    """Things with the same role join into one piece."""

    kind: str
    going: Going = "open"
    cover: Cover = "none"
    blocks_sight: bool = False
    side: Side | None = None


class Thing(NamedTuple):
    role: Role
    place: str
    painted: bool
    areas: Polygons
    point: Point = (0, 0)
    properties: Properties = {}  # noqa: RUF012
    figure: Figure | None = None
    """With `point` and `properties`, an objective's."""


class _Reading(NamedTuple):
    role: Role
    thickness: float
    painted: bool


def things(drawing: Drawing, to_table: Matrix, sources: Sources) -> Iterator[Thing]:
    for layer in drawing.layers:
        with at(layer.place):
            around = {*layer.classes, *layer.group_classes}
            known = (around.union(figure.own_classes).intersection(names.KNOWN_CLASSES) for figure in layer.figures)
            sources.budget.spend(sum(map(bool, known)), "shapes of terrain")
    for layer in drawing.layers:
        matrix = to_table @ outlines.moved(*layer.at)
        if layer.cells is not None:
            with at(layer.place):
                yield from _painted(layer, layer.cells, drawing, matrix, sources)
        for figure in layer.figures:
            with at(figure.place):
                thing = _placed(figure, layer, matrix, sources)
            if thing:
                yield thing


def _read(
    own: tuple[str, ...], layer: Layer, properties: Properties, figure: Figure | None, sources: Sources
) -> _Reading | None:
    """What the first known class and the properties say. None for decoration."""
    place, shown = (figure.place, layer.visible and figure.visible) if figure else (layer.place, layer.visible)
    classes = (*own, *layer.classes, *layer.group_classes)
    kind = next((each for each in classes if each in names.KNOWN_CLASSES), None)
    name = figure.name if figure else ""
    if doubt := _doubt(classes, len(own), kind, name, properties):
        sources.warnings.add(f"{place} ({quoted(name)})" if name else place, doubt)
    if kind is None:
        return None
    try:
        return _reading(kind, properties, place, shown, sources)
    except Fault as fault:
        if kind in (*own, *layer.classes):
            raise
        # A group's name may be only a heading, such as "Deployment", so it never costs the whole map.
        sources.warnings.add(place, f"its group makes it {kind}, but it is left out: {fault.cause}")
        return None


def _doubt(classes: tuple[str, ...], own: int, kind: str | None, name: str, properties: Properties) -> str | None:
    """Why the designer may have meant more than the game sees. The first `own` classes are not a layer's."""
    for number, said in enumerate(classes[: classes.index(kind)] if kind else classes):
        everyday = names.class_meant(said) if number < own or not kind else None
        meant = names.near_miss(said, names.KNOWN_CLASSES) or (everyday != kind and everyday)
        if meant:
            return f"{quoted(said)} is not a class that the game knows; did you mean '{meant}'?"
    if kind or any(each in names.MISSION_CLASSES for each in classes):
        return None
    if meant := names.class_meant(names.lowered(name)):
        return f"it has no class that the game knows, and a name does nothing; did you mean the class '{meant}'?"
    if rule := next((each for each in names.RULE_PROPERTIES if each in properties), None):
        choices = "deployment" if rule == "side" else f"one of {', '.join(CLASSES)}"
        return f"it has the property '{rule}' but no class that the game knows, so it does nothing; make it {choices}"
    return None


def _reading(kind: str, properties: Properties, place: str, shown: bool, sources: Sources) -> _Reading:
    for name in properties:
        if name not in names.EVERY_PROPERTY and (meant := names.near_miss(name, names.THING_PROPERTIES)):
            sources.warnings.add(place, f"the property {quoted(name)} means nothing here; did you mean '{meant}'?")
    if not shown:
        sources.warnings.add(place, STILL_COUNTS)
    thickness = names.positive(properties, "thickness") or outlines.USUAL_THICKNESS
    return _Reading(_role(kind, properties), thickness, names.truth(properties, "paint") is not False and shown)


def _role(kind: str, properties: Properties) -> Role:
    if kind == "deployment":
        if not (side := names.choice(properties, "side", SIDES)):
            raise Fault("a deployment zone needs the property 'side', set to red or blue")
        return Role(kind, side=side)
    if kind not in CLASSES:
        return Role(kind)
    going, cover = names.choice(properties, "going", names.GOINGS), names.choice(properties, "cover", names.COVERS)
    return Role(kind, *properties_for(kind, going, cover, names.truth(properties, "blocks_sight")))


def _placed(figure: Figure, layer: Layer, matrix: Matrix, sources: Sources) -> Thing | None:
    tile = figure.tile
    if figure.shape == "text" and not tile and "objective" not in figure.classes:
        if any(kind in names.KNOWN_CLASSES for kind in figure.classes):
            sources.warnings.add(figure.place, "text covers no ground, so its class does nothing")
        return None
    properties = layer.properties_of(figure)
    if not (reading := _read(figure.own_classes, layer, properties, figure, sources)):
        return None
    if reading.role.kind == "objective":
        return Thing(
            reading.role, figure.place, False, np.empty(0, object), outlines.centre(figure, matrix), properties, figure
        )
    area = outlines.covered(figure, matrix, reading.thickness, sources.budget)
    areas = np.array([area], object) if isinstance(area, shapely.Polygon) and area.area else polygons(area)
    if not len(areas):
        sources.warnings.add(figure.place, f"this {reading.role.kind} has no area, so it does nothing")
        return None
    sources.budget.spend(len(areas), "separate patches of terrain")
    # The game stands in for a lost picture, so that no terrain is invisible.
    return Thing(reading.role, figure.place, reading.painted and not (tile and tile.picture), areas)


def _painted(layer: Layer, cells: Cells, drawing: Drawing, matrix: Matrix, sources: Sources) -> Iterator[Thing]:
    """A tile layer's things. Cells that are covered whole are taken in blocks, and the rest one by one."""
    scale = outlines.scaled(*matrix.diagonal()[:2])
    cell = outlines.through(scale, drawing.cell)[0]
    whole_cell = shapely.box(0, 0, *cell)
    alike: dict[tuple[Role, bool, shapely.Geometry | None], list[int]] = {}
    for gid in np.unique(cells[cells > 0]).tolist():
        tile = drawing.tiles[gid]
        properties = {**layer.properties, **tile.properties}
        if reading := _read((tile.kind,), layer, properties, None, sources):
            stamp = tile.stamp_in_cell(drawing.cell)
            area = outlines.tile_cover(tile, stamp, scale, reading.thickness, sources.budget)
            if area.is_empty:
                cause = "has collision shapes with no area, so it does nothing"
                sources.warnings.add(layer.place, f"a {reading.role.kind} tile {cause}")
                continue
            fills = area.symmetric_difference(whole_cell).area < 1e-4 * whole_cell.area
            likeness = reading.role, reading.painted and not tile.picture, None if fills else area
            alike.setdefault(likeness, []).append(gid)
    # One sort finds every tile's cells, however many different tiles there are.
    order = np.argsort(cells if any(shape for _, _, shape in alike) else cells[:0], axis=None, kind="stable")
    ordered = cells.ravel()[order]
    for (role, painted, shape), gids in alike.items():
        if shape is None:
            boxes = outlines.blocks(np.isin(cells, gids))
            sources.budget.spend(len(boxes), "separate patches of terrain")
            areas = np.asarray(shapely.box(*(boxes * np.tile(cell, 2) + np.tile(matrix[:2, 2], 2)).round(6).T))
        else:
            spans = np.searchsorted(ordered, np.array([gids, np.add(gids, 1)], np.uint32)).T
            rows, columns = np.divmod(np.concatenate([order[start:end] for start, end in spans]), cells.shape[1])
            areas = _copies(polygons(shape), np.column_stack((columns, rows)) * cell + matrix[:2, 2], sources)
        if role.kind != "objective":
            yield Thing(role, layer.place, painted, areas)
            continue
        for area in merged(areas, what="objectives"):
            yield Thing(role, layer.place, False, areas[:0], area.centroid.coords[0], layer.properties)


def _copies(shapes: Polygons, offsets: outlines.Vertices, sources: Sources) -> Polygons:
    corners = int(shapely.get_num_coordinates(shapes).sum())
    sources.budget.spend(len(shapes) * len(offsets), "separate patches of terrain")
    sources.budget.spend(corners * len(offsets), "corners")
    shifts = np.repeat(offsets, corners, axis=0)
    return np.asarray(shapely.transform(np.tile(shapes, len(offsets)), lambda points: (points + shifts).round(6)))
