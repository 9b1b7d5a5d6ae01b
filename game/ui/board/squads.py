"""Draws squads on the table with their markers and badges."""

import math
import time
from functools import lru_cache

import pygame

from game.model.squad import Squad
from game.model.world import World
from game.table.measure import Point, on_bearing
from game.ui import theme
from game.ui.art import tokens
from game.ui.art.miniatures import squad_sprite
from game.ui.board.pen import Pen
from game.ui.kit.box import around

_TURN_STEP = 15
_PAINTING_TIME = 0.0015
_MOST_PIPS = 8


class Miniatures:
    """Keeps each squad's last sprite. While the view zooms, or too many are due at once, that one is stretched."""

    def __init__(self) -> None:
        self._kept: dict[str, tuple[tuple[float, int, float, bool], pygame.Surface]] = {}
        self._time_left = _PAINTING_TIME

    def new_frame(self) -> None:
        self._time_left = _PAINTING_TIME

    def sprite(self, pen: Pen, squad: Squad, facing: float, dimmed: bool = False) -> pygame.Surface:
        width = max(4, round(2 * squad.radius * pen.camera.scale))
        look = width, squad.models, round(facing / _TURN_STEP) * _TURN_STEP % 360, dimmed
        kept = self._kept.get(squad.id)
        if kept and kept[0] == look:
            return kept[1]
        if kept and (pen.camera.zooming or self._time_left <= 0):
            pen.ui.animate()
            return kept[1] if kept[0][0] == width else pygame.transform.smoothscale_by(kept[1], width / kept[0][0])
        began = time.perf_counter()
        sprite = squad_sprite(
            squad.card, squad.side, width, tray=squad.tray, models=look[1], facing=look[2], dimmed=dimmed
        )
        self._time_left -= time.perf_counter() - began
        self._kept[squad.id] = look, sprite
        return sprite

    def ghost(self, pen: Pen, squad: Squad, at: Point, facing: float) -> None:
        """The squad as it would stand somewhere."""
        kept = self._kept.get(squad.id)
        pen.sprite(_see_through(self.sprite(pen, squad, *(kept[0][2:] if kept else (facing, False)))), at)


@lru_cache(8)
def _see_through(sprite: pygame.Surface) -> pygame.Surface:
    ghost = sprite.copy()
    ghost.fill((255, 255, 255, 140), special_flags=pygame.BLEND_RGBA_MULT)
    return ghost


def spent(world: World, squad: Squad) -> bool:
    """Whether it is shown as having had its activation."""
    return world.unit(squad.unit).activated and world.activation.unit != squad.unit and not world.result.winner


def draw_badges(pen: Pen, world: World, squad: Squad, at: Point) -> None:
    """Stamina markers along the lower rim; Suppressed, activated and passengers along the upper."""
    camera, ui = pen.camera, pen.ui
    radius = camera.length(squad.radius)
    badge = round(max(13, min(24, radius * 0.66)) * ui.scale)
    if squad.markers > _MOST_PIPS or (squad.markers and radius < 13):
        _count(pen, on_bearing(at, 180, squad.radius), str(squad.markers), theme.MARKER, theme.INK)
    elif squad.markers:
        size = max(7.5, min(16, radius * 0.34))
        step = math.degrees(size * 0.92 / radius)
        for number in range(squad.markers):
            spot = on_bearing(at, 180 - (number - (squad.markers - 1) / 2) * step, squad.radius * 0.95)
            pen.sprite(tokens.marker_pip(round(size * ui.scale)), spot)
    if squad.suppressed:
        pen.sprite(tokens.suppressed_badge(badge), on_bearing(at, -45, squad.radius))
    if spent(world, squad):
        pen.sprite(tokens.activated_badge(badge), on_bearing(at, 45, squad.radius))
    if squad.card.transport and (aboard := len(world.passengers(squad.id))):
        _count(pen, on_bearing(at, 0, squad.radius), f"{aboard} aboard", theme.INK, theme.TEXT)


def _count(pen: Pen, at: Point, text: str, fill: theme.Colour, colour: theme.Colour) -> None:
    box = around(pen.camera.place(at), max(16, pen.ui.width(text, theme.SMALL) + 9), 16)
    pen.ui.rect(box, fill, theme.mix(fill, colour, 0.6), 8)
    pen.ui.text(text, box, theme.SMALL, colour, "centre")
