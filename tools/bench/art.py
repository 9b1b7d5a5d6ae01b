"""Measures the painted table and the miniatures at 1920x1080, in CPU time.

python -m tools.bench.art [MAP | crowded | forest] [--theme NAME]

`crowded` is a 256-inch table with 4,000 pieces, and `forest` is one that a single wood covers.
"""

import argparse
import os
import random
import statistics
import sys
import time
from collections.abc import Callable

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import pygame
from msgspec.structs import replace

from game.art.backdrop import menu_backdrop
from game.art.miniatures import squad_sprite
from game.art.models.catalogue import MINIATURES
from game.art.table import TableArt
from game.formats.maps import DEFAULT_MAP, load_map
from game.formats.themes import theme_names
from game.model.battlefield import LONGEST_SIDE, Battlefield
from game.model.cards import Card, Weapon
from game.model.scenery import Scenery
from game.model.sides import SIDES, BySide
from game.table.shapes import rectangle
from game.table.terrain import CLASSES, piece

VIEW = pygame.Rect(270, 56, 1380, 960)


def table_named(name: str) -> tuple[Battlefield, Scenery | None]:
    if name == "forest":
        pieces = [piece("woods", rectangle(0, 0, LONGEST_SIDE, LONGEST_SIDE))]
    elif name == "crowded":
        dice = random.Random(1)
        corners = [(number % 64 * 4, number // 64 * 4) for number in range(4000)]
        shapes = [rectangle(x, y, x + dice.uniform(1, 3.5), y + dice.uniform(1, 3.5)) for x, y in corners]
        pieces = [piece(dice.choice(list(CLASSES)), shape) for shape in shapes]
    else:
        loaded = load_map(name)
        return loaded.battlefield, loaded.scenery
    return Battlefield(size=(LONGEST_SIDE, LONGEST_SIDE), zones=BySide((), ()), pieces=tuple(pieces)), None


def timed(work: Callable[..., object], *arguments: object) -> float:
    start = time.process_time()
    work(*arguments)
    return (time.process_time() - start) * 1000


def report(what: str, times: list[float]) -> None:
    usual, slow = statistics.median(times), sorted(times)[int(len(times) * 0.95)]
    print(f"{what:<28} median {usual:6.1f} ms, 95% {slow:6.1f} ms, worst {max(times):6.1f} ms")


def measure_table(screen: pygame.Surface, battlefield: Battlefield, scenery: Scenery | None) -> None:
    (width, height), start = battlefield.size, time.process_time()
    art, fit = TableArt(battlefield, scenery), min(VIEW.width / width, VIEW.height / height)

    def draw(scale: float, pan: float = 0) -> None:
        art.draw(screen, VIEW, (VIEW.centerx - width * scale / 2 - pan, VIEW.centery - height * scale / 2), scale)

    draw(fit)
    print(f"first picture after {time.process_time() - start:.2f} s")
    slices = []
    while art.busy:
        slices.append(timed(art.refine, 0.004))
    print(f"sharp after {time.process_time() - start:.2f} s")
    report("a 4 ms slice of painting", slices)
    report("still", [timed(draw, fit) for _ in range(100)])
    report("zooming", [timed(draw, fit * (80 / fit) ** (step / 100)) for step in range(101)])
    print(f"sharp at 80 pixels an inch after {timed(art.finish) / 1000:.2f} s")
    report("panning", [timed(draw, 80, step * 12) for step in range(100)])
    for pan in range(-5, 5):
        draw(80, pan * VIEW.width)
        art.finish()
    print(f"thumbnail in {timed(TableArt(battlefield, scenery).picture, (320, 240)):.0f} ms")


def measure_miniatures() -> None:
    weapon = Weapon(dice=1, power=1)
    cards = [
        Card(miniature=name, points=1, movement="infantry", base=2.2, aim=4, armor=4, stamina=9, sr=1, weapon=weapon)
        for name in MINIATURES
    ]

    def army(scale: float, facing: float = 90) -> None:
        for number, card in enumerate(cards):
            squad_sprite(card, SIDES[number % 2], card.base * scale, facing=facing)

    print(f"24 different miniatures, first seen, in {timed(army, 26):.0f} ms")
    report("all 24, zooming", [timed(army, 26 + step / 2) for step in range(1, 60)])
    report("one, turning", [timed(army, 26, facing) / len(cards) for facing in range(105, 360, 15)])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("table", nargs="?", default=DEFAULT_MAP)
    parser.add_argument("--theme", choices=theme_names())
    options = parser.parse_args()
    battlefield, scenery = table_named(options.table)
    screen = pygame.display.set_mode((1920, 1080))
    print(f"menu backdrop in {timed(menu_backdrop, screen.size):.0f} ms")
    measure_table(screen, replace(battlefield, theme=options.theme or battlefield.theme), scenery)
    measure_miniatures()
    if sys.platform != "win32":
        import resource

        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
        print(f"peak memory of the whole process {peak:.0f} MB")


if __name__ == "__main__":
    main()
