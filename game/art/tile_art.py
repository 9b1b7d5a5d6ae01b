"""A map's own art, drawn as Tiled draws it."""

import io
import math
from collections.abc import Iterator

import numpy as np
import pygame
from pygame import Rect, Surface

from game.art.blends import BLENDS, blend
from game.model.scenery import MOST_PIXELS, Ink, Picture, Scenery, Sprite, Stamp, TileGrid
from game.table.measure import Point

_KEPT_PIXELS = 16_000_000
_LARGEST_SCALED = 4_000_000
"""A stamp that would be larger than this is scaled only where it shows."""
_MOST_REPEATS = 100_000


class TileArt:
    """Tile layers, image layers and tile objects. Pictures are read when first needed; one that fails is left out."""

    def __init__(self, scenery: Scenery) -> None:
        self._art = scenery.art
        self.present = scenery.art is not None
        self._pictures: dict[Picture, Surface | None] = {}
        self._scaled: dict[tuple[Stamp, Ink, tuple[int, int]], Surface | None] = {}
        self._kept = 0

    def draw(self, surface: Surface, origin_inches: Point, pixels_per_inch: float) -> None:
        """Draw what the surface shows of the art, its top left being at `origin_inches` on the table."""
        if not (art := self._art):
            return
        zoom = pixels_per_inch / art.pixels_per_inch[0], pixels_per_inch / art.pixels_per_inch[1]
        shift = -origin_inches[0] * pixels_per_inch, -origin_inches[1] * pixels_per_inch
        earlier = surface.get_clip()
        table = _pixels(*shift, art.table[0] * pixels_per_inch, art.table[1] * pixels_per_inch, earlier)
        if not table:
            return
        surface.set_clip(table)
        for layer in art.layers:
            corner = shift[0] + layer.at[0] * zoom[0], shift[1] + layer.at[1] * zoom[1]
            target = surface
            if layer.ink.blend in BLENDS:
                target = Surface(surface.get_size(), pygame.SRCALPHA)
                target.set_clip(table)
            if isinstance(layer, TileGrid):
                self._grid(target, layer, corner, zoom)
            elif layer.rotation % 360:
                self._turned(target, layer, corner, zoom)
            else:
                for each in _repeats(layer, corner, zoom, table):
                    self._stamp(target, layer.stamp, layer.ink, each, zoom)
            if target is not surface:
                blend(surface, target, layer.ink.blend)
        surface.set_clip(earlier)

    def _grid(self, surface: Surface, grid: TileGrid, corner: Point, zoom: Point) -> None:
        cells = np.frombuffer(grid.cells, "<u4").reshape(-1, grid.columns)
        boxes = np.array([stamp.box for stamp in grid.stamps]) * np.tile(zoom, 2)
        step = grid.cell[0] * zoom[0], grid.cell[1] * zoom[1]
        view = surface.get_clip()
        # A tile may be larger than its cell, so cells outside the view can show in it.
        first = np.floor((np.subtract(view.topleft, corner) - (boxes[:, :2] + boxes[:, 2:]).max(axis=0)) / step)
        last = np.ceil((np.subtract(view.bottomright, corner) - boxes[:, :2].min(axis=0)) / step) + 1
        (left, top), (right, bottom) = np.clip([first, last], 0, cells.shape[::-1]).astype(int).tolist()
        across, down = (-1 if "left" in grid.order else 1), (-1 if "up" in grid.order else 1)
        for row in range(top, bottom)[::down]:
            y = corner[1] + row * step[1]
            for column, number in list(enumerate(cells[row, left:right].tolist(), left))[::across]:
                if number:
                    self._stamp(surface, grid.stamps[number - 1], grid.ink, (corner[0] + column * step[0], y), zoom)

    def _stamp(self, surface: Surface, stamp: Stamp, ink: Ink, corner: Point, zoom: Point) -> None:
        left, top = corner[0] + stamp.box[0] * zoom[0], corner[1] + stamp.box[1] * zoom[1]
        width, height = self._size(stamp)
        width, height = width * zoom[0], height * zoom[1]
        # Edges are rounded, not sizes, so that neighbouring tiles meet without a seam.
        x, y = _whole(left), _whole(top)
        size = _whole(left + width) - x, _whole(top + height) - y
        if min(size) < 1:
            return
        if size[0] * size[1] <= _LARGEST_SCALED:
            if -size[0] < x < surface.width and -size[1] < y < surface.height and (image := self._at(stamp, ink, size)):
                surface.blit(image, (x, y))
        else:
            self._sampled(surface, stamp, ink, corner, zoom, 0)

    def _turned(self, surface: Surface, sprite: Sprite, corner: Point, zoom: Point) -> None:
        left, top, width, height = sprite.stamp.box
        size = max(1, round(width * zoom[0])), max(1, round(height * zoom[0]))
        if sum(size) ** 2 > _LARGEST_SCALED or zoom[0] != zoom[1]:
            self._sampled(surface, sprite.stamp, sprite.ink, corner, zoom, sprite.rotation)
            return
        middle = pygame.Vector2(left + width / 2, top + height / 2).rotate(sprite.rotation) * zoom[0] + corner
        reach = math.hypot(*size)
        if not _pixels(middle.x - reach / 2, middle.y - reach / 2, reach, reach, surface.get_clip()):
            return
        if image := self._at(sprite.stamp, sprite.ink, size):
            turned = pygame.transform.rotate(image, -sprite.rotation)
            surface.blit(turned, (_whole(middle.x - turned.width / 2), _whole(middle.y - turned.height / 2)))

    def _sampled(self, surface: Surface, stamp: Stamp, ink: Ink, corner: Point, zoom: Point, rotation: float) -> None:
        """Look up each pixel of the view in the stamp: the cost is the view's, however large the stamp is drawn."""
        width, height = self._size(stamp)
        left, top = stamp.box[:2]
        ends = [pygame.Vector2(x, y).rotate(rotation) for x in (left, left + width) for y in (top, top + height)]
        xs, ys = [corner[0] + end.x * zoom[0] for end in ends], [corner[1] + end.y * zoom[1] for end in ends]
        view = _pixels(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys), surface.get_clip())
        if not view or min(width, height) <= 0 or not (image := self._at(stamp, ink, (0, 0))):
            return
        x = ((np.arange(view.left, view.right) + 0.5 - corner[0]) / zoom[0]).astype(np.float32)[None, :]
        y = ((np.arange(view.top, view.bottom) + 0.5 - corner[1]) / zoom[1]).astype(np.float32)[:, None]
        cos, sin = math.cos(math.radians(rotation)), math.sin(math.radians(rotation))
        across, down = (x * cos + y * sin - left) / width, (y * cos - x * sin - top) / height
        within = (across >= 0) & (across < 1) & (down >= 0) & (down < 1)
        columns = np.clip(across * image.width, 0, image.width - 1).astype(np.intp)
        rows = np.clip(down * image.height, 0, image.height - 1).astype(np.intp)
        looked_up = Surface(view.size, pygame.SRCALPHA, image)
        pygame.surfarray.pixels2d(looked_up)[:] = (pygame.surfarray.pixels2d(image)[columns, rows] * within).T
        surface.blit(looked_up, view)

    def _size(self, stamp: Stamp) -> Point:
        """An image layer whose size its header did not tell is as large as its picture proves to be."""
        if stamp.part[2] or not (picture := self._picture(stamp.picture)):
            return stamp.box[2], stamp.box[3]
        return picture.get_size()

    def _at(self, stamp: Stamp, ink: Ink, size: tuple[int, int]) -> Surface | None:
        """The stamp's picture, flipped and inked, at this size or, given zeros, at its own."""
        key = stamp, ink, size
        if key not in self._scaled:
            if self._kept > _KEPT_PIXELS:
                self._scaled.clear()
                self._kept = 0
            picture = self._picture(stamp.picture)
            self._scaled[key] = picture and _prepared(picture, stamp, ink, size)
            self._kept += size[0] * size[1] + 100
        return self._scaled[key]

    def _picture(self, picture: Picture | None) -> Surface | None:
        if picture and picture not in self._pictures:
            self._pictures[picture] = _load(picture)
        return self._pictures[picture] if picture else None


