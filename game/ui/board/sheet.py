"""A clear sheet over the table, for a drawing that is slow to make and seldom changes."""

import copy
from collections.abc import Callable, Sequence

import pygame

from game.rules.questions.steps import Steps
from game.table.shapes import Shape
from game.ui.board.camera import Camera
from game.ui.board.chores import Chore
from game.ui.board.pen import Pen
from game.ui.board.still import Mark, mark
from game.ui.kit.widgets import Ui
from game.ui.theme import Colour

Paint = Callable[[Pen], Steps[None]]

_MARGIN = 0.5
"""How much more than the view it covers, so that panning seldom needs a new one."""


class Sheet:
    def __init__(self) -> None:
        self._key: object = None
        self._detail: object = None
        self._shown: Mark | None = None
        self._painting: Chore[Mark] | None = None
        self._covers = pygame.Rect(0, 0, 0, 0)
        """What it is good for, in pixels from the table's top left."""

    def mark(
        self, ui: Ui, camera: Camera, key: object, detail: object, within: Sequence[Shape], paint: Paint, colour: Colour
    ) -> Mark:
        """What `paint` draws, which has no labels and stays within these shapes' bounds.

        It is painted in the frames' spare time. Until then the shapes are only traced, in `colour`.
        When only the `detail` changes, the last painting stays meanwhile.
        """
        seen = camera.view.move(-round(camera.origin[0]), -round(camera.origin[1]))
        if (key := (key, camera.scale, ui.scale)) != self._key or not self._covers.contains(seen):
            self._key = self._painting = self._shown = None
        if camera.zooming or ui.inputs.steering:
            ui.animate()
        elif within and (self._painting is None or detail != self._detail):
            self._key, self._detail, self._covers = key, detail, seen.scale_by(1 + _MARGIN)
            self._painting = Chore(_painted(copy.copy(ui), copy.copy(camera), self._covers, within, paint))
        self._shown = (self._painting and self._painting.poll(ui, awaited=True)) or self._shown
        return self._shown or mark(Pen.trace, within, colour)


def _painted(aside: Ui, flat: Camera, covers: pygame.Rect, within: Sequence[Shape], paint: Paint) -> Steps[Mark]:
    xs, ys = zip(*(corner for shape in within for corner in shape.outline), strict=True)
    bounds = pygame.Rect([part * flat.scale for part in (min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))])
    inked = bounds.inflate(16, 16).clip(covers)
    aside.surface = picture = pygame.Surface(inked.size, pygame.SRCALPHA)
    flat.view, flat.origin = picture.get_rect(), (-inked.x, -inked.y)
    yield
    yield from paint(Pen(aside, flat))
    return mark(_lay, picture, inked)


def _lay(pen: Pen, picture: pygame.Surface, inked: pygame.Rect) -> None:
    pen.ui.surface.blit(picture, inked.move(round(pen.camera.origin[0]), round(pen.camera.origin[1])))
