"""Small pictures of saved matches. The terrain is painted in another process, once for each battlefield."""

import pygame

from game.model.battlefield import Battlefield
from game.model.world import World
from game.rules import victory
from game.ui import theme
from game.ui.art import tokens
from game.ui.art.miniatures import squad_sprite
from game.ui.art.table import TableArt
from game.ui.board.view import scenery_of
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui
from game.ui.worker import Job, Worker, WorkFailed

Pixels = tuple[bytes, tuple[int, int]]
_PAINTED = 864, 648
_SMALLEST_MINIATURE = 14
_MOST_KEPT = 40


def paint(battlefield: Battlefield) -> Pixels:
    picture = TableArt(battlefield, scenery_of(battlefield)).picture(_PAINTED)
    return pygame.image.tobytes(picture, "RGB"), picture.size


class Thumbnails:
    def __init__(self, worker: Worker) -> None:
        self._worker = worker
        self._jobs: dict[Battlefield, Job[Pixels]] = {}
        self._tables: dict[Battlefield, pygame.Surface | None] = {}
        self._made: dict[tuple[World, tuple[int, int]], pygame.Surface] = {}

    def draw(self, ui: Ui, box: Box, world: World) -> None:
        """Plain ground stands in until the terrain is painted."""
        width, height = world.battlefield.size
        scale = min(box.w / width, box.h / height)
        size = ui.pixels(box.centred(max(1, width * scale), max(1, height * scale))).size
        table = self._table(world.battlefield)
        if (picture := self._made.get((world, size))) is None:
            picture = pygame.transform.smoothscale(table, size) if table else pygame.Surface(size)
            if not table:
                picture.fill(theme.RAISED)
            _add_armies(picture, world)
            if len(self._made) > _MOST_KEPT:
                self._made.clear()
            self._made[world, size] = picture
        ui.image(picture, box)

    def _table(self, battlefield: Battlefield) -> pygame.Surface | None:
        if battlefield not in self._tables:
            if battlefield not in self._jobs:
                self._jobs[battlefield] = self._worker.submit(paint, battlefield)
            if self._jobs[battlefield].done:
                try:
                    self._tables[battlefield] = pygame.image.frombytes(*self._jobs.pop(battlefield).result(), "RGB")
                except WorkFailed:
                    self._tables[battlefield] = None
                self._made.clear()
        return self._tables.get(battlefield)


def _add_armies(picture: pygame.Surface, world: World) -> None:
    scale = picture.width / world.battlefield.size[0]

    def put(sprite: pygame.Surface, at: tuple[float, float]) -> None:
        picture.blit(sprite, sprite.get_rect(center=(at[0] * scale, at[1] * scale)))

    for at, holder in zip(world.battlefield.objectives, victory.holders(world), strict=True):
        put(tokens.objective_token(min(60, max(8, round(2.4 * scale))), holder), at)
    for squad in sorted(world.on_table(), key=lambda each: each.card.flies):
        if (width := 2 * squad.radius * scale) < _SMALLEST_MINIATURE:
            put(tokens.emblem(squad.side, max(6, round(width))), squad.at)
        else:
            facing = 90 if squad.side == "red" else 270
            put(
                squad_sprite(squad.card, squad.side, width, tray=squad.tray, models=squad.models, facing=facing),
                squad.at,
            )
