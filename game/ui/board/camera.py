"""Which part of the table is in view, and the mouse, trackpad and keys that change it."""

import math
from collections.abc import Sequence

import pygame

from game.art.frame import FRAME
from game.art.light import Tone
from game.table.measure import Point
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui

_CLOSEST = 80
"""Logical units an inch."""
_EASING = 14
_PAN_SPEED = 900
_TRACKPAD_STEP = 28
_PANS = {"pan_left": (1, 0), "pan_right": (-1, 0), "pan_up": (0, 1), "pan_down": (0, -1)}


class Camera:
    """Glides towards an aim. `scale` is pixels an inch, and `origin` is the pixel of the table's top left."""

    def __init__(self, size: Point, tone: Tone = "middling") -> None:
        self.size, self.tone = size, tone
        self.view = pygame.Rect(0, 0, 0, 0)
        self.unit = self.scale = self._aim_scale = 1.0
        self.origin = self._aim_origin = (0.0, 0.0)
        self._exact_origin = self.origin
        """The aim before it is rounded to a pixel, so that a trackpad's tiny steps add up."""
        self._trackpad_until = 0.0
        self.locked = False
        """Whether a drag is meant for something on the table, and must not pan."""

    def pixel(self, point: Point) -> Point:
        return self.origin[0] + point[0] * self.scale, self.origin[1] + point[1] * self.scale

    def place(self, point: Point) -> Point:
        """Where a point of the table is on the screen, in logical units."""
        x, y = self.pixel(point)
        return x / self.unit, y / self.unit

    def point(self, place: Point) -> Point:
        """The point of the table at a place on the screen."""
        x, y = place[0] * self.unit - self.origin[0], place[1] * self.unit - self.origin[1]
        return x / self.scale, y / self.scale

    def shows(self, point: Point, radius: float) -> bool:
        """Whether anything this near the point may be in view."""
        margin = 2 * radius * self.scale
        return self.view.inflate(margin, margin).collidepoint(self.pixel(point))

    def length(self, inches: float) -> float:
        return inches * self.scale / self.unit

    @property
    def zooming(self) -> bool:
        return self.scale != self._aim_scale

    @property
    def gliding(self) -> bool:
        return self.zooming or self.origin != self._aim_origin

    @property
    def _whole(self) -> float:
        return min(self.view.w / (self.size[0] + 2 * FRAME), self.view.h / (self.size[1] + 2 * FRAME))

    def fit(self, view: pygame.Rect, unit: float) -> None:
        """Keep the same part of the table in view when the view changes."""
        if view == self.view and unit == self.unit:
            return
        zoom, centre = (self._aim_scale / self._whole, self._centre()) if self.view else (1, (0, 0))
        self.view, self.unit = view, unit
        self.look_at(centre, zoom * self._whole)
        self.arrive()

    def fill(self, view: pygame.Rect, unit: float) -> None:
        """Have the table fill the view, with no frame round it."""
        self.view, self.unit = view, unit
        self.scale = self._aim_scale = max(view.w / self.size[0], view.h / self.size[1])
        self.origin = self._aim_origin = self._exact_origin = view.topleft

    def _centre(self) -> Point:
        x, y = self.view.center
        return (x - self._aim_origin[0]) / self._aim_scale, (y - self._aim_origin[1]) / self._aim_scale

    def _limited(self, scale: float) -> float:
        return max(self._whole, min(scale, _CLOSEST * self.unit))

    def _aim(self, origin: Point, scale: float) -> None:
        def held(start: float, low: float, room: float, inches: float) -> float:
            spare = room - (inches + 2 * FRAME) * scale
            edge = low + FRAME * scale
            return edge + spare / 2 if spare >= 0 else max(edge + spare, min(edge, start))

        view = self.view
        self._aim_scale = scale
        x, y = held(origin[0], view.x, view.w, self.size[0]), held(origin[1], view.y, view.h, self.size[1])
        self._exact_origin, self._aim_origin = (x, y), (round(x), round(y))

    def look_at(self, centre: Point, scale: float) -> None:
        scale = self._limited(scale)
        self._aim((self.view.centerx - centre[0] * scale, self.view.centery - centre[1] * scale), scale)

    def show_all(self) -> None:
        self.look_at((0, 0), 0)

    def reveal(self, points: Sequence[Point], margin: float = 2) -> None:
        """Bring the points into view, if they are not, drawing back only as far as that takes."""
        if not points or not self.view:
            return
        xs, ys = zip(*points, strict=True)
        left, top = max(0, min(xs) - margin), max(0, min(ys) - margin)
        width, height = min(self.size[0], max(xs) + margin) - left, min(self.size[1], max(ys) + margin) - top
        scale, (x, y) = self._aim_scale, self._aim_origin
        if not self.view.inflate(4, 4).contains((x + left * scale, y + top * scale, width * scale, height * scale)):
            needed = min(self.view.w / max(1, width), self.view.h / max(1, height))
            self.look_at((left + width / 2, top + height / 2), min(scale, needed))

    def zoom(self, factor: float, pixel: Point) -> None:
        """Zoom about a pixel, which keeps the same point of the table under it."""
        scale = self._limited(self._aim_scale * factor)
        share, (x, y) = scale / self._aim_scale, self._exact_origin
        self._aim((pixel[0] + (x - pixel[0]) * share, pixel[1] + (y - pixel[1]) * share), scale)

    def pan(self, across: float, down: float) -> None:
        """Slide the table by some logical units, at once."""
        (x, y), (exact_x, exact_y) = self._aim_origin, self._exact_origin
        self._aim((exact_x + across * self.unit, exact_y + down * self.unit), self._aim_scale)
        self.origin = self.origin[0] + self._aim_origin[0] - x, self.origin[1] + self._aim_origin[1] - y

    def arrive(self) -> None:
        self.scale, self.origin = self._aim_scale, self._aim_origin

    def steer(self, ui: Ui, box: Box, arrow_keys: bool = True) -> None:
        """Take this frame's input, and glide on."""
        inputs, pointer = ui.inputs, (ui.mouse[0] * self.unit, ui.mouse[1] * self.unit)
        if ui.hovered(box):
            self._scroll(ui, pointer)
            if inputs.dragged and not self.locked and any(ui.dragging(box, button) for button in inputs.buttons):
                self.pan(*inputs.motion)
        for action, (across, down) in _PANS.items():
            if arrow_keys and ui.holding(action):
                self.pan(across * _PAN_SPEED * ui.dt, down * _PAN_SPEED * ui.dt)
                ui.animate()
        for action, factor in ("zoom_in", 1.3), ("zoom_out", 1 / 1.3):
            if ui.pressed(action, repeats=True):
                self.zoom(factor, pointer if ui.hovered(box) else self.view.center)
        if ui.pressed("whole_table"):
            self.show_all()
        if self.gliding:
            self._glide(1 if ui.settings.reduced_motion else 1 - math.exp(-_EASING * ui.dt))
            ui.animate()

    def _scroll(self, ui: Ui, pointer: Point) -> None:
        """A wheel or a pinch zooms. Two fingers pan until they rest, or zoom with Ctrl."""
        inputs, (across, down) = ui.inputs, ui.inputs.wheel
        if inputs.swiped or (down and ui.now < self._trackpad_until):
            self._trackpad_until = ui.now + 0.4
        if ui.now < self._trackpad_until and not inputs.ctrl:
            self.pan(-across * _TRACKPAD_STEP, down * _TRACKPAD_STEP)
        elif inputs.turn or inputs.pinch:
            self.zoom(1.2 ** max(-20, min(20, inputs.turn + inputs.pinch * 30)), pointer)

    def _glide(self, share: float) -> None:
        (x, y), (aim_x, aim_y) = self.origin, self._aim_origin
        self.origin = x + (aim_x - x) * share, y + (aim_y - y) * share
        self.scale += (self._aim_scale - self.scale) * share
        if math.dist(self.origin, self._aim_origin) < 1 and abs(self.scale / self._aim_scale - 1) < 0.002:
            self.arrive()
