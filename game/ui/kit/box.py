"""Rectangles for layout: cut pieces off a box until it is used up."""

import pygame

from game.ui.theme import GUTTER


class Box(pygame.FRect):
    """A rectangle in logical units. The `take_` methods shrink it; the others leave it as it is."""

    def take_top(self, height: float, gap: float = 0) -> "Box":
        piece = Box(self.x, self.y, self.w, height)
        self.update(self.x, self.y + height + gap, self.w, max(0, self.h - height - gap))
        return piece

    def take_bottom(self, height: float, gap: float = 0) -> "Box":
        piece = Box(self.x, self.bottom - height, self.w, height)
        self.h = max(0, self.h - height - gap)
        return piece

    def take_left(self, width: float, gap: float = 0) -> "Box":
        piece = Box(self.x, self.y, width, self.h)
        self.update(self.x + width + gap, self.y, max(0, self.w - width - gap), self.h)
        return piece

    def take_right(self, width: float, gap: float = 0) -> "Box":
        piece = Box(self.right - width, self.y, width, self.h)
        self.w = max(0, self.w - width - gap)
        return piece

    def inset(self, x: float, y: float | None = None) -> "Box":
        y = x if y is None else y
        return Box(self.x + x, self.y + y, max(0, self.w - 2 * x), max(0, self.h - 2 * y))

    def centred(self, width: float, height: float) -> "Box":
        return around(self.center, width, height)

    def columns(self, count: int, gap: float = GUTTER) -> list["Box"]:
        width = (self.w - gap * (count - 1)) / max(1, count)
        return [Box(self.x + index * (width + gap), self.y, width, self.h) for index in range(count)]

    def rows(self, count: int, gap: float = GUTTER) -> list["Box"]:
        height = (self.h - gap * (count - 1)) / max(1, count)
        return [Box(self.x, self.y + index * (height + gap), self.w, height) for index in range(count)]


def around(centre: tuple[float, float], width: float, height: float | None = None) -> Box:
    height = width if height is None else height
    return Box(centre[0] - width / 2, centre[1] - height / 2, width, height)
