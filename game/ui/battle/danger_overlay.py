"""The danger overlay: a squad's reach, shaded by the harm that it can expect. The hatching tells it without colour."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import pygame
import shapely

from game.formats.settings import Settings
from game.rules.questions.danger import danger
from game.rules.questions.marches import Shapes
from game.rules.questions.steps import Steps
from game.table.measure import Point
from game.ui import theme
from game.ui.battle.stance import Stance
from game.ui.board.chores import Chore
from game.ui.board.pen import Pen
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui

_SETTING = "danger overlay"
_WASH, _HATCH, _HATCH_AT_NIGHT = theme.rgb("#a3101c"), theme.rgb("#4d060c"), theme.PENALTY
_OPACITIES = 0.2, 0.3, 0.42
_HATCHES = (), (1,), (1, -1)
"""The slopes of each level's lines."""
_SPACING = 0.7


def shows_danger(settings: Settings) -> bool:
    return settings.recall(_SETTING, bool, True)


def toggle_danger(settings: Settings) -> None:
    settings.remember(_SETTING, not shows_danger(settings))


class Shade(NamedTuple):
    shapes: Shapes
    strokes: list[list[Point]]


class Shading:
    def __init__(self) -> None:
        self._of: Shapes | None = None
        self._finding: Chore[list[Shade]] | None = None

    def shades(self, ui: Ui, stance: Stance, reach: Shapes) -> list[Shade]:
        """There are none until they have been found."""
        if not shows_danger(ui.settings):
            self._finding, stance.harm_levels = None, []
            return []
        if self._finding is None or reach is not self._of:
            self._of, self._finding = reach, Chore(_shades(stance, reach))
        return self._finding.poll(ui) or []


def _shades(stance: Stance, reach: Shapes) -> Steps[list[Shade]]:
    found, levels = (yield from danger(stance.world, stance.enemies, stance.squad, reach)), []
    stance.harm_levels = [level.least for level in found if level.shapes]
    for (_, shapes), slopes in zip(found, _HATCHES, strict=False):
        levels.append(Shade(shapes, (yield from _hatch(shapes, slopes[-1])) if shapes and slopes else []))
    return levels


def _hatch(shapes: Shapes, slope: int) -> Steps[list[list[Point]]]:
    """The lines are fixed to the table, so that they stay put from one squad to the next."""
    area, strokes = shapely.make_valid(shapely.MultiPolygon([shape.polygon() for shape in shapes])), []
    left, top, right, bottom = area.bounds
    heights = [y - slope * x for x in (left, right) for y in (top, bottom)]
    for start in np.arange(min(heights) // _SPACING, max(heights) / _SPACING) * _SPACING:
        yield
        line = shapely.LineString([(x, start + slope * x) for x in (left, right)])
        strokes += [list(each.coords) for each in shapely.get_parts(line.intersection(area)) if each.length]
    return strokes


def paint_danger(pen: Pen, levels: list[Shade]) -> Steps[None]:
    """On a clear sheet. Each level lies within the one before, so it is drawn over it, and a hole shows that one."""
    surface, pixel, under = pen.ui.surface, pen.camera.pixel, theme.faded(_WASH, 0)
    for level, opacity in zip(levels, _OPACITIES, strict=False):
        colour = theme.faded(_WASH, opacity)
        for shape in sorted(level.shapes, key=lambda each: not each.holes):
            for ring, fill in (shape.outline, colour), *((hole, under) for hole in shape.holes):
                pygame.draw.polygon(surface, fill, list(map(pixel, ring)))
                yield
        under = colour
    hatch = theme.faded(_HATCH_AT_NIGHT if pen.camera.tone == "dark" else _HATCH, 0.5)
    for stroke in (stroke for level in levels for stroke in level.strokes):
        pygame.draw.lines(surface, hatch, False, list(map(pixel, stroke)), round(1.6 * pen.ui.scale))
        yield


def draw_legend(ui: Ui, area: Box, harm_levels: Sequence[float]) -> None:
    ui.text("Harm if all attack", area.take_top(18, 2), theme.LABEL, theme.MUTED)
    row = area.take_top(20)
    for level, least in enumerate(harm_levels, 1):
        draw_swatch(ui, row.take_left(14, 5), level)
        ui.words(f"{least:g}+", row, theme.BODY, gap=12)


def draw_swatch(ui: Ui, box: Box, level: int) -> None:
    """A level's look, beside its figure."""
    box = box.centred(14, 14)
    ground = theme.mix(theme.MUTED, _WASH, 2 * _OPACITIES[level - 1] if level else 0)
    ui.rect(box, ground, radius=2)
    with ui.clipped(box):
        for slope in _HATCHES[level - 1] if level else ():
            for shift in -7, 0, 7:
                ends = [
                    ((box.centerx + shift + way) * ui.scale, (box.centery + slope * way) * ui.scale) for way in (-7, 7)
                ]
                pygame.draw.aaline(ui.surface, _HATCH, ends[0], ends[1])
