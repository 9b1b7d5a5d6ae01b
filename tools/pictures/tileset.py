"""Paint maps/tiles/terrain.png and write its tileset, whose collision shapes follow the paint.

    python -m tools.pictures.tileset

Each row is one terrain: the fifteen ways that it can hold a tile's corners, then five more full tiles for variety.
All but grass and gravel are sketches, which only Tiled shows: the game paints their terrain in the map's theme.
Textures repeat at the tile's size and vary only away from its edges, so any two tiles meet without a seam.
"""

import os
import random
from collections.abc import Callable
from xml.etree.ElementTree import Element, ElementTree, SubElement, indent

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
import pygame

from game.art.light import light_table
from game.art.relief import Field, Relief, rgb
from game.art.terrain.details import boulder
from game.art.terrain.trees import FORMS, Plant
from game.formats.folders import MAPS
from game.formats.themes import shipped_theme
from game.model.theme import Pair
from game.rules.questions.steps import at_once
from game.table.shapes import polygons_of

Terrain = Callable[[Field, int, int], None]
"""Paints a tile, given the mask of the corners that it holds and which of the full tiles it is."""
Planting = tuple[float, float, float, Pair, float]

SIDE, COLUMNS = 32, 20
FINER = 4
THEME = shipped_theme()
BUSHES, CANOPIES = THEME.scrub.leaves, THEME.woods.leaves
SHADOW = np.array((12, 18, 20))
CORNERS = ((0, 0), (1, 0), (1, 1), (0, 1))
Y, X = (np.mgrid[:SIDE, :SIDE] + 0.5) / SIDE
INTERIOR = np.clip(np.minimum(np.minimum(X, 1 - X), np.minimum(Y, 1 - Y)) * 7 - 0.3, 0, 1)


def noise(size: float, seed: int, variant: int = 0) -> Field:
    def field(salt: int) -> Field:
        pitch = np.hypot(np.fft.fftfreq(SIDE)[:, None], np.fft.fftfreq(SIDE)) * size
        white = np.fft.fft2(np.random.RandomState(salt).normal(size=(SIDE, SIDE)))
        smooth = np.fft.ifft2(white * np.exp(-(pitch**2)) * (pitch > 0)).real
        return smooth / smooth.std()

    return field(seed) * (1 - INTERIOR) + field(seed + 100 * variant) * INTERIOR


def shades(level: Field, *codes: str) -> Field:
    """A few flat colours from dark to light, as the level runs from 0 to 1."""
    palette = np.array([tuple(pygame.Color(f"#{code}")) for code in codes])
    return palette[np.clip((level * len(codes)).astype(int), 0, len(codes) - 1)]


def lay(tile: Field, where: Field, paint: str | Field) -> None:
    paint = tuple(pygame.Color(f"#{paint}")) if isinstance(paint, str) else paint
    tile[:] = np.where(where[..., None], paint, tile)


def held(mask: int, x: Field | float = X, y: Field | float = Y) -> Field:
    """How strongly each point belongs to the terrain, from 0 to 1: the edge is at a half."""
    return sum((mask >> bit & 1) * (1 - abs(x - cx)) * (1 - abs(y - cy)) for bit, (cx, cy) in enumerate(CORNERS))


def squared(mask: int, x: Field | float = X, y: Field | float = Y) -> Field:
    """Whether each point is in a quarter of the tile that the terrain holds."""
    return held(mask, np.clip(np.round(x), 0, 1), np.clip(np.round(y), 0, 1)) > 0.5


def inset(mask: int, by: float) -> Field:
    return np.all([squared(mask, X + dx, Y + dy) for dx in (-by, by) for dy in (-by, by)], axis=0)


def spots(count: int, seed: int, margin: float = 0.16) -> Field:
    return np.random.RandomState(seed).uniform(margin, 1 - margin, (count, 2))


