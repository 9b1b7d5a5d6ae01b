"""The country that a campaign crosses, as a relief model: hills, rivers, forests, fields and towns round its sites."""

import math
import random
from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import pygame

from game.art.light import Lamp, light_table, shining
from game.art.noise import chance, clouds, cobbles
from game.art.relief import Field, Relief, between, length, mix, ramp, rgb, surface_of
from game.art.sculptor import Sculptor, from_segment
from game.model.theme import Theme
from game.rules.questions.steps import at_once
from game.table.measure import Point

_AREA = 2000
"""In the painter's square inches, whatever the picture's shape."""
_MARGIN = 8
"""In pixels. The light cannot be trusted at a relief's very edge."""
_HOUSES = {"village": 26, "works": 14, "fort": 7, "farm": 6}


class Place(NamedTuple):
    at: Point
    """From 0 to 1, across and down."""
    ground: str
    """A layout of the generator's, such as "river". Any other word leaves the land to chance."""


def paint_country(places: Sequence[Place], theme: Theme, salt: int, size: tuple[int, int]) -> pygame.Surface:
    pixel = math.sqrt(_AREA / (size[0] * size[1]))
    relief = Relief.blank((-_MARGIN, -_MARGIN), (size[0] + 2 * _MARGIN, size[1] + 2 * _MARGIN), pixel)
    width, height = size[0] * pixel, size[1] * pixel
    land = _Land(relief, [Place((x * width, y * height), ground) for (x, y), ground in places], theme, salt)
    water = land.waters(width, height)
    hills = land.raise_hills(water)
    farmed = land.plough(hills, water)
    tracks = land.lay_tracks(water)
    land.plant(hills, water, np.maximum(farmed, tracks))
    land.flood(water)
    lamps = land.build(water)
    relief.colour *= 1.06 - 0.15 * (((relief.x / width - 0.5) * 2) ** 2 + ((relief.y / height - 0.5) * 2) ** 2)
    at_once(light_table(relief, theme.light, lamps))
    return surface_of(relief.colour[:, _MARGIN:-_MARGIN, _MARGIN:-_MARGIN])


