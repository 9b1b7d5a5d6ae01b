"""Maps with one shape that has any number of corners."""

import math
import random

from tests.formats.tiled.sketch import MISSION, box, line, objects, properties, tag, write

KINDS = ("rock", "woods", "building", "water", "ruins", "wall", "road", "bridge", "zone", "round")


def jagged(corners, centre=(24, 10), radius=6.25, depth=0.35):
    dice = random.Random(corners)
    spokes = ((math.tau * step / corners, radius + depth * (dice.random() - 0.5)) for step in range(corners))
    return [
        (round(centre[0] + far * math.cos(way), 4), round(centre[1] + far * math.sin(way), 4)) for way, far in spokes
    ]


def ragged_map(folder, kind, corners):
    """A wall and a road are lines, `round` is a smooth rock, and the rest are jagged polygons."""
    if kind == "zone":
        red = line("deployment", jagged(corners, (9, 18), 8), properties(side="red"), shape="polygon")
        blue = box("deployment", 40, 0, 8, 36, properties(side="blue"), id=2)
        return write(folder, objects(red, blue, box("objective", 24, 18, 0, 0, tag("point"), id=3)))
    if kind == "round":
        return write(folder, objects(line("rock", jagged(corners, depth=0), shape="polygon")), MISSION)
    shape = "polyline" if kind in ("wall", "road") else "polygon"
    return write(folder, objects(line(kind, jagged(corners), shape=shape)), MISSION)