def stone(tile: Field, x: float, y: float, radius: float, *codes: str) -> None:
    """A stone, lit from the top left, with its shadow."""
    away = np.hypot(X - x, Y - y) / radius
    lay(tile, (np.hypot(X - x - radius / 5, Y - y - radius / 4) < radius) & (tile[..., 3] < 255), "10180c60")
    shadow = (np.hypot(X - x - radius / 5, Y - y - radius / 4) < radius) & (tile[..., 3] == 255)
    tile[shadow, :3] = tile[shadow, :3] * 0.72
    light = 0.62 - (X - x + Y - y) / radius * 0.26 - away**3 * 0.25
    lay(tile, away < 1, shades(light, *codes))


def grass(tile: Field, mask: int, variant: int) -> None:
    level = 0.5 + noise(3, 1, variant) * 0.13 + noise(1, 2, variant) * 0.1
    lay(tile, held(mask) + noise(4, 3) * 0.05 > 0.48, shades(level, "66763f", "6e7e44", "74844a", "7e8d50"))
    for x, y in spots(variant % 3 * (mask == 15), variant):
        lay(tile, (abs(X - x) < 0.03) & (abs(Y - y) < 0.03), ("d9d2a0", "55683a")[variant % 2])


def gravel(tile: Field, mask: int, variant: int) -> None:
    """Dust that thins out towards its edge and lets the table's ground show."""
    level = 0.5 + noise(3, 4, variant) * 0.12 + noise(1, 5, variant) * 0.12
    dust = np.clip(held(mask) * (1.25 + noise(3, 6) * 0.14) - 0.15, 0, 1) * (0.36 + noise(5, 7, variant) * 0.02)
    over(tile, shades(level, "aca08a", "b1a58f", "b5aa94", "bbb09b")[..., :3], dust)


def road(tile: Field, mask: int, variant: int) -> None:
    within = held(mask) + noise(4, 7) * 0.025
    lay(tile, within > 0.4, "5d4d3660")
    level = 0.5 + noise(4, 8, variant) * 0.12 + noise(1, 9, variant) * 0.1 - 0.5 * (within < 0.58)
    lay(tile, within > 0.48, shades(level, "79634a", "866f52", "8c7557", "967f60"))


def rough(tile: Field, mask: int, variant: int) -> None:
    bumps = noise(7, 10, variant)
    level = 0.5 + (bumps - np.roll(bumps, (1, 1), (0, 1))) * 0.3 + noise(1, 11) * 0.06
    lay(tile, held(mask) + noise(4, 12) * 0.05 > 0.47, shades(level, "493b2b", "5c4a35", "6a573c", "7d6949", "917c58"))
    for x, y in spots(3, 20 + mask + variant):
        if held(mask, x, y) > 0.55:
            stone(tile, x, y, 0.09, "5d5850", "858075", "aaa497")


def blank_relief() -> Relief:
    """Three tiles square, with ours in the middle, for the table's own painter to put things on."""
    side = SIDE * FINER
    relief = Relief.blank((-side, -side), (3 * side, 3 * side), 1 / side)
    relief.cover = np.zeros_like(relief.height)
    return relief


