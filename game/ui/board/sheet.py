"""A clear sheet over the table, for a drawing that is slow to make and seldom changes."""

import copy
from collections.abc import Callable, Sequence

import pygame

from game.table.shapes import Shape
from game.ui.board.pen import Pen
from game.ui.theme import Colour

_MARGIN = 0.5
"""How much more than the view it covers, so that panning seldom needs a new one."""


class Sheet:
    def __init__(self) -> None:
        self._key: object = None
        self._picture = pygame.Surface((0, 0))
        # In pixels from the table's top left: what the sheet is good for, and the part of that with ink on it.
        self._covers = self._inked = pygame.Rect(0, 0, 0, 0)

    def draw(
        self, pen: Pen, key: object, within: Sequence[Shape], paint: Callable[[Pen], None], colour: Colour
    ) -> None:
        """Show what `paint` draws, which has no labels and stays within these shapes' bounds.

        While the view moves too far for the sheet, the shapes are only traced, in `colour`.
        """
        camera, ui = pen.camera, pen.ui
        x, y = round(camera.origin[0]), round(camera.origin[1])
        seen, key = camera.view.move(-x, -y), (key, camera.scale, ui.scale)
        stale = key != self._key or not self._covers.contains(seen)
        if not within:
            return
        if stale and (camera.zooming or ui.inputs.steering):
            pen.trace(within, colour)
            ui.animate()
            return
        if stale:
            xs, ys = zip(*(corner for shape in within for corner in shape.outline), strict=True)
            bounds = pygame.Rect(
                [part * camera.scale for part in (min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))]
            )
            self._key, self._covers = key, seen.scale_by(1 + _MARGIN)
            self._inked = bounds.inflate(16, 16).clip(self._covers)
            self._picture, flat = pygame.Surface(self._inked.size, pygame.SRCALPHA), copy.copy(camera)
            flat.view, flat.origin = self._picture.get_rect(), (-self._inked.x, -self._inked.y)
            aside = copy.copy(ui)
            aside.surface = self._picture
            paint(Pen(aside, flat))
        ui.surface.blit(self._picture, self._inked.move(x, y))
