"""Paints any rectangle of a table, at any scale."""

import zlib
from collections.abc import Callable
from functools import lru_cache
from math import ceil

import numpy as np
import pygame
import shapely
from shapely.geometry.base import BaseGeometry

from game.art.light import BLUR_REACH, LAMP_REACH, SHADOW_REACH, Lamp, light_table
from game.art.relief import Relief, rgb, surface_of
from game.art.terrain.buildings import paint_building
from game.art.terrain.footprint import Footprint
from game.art.terrain.ground import paint_ground
from game.art.terrain.lamps import put_up_lamps
from game.art.terrain.masonry import paint_ruins, paint_wall
from game.art.terrain.plants import paint_scrub, paint_woods
from game.art.terrain.roads import NARROWEST_PAVED, paint_bridge, paint_road, paint_track
from game.art.terrain.stone import paint_rock, paint_rough
from game.art.terrain.water import paint_ford, paint_water
from game.art.tile_art import TileArt
from game.model.scenery import Scenery
from game.model.theme import Colour, Theme
from game.rules.questions.steps import Steps, at_once
from game.table.ragged import grown, smoothed
from game.table.shapes import polygons_of, union

# In the order they are painted, each with the flat colour that stands for it in a sketch.
_KINDS: dict[str, tuple[Callable[[Relief, Footprint, Theme], Steps[None]], Callable[[Theme], Colour]]] = {
    "water": (paint_water, lambda theme: theme.water.depths[1]),
    "track": (paint_track, lambda theme: theme.roads.track[0]),
    "road": (paint_road, lambda theme: theme.roads.surface),
    "scrub": (paint_scrub, lambda theme: theme.scrub.floor[1]),
    "rough": (paint_rough, lambda theme: theme.rough.floor[1]),
    "ford": (paint_ford, lambda theme: theme.ground.pebbles),
    "bridge": (paint_bridge, lambda theme: theme.roads.timber),
    "ruins": (paint_ruins, lambda theme: theme.walls.paving),
    "woods": (paint_woods, lambda theme: theme.woods.edge),
    "rock": (paint_rock, lambda theme: theme.rock.stone[1]),
    "wall": (paint_wall, lambda theme: theme.walls.stone),
    "building": (paint_building, lambda theme: theme.buildings.roofs[0]),
}
_RUNS_ON = ("water", "track", "road")
# Sand, verges and reeds lie this far outside a footprint.
_FRINGE = 0.9
# In square inches of terrain. A shipped map is about 1,500.
_MOST_WORK_AT_ONCE = 5000


