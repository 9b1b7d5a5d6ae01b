"""Drawing in logical units on a surface of any density."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Literal

import pygame

from game.art import tokens
from game.model.sides import Side
from game.ui import theme
from game.ui.kit import fonts, shapes
from game.ui.kit.box import Box
from game.ui.theme import Colour, Style

Align = Literal["left", "centre", "right"]
ALIGNMENT: dict[Align, float] = {"left": 0, "centre": 0.5, "right": 1}
_LARGEST_SPRITE = 2500


def _without(area: pygame.Rect, hole: pygame.Rect) -> list[pygame.Rect]:
    if not (hole := hole.clip(area)):
        return [area]
    return [
        pygame.Rect(area.x, area.y, area.w, hole.y - area.y),
        pygame.Rect(area.x, hole.bottom, area.w, area.bottom - hole.bottom),
        pygame.Rect(area.x, hole.y, hole.x - area.x, hole.h),
        pygame.Rect(hole.right, hole.y, area.right - hole.right, hole.h),
    ]


class Canvas:
    def __init__(self) -> None:
        self.surface = pygame.Surface((1, 1))
        self.scale = 1.0
        """Pixels in one logical unit."""
        self.texts: list[str] = []
        """Every text of the top scene in this frame, in the order drawn."""

    @property
    def screen(self) -> Box:
        """A new box as large as the window, which is never under 853 by 480."""
        return Box(0, 0, self.surface.width / self.scale, self.surface.height / self.scale)

    @property
    def cramped(self) -> bool:
        """Whether the interface is enlarged so far that a screen's panels do not all fit side by side."""
        screen = self.screen
        return screen.w < theme.ROOMY[0] - 1 or screen.h < theme.ROOMY[1] - 1

    def pixels(self, box: Box) -> pygame.Rect:
        scale = self.scale
        x, y = round(box.x * scale), round(box.y * scale)
        return pygame.Rect(x, y, round(box.right * scale) - x, round(box.bottom * scale) - y)

    def visible(self, box: Box) -> bool:
        """Whether any of the box would show, so that a long list can skip the rest."""
        return self.surface.get_clip().colliderect(self.pixels(box))

    @contextmanager
    def clipped(self, box: Box) -> Iterator[None]:
        before = self.surface.get_clip()
        self.surface.set_clip(before.clip(self.pixels(box)))
        try:
            yield
        finally:
            self.surface.set_clip(before)

    def fill(self, box: Box, colour: Colour) -> None:
        """A square-cornered block, which may be translucent."""
        self._fill(self.pixels(box), colour)

    def fill_around(self, box: Box, holes: Iterable[Box], colour: Colour) -> None:
        parts = [self.pixels(box)]
        for hole in map(self.pixels, holes):
            parts = [rest for part in parts for rest in _without(part, hole) if rest]
        for part in parts:
            self._fill(part, colour)

    def _fill(self, area: pygame.Rect, colour: Colour) -> None:
        area = area.clip(self.surface.get_clip())
        if len(colour) == 3:
            self.surface.fill(colour, area)
        elif area:
            self.surface.fill((255 - colour[3],) * 3, area, pygame.BLEND_RGB_MULT)
            self.surface.fill([part * colour[3] // 255 for part in colour[:3]], area, pygame.BLEND_RGB_ADD)

    def rect(
        self,
        box: Box,
        fill: Colour | None,
        border: Colour | None = None,
        radius: float = theme.INNER_CORNER,
        thickness: float = 1,
        dashed: bool = False,
    ) -> None:
        """A rounded box with smooth corners."""
        area = self.pixels(box)
        if area.w <= 0 or area.h <= 0:
            return
        corner, pen = round(radius * self.scale), max(1, round(thickness * self.scale))
        side = max(corner, pen)
        if dashed or area.w * area.h < _LARGEST_SPRITE or min(area.size) <= 2 * side:
            self.surface.blit(shapes.rounded(area.size, corner, fill, border, pen, dashed), area)
            return
        # A large box is four corners of a small one and plain fills, which is quicker and keeps the cache small.
        sprite = shapes.rounded((2 * side, 2 * side), corner, fill, border, pen)
        x, y, w, h = area
        for across in (0, 1):
            for down in (0, 1):
                place = x + across * (w - side), y + down * (h - side)
                self.surface.blit(sprite, place, (across * side, down * side, side, side))
        if fill:
            self._fill(pygame.Rect(x, y + side, w, h - 2 * side), fill)
            self._fill(pygame.Rect(x + side, y, w - 2 * side, side), fill)
            self._fill(pygame.Rect(x + side, y + h - side, w - 2 * side, side), fill)
        if border:
            self._fill(pygame.Rect(x + side, y, w - 2 * side, pen), border)
            self._fill(pygame.Rect(x + side, y + h - pen, w - 2 * side, pen), border)
            self._fill(pygame.Rect(x, y + side, pen, h - 2 * side), border)
            self._fill(pygame.Rect(x + w - pen, y + side, pen, h - 2 * side), border)

    def divider(self, area: Box, gap: float = theme.GUTTER) -> None:
        """A thin line across the top of `area`, taken from it with `gap` above and below."""
        line = self.pixels(area.take_top(2 * gap))
        self._fill(pygame.Rect(line.x, line.centery, line.w, max(1, round(self.scale))), theme.LINE)

    def icon(self, name: str, box: Box, colour: Colour = theme.TEXT, size: float | None = None) -> None:
        """An icon from assets/icons, centred in the box."""
        self.image(shapes.icon(name, round((size or min(box.size)) * self.scale), colour), box)

    def emblem(self, side: Side, box: Box, size: float | None = None) -> None:
        self.image(tokens.emblem(side, round((size or min(box.size)) * self.scale)), box)

    def image(self, picture: pygame.Surface, box: Box) -> None:
        """A picture centred in the box, pixel for pixel. Make it `pixels(box).size` large to keep it sharp."""
        x, y = box.center
        place = round(x * self.scale - picture.width / 2), round(y * self.scale - picture.height / 2)
        self.surface.blit(picture, place)

    def width(self, text: str, style: Style = theme.BODY) -> float:
        """The room that one line of text needs."""
        return (fonts.width(text, fonts.face_of(style, self.scale)) + 1) / self.scale

    def text(
        self, text: str, box: Box, style: Style = theme.BODY, colour: Colour = theme.TEXT, align: Align = "left"
    ) -> float:
        """One line, in the middle of the box's height and shortened to its width. Returns the width used."""
        if not text:
            return 0
        self.texts.append(text)
        scale = self.scale
        face, room = fonts.face_of(style, scale), round(box.w * scale)
        line = fonts.rendered(fonts.shortened(text, face, room), face, colour)
        x = box.x * scale + (room - line.width) * ALIGNMENT[align]
        self.surface.blit(line, (round(x), round(box.centery * scale - line.height / 2)))
        return line.width / scale

    def words(
        self, text: str, row: Box, style: Style = theme.BODY, colour: Colour = theme.TEXT, gap: float = 5
    ) -> None:
        """One line at the left of `row`, taken from it, so that the next goes beside it."""
        row.take_left(self.text(text, row, style, colour), gap)
