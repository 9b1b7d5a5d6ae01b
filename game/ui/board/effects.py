"""Draws what plays on by itself while later events go ahead: flashes, tracers, explosions and rising words."""

import math
from typing import NamedTuple

from game.art import effects
from game.table.measure import Point, towards
from game.ui import theme
from game.ui.board.pen import Pen
from game.ui.theme import Colour

_TRACER_INCHES = 2.5


class VisualEffect(NamedTuple):
    name: str
    """One of the art's effects, or "tracer" or "words"."""
    at: Point
    size: float
    begins: float
    lasts: float
    to: Point = (0, 0)
    text: str = ""
    colour: Colour = theme.TEXT


def draw_effect(pen: Pen, effect: VisualEffect, clock: float) -> None:
    share, calm = (clock - effect.begins) / effect.lasts, pen.ui.settings.reduced_motion
    if share < 0:
        return
    if effect.name == "words":
        rise = 0 if calm else 16 * (1 - (1 - share) ** 3) / pen.camera.length(1)
        pen.label(effect.text, effect.at, effect.colour, above=effect.size + rise, style=theme.BUTTON)
    elif effect.name == "tracer":
        length = math.dist(effect.at, effect.to)
        ends = (0, length) if calm else (max(0, length * share - _TRACER_INCHES), length * share)
        streak = [towards(effect.at, effect.to, each) for each in ends]
        pen.line(streak, effect.colour, 3, shadow=False)
        pen.line(streak, theme.REACH, 1, shadow=False)
    elif not calm:
        size = round(effect.size * pen.camera.scale / 8 + 1) * 8
        pen.sprite(effects.effect(effect.name, size, share), effect.at)
