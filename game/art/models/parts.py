"""Paints and parts that the factions share."""

from collections.abc import Callable
from typing import NamedTuple

from game.art.relief import Field, rgb
from game.art.sculptor import Sculptor
from game.model.sides import BySide
from game.table.measure import Point

STEEL, GUNMETAL, IRON, RUBBER = rgb("#b9c1cb"), rgb("#7b8490"), rgb("#4d535c"), rgb("#33353a")
BRASS, WOOD, CANVAS, GLASS = rgb("#d4a94f"), rgb("#9a6238"), rgb("#b8a677"), rgb("#1c2b3d")
WHITE = rgb("#eceeee")


class Livery(NamedTuple):
    main: Field
    light: Field
    shade: Field
    trim: Field
    glow: Field


LIVERIES = BySide(
    Livery(rgb("#ff6e34"), rgb("#ff9558"), rgb("#b63f1e"), rgb("#f6e6c8"), rgb("#ffe2a0") * 1.25),
    Livery(rgb("#48aeee"), rgb("#86d0f8"), rgb("#2a6fae"), rgb("#f0f7fb"), rgb("#bdf6ff") * 1.25),
)

Sculpt = Callable[[Sculptor, Livery], None]


def arm(
    s: Sculptor, shoulder: Point, elbow: Point, hand: Point, sleeve: Field, glove: Field, radius: float = 11
) -> None:
    s.rod(shoulder, elbow, radius, 46, sleeve)
    s.rod(elbow, hand, radius * 0.85, 47, sleeve, rise=4)
    s.ball(*hand, radius * 0.9, 57, glove)


def barrel(s: Sculptor, x: float, breech: float, muzzle: float, radius: float, top: float) -> None:
    """A gun barrel pointing ahead, with a muzzle brake."""
    s.rod((x, breech), (x, muzzle + radius), radius, top, STEEL)
    s.box(x, muzzle + radius, (radius * 2.8, radius * 2.4), top + 1, GUNMETAL, radius * 0.7)


def tracks(s: Sculptor, x: float, size: Point, top: float = 18) -> None:
    for side in s.both():
        side.ribs(x, 0, size, top, GUNMETAL, 11)


def rivets(s: Sculptor, start: Point, end: Point, count: int, top: float, colour: Field) -> None:
    for each in range(count):
        share = each / (count - 1)
        s.ball(start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share, 1.7, top, colour)


def lamp(s: Sculptor, x: float, y: float, radius: float, top: float, paint: Livery) -> None:
    s.disc(x, y, radius * 1.4, top - radius * 0.6, IRON, radius * 0.3)
    s.ball(x, y, radius, top, paint.glow)


def fan(s: Sculptor, x: float, y: float, radius: float, top: float, cowl: Field) -> None:
    """A ducted rotor."""
    s.disc(x, y, radius * 0.9, top - 6, RUBBER * 0.8)
    for blade in s.at(x, y).ring_of(3, 15):
        blade.box(0, 0, (radius * 0.24, radius * 1.5), top - 4, STEEL * 0.9)
    s.ring(x, y, radius, radius * 0.3, top, cowl, radius * 0.12)
    s.ball(x, y, radius * 0.24, top, cowl)


def canopy(s: Sculptor, y: float, radius: float, long: float, top: float) -> None:
    s.ball(0, y, radius, top, GLASS, long)
    s.rod((-radius * 0.3, y - radius * long * 0.45), (-radius * 0.35, y), radius * 0.16, None, rgb("#9fc4dd"))


def exhaust(s: Sculptor, x: float, y: float, radius: float, top: float, paint: Livery) -> None:
    """A nozzle pointing back, and its flame."""
    s.ball(x, y + radius * 1.1, radius * 0.72, top - radius * 0.5, paint.glow, 1.9)
    s.box(x, y, (radius * 2, radius * 1.4), top, IRON, radius * 0.6)
