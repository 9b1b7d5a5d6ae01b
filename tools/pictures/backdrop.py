"""Paints the menus' diorama, assets/art/backdrop.jpg: a skirmish on the table, as if photographed from a chair.

python -m tools.pictures.backdrop
"""

import math
import os

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")

import numpy as np
import pygame
import shapely
from shapely import affinity

from game.art.backdrop import PICTURE
from game.art.effects import effect
from game.art.light import TALLEST, blurred
from game.art.miniatures import squad_sprite
from game.art.relief import Field, length, mix, ramp, rgb, surface_of
from game.art.terrain.painter import Painter
from game.art.tokens import emblem, objective_token
from game.formats.factions import load_faction
from game.formats.themes import shipped_theme
from game.model.battlefield import Battlefield, Road
from game.model.scenery import Scenery
from game.model.sides import BySide, Side
from game.rules.questions.steps import at_once
from game.table.measure import Point, on_bearing
from game.table.shapes import Shape, shapes_of
from game.table.terrain import piece

WIDTH, HEIGHT = 2560, 1440
SCALE = 96
TABLE = (44.0, 32.0)
# The camera: where it looks, the inches across the middle of the picture, and how it leans and turns.
LOOKS_AT, ACROSS, LEAN, TURN = (22.2, 16.3), 29.5, math.radians(34), math.radians(-7)

SQUADS: tuple[tuple[str, Side, Point, float], ...] = (
    ("league.bulwark", "red", (21.6, 19.4), 75),
    ("league.rifles", "red", (24.6, 22.5), 60),
    ("league.lancers", "red", (21.8, 23.3), 60),
    ("league.gunners", "red", (22.4, 13.4), 105),
    ("league.rifles", "red", (20.3, 11.3), 90),
    ("league.marshal", "red", (19.0, 16.5), 90),
    ("league.hauler", "red", (16.6, 20.3), 75),
    ("halcyon.wardens", "blue", (31.6, 20.4), 270),
    ("halcyon.preceptor", "blue", (33.7, 21.9), 285),
    ("halcyon.jumpers", "blue", (28.9, 13.0), 255),
    ("foundry.strider", "blue", (30.8, 16.8), 255),
    ("halcyon.kestrel", "blue", (33.4, 13.2), 240),
)


def oval(x: float, y: float, wide: float, deep: float) -> Shape:
    return shapes_of(affinity.scale(shapely.Point(x, y).buffer(0.5), wide, deep))[0]


def block(x: float, y: float, wide: float, deep: float, degrees: float) -> Shape:
    return shapes_of(affinity.rotate(shapely.box(x - wide / 2, y - deep / 2, x + wide / 2, y + deep / 2), degrees))[0]


def battlefield() -> Battlefield:
    road = shapely.LineString([(x, 18.4 - 3 * math.sin((x - 25) / 11)) for x in range(-2, 47)]).buffer(1.5)
    pieces = (
        piece("ruins", block(21.3, 12.2, 6.8, 5.4, -8)),
        piece("building", block(29.6, 7.9, 6.2, 4.6, -6)),
        piece("woods", oval(12.5, 11, 9, 9)),
        piece("woods", oval(38.8, 9.5, 7, 9)),
        piece("woods", oval(37.5, 23, 6.4, 8)),
        piece("water", oval(29.8, 26.6, 9, 7.4)),
        piece("scrub", oval(23, 23.8, 6.4, 4.2)),
        piece("rock", oval(15.5, 25, 4.4, 3.8)),
        piece("rock", oval(23.4, 5.6, 3.6, 3)),
        piece("rough", oval(26.5, 14.4, 2.8, 2.4)),
        piece("wall", block(29.7, 20.8, 3.4, 0.6, 76)),
    )
    roads = (Road("road", shapes_of(road)[0]),)
    return Battlefield(size=TABLE, zones=BySide((), ()), pieces=pieces, roads=roads, title="Diorama")


