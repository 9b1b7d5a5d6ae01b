"""Time the loading of maps, each in a new process: the shipped ones, ever larger ones, and hostile ones.

    python -m tools.bench.maps

Times are CPU seconds. `first` includes importing the reader; `again` and `memory` are of a second load.
"""

import random
import subprocess
import sys
import tempfile
import time
import tracemalloc
from pathlib import Path

from game.formats.errors import BadInput
from game.formats.maps import load_map, shipped_maps
from tests.formats.tiled.sketch import box, line, objects, painted, properties, tag, tileset, write

ROCKS = tileset(tag("tile", id=0, type="rock"), tag("tile", objects(box("", 0, 0, 1, 0.5)), id=1, type="wall"))


def countryside(side):
    """Every 8 by 8 inches have a wood, a painted rock, a wall and two stretches of one net of roads."""
    plots = [(x, y) for x in range(0, side, 8) for y in range(0, side, 8)]
    shapes = [box("woods", x + 3, y + 1, 4, 3, tag("ellipse")) for x, y in plots]
    shapes += [line("wall", [(x + 1, y + 6), (x + 4, y + 7), (x + 6, y + 6)]) for x, y in plots]
    shapes += [line("road", [(0, y + 4), (side, y + 4)]) for y in range(0, side, 8)]
    shapes += [line("road", [(x + 7.5, 0), (x + 7.5, side)]) for x in range(0, side, 8)]
    cells = [[1 if x % 8 < 2 and y % 8 < 2 else 3 for x in range(side)] for y in range(side)]
    return [ROCKS, painted(cells), objects(*shapes)], side


def grid(side, cell):
    scale = properties(pixels_per_inch=10 * side / 256)
    return [scale, ROCKS, painted([[cell(x, y) for x in range(side)] for y in range(side)])], side


def specks(count):
    return [objects(*(box("rock", n % 120 * 2, n // 120 * 2, 1, 1) for n in range(count)))], 256


def mesh(count):
    walls = [((n * 256 / count, 0), (n * 256 / count + 0.01, 256)) for n in range(count)]
    walls += [(start[::-1], end[::-1]) for start, end in walls]
    return [objects(*(line("wall", wall, properties(thickness=0.01)) for wall in walls))], 256


MADE = {
    "80 inches, 300 things": lambda: countryside(80),
    "256 inches, 3,072 things": lambda: countryside(256),
    "10,000 pieces": lambda: specks(10_000),
    "a million cells": lambda: grid(1024, lambda x, y: 1 if x % 64 < 20 and y % 64 < 20 else 3),
    "65,536 collision shapes": lambda: grid(256, lambda x, y: 2),
    "a piece with 65,000 holes": lambda: grid(512, lambda x, y: 3 if x % 2 and y % 2 else 1),
    "10,001 pieces": lambda: specks(10_001),
    "a chequerboard": lambda: grid(1024, lambda x, y: (x + y) % 2),
    "noise": lambda: grid(1024, lambda x, y: int(random.random() < 0.3)),
    "10,000 shapes in a heap": lambda: ([objects(*(box("rock", n / 1000, 1, 20, 20) for n in range(10_000)))], 48),
    "a mesh of 1,800 walls": lambda: mesh(900),
}


def measure(name):
    def load():
        began = time.process_time()
        try:
            outcome = f"{len(load_map(name).battlefield.pieces):,} pieces"
        except BadInput as refusal:
            outcome = f"refused: {refusal.cause[:60]}"
        return time.process_time() - began, outcome

    (first, outcome), (again, _) = load(), load()
    tracemalloc.start()
    load()
    print(f"{first:6.2f} {again:6.3f} {tracemalloc.get_traced_memory()[1] / 2**20:6.1f} MiB  {outcome}")


def main():
    random.seed(1)
    print(f"{'':26} first  again     memory")
    with tempfile.TemporaryDirectory() as folder:
        for name in [*shipped_maps(), *MADE]:
            path = name
            if name in MADE:
                inside, side = MADE[name]()
                path = write(Path(folder), *inside, width=side, height=side)
            print(f"{name:26}", end="", flush=True)
            subprocess.run([sys.executable, "-m", __spec__.name, path], check=True)


if __name__ == "__main__":
    measure(sys.argv[1]) if sys.argv[1:] else main()