def lay_relief(tile: Field, relief: Relief) -> None:
    """Light the relief, and lay its middle on the tile with its shadow."""
    side = SIDE * FINER

    def shrunk(field: Field) -> Field:
        return field[..., side:-side, side:-side].reshape(-1, SIDE, FINER, SIDE, FINER).mean(axis=(2, 4))

    at_once(light_table(relief, THEME.light))
    over(tile, SHADOW, shrunk(np.roll(relief.cover, (side // 9, side // 9), (0, 1)))[0] * 0.4)
    cover = shrunk(relief.cover)[0]
    over(tile, (shrunk(relief.colour) / np.maximum(cover, 0.01)).transpose(1, 2, 0).clip(0, 1) * 255, cover)


def planted(tile: Field, plants: list[Planting]) -> None:
    """Trees or bushes, each with its place, radius, greens and seed."""
    relief = blank_relief()
    for x, y, radius, greens, seed in plants:
        FORMS["broadleaf"](relief, Plant(x, y, radius, 0.1 + radius * 0.8, greens, random.Random(seed)), THEME)
    lay_relief(tile, relief)


def over(tile: Field, colour: Field, cover: Field) -> None:
    """Paint that covers each pixel only in part."""
    below = tile[..., 3] / 255 * (1 - cover)
    both = np.maximum(cover + below, 1e-6)
    tile[..., :3] = (colour * cover[..., None] + tile[..., :3] * below[..., None]) / both[..., None]
    tile[..., 3] = np.round(both * 255)


def scrub(tile: Field, mask: int, variant: int) -> None:
    level = 0.5 + noise(2, 13, variant) * 0.2
    lay(tile, held(mask) + noise(3, 14) * 0.06 > 0.47, shades(level, "80803f", "8c8946", "9a934e"))
    dice = random.Random(mask + 16 * variant)
    bushes = [(*CORNERS[bit], 0.2, BUSHES[0], 1) for bit in range(4) if mask >> bit & 1]
    for x, y in spots(1 + variant % 2, 40 + mask + 7 * variant, 0.3).tolist():
        if held(mask, x, y) > 0.5:
            bushes.append((x, y, dice.uniform(0.2, 0.3), dice.choice(BUSHES), dice.random()))
    planted(tile, bushes)


def woods(tile: Field, mask: int, variant: int) -> None:
    """A tree on a corner is shared by four tiles, so it is always the same, and those between are the larger."""
    lay(tile, held(mask) + noise(4, 16) * 0.04 > 0.47, shades(0.5 + noise(3, 17) * 0.2, "22381f", "2b4226"))
    trees = [(*CORNERS[bit], 0.42, CANOPIES[1], 1) for bit in range(4) if mask >> bit & 1]
    radius = (0.5, 0.4, 0.5, 0.3, 0.46, 0.5)[variant]
    x, y = spots(1, 60 + variant, radius)[0]
    if held(mask, x, y) > 0.6:
        trees.append((x, y, radius, CANOPIES[(0, 4, 2, 3, 3, 4)[variant]], 2 + variant))
    planted(tile, trees)


def water(tile: Field, mask: int, variant: int) -> None:
    within = held(mask) + noise(6, 20) * 0.025
    lay(tile, within > 0.3, "c7b88e")
    lay(tile, within > 0.41, "8f8463")
    lay(tile, within > 0.48, shades((1 - within) * 1.9, "23606f", "28707c", "35858b", "4d9d99", "9fd0c2"))
    for x, y in spots(variant % 3, 70 + variant, 0.25):
        lay(tile, (abs(X - x) < 0.13) & (abs(Y - y) < 0.017) & (within > 0.9), "4b929b")


def rock(tile: Field, mask: int, variant: int) -> None:
    """Boulders heaped on dark scree. As with trees, the one on a corner is always the same."""
    within = held(mask) + noise(4, 23) * 0.03
    over(tile, SHADOW, np.clip((held(mask, X - 0.17, Y - 0.19) - 0.38) * 6, 0, 1) * 0.5)
    lay(tile, within > 0.46, shades(0.5 + noise(2, 22) * 0.22, "45423f", "56524d", "67625b"))
    relief = blank_relief()
    for bit in range(4):
        if mask >> bit & 1:
            boulder(relief, *CORNERS[bit], 0.5, 0.42, rgb("#9d988e"), random.Random(5), 7)
    dice = random.Random(mask + 16 * variant)
    for x, y, radius in (0.5, 0.5, dice.uniform(0.42, 0.5)), (*spots(1, 30 + mask + variant, 0.3)[0], 0.28):
        if held(mask, x, y) > 0.6:
            colour = rgb("#a9a49b") * dice.uniform(0.82, 1.1)
            boulder(relief, x, y, radius, dice.uniform(0.45, 0.62), colour, dice, 6)
    lay_relief(tile, relief)


def ruins(tile: Field, mask: int, variant: int) -> None:
    slabs = np.random.RandomState(80 + variant).uniform(0.3, 1, (2, 2))[(Y * 2).astype(int), (X * 2).astype(int)]
    joints = (X * 2 % 1 < 0.06) | (Y * 2 % 1 < 0.06) | (abs(noise(12, 24, variant)) < 0.05)
    lay(tile, squared(mask, X - 0.08, Y - 0.08), "14141060")
    lay(tile, squared(mask), shades(slabs * ~joints + noise(1, 25) * 0.05, "5e584c", "8b8472", "968f7c", "a09985"))
    rim = squared(mask) & ~inset(mask, 0.22) & (noise(9, 26, mask) > -0.8)
    lay(tile, np.roll(rim, (2, 2), (0, 1)) & inset(mask, 0.22), "575145")
    courses = (X * 4 % 1 < 0.12) | (Y * 4 % 1 < 0.12)
    lay(tile, rim, shades(0.7 - 0.5 * courses + noise(2, 27) * 0.1, "8a8370", "bdb6a1", "d3ccb7"))
    for x, y in spots(variant % 3, 90 + variant):
        stone(tile, x, y, 0.09, "6e4a38", "98674c", "b98866")


def building(tile: Field, mask: int, variant: int) -> None:
    lay(tile, squared(mask, X - 0.2, Y - 0.22), "14141070")
    lay(tile, squared(mask), "3a3834")
    lay(tile, inset(mask, 0.04), "cbc4b0")
    lay(tile, inset(mask, 0.2), "3f3630")
    level = 0.25 + 0.6 * (X * 4 % 1) + noise(5, 28, variant) * 0.06
    lay(tile, inset(mask, 0.25), shades(level * (Y > 0.03), "55453c", "6b574b", "786354", "87715f"))
    if variant == 2:
        lay(tile, (abs(X - 0.5) < 0.3) & (abs(Y - 0.5) < 0.22), "cbc4b0")
        lay(tile, (abs(X - 0.5) < 0.24) & (abs(Y - 0.5) < 0.16), shades(1.2 - X - Y + 0.3, "2c4a66", "4a7396"))


def bridge(tile: Field, mask: int, variant: int) -> None:
    lay(tile, squared(mask, X - 0.1, Y - 0.14), "14141070")
    lay(tile, squared(mask), "4a3524")
    level = (0.6 + noise(6, 29, variant) * 0.15) * (X * 4 % 1 > 0.13)
    lay(tile, inset(mask, 0.12), shades(level, "553d28", "8d6a43", "9d794d", "ab8758"))


def wall_boxes(mask: int) -> list[tuple[int, int, int, int]]:
    """A wall runs from the middle to the edges that it holds: top, right, bottom and left. Alone, it is a post."""
    arms = ((8, 0, 24, 16), (16, 8, 32, 24), (8, 16, 24, 32), (0, 8, 16, 24))
    return [(8, 8, 24, 24), *(arm for bit, arm in enumerate(arms) if mask >> bit & 1)]


def wall(tile: Field, mask: int, variant: int) -> None:
    def near(by: float, dx: int = 0, dy: int = 0) -> Field:
        shape = shapely.union_all([shapely.box(*box) for box in wall_boxes(mask)])
        x, y = X * SIDE - dx, Y * SIDE - dy
        points = [(np.clip(x + a, 0.5, 31.5), np.clip(y + b, 0.5, 31.5)) for a in (-by, by) for b in (-by, by)]
        return np.all([shapely.contains_xy(shape, *point) for point in points], axis=0)

    lay(tile, near(0, 3, 4), "14141070")
    lay(tile, near(0), "4f4b43")
    courses = ((X + 0.25 * (Y * 4 % 2 < 1)) * 2 % 1 < 0.07) | (Y * 4 % 1 < 0.12)
    lay(tile, near(1), shades(0.7 - 0.6 * courses + noise(3, 30, variant) * 0.12, "7d7767", "b3ac98", "c9c2ad"))


ROWS = (grass, gravel, road, rough, scrub, woods, water, rock, ruins, building, bridge, wall)
DECORATION = (grass, gravel)


def outline(terrain: Terrain, mask: int) -> BaseGeometry:
    if terrain is wall:
        return shapely.union_all([shapely.box(*box) for box in wall_boxes(mask)])
    corners = [np.multiply(corner, SIDE) for corner in CORNERS]
    if terrain in (ruins, building, bridge):
        return shapely.union_all([shapely.box(*corners[bit], 16, 16) for bit in range(4) if mask >> bit & 1])
    points = []
    for bit in range(4):
        if mask >> bit & 1:
            points.append(corners[bit])
        if mask >> bit & 1 != mask >> (bit + 1) % 4 & 1:
            points.append((corners[bit] + corners[(bit + 1) % 4]) / 2)
    return shapely.Polygon(points)


def describe(tileset: Element, wang: Element, terrain: Terrain, mask: int, index: int) -> None:
    a, b, c, d = (mask >> bit & 1 for bit in range(4))
    wangid = (a, 0, b, 0, c, 0, d, 0) if terrain is wall else (0, b, 0, c, 0, d, 0, a)
    SubElement(wang, "wangtile", tileid=str(index), wangid=",".join(map(str, wangid)))
    if terrain in DECORATION:
        return
    tile = SubElement(tileset, "tile", id=str(index), type=terrain.__name__)
    SubElement(SubElement(tile, "properties"), "property", name="sketch", type="bool", value="true")
    if mask != 15 or terrain is wall:
        shapes = SubElement(tile, "objectgroup", draworder="index")
        for number, part in enumerate(polygons_of(outline(terrain, mask).simplify(0)), 1):
            points = " ".join(f"{x:g},{y:g}" for x, y in part.exterior.coords[:-1])
            SubElement(SubElement(shapes, "object", id=str(number), x="0", y="0"), "polygon", points=points)


def main() -> None:
    sheet = np.zeros((len(ROWS) * SIDE, COLUMNS * SIDE, 4), np.uint8)
    sizes = {"tilewidth": SIDE, "tileheight": SIDE, "tilecount": COLUMNS * len(ROWS), "columns": COLUMNS}
    tileset = Element("tileset", {"version": "1.8", "name": "Terrain"} | {key: str(n) for key, n in sizes.items()})
    SubElement(tileset, "image", source="terrain.png", width=str(sheet.shape[1]), height=str(sheet.shape[0]))
    wangs = Element("wangsets")
    for row, terrain in enumerate(ROWS):
        name, icon = terrain.__name__.title(), str(row * COLUMNS + 14)
        wang = SubElement(wangs, "wangset", name=name, type="edge" if terrain is wall else "corner", tile=icon)
        SubElement(wang, "wangcolor", name=name, color="#ffd43b", tile=icon, probability="1")
        for column in range(COLUMNS):
            mask, tile = min(column + 1, 15), np.zeros((SIDE, SIDE, 4), int)
            terrain(tile, mask, max(0, column - 14))
            sheet[row * SIDE : (row + 1) * SIDE, column * SIDE : (column + 1) * SIDE] = tile
            describe(tileset, wang, terrain, mask, row * COLUMNS + column)
    tileset.append(wangs)
    indent(tileset, " ")
    ElementTree(tileset).write(MAPS / "tiles" / "terrain.tsx", "UTF-8", xml_declaration=True)
    picture = pygame.image.frombytes(sheet.tobytes(), sheet.shape[1::-1], "RGBA")
    pygame.image.save(picture, MAPS / "tiles" / "terrain.png")


if __name__ == "__main__":
    main()