def from_above() -> tuple[Field, Field]:
    """The table's colours and its heights."""
    field = battlefield()
    painter = Painter(TABLE, Scenery(pieces=field.pieces, roads=field.roads), shipped_theme(), field.title)
    relief = at_once(painter.paint(pygame.Rect(0, 0, TABLE[0] * SCALE, TABLE[1] * SCALE), SCALE))
    table = surface_of(relief.colour)

    def put(picture: pygame.Surface, at: Point) -> None:
        table.blit(picture, picture.get_rect(center=(at[0] * SCALE, at[1] * SCALE)))

    put(objective_token(round(2.1 * SCALE), None), (26.9, 19.9))
    put(emblem("red", round(0.62 * SCALE)), (26.9, 19.9))
    for name, side, at, facing in SQUADS:
        faction, key = name.split(".")
        card = load_faction(faction).cards[key]
        put(squad_sprite(card, side, card.base * SCALE * 1.12, facing=facing), at)
        base = ramp(length(relief.x - at[0], relief.y - at[1]) - card.base * 0.56, 0.05, 0)
        if not card.flies:
            relief.height = mix(relief.height, np.median(relief.height[base > 0]) + 0.16, base)
    put(effect("muzzle", round(1.7 * SCALE), 0.3), on_bearing(SQUADS[0][2], 75, 1.75))
    put(effect("explosion", round(3 * SCALE), 0.27), (28.5, 17.3))
    return pygame.surfarray.array3d(table).T.astype(np.float32) / 255, relief.height


def photographed(colour: Field, height: Field) -> Field:
    """In perspective, by following the ray through each pixel down until it meets something."""
    down, right = np.mgrid[:HEIGHT, :WIDTH].astype(np.float32)
    right, down = (right / WIDTH - 0.5) * ACROSS, (down - HEIGHT / 2) / WIDTH * ACROSS
    distance = ACROSS * 1.5
    farther = 1 / (1 + down * math.tan(LEAN) / distance)
    right, down = right * farther, down * farther / math.cos(LEAN)

    def under(above: Field | float) -> tuple[Field, Field]:
        """The place in the picture from above that each ray passes over at a height."""
        back = above / (distance * math.cos(LEAN))
        across, along = right * (1 - back), down + (distance * math.sin(LEAN) - down) * back
        x = (LOOKS_AT[0] + across * math.cos(TURN) - along * math.sin(TURN)) * SCALE
        y = (LOOKS_AT[1] + across * math.sin(TURN) + along * math.cos(TURN)) * SCALE
        return x.clip(0, height.shape[1] - 2), y.clip(0, height.shape[0] - 2)

    met = np.full_like(down, -0.4)
    for above in np.arange(-0.4, TALLEST, 0.016).tolist():
        x, y = under(above)
        met[height[y.astype(np.int32), x.astype(np.int32)] >= above] = above
    x, y = under(blurred(met, 1))
    column, row = x.astype(int), y.astype(int)
    upper, lower = (mix(colour[:, each, column], colour[:, each, column + 1], x % 1) for each in (row, row + 1))
    # An upright face is one row of pixels stretched tall, so it would show their steps as stripes.
    photo, upright = mix(upper, lower, y % 1), ramp(blurred(-np.gradient(met, axis=0), 2), 0.01, 0.016)
    return mix(photo, np.stack([blurred(channel, 4) for channel in photo]), upright)


def developed(photo: Field) -> Field:
    """A shallow focus, a pool of warm light on the fight, and darkness on the left."""
    y, x = np.mgrid[0 : 1 : HEIGHT * 1j, 0 : 1 : WIDTH * 1j].astype(np.float32)
    unfocused = np.maximum(ramp(np.abs(y - 0.56), 0.24, 0.6), ramp(x, 0.42, 0.12))
    for radius, start in ((5, 0.0), (14, 0.35)):
        soft = np.stack([blurred(channel, radius) for channel in np.pad(photo, ((0,), (16,), (16,)), "edge")])
        photo = mix(photo, soft[:, 16:-16, 16:-16], ramp(unfocused, start, start + 0.45))
    pool = ramp(length((x - 0.66) * 1.5, y - 0.52), 0.85, 0.12)
    photo = photo**1.08 * mix(rgb("#7d8aa0"), rgb("#fff4e2") * 1.2, pool)
    dark = ramp(x, 0.52, 0.14)
    return mix(photo, rgb("#0e1116"), dark * dark * (3 - 2 * dark) * 0.84)


if __name__ == "__main__":
    pygame.image.save(surface_of(developed(photographed(*from_above()))), PICTURE)
    print(f"Wrote {PICTURE}")
