"""Drawing on the table in inches: lines with a shadow, washes, rings, brackets and labels on pills."""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Literal

import numpy as np
import pygame
from numpy.typing import NDArray

from game.model.sides import BySide
from game.table.measure import Point, on_bearing, towards
from game.table.shapes import Shape
from game.ui import theme
from game.ui.board.camera import Camera
from game.ui.board.labels import Label, Labels
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui
from game.ui.theme import Colour

_SHADOW = (52, 49, 36)
_DASH, _DASH_GAP = 8, 6
_MOST_DASHES = 3000
_LARGEST_KEPT_RING, _LARGEST_ROUND_RING = 120, 600


_Underlay = Literal["shadow", "border", "none"]


@lru_cache(1)
def _scratch(size: tuple[int, int]) -> pygame.Surface:
    return pygame.Surface(size, pygame.SRCALPHA)


@lru_cache(256)
def _array(points: tuple[Point, ...]) -> NDArray[np.float64]:
    return np.array(points, dtype=float)


def _draw_ring(surface: pygame.Surface, at: Point, radius: int, width: int, colour: Colour, under: _Underlay) -> None:
    if under == "shadow":
        pygame.draw.aacircle(surface, _SHADOW, (at[0] + 1, at[1] + 1), radius, width)
    elif under == "border":
        pygame.draw.aacircle(surface, _SHADOW, at, radius + 1, width + 2)
    pygame.draw.aacircle(surface, colour, at, radius, width)


@lru_cache(64)
def _ring(radius: int, width: int, colour: Colour, under: _Underlay) -> pygame.Surface:
    picture = pygame.Surface((2 * radius + 6, 2 * radius + 6), pygame.SRCALPHA)
    _draw_ring(picture, (radius + 3, radius + 3), radius, width, colour, under)
    return picture