def _load(picture: Picture) -> Surface | None:
    try:
        read = pygame.image.load(io.BytesIO(picture.source) if isinstance(picture.source, bytes) else picture.source)
        if read.width * read.height > MOST_PIXELS:
            return None
        image = Surface(read.get_size(), pygame.SRCALPHA)
    except (pygame.error, OSError, ValueError, MemoryError):
        return None
    image.blit(read, (0, 0))
    if picture.transparent:
        colours = pygame.surfarray.pixels2d(image)
        colours[colours == image.map_rgb(picture.transparent) & 0xFFFF_FFFF] = 0
    return image


def _prepared(picture: Surface, stamp: Stamp, ink: Ink, size: tuple[int, int]) -> Surface | None:
    part = _pixels(*stamp.part, picture.get_rect()) if stamp.part[2] else picture.get_rect()
    if not part:
        return None
    image, flips = picture.subsurface(part), stamp.flips
    if flips.diagonal:
        image = pygame.transform.rotate(image, 90)
    if flips.horizontal or flips.vertical != flips.diagonal:
        image = pygame.transform.flip(image, flips.horizontal, flips.vertical != flips.diagonal)
    if size[0] and size != image.get_size():
        # Pixel art stays crisp when much enlarged, as in Tiled.
        crisp = size[0] >= 2 * image.width and size[1] >= 2 * image.height
        image = (pygame.transform.scale if crisp else pygame.transform.smoothscale)(image, size)
    if (*ink.tint, ink.opacity) != (1, 1, 1, 1):
        image = image.copy()
        image.fill([round(255 * each) for each in (*ink.tint, ink.opacity)], special_flags=pygame.BLEND_RGBA_MULT)
    return image


def _repeats(sprite: Sprite, corner: Point, zoom: Point, view: Rect) -> Iterator[Point]:
    """Where a sprite is drawn: once, or again and again across the view for an image layer that repeats."""

    def along(axis: int) -> list[float]:
        step = sprite.stamp.box[2 + axis] * zoom[axis]
        if not sprite.repeat[axis] or not step:
            return [corner[axis]]
        step = max(step, view.size[axis] / math.sqrt(_MOST_REPEATS))
        first, last = ((edge[axis] - corner[axis]) / step for edge in (view.topleft, view.bottomright))
        return [corner[axis] + index * step for index in range(math.floor(first), math.ceil(last))]

    return ((x, y) for x in along(0) for y in along(1))


def _whole(value: float) -> int:
    return math.floor(value + 0.500001)


def _pixels(left: float, top: float, width: float, height: float, view: Rect) -> Rect:
    """The part of a box, which may be far too large for a Rect, that lies in the view."""
    x, y = max(_whole(left), view.left), max(_whole(top), view.top)
    right, bottom = min(_whole(left + width), view.right), min(_whole(top + height), view.bottom)
    return Rect(x, y, right - x, bottom - y) if right > x and bottom > y else Rect(0, 0, 0, 0)
