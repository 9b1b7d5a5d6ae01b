"""The painted table, at any zoom.

It is painted in square chunks at several levels of detail, each twice as fine as the last. A frame never waits for
one: it shows the best there is, and `refine` paints what was missing in slices of time.
"""

import math
import time
from collections.abc import Iterator
from typing import NamedTuple

import pygame

from game.art.caches import picture_cache
from game.art.frame import draw_frame
from game.art.light import tone_of
from game.art.relief import surface_of
from game.art.terrain.painter import Painter
from game.formats.themes import theme_of
from game.model.battlefield import Battlefield
from game.model.scenery import Scenery
from game.model.theme import Theme
from game.rules.questions.steps import Steps, at_once

CHUNK = 384
LEVELS = (3, 6, 12, 24, 48, 96, 192)
"""Pixels an inch."""

# Up to this level, the table is painted finer than it is shown, because leaves and rubble are smaller than a pixel.
_FINEST_OVERSAMPLED = 48
_MOST_PIXELS_IN_VIEW = 10_000_000
_OVERVIEW_PIXELS = 750_000
# Even frames with no time to spare give this much, or a long animation would keep the table coarse.
_LEAST_SLICE = 0.001
_OPAQUE = (0xFF0000, 0xFF00, 0xFF, 0)


class Chunk(NamedTuple):
    level: int
    column: int
    row: int

    def parent(self) -> "Chunk":
        return Chunk(self.level // 2, self.column // 2, self.row // 2)

    def children(self) -> list["Chunk"]:
        return [
            Chunk(self.level * 2, self.column * 2 + right, self.row * 2 + down) for down in (0, 1) for right in (0, 1)
        ]


class TableArt:
    def __init__(self, battlefield: Battlefield, scenery: Scenery | None = None, theme: Theme | None = None) -> None:
        """With no scenery, it paints all the battlefield's pieces and roads, and with no theme, in its own."""
        scenery = scenery or Scenery(pieces=battlefield.pieces, roads=battlefield.roads)
        self._size = battlefield.size
        theme = theme or theme_of(battlefield)
        self.tone = tone_of(theme)
        self._painter = Painter(self._size, scenery, theme, battlefield.title)
        self._overview: pygame.Surface | None = None
        self._painted = picture_cache(56)
        self._scale = 0.0
        self._in_view: dict[Chunk, pygame.Rect] = {}
        self._sight: object = None
        # Chunks at the size they are shown, so that panning only copies. Those in `_rough` await a better picture.
        self._shown: dict[Chunk, pygame.Surface] = {}
        self._rough: set[Chunk] = set()
        self._painting: tuple[Chunk, Steps[None]] | None = None

    @property
    def busy(self) -> bool:
        """Whether the view last drawn can be made sharper."""
        return bool(self._rough)

    def draw(self, surface: pygame.Surface, view: pygame.Rect, origin: tuple[float, float], scale: float) -> None:
        """Draws the table and its frame within `view`, its top left at `origin`, at `scale` pixels an inch."""
        clip = surface.get_clip()
        surface.set_clip(view.clip(clip))
        table = pygame.Rect(round(origin[0]), round(origin[1]), *self._extent(scale))
        seen = surface.get_clip().clip(table).move(-table.x, -table.y)
        # While zooming, nothing scaled for one frame is of use in the next, so it goes straight to the screen.
        fleeting = scale != self._scale and (surface.get_bytesize(), surface.get_masks()) == (4, _OPAQUE)
        if (sight := (tuple(seen), view.size, scale)) != self._sight:
            self._sight = sight
            self._look_at(seen, view, scale)
        for chunk, place in self._in_view.items():
            if chunk not in self._shown:
                self._rough.add(chunk)
                if fleeting:
                    self._stand_in(chunk, place.clip(seen), surface, table.topleft)
                    continue
                self._shown[chunk] = pygame.Surface(place.size, 0, 32)
                self._stand_in(chunk, place, self._shown[chunk], (-place.x, -place.y))
            surface.blit(self._shown[chunk], place.move(table.topleft))
        draw_frame(surface, table, scale)
        surface.set_clip(clip)

    def refine(self, seconds: float) -> bool:
        """Works for about that long on the view last drawn. True if drawing it again would look better."""
        deadline, changed = time.perf_counter() + max(seconds, _LEAST_SLICE), False
        while self._rough:
            ready = next((chunk for chunk in self._in_view if chunk in self._rough and chunk in self._painted), None)
            if ready:
                self._shown[ready] = self._smoothed(ready)
                self._rough.remove(ready)
                changed = True
            else:
                if not self._painting or self._painting[0] not in self._rough:
                    wanted = next(chunk for chunk in self._in_view if chunk in self._rough)
                    self._painting = wanted, self._paint(wanted)
                if next(self._painting[1], True):
                    self._painting = None
            if time.perf_counter() >= deadline:
                break
        return changed

    def finish(self) -> None:
        """Does all that `refine` would, so that the view last drawn is sharp when drawn again."""
        self.refine(math.inf)

    def picture(self, size: tuple[int, int]) -> pygame.Surface:
        """The whole table without its frame, as large as fits in `size`."""
        scale = min(size[0] / self._size[0], size[1] / self._size[1])
        painted = min(max(scale, self._scale_for(_OVERVIEW_PIXELS / 5)), self._scale_for(_OVERVIEW_PIXELS))
        return pygame.transform.smoothscale(self._whole(painted), self._extent(scale))

    def _extent(self, scale: float) -> tuple[int, int]:
        return max(1, round(self._size[0] * scale)), max(1, round(self._size[1] * scale))

    def _scale_for(self, pixels: float) -> float:
        return min(_FINEST_OVERSAMPLED, math.sqrt(pixels / (self._size[0] * self._size[1])))

    def _whole(self, scale: float) -> pygame.Surface:
        if not self._painter.quick:
            return self._painter.sketch(self._extent(scale), scale)
        return surface_of(at_once(self._painter.paint(pygame.Rect((0, 0), self._extent(scale)), scale)).colour)

    def _place(self, chunk: Chunk, scale: float) -> pygame.Rect:
        """In pixels from the table's top left. Neighbours round their shared edge alike, so no gap opens."""
        side, (width, height) = CHUNK * scale / chunk.level, self._extent(scale)
        left, top = round(chunk.column * side), round(chunk.row * side)
        right, bottom = min(width, round((chunk.column + 1) * side)), min(height, round((chunk.row + 1) * side))
        return pygame.Rect(left, top, max(0, right - left), max(0, bottom - top))

    def _look_at(self, seen: pygame.Rect, view: pygame.Rect, scale: float) -> None:
        """Lists the chunks in view, from the middle outwards, and forgets the rest."""
        width, height = self._extent(scale)
        square_inches = min(view.width, width) * min(view.height, height) / scale**2
        wanted = max(scale * 0.88, min(_FINEST_OVERSAMPLED, scale * 1.6))
        affordable = [each for each in LEVELS if square_inches * each**2 <= _MOST_PIXELS_IN_VIEW] or [LEVELS[0]]
        level = next((each for each in affordable if each >= wanted), affordable[-1])
        side = CHUNK * scale / level
        chunks = (
            Chunk(level, column, row)
            for row in range(int(seen.top // side), int(seen.bottom // side) + 1)
            for column in range(int(seen.left // side), int(seen.right // side) + 1)
        )
        places = {chunk: place for chunk in chunks if (place := self._place(chunk, scale)).colliderect(seen)}
        self._in_view = dict(sorted(places.items(), key=lambda each: math.dist(each[1].center, seen.center)))
        kept = places if scale == self._scale else {}
        self._shown = {chunk: shown for chunk, shown in self._shown.items() if chunk in kept}
        self._rough.intersection_update(self._shown)
        self._scale = scale

    def _paint(self, chunk: Chunk) -> Steps[None]:
        # A pixel more than its share, for enlarging to blend into the next chunk.
        width, height = self._place(chunk, chunk.level).size
        area = pygame.Rect(chunk.column * CHUNK, chunk.row * CHUNK, max(1, width) + 1, max(1, height) + 1)
        painted = yield from self._painter.paint(area, chunk.level)
        self._painted[chunk] = surface_of(painted.colour)

    def _smoothed(self, chunk: Chunk) -> pygame.Surface:
        painted = self._painted[chunk]
        if self._scale <= chunk.level:
            painted = painted.subsurface((0, 0, painted.width - 1, painted.height - 1))
        smoothed = pygame.transform.smoothscale(painted, self._place(chunk, self._scale).size)
        if self._scale != chunk.level:
            # Smooth scaling rounds down, which would dim the table each time the zoom came to rest.
            smoothed.fill((2, 2, 2), special_flags=pygame.BLEND_RGB_ADD)
        return smoothed

    def _stand_in(self, chunk: Chunk, part: pygame.Rect, onto: pygame.Surface, corner: tuple[int, int]) -> None:
        """Draws the best there is of part of a chunk, scaled the quick way. The table's top left is at `corner`."""
        if not part:
            return
        if chunk not in self._painted:
            quarters = {child: part.clip(self._place(child, self._scale)) for child in chunk.children()}
            if all(child in self._painted for child, quarter in quarters.items() if quarter):
                for child, quarter in quarters.items():
                    self._stand_in(child, quarter, onto, corner)
                return
        source, scale, start = next(self._sources(chunk))
        edges = (part.left, part.top, part.right, part.bottom)
        left, top, right, bottom = (round(edge * scale / self._scale) for edge in edges)
        taken = pygame.Rect(left - start[0], top - start[1], max(1, right - left), max(1, bottom - top))
        source = source.subsurface(taken.clamp(source.get_rect()).clip(source.get_rect()))
        pygame.transform.scale(source, part.size, onto.subsurface(part.move(corner)))

    def _sources(self, chunk: Chunk) -> Iterator[tuple[pygame.Surface, float, tuple[int, int]]]:
        """Pictures that hold the chunk, finest first, each with its scale and the place of its corner."""
        for level in reversed(LEVELS):
            if level == chunk.level:
                if painted := self._painted.get(chunk):
                    yield painted, level, (chunk.column * CHUNK, chunk.row * CHUNK)
                chunk = chunk.parent()
        scale = self._scale_for(_OVERVIEW_PIXELS)
        if self._overview is None:
            self._overview = self._whole(scale)
        yield self._overview, scale, (0, 0)