class Pen:
    """Lasts one frame. Labels are kept until `finish`, so that they lie over everything and never over each other."""

    def __init__(self, ui: Ui, camera: Camera) -> None:
        self.ui, self.camera = ui, camera
        self.bases: list[Box] = []
        """Where squads and objectives are on the screen. Labels keep off them if they can."""
        self.labels = Labels(ui, Box([part / ui.scale for part in camera.view]).inset(2))

    def _underlay(self, shadow: bool) -> _Underlay:
        """A border would swamp a thin line on most tables. On snow or sand, a pale line is lost without one."""
        return "border" if self.camera.tone == "pale" else "shadow" if shadow else "none"

    def _pixels(self, points: Sequence[Point]) -> NDArray[np.float64]:
        inches = _array(points) if isinstance(points, tuple) and len(points) > 8 else np.array(points, dtype=float)
        pixels: NDArray[np.float64] = inches * self.camera.scale + self.camera.origin
        return pixels

    def line(
        self, points: Sequence[Point], colour: Colour, width: float = 2, dashed: bool = False, shadow: bool = True
    ) -> None:
        if len(points) <= 4 and not dashed:
            self._strokes(list(pairwise(map(self.camera.pixel, points))), colour, width, shadow)
            return
        if len(points) == 2:
            self._strokes(self._dashes(*map(self.camera.pixel, points)), colour, width, shadow)
            return
        pixels, unit, view = self._pixels(points), self.ui.scale, self.camera.view
        starts, ends = pixels[:-1], pixels[1:]
        if dashed:
            along = np.concatenate(([0], np.cumsum(np.hypot(*(ends - starts).T))))
            marks = np.arange(0, along[-1], max((_DASH + _DASH_GAP) * unit, along[-1] / _MOST_DASHES))
            starts, ends = (
                np.column_stack([np.interp(at, along, pixels[:, axis]) for axis in (0, 1)])
                for at in (marks, marks + _DASH * unit)
            )
        low, high = np.minimum(starts, ends), np.maximum(starts, ends)
        seen = ((high >= view.topleft) & (low <= view.bottomright)).all(axis=1)
        self._strokes(list(zip(starts[seen].tolist(), ends[seen].tolist(), strict=True)), colour, width, shadow)

    def _dashes(self, start: Point, end: Point) -> list[tuple[Point, Point]]:
        """Of one straight leg, for which arrays would be slower."""
        leg, unit = pygame.Vector2(end) - start, self.ui.scale
        length = leg.length()

        def at(along: float) -> Point:
            share = min(1.0, along / length)
            return start[0] + leg.x * share, start[1] + leg.y * share

        step = max(round((_DASH + _DASH_GAP) * unit), math.ceil(length / _MOST_DASHES), 1)
        return [(at(along), at(along + _DASH * unit)) for along in range(0, int(length), step)]

    def _strokes(self, legs: Sequence[tuple[Point, Point]], colour: Colour, width: float, shadow: bool) -> None:
        surface, thickness = self.ui.surface, max(1, round(width * self.ui.scale))
        if (under := self._underlay(shadow)) != "none":
            right, down, wide = (0.7, 1, thickness) if under == "shadow" else (0, 0, thickness + 2)
            for (x, y), (end_x, end_y) in legs:
                pygame.draw.aaline(surface, _SHADOW, (x + right, y + down), (end_x + right, end_y + down), wide)
        for start, end in legs:
            pygame.draw.aaline(surface, colour, start, end, thickness)

    def arrow(self, points: Sequence[Point], colour: Colour, width: float = 2, dashed: bool = False) -> None:
        """A line with a head at its last point."""
        if len(points) < 2 or points[-1] == points[-2]:
            return
        size = (7 + 2.5 * width) / self.camera.length(1)
        tip, back = points[-1], towards(points[-1], points[-2], size)
        self.line([*points[:-1], back if math.dist(tip, points[-2]) > size else tip], colour, width, dashed)
        across = (back[1] - tip[1]) * 0.5, (tip[0] - back[0]) * 0.5
        head = [tip, (back[0] + across[0], back[1] + across[1]), (back[0] - across[0], back[1] - across[1])]
        corners = self._pixels(head).tolist()
        pygame.draw.polygon(self.ui.surface, colour, corners)
        pygame.draw.aalines(self.ui.surface, _SHADOW, True, corners)

    def outline(self, shapes: Iterable[Shape], colour: Colour, width: float = 2, dashed: bool = False) -> None:
        for shape in shapes:
            for ring in (shape.outline, *shape.holes):
                self.line((*ring, ring[0]), colour, width, dashed)

    def trace(self, shapes: Iterable[Shape], colour: Colour, smooth: bool = False) -> None:
        """A hairline outline, many times quicker than `outline`."""
        draw = pygame.draw.aalines if smooth else pygame.draw.lines
        for shape in shapes:
            for ring in (shape.outline, *shape.holes):
                if self.camera.tone == "pale":
                    draw(self.ui.surface, _SHADOW, True, (self._pixels(ring) + 1).tolist())
                draw(self.ui.surface, colour, True, self._pixels(ring).tolist())

    def wash(self, shapes: Iterable[Shape], colour: Colour, opacity: float) -> None:
        scratch, view = _scratch(self.ui.surface.size), self.camera.view
        for shape in shapes:
            outline = self._pixels(shape.outline)
            low, high = outline.min(axis=0), outline.max(axis=0)
            if area := view.clip(pygame.Rect(low.tolist(), (high - low + 2).tolist())):
                scratch.set_clip(area)
                scratch.fill((0, 0, 0, 0))
                pygame.draw.polygon(scratch, theme.faded(colour, opacity), outline.tolist())
                for hole in shape.holes:
                    pygame.draw.polygon(scratch, (0, 0, 0, 0), self._pixels(hole).tolist())
                self.ui.surface.blit(scratch, area, area)

    def ring(
        self,
        centre: Point,
        radius: float,
        colour: Colour,
        width: float = 2,
        dashed: bool = False,
        shadow: bool = True,
    ) -> None:
        pixels, thickness = radius * self.camera.scale, max(1, round(width * self.ui.scale))
        if dashed or pixels > _LARGEST_ROUND_RING:
            outline = circle(centre, radius).outline
            self.line((*outline, outline[0]), colour, width, dashed, shadow)
            return
        x, y = self.camera.pixel(centre)
        place, outer = (round(x), round(y)), round(pixels + thickness / 2)
        if self.camera.zooming:
            pygame.draw.circle(self.ui.surface, colour, place, outer, thickness)
        elif outer > _LARGEST_KEPT_RING:
            _draw_ring(self.ui.surface, place, outer, thickness, colour, self._underlay(shadow))
        else:
            self.sprite(_ring(outer, thickness, colour, self._underlay(shadow)), centre)

    def brackets(self, centre: Point, radius: float, colour: Colour = theme.WHITE, width: float = 2) -> None:
        reach = radius + 5 / self.camera.length(1)
        for across, down in (1, 1), (1, -1), (-1, 1), (-1, -1):
            x, y = centre[0] + across * reach, centre[1] + down * reach
            self.line([(x - across * reach * 0.4, y), (x, y), (x, y - down * reach * 0.4)], colour, width)

    def cross(self, centre: Point, colour: Colour = theme.PENALTY) -> None:
        (x, y), arm = centre, 6 / self.camera.length(1)
        self.line([(x - arm, y - arm), (x + arm, y + arm)], colour, 3)
        self.line([(x - arm, y + arm), (x + arm, y - arm)], colour, 3)

    def sprite(self, picture: pygame.Surface, centre: Point) -> None:
        x, y = self.camera.pixel(centre)
        self.ui.surface.blit(picture, (round(x - picture.width / 2), round(y - picture.height / 2)))

    def label(
        self,
        text: str,
        at: Point,
        colour: Colour = theme.TEXT,
        fill: Colour = theme.INK,
        above: float | None = None,
        style: theme.Style = theme.TAG,
        icon: str = "",
        counts: BySide[int] | None = None,
        spare: bool = False,
    ) -> None:
        """A pill on a point, or `above` inches over it (under it when negative), or else as near as there is room."""
        x, y = self.camera.place(at)
        if not self.labels.view.inflate(60, 60).collidepoint(x, y):
            return
        label = Label(text, colour, fill, style, icon, counts, spare)
        width, height = label.size(self.ui)
        step = height + 2
        if above is None:
            self.labels.place(label, [(x, y), (x, y - step), (x, y + step)], self.bases)
            return
        up = -self.camera.length(above) - math.copysign(height / 2 + 7, above)
        aside = abs(up) + (width - height) / 2
        near = [(x, y + up), (x, y - up), (x + aside, y), (x - aside, y)]
        far = [(x, y + way + math.copysign(step * steps, way)) for steps in (1, 2) for way in (up, -up)]
        box = self.labels.place(label, near if spare else near + far, self.bases)
        if box and abs(box.centery - y) > abs(up) + step / 2:
            end = self.camera.point(box.center)
            self.line((towards(at, end, abs(above)), end), colour if fill == theme.INK else fill, 1)

    def caption(
        self,
        text: str,
        spots: Iterable[Point],
        colour: Colour,
        fill: Colour = theme.INK,
        style: theme.Style = theme.SMALL,
        icon: str = "",
        counts: BySide[int] | None = None,
    ) -> None:
        """A spare label, such as the name of a place, on whichever of `spots` suits it."""
        seen = filter(self.labels.view.collidepoint, map(self.camera.place, spots))
        self.labels.place(Label(text, colour, fill, style, icon, counts, spare=True), seen, self.bases)

    def take_over(self, other: "Pen") -> None:
        """Go on from what another pen drew."""
        self.bases += other.bases
        self.labels.placed += other.labels.placed

    def finish(self) -> None:
        for label, box in self.labels.placed:
            label.draw(self.ui, box)


@lru_cache(64)
def circle(centre: Point, radius: float) -> Shape:
    return Shape(tuple(on_bearing(centre, degrees, radius) for degrees in range(0, 360, 4)))
