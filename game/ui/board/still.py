"""What stands still on the table is painted once, and copied for as long as it stays the same."""

from collections.abc import Callable, Sequence
from typing import Any, Concatenate, NamedTuple, ParamSpec

import pygame

from game.ui.board.pen import Pen

P = ParamSpec("P")


class Mark(NamedTuple):
    """Something to draw, with all that its look depends on, so that equal marks look the same."""

    draw: Callable[..., object]
    arguments: tuple[Any, ...]
    keywords: dict[str, Any]


def mark(draw: Callable[Concatenate[Pen, P], object], *arguments: P.args, **keywords: P.kwargs) -> Mark:
    return Mark(draw, arguments, keywords)


def draw_marks(pen: Pen, marks: Sequence[Mark]) -> None:
    for each in marks:
        each.draw(pen, *each.arguments, **each.keywords)


class _Kept(NamedTuple):
    marks: Sequence[Mark]
    pen: Pen
    texts: list[str]


class Still:
    """It covers the whole view, so what lies behind the table must not change either."""

    def __init__(self) -> None:
        self._picture = pygame.Surface((0, 0))
        self._viewpoint: object = None
        self._kept: _Kept | None = None

    def forget(self) -> None:
        self._kept = None

    def draw(self, pen: Pen, marks: Sequence[Mark]) -> None:
        ui, camera = pen.ui, pen.camera
        area = ui.surface.get_clip()
        viewpoint = area, camera.origin, camera.scale, ui.scale
        steady = viewpoint == self._viewpoint and not (camera.gliding or ui.inputs.steering)
        if steady and self._kept and self._kept.marks == marks:
            ui.surface.blit(self._picture, area)
            pen.take_over(self._kept.pen)
            ui.texts += self._kept.texts
            return
        self._viewpoint, self._kept = viewpoint, None
        fresh, written = Pen(ui, camera), len(ui.texts)
        draw_marks(fresh, marks)
        pen.take_over(fresh)
        if steady:
            if self._picture.size != area.size:
                self._picture = pygame.Surface(area.size, 0, 32)
            self._picture.blit(ui.surface, (0, 0), area)
            self._kept = _Kept(marks, fresh, ui.texts[written:])