class _Land:
    def __init__(self, relief: Relief, places: list[Place], theme: Theme, salt: int) -> None:
        self.relief, self.places, self.theme, self.salt = relief, places, theme, salt
        self.dice = random.Random(salt)
        self.broad, self.blots, self.grain = (clouds(relief, size, salt + n) for n, size in enumerate((9, 2.4, 0.5)))
        self.clear = self._away([place.at for place in places], 8)

    def _sites(self, *grounds: str) -> list[Point]:
        return [place.at for place in self.places if place.ground in grounds]

    def _away(self, points: Sequence[Point], most: float) -> Field:
        """How far each pixel is from the nearest point, up to `most`."""
        away = np.full_like(self.relief.height, most)
        for x, y in points:
            if window := self.relief.window((x, y, x, y), most):
                part = self.relief.cut(*window)
                np.minimum(away[window], length(part.x - x, part.y - y), out=away[window])
        return away

    def _near(self, radius: float, *grounds: str) -> Field:
        return ramp(self._away(self._sites(*grounds), radius), radius, radius * 0.3)

    def _winding(self, points: Sequence[Point], bends: float) -> list[Point]:
        """Through the points, by a line whose every stretch is bent aside again and again."""
        line = np.array(points, float)
        while (steps := np.diff(line, axis=0)).size and np.abs(steps).max() > 2.5:
            aside = np.array([[self.dice.uniform(-bends, bends)] for _ in steps]) * steps[:, ::-1] * (1, -1)
            line = np.insert(line, range(1, len(line)), line[:-1] + steps / 2 + aside, axis=0)
        for _ in range(2):
            cuts = np.stack((mix(line[:-1], line[1:], 0.25), mix(line[:-1], line[1:], 0.75)), axis=1)
            line = np.vstack((line[:1], cuts.reshape(-1, 2), line[-1:]))
        return [(x, y) for x, y in line.tolist()]

    def _from_line(self, line: Sequence[Point], away: Field, reach: float) -> None:
        """Lowers `away` to each pixel's distance from the line."""
        for (x, y), (end_x, end_y) in pairwise(line):
            if window := self.relief.window((min(x, end_x), min(y, end_y), max(x, end_x), max(y, end_y)), reach):
                part = self.relief.cut(*window)
                np.minimum(away[window], from_segment(part.x, part.y, (x, y), (end_x, end_y))[0], out=away[window])

    def waters(self, width: float, height: float) -> Field:
        """How deep in a river or a lake each pixel is, and below zero, how far from one."""
        away = np.full_like(self.relief.height, 3.3)
        crossings = sorted(self._sites("river")) or [(width * self.dice.uniform(0.35, 0.65), height / 2)]
        while crossings:
            reach = [at for at in crossings if at[0] - crossings[0][0] < width / 5]
            crossings, course = crossings[len(reach) :], sorted(reach, key=lambda at: at[1])
            ends = [(x + self.dice.uniform(-7, 7), y) for x, y in ((course[0][0], -2), (course[-1][0], height + 2))]
            self._from_line(self._winding([ends[0], *course, ends[1]], 0.27), away, 3.3)
        rivers = 0.14 + 0.2 * self.relief.y / height + self.blots * 0.03 - away
        lakes = [(x + 1, y + math.copysign(4.6, y - height / 2)) for x, y in self._sites("shore")]
        lake = 3.8 - self._away(lakes, 8) + self.blots * 0.4 + self.broad * 0.45 + self.grain * 0.03
        return np.asarray(np.maximum(rivers, np.minimum(lake, self.clear - 1.3)))

    def raise_hills(self, water: Field) -> Field:
        """Paints the bare land. Returns how mountainous each pixel is, from 0 to 1."""
        relief, theme = self.relief, self.theme
        wild = clouds(relief, 13, self.salt + 3) * 0.3 + ramp(self.clear, 3, 8) * 0.85 - 0.3
        hills = ramp(wild + self._near(7, "ridge", "stones", "fort") * 0.9, 0.1, 1.1)
        hills *= ramp(water, -0.2, -2.9) * ramp(self.clear, 0.4, 2.6)
        hills = hills * hills * (3 - 2 * hills)  # Or the lamp would show a crease where they begin.
        crests = np.zeros_like(hills)
        for octave, size in enumerate((7, 3.3, 1.5, 0.65)):
            ridge = ramp(np.abs(clouds(relief, size, self.salt + 4 + octave)), 2.2, 0) ** 2
            crests += ridge * size / 7 * (0.45 + crests * 0.55 if octave else 1)
        peaks = hills * crests
        relief.height += (
            peaks * 1.25 + (self.broad * 0.1 + self.blots * 0.028) * ramp(water, 0, -2) + self.grain * 0.002
        )
        relief.colour[:] = between(theme.ground.cover, ramp(self.broad + self.blots * 0.4 + water * 0.6, -3.2, 1))
        bare = ramp(peaks * 3.5 + self.blots * 0.22 + self.grain * 0.1 - self.broad * 0.25, 0.3, 1.5)
        relief.tint(between(theme.ground.earth, ramp(self.blots, -1.5, 1.5)), bare * 0.85)
        relief.tint(
            between(theme.rock.stone, ramp(self.grain, -1, 1)) * 0.9, ramp(peaks + self.grain * 0.03, 0.42, 0.8)
        )
        relief.tint(rgb(theme.ground.dust), ramp(peaks + self.grain * 0.04, 0.85, 1.05) * theme.ground.dusting)
        return np.asarray(hills)

    def plough(self, hills: Field, water: Field) -> Field:
        """A patchwork of hedged fields round each farm and village. Returns where it is."""
        farmed, scrub = np.zeros_like(hills), self.theme.scrub
        crops = np.stack(
            [rgb(each)[:, 0, 0] for each in (*scrub.tufts, *scrub.floor, *self.theme.ground.earth)], axis=1
        )
        for number, (x, y) in enumerate(self._sites("farm", "village")):
            if not (window := self.relief.window((x, y, x, y), 6.5)):
                continue
            part = self.relief.cut(*window)
            along, across = part.turned(x, y, self.dice.uniform(0, math.pi))
            across = across / 0.95 + self.broad[window] * 0.2
            along = along / 1.35 + chance(np.floor(across), number, 1)
            column, row = np.floor(along), np.floor(across)
            luck = chance(column, row, number)
            sown = (length(column * 1.35 + 0.2, row * 0.95 + 0.5) < 2 + 3 * chance(column, row, 9)) * (
                1 - farmed[window]
            )
            sown *= ramp(hills[window], 0.4, 0.25) * ramp(water[window], -0.25, -0.4)
            furrows = np.sin(np.where(luck * 7 % 1 < 0.5, along * 44, across * 31)) * min(1, 0.04 / part.pixel)
            part.tint(crops[:, (luck * crops.shape[1]).astype(int)] * (1 + furrows * 0.05), sown * 0.72)
            hedge = part.line(np.minimum(np.abs(along - np.round(along)), np.abs(across - np.round(across))), 0.085)
            part.lay(
                between(scrub.leaves[0], 0.35), part.height + 0.035 + self.grain[window] * 0.012, hedge * sown * 0.8
            )
            farmed[window] += sown
        return farmed

    def lay_tracks(self, water: Field) -> Field:
        """From each site to the nearest east of it and west of it. Returns the ground that they keep clear."""
        away, sites = np.full_like(water, 0.5), sorted(place.at for place in self.places)
        nearest = (
            (site, min(others, key=partial(math.dist, site)))
            for index, site in enumerate(sites)
            for others in (sites[:index], sites[index + 1 :])
            if others
        )
        for ends in dict.fromkeys(tuple(sorted(pair)) for pair in nearest):
            self._from_line(self._winding(ends, 0.16), away, 0.5)
        self.track = self.relief.line(away, 0.11)
        self.relief.tint(rgb(self.theme.roads.track[0]) * 1.12, self.track * 0.85)
        return ramp(away, 0.4, 0.15)

    def plant(self, hills: Field, water: Field, cleared: Field) -> None:
        relief, woods = self.relief, self.theme.woods
        crowns = cobbles(relief, 0.36, 2)
        growth = clouds(relief, 6, self.salt + 8) * 0.55 + self.blots * 0.3 + self.grain * 0.13 + crowns * 0.55
        growth += self._near(6, "wood") * 2.2 - ramp(self.clear, 2, 0.8) * 2.4 - ramp(hills, 0.3, 0.8) * 2 - cleared * 3
        cover = ramp(
            growth - ramp(water, -0.45, -0.15) * 3 - (woods.form in ("dead", "palms", "cacti")) * 0.5, 0.38, 0.5
        )
        tone = ramp(crowns + self.grain * 0.05, -0.6, 0.42)
        leaves = mix(between(woods.leaves[0], tone), between(woods.leaves[-1], tone), ramp(self.blots, -1, 1))
        relief.lay(leaves * 0.92, relief.height + 0.15 + crowns * 0.14, cover)

    def flood(self, water: Field) -> None:
        relief, (shallow, middling, deep) = self.relief, map(rgb, self.theme.water.depths)
        relief.tint(rgb(self.theme.water.bank[0]), ramp(water + self.grain * 0.03, -0.24, -0.04) * 0.75)
        colour = mix(mix(shallow, middling, ramp(water, -0.05, 0.22)), deep, ramp(water, 0.25, 2))
        ripples = relief.line(water - 0.45, 0.04) * 0.2 + relief.line(water - 0.85, 0.04) * 0.1
        relief.lay(mix(colour, rgb(self.theme.water.foam), ripples), -0.05, relief.inside(water))
        relief.lay(rgb(self.theme.roads.timber) * 1.15, 0.05, self.track * ramp(water, -0.15, -0.1) * (water < 0.45))

    def build(self, water: Field) -> list[Lamp]:
        """Houses round each site, and a wall round a fort. Returns their lamps."""
        for (x, y), ground in self.places:
            street = self.dice.uniform(0, math.pi)
            if ground == "fort":
                self._wall(x, y, street)
            for number in range(_HOUSES.get(ground, 3)):
                out, angle = 0.85 + 0.24 * math.sqrt(number), street + number * 2.4
                at = x + out * math.cos(angle), y + out * math.sin(angle)
                if (window := self.relief.window((*at, *at), 0.3)) and water[window].max() < 0:
                    self._house(at, street, float(self.relief.height[window].mean()), 1.7 if ground == "works" else 1)
        return [Lamp(x, y, 1.2, 3) for (x, y), _ in self.places] if self.theme.light.lamps else []

    def _house(self, at: Point, street: float, floor: float, scale: float) -> None:
        dice, buildings = self.dice, self.theme.buildings
        house = Sculptor(
            self.relief, at, street + dice.randrange(2) * math.pi / 2 + dice.uniform(-0.2, 0.2), scale, floor
        )
        roof = mix(rgb(dice.choice(buildings.roofs)), rgb(self.theme.walls.rubble), 0.5 * (scale == 1)) * 1.25
        house.box(0, 0, (long := dice.uniform(0.32, 0.5), 0.28), 0.14, rgb(buildings.trim))
        house.box(0, 0, (long - 0.03, 0.25), 0.27, roof, 0.12)
        if dice.random() < self.theme.light.lamps:
            house.disc(0, 0.17, 0.04, None, shining(self.theme.light))

    def _wall(self, x: float, y: float, angle: float) -> None:
        if part := self.relief.around(x, y, 2):
            fort, stone = (
                Sculptor(self.relief, (x, y), angle, 1, float(part.height.mean())),
                rgb(self.theme.walls.stone),
            )
            for side in fort.ring_of(5):
                side.box(0, 1.85, (2.7, 0.16), 0.4, stone, 0.03)
                side.disc(1.34, 1.85, 0.26, 0.55, stone, 0.05)
