"""Small pictures of saved matches: the painted table, with its objectives and squads."""

import pygame

from game.art import tokens
from game.art.caches import picture_cache
from game.art.miniatures import squad_sprite
from game.model.world import World
from game.rules import control
from game.rules.words.names import objective_letter
from game.table.measure import Point
from game.ui import theme
from game.ui.kit import fonts
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui
from game.ui.maps.paintings import Paintings
from game.ui.worker import Worker

_PAINTED = 864, 648
_SMALLEST_MINIATURE = 14
_SMALLEST_LETTERED_TOKEN = 22


class Thumbnails:
    def __init__(self, worker: Worker, painted: tuple[int, int] = _PAINTED) -> None:
        self._paintings = Paintings(worker, painted)
        self._made = picture_cache(64)

    def prepare(self, world: World) -> None:
        """Have its table painted before it is wanted."""
        self._paintings.of(world.battlefield)

    def draw(self, ui: Ui, box: Box, world: World) -> None:
        """Plain ground stands in until the terrain is painted."""
        width, height = world.battlefield.size
        scale = min(box.w / width, box.h / height)
        size = ui.pixels(box.centred(max(1, width * scale), max(1, height * scale))).size
        table = self._paintings.of(world.battlefield)
        if (key := (world, size, table)) not in self._made:
            self._made[key] = _thumbnail(world, size, table)
        ui.image(self._made[key], box)


def _thumbnail(world: World, size: tuple[int, int], table: pygame.Surface | None) -> pygame.Surface:
    if table:
        picture = pygame.transform.smoothscale(table, size)
    else:
        picture = pygame.Surface(size)
        picture.fill(theme.RAISED)
    scale = picture.width / world.battlefield.size[0]

    def put(sprite: pygame.Surface, at: Point) -> None:
        picture.blit(sprite, sprite.get_rect(center=(at[0] * scale, at[1] * scale)))

    token = min(60, max(8, round(2.4 * scale)))
    for index, (at, holder) in enumerate(zip(world.battlefield.objectives, control.holders(world), strict=True)):
        put(tokens.objective_token(token, holder), at)
        if token >= _SMALLEST_LETTERED_TOKEN:
            put(fonts.rendered(objective_letter(index), fonts.Face(round(token * 0.36), "Bold"), theme.TEXT), at)
    for squad in sorted(world.on_table(), key=lambda each: each.card.flies):
        if (width := 2 * squad.radius * scale) < _SMALLEST_MINIATURE:
            sprite = tokens.emblem(squad.side, max(6, round(width)))
        else:
            facing = 90 if squad.side == "red" else 270
            sprite = squad_sprite(squad.card, squad.side, width, tray=squad.tray, models=squad.models, facing=facing)
        put(sprite, squad.at)
    return picture
