from itertools import count
from types import SimpleNamespace

import numpy as np
import pygame
import pytest
import shapely
from shapely import affinity

from game.art.table import TableArt
from game.art.terrain.painter import Painter
from game.formats.maps import load_map, shipped_maps
from game.formats.themes import shipped_theme
from game.model.battlefield import Battlefield, Road
from game.model.scenery import Scenery
from game.model.sides import BySide
from game.rules.questions.steps import at_once
from game.table.shapes import rectangle, shapes_of
from game.table.terrain import CLASSES, piece

KINDS = [*CLASSES, "road", "bridge"]
# Concave, turned and holed.
AWKWARD = affinity.rotate(shapely.box(3, 3, 13, 13) - shapely.box(4.5, 4.5, 9, 9) - shapely.box(11, 10, 14, 14), 20)


def scenery_of(kind, *shapes):
    if kind in CLASSES:
        return Scenery(pieces=tuple(piece(kind, shape) for shape in shapes))
    return Scenery(roads=tuple(Road(kind, shape) for shape in shapes))


def table(size, scenery=None):
    scenery = scenery or Scenery()
    return Battlefield(size=size, zones=BySide((), ()), pieces=scenery.pieces, roads=scenery.roads)


def painted(scenery, area=(0, 0, 256, 256), scale=16, theme="temperate"):
    return at_once(Painter((16, 16), scenery, shipped_theme(theme)).paint(pygame.Rect(area), scale))


def drawn(art, size, origin, scale):
    surface = pygame.Surface(size)
    surface.fill("magenta")
    art.draw(surface, surface.get_rect(), origin, scale)
    return pygame.surfarray.array3d(surface).astype(int)


@pytest.mark.parametrize("kind", KINDS)
def test_terrain_fills_its_footprint_and_leaves_the_ground_beyond(kind):
    bare, relief = painted(Scenery()), painted(scenery_of(kind, *shapes_of(AWKWARD)))
    x, y = np.broadcast_arrays(relief.x, relief.y)
    changed = np.abs(relief.colour - bare.colour).max(axis=0) > 0.01
    assert changed[shapely.contains_xy(AWKWARD.buffer(-0.1), x, y)].mean() > 0.95
    # Only tufts and pebbles stand outside it, in its hole too.
    raised = relief.height - bare.height > 0.25
    assert not raised[~shapely.contains_xy(AWKWARD.buffer(0.35), x, y)].any()
    assert not changed[~shapely.contains_xy(AWKWARD.buffer(2.6), x, y)].any()


@pytest.mark.parametrize("kind", KINDS)
def test_a_part_painted_alone_matches_the_whole(kind):
    scenery = scenery_of(kind, *shapes_of(AWKWARD))
    whole, part = painted(scenery, (96, 96, 224, 224), 24), painted(scenery, (200, 170, 100, 100), 24)
    assert (np.abs(whole.colour[:, 74:174, 104:204] - part.colour) > 0.02).mean() < 0.001


@pytest.mark.parametrize("kind", KINDS)
def test_slivers_specks_and_shapes_over_the_edge_are_painted(kind):
    shapes = rectangle(1, 1, 7, 1.001), rectangle(3, 3, 3.01, 3.01), rectangle(-5, 5, 40, 40)
    assert np.isfinite(painted(scenery_of(kind, *shapes), (0, 0, 96, 96), 12).colour).all()
    assert np.isfinite(painted(scenery_of(kind, rectangle(0, 0, 16, 16)), (0, 0, 96, 96), 12).colour).all()


def test_rough_ground_between_two_waters_is_a_wet_ford():
    rough, waters = piece("rough", rectangle(6, 6, 10, 10)), (rectangle(6, 0, 10, 6), rectangle(6, 10, 10, 16))
    dry = painted(Scenery(pieces=(rough,)), (100, 100, 56, 56)).colour
    wet = painted(Scenery(pieces=(rough, *(piece("water", each) for each in waters))), (100, 100, 56, 56)).colour
    assert (dry[2] > dry[0]).mean() < 0.03 < (wet[2] > wet[0]).mean()


@pytest.mark.parametrize("scale", [0.4, 7.3, 21.5, 53.1, 260])
def test_chunks_leave_no_gaps_before_or_after_refining(scale):
    art, size = TableArt(table((17.3, 9.1))), (min(500, round(17.3 * scale)), min(300, round(9.1 * scale)))
    for _ in range(2):
        assert not (drawn(art, size, (0, 0), scale) == (255, 0, 255)).all(axis=2).any()
        art.finish()


def test_refining_comes_in_slices_and_ends_even_with_no_time_to_spare(monkeypatch):
    ticks = count(step=0.0005)
    monkeypatch.setattr("game.art.table.time", SimpleNamespace(perf_counter=lambda: next(ticks)))
    art = TableArt(table((12, 8), scenery_of("woods", rectangle(2, 2, 6, 6))))
    first = drawn(art, (360, 240), (0, 0), 30)
    changes = []
    while art.busy:
        changes.append(art.refine(0))
    assert 20 < len(changes) < 100
    assert changes.count(True) == 2
    assert 0 < np.abs(drawn(art, (360, 240), (0, 0), 30) - first).mean() < 6
    assert not art.busy
    assert not art.refine(1)


def test_panning_shifts_the_same_pixels_and_zooming_out_uses_the_finer_chunks():
    art = TableArt(table((12, 8), scenery_of("ruins", rectangle(2, 2, 6, 6))))
    drawn(art, (400, 300), (0, 0), 30)
    art.finish()
    assert (drawn(art, (400, 300), (0, 0), 30)[:300, :200] == drawn(art, (400, 300), (13, 7), 30)[13:313, 7:207]).all()
    assert not art.busy
    rough = drawn(art, (144, 96), (0, 0), 12)
    art.finish()
    assert np.abs(drawn(art, (144, 96), (0, 0), 12) - rough).mean() < 8


def test_drawing_keeps_within_the_view():
    surface, view = pygame.Surface((100, 100), pygame.SRCALPHA), pygame.Rect(20, 30, 40, 50)
    art = TableArt(table((8, 8)))
    art.draw(surface, view, (5000, -5000), 10)
    assert not surface.get_bounding_rect()
    art.draw(surface, view, (10, 10), 10)
    assert surface.get_bounding_rect() == view
    assert surface.get_clip() == surface.get_rect()


def test_a_huge_table_is_sketched_at_first_with_its_holes():
    lake = shapes_of(shapely.box(20, 20, 230, 230) - shapely.box(100, 100, 150, 150))
    picture = TableArt(table((256, 256), scenery_of("water", *lake))).picture((64, 64))
    water, island = picture.get_at((12, 12)), picture.get_at((31, 31))
    assert water.b > water.r
    assert island.b < island.r


@pytest.mark.parametrize("name", shipped_maps())
def test_every_shipped_map_has_a_thumbnail_in_proportion(name):
    loaded = load_map(name)
    picture, (width, height) = TableArt(loaded.battlefield, loaded.scenery).picture((160, 160)), loaded.battlefield.size
    assert picture.size == (160, round(160 * height / width))
    assert pygame.surfarray.array3d(picture).std(axis=(0, 1)).min() > 10