class Painter:
    def __init__(self, size: tuple[float, float], scenery: Scenery, theme: Theme, title: str = "") -> None:
        """Tables with different titles have their grass in different places."""
        self._size, self._theme = size, theme
        self._salt = zlib.crc32(title.encode(errors="replace")) % 256
        self._tiles = TileArt(scenery)
        # Notches too narrow to see would each be given a shore, a verge or a stretch of wall.
        exact = _pieces(scenery) + _ways(scenery)
        things = [(kind, part) for kind, polygon in exact for part in polygons_of(smoothed(polygon))]
        order = list(_KINDS)
        self._things = sorted((each for each in things if each[1].area > 0), key=lambda each: order.index(each[0]))
        self._index = shapely.STRtree([polygon for _, polygon in self._things])
        self._footprint = lru_cache(1024)(self._trace)

    @property
    def quick(self) -> bool:
        """Whether the whole table can be painted, coarsely, in under a second or so."""
        polygons = [polygon for _, polygon in self._things]
        work = 25 * len(polygons) + sum(each.area + each.length for each in polygons)
        return bool(work + shapely.get_num_coordinates(polygons).sum() / 4 < _MOST_WORK_AT_ONCE) if polygons else True

    def paint(self, area: pygame.Rect, scale: float) -> Steps[Relief]:
        """A lit relief of an area, given in pixels from the table's top left at `scale` pixels an inch."""
        after = ceil(BLUR_REACH * scale) + 2
        before = after + ceil(SHADOW_REACH * scale)
        size = area.width + before + after, area.height + before + after
        relief = Relief.blank((area.left - before, area.top - before), size, 1 / scale)
        yield from self._paint_under(relief)
        for number in self._near(relief, _FRINGE):
            kind, polygon = self._things[number]
            if part := relief.part(polygon.bounds, _FRINGE):
                yield from _KINDS[kind][0](part, self._footprint(number), self._theme)
                yield
        yield from light_table(relief, self._theme.light, (yield from self._lamps(relief)))
        return relief.cut(slice(before, -after), slice(before, -after))

    def sketch(self, size: tuple[int, int], scale: float) -> pygame.Surface:
        """Flat colours, in a moment however many pieces there are."""
        relief = Relief.blank((0, 0), size, 1 / scale)
        at_once(self._paint_under(relief))
        surface = surface_of(relief.colour)
        for kind, polygon in self._things:
            points = shapely.get_coordinates(polygon) * scale
            if polygon.interiors:
                # Going back to the start after each hole makes one outline, which is filled by the even-odd rule.
                rings = [shapely.get_coordinates(ring) * scale for ring in shapely.get_rings(polygon)]
                points = np.concatenate([np.vstack((ring, points[:1])) for ring in rings])
            pygame.draw.polygon(surface, _KINDS[kind][1](self._theme), points.tolist())
        light = (rgb(self._theme.light.sky) + rgb(self._theme.light.sun)).clip(0, 1) * 255
        surface.fill(light.round().ravel().tolist(), special_flags=pygame.BLEND_RGB_MULT)
        return surface

    def _near(self, relief: Relief, margin: float) -> list[int]:
        return sorted(self._index.query(shapely.box(*relief.bounds).buffer(margin)).tolist())

    def _lamps(self, relief: Relief) -> Steps[list[Lamp]]:
        lamps: list[Lamp] = []
        for number in self._near(relief, LAMP_REACH) if self._theme.light.lamps else ():
            for lamp in put_up_lamps(relief, self._things[number][0], self._footprint(number), self._theme):
                lamps.append(lamp)
                yield
        return lamps

    def _paint_under(self, relief: Relief) -> Steps[None]:
        """The ground, and the designer's own art on top of it."""
        yield from paint_ground(relief, self._size, self._salt, self._theme.ground)
        if self._tiles.present:
            art = pygame.Surface(relief.height.shape[::-1], pygame.SRCALPHA)
            self._tiles.draw(art, relief.bounds[:2], 1 / relief.pixel)
            yield
            colour = np.ascontiguousarray(pygame.surfarray.pixels3d(art).T, np.float32) / 255
            relief.lay(colour, 0, np.ascontiguousarray(pygame.surfarray.pixels_alpha(art).T, np.float32) / 255)

    def _trace(self, number: int) -> Footprint:
        kind, polygon = self._things[number]
        if kind == "bridge":
            water = grown(self._touching(polygon, "water") - grown(polygon, 0.01), 0.05)
            return Footprint(polygon, _ends(polygon, water))
        if kind not in _RUNS_ON:
            return Footprint(polygon)
        off_table = shapely.box(*polygon.bounds).buffer(1) - shapely.box(0, 0, *self._size).buffer(-0.02)
        return Footprint(polygon, off_table | grown(self._touching(polygon, "bridge", "ford"), 0.02))

    def _touching(self, polygon: shapely.Polygon, *kinds: str) -> BaseGeometry:
        near = (self._things[number] for number in self._index.query(polygon, "dwithin", 0.05))
        return shapely.union_all([shapely.make_valid(other) for kind, other in near if kind in kinds])


def _ends(bridge: shapely.Polygon, water: BaseGeometry) -> BaseGeometry:
    """Where a bridge meets the land: its edges that touch no water, or else its shorter ones."""
    ring = shapely.get_coordinates(bridge.exterior)
    edges = np.asarray(shapely.linestrings(np.stack((ring[:-1], ring[1:]), axis=1)))
    dry = shapely.length(shapely.intersection(edges, water)) < np.minimum(0.3, shapely.length(edges) / 2)
    if dry.all():
        dry = shapely.length(edges) < shapely.length(edges).max() * 0.99
    return shapely.union_all(edges[dry]).buffer(0.01)


def _pieces(scenery: Scenery) -> list[tuple[str, shapely.Polygon]]:
    """Waters that meet have no shore between them, and rough ground between two waters is a ford."""
    waters = polygons_of(union(piece.shape for piece in scenery.pieces if piece.kind == "water"))
    index, pieces = shapely.STRtree(waters), [("water", water) for water in waters]
    for piece in scenery.pieces:
        if piece.kind != "water":
            polygon = piece.shape.polygon()
            ford = piece.kind == "rough" and len(index.query(polygon, "dwithin", 0.05)) > 1
            pieces.append(("ford" if ford else piece.kind, polygon))
    return pieces


def _ways(scenery: Scenery) -> list[tuple[str, shapely.Polygon]]:
    """Bridges, and roads joined into networks. What is too narrow for two lanes is a dirt track."""
    ways = [("bridge", road.shape.polygon()) for road in scenery.roads if road.kind == "bridge"]
    for network in polygons_of(union(road.shape for road in scenery.roads if road.kind == "road")):
        half = NARROWEST_PAVED / 2
        lanes = [core for core in polygons_of(grown(network, -half, join_style="mitre")) if core.length > 8]
        paved = grown(shapely.union_all(lanes), half + 0.01, join_style="mitre") & network
        ways += [("road", each) for each in polygons_of(paved)]
        for track in polygons_of(network - grown(paved, 0.005)):
            if track.area > 1 or not lanes:
                ways += [("track", each) for each in polygons_of(grown(track, 1, join_style="mitre") & network)]
    return ways
