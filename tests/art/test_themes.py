import re
from functools import cache
from itertools import combinations

import msgspec
import numpy as np
import pygame
import pytest
import shapely
from msgspec.structs import replace

from game.art.light import tone_of
from game.art.relief import Relief
from game.art.table import TableArt
from game.art.terrain.footprint import Footprint
from game.art.terrain.lamps import put_up_lamps
from game.art.terrain.painter import Painter
from game.formats.settings import Settings
from game.formats.shelves import THEMES
from game.formats.themes import shipped_theme
from game.model.battlefield import Road
from game.model.scenery import Scenery
from game.model.theme import Theme
from game.rules.questions.steps import at_once
from game.table.shapes import rectangle
from game.table.terrain import CLASSES, piece
from game.ui.board.camera import Camera
from game.ui.board.pen import Pen
from game.ui.kit.widgets import Ui
from tests.art.test_table import KINDS, painted, scenery_of, table

OURS = list(THEMES.shipped())
PLOTS = {kind: (n % 3 * 5 + 0.8, n // 3 * 5 + 0.8, n % 3 * 5 + 4.8, n // 3 * 5 + 4.8) for n, kind in enumerate(CLASSES)}
SAMPLER = Scenery(
    pieces=tuple(piece(kind, rectangle(*plot)) for kind, plot in PLOTS.items()),
    roads=(Road("road", rectangle(12, 10.5, 15, 16)), Road("bridge", rectangle(12, 10.5, 15, 12))),
)


@cache
def sampler(theme):
    return painted(SAMPLER, (0, 0, 384, 384), 24, theme)


def plot_of(relief, kind):
    return relief.part(PLOTS[kind])


@pytest.mark.parametrize("theme", OURS)
def test_a_part_painted_alone_matches_the_whole_with_its_lamplight(theme):
    for left, top in (70, 80), (180, 200):
        part = painted(SAMPLER, (left, top, 110, 110), 24, theme)
        assert (
            np.abs(sampler(theme).colour[:, top : top + 110, left : left + 110] - part.colour) > 0.02
        ).mean() < 0.001


@pytest.mark.parametrize("theme", OURS)
def test_every_class_stands_out_from_the_ground_without_colour(theme):
    bare = painted(Scenery(), (0, 0, 384, 384), 24, theme)
    for kind in CLASSES:
        with_it, without = (plot_of(each, kind).colour.mean(axis=0) for each in (sampler(theme), bare))
        assert np.sqrt(((with_it - without) ** 2).mean()) > 0.07, kind


@pytest.mark.parametrize("theme", OURS)
def test_nothing_stands_beyond_its_footprint(theme):
    relief = sampler(theme)
    covered = shapely.union_all([each.shape.polygon() for each in (*SAMPLER.pieces, *SAMPLER.roads)]).buffer(0.4)
    assert relief.height[~shapely.contains_xy(covered, *np.broadcast_arrays(relief.x, relief.y))].max() < 0.3


def test_themes_differ_in_form_and_not_only_in_colour():
    for one, other in combinations(OURS, 2):
        for kind in "woods", "building":
            assert np.abs(plot_of(sampler(one), kind).height - plot_of(sampler(other), kind).height).mean() > 0.05
        assert len({(each.ground.form, each.water.form) for each in map(shipped_theme, (one, other))}) == 2


@pytest.mark.parametrize("theme", [name for name in OURS if name != "temperate"])
def test_slivers_specks_and_shapes_over_the_edge_are_painted(theme):
    shapes = rectangle(1, 1, 7, 1.001), rectangle(3, 3, 3.01, 3.01), rectangle(-5, 5, 20, 20)
    for kind in KINDS:
        assert np.isfinite(painted(scenery_of(kind, *shapes), (0, 0, 48, 36), 9, theme).colour).all(), kind


@pytest.mark.parametrize("name", OURS)
def test_a_theme_of_greys_leaves_no_colour_on_the_table(name):
    text = msgspec.json.encode(shipped_theme(name))
    greys = msgspec.json.decode(re.sub(rb"#(..)....", rb"#\1\1\1", text), type=Theme)
    pieces = *SAMPLER.pieces, piece("building", rectangle(17, 1, 27, 11)), piece("wall", rectangle(17, 13, 23, 13.6))
    painter = Painter((28, 16), replace(SAMPLER, pieces=pieces), greys)
    assert np.ptp(at_once(painter.paint(pygame.Rect(0, 0, 280, 160), 10)).colour, axis=0).max() < 0.04


def test_lamplight_lies_round_a_house_at_night():
    house = scenery_of("building", rectangle(6, 6, 10, 10))
    lit, bare = (painted(each, (0, 0, 192, 192), 12, "night") for each in (house, Scenery()))
    assert (lit.around(5.6, 7, 0.2).colour[0] > 1.5 * bare.around(5.6, 7, 0.2).colour[0]).all()
    assert (lit.around(2, 2, 0.2).colour == bare.around(2, 2, 0.2).colour).all()


def test_a_fire_is_lit_inside_a_ruin_with_a_courtyard():
    ruin = shapely.box(2, 2, 14, 14) - shapely.box(4.2, 4.2, 11.8, 11.8)
    (fire,) = put_up_lamps(Relief.blank((0, 0), (16, 16), 1), "ruins", Footprint(ruin), shipped_theme("night"))
    assert ruin.contains(shapely.Point(fire[:2]).buffer(0.4))


@pytest.mark.parametrize("size", [(8, 8), (256, 256)])
def test_a_table_is_painted_or_sketched_in_its_battlefields_theme(size):
    def grey(theme):
        battlefield = replace(table(size, scenery_of("rough", rectangle(0, 0, size[0] / 2, size[1]))), theme=theme)
        return pygame.transform.average_color(pygame.transform.grayscale(TableArt(battlefield).picture((32, 32))))[0]

    assert grey("night") < grey("gone") - 15 < grey("snow") - 45


@pytest.mark.parametrize(("theme", "edged"), [("snow", True), ("desert", True), ("temperate", False), ("night", False)])
def test_a_line_on_pale_ground_has_a_dark_edge_on_both_sides(theme, edged):
    ui, camera = Ui(Settings()), Camera((4, 4), tone_of(shipped_theme(theme)))
    ui.surface, ui.scale = pygame.Surface((40, 40)), 1
    ui.surface.fill("white")
    camera.fill(ui.surface.get_rect(), 1)
    Pen(ui, camera).line([(0, 2), (4, 2)], (255, 255, 255))
    across = pygame.surfarray.array3d(ui.surface)[20, :, 0]
    assert (across[:20].min() < 200 and across[21:].min() < 200) == edged
