"""Draws squads on the table with their markers and badges."""

import math
import time
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import pygame

from game.art import tokens
from game.art.miniatures import FACING_STEP, squad_sprite
from game.model.squad import Squad
from game.model.world import World
from game.rules.words.landmarks import Role
from game.table.measure import Point, on_bearing
from game.ui import theme
from game.ui.board.pen import Pen
from game.ui.kit.box import Box, around

_PAINTING_TIME = 0.001
_MOST_PIPS = 8


class Shown(NamedTuple):
    """A squad as it is drawn in one frame."""

    sprite: pygame.Surface
    at: Point
    height: float
    """Above the table, from 0 to 1."""
    squad: Squad
    spent: bool
    aboard: int
    role: Role | None = None
    effects: str = ""


def _middle(pen: Pen, squad: Squad, at: Point) -> Box:
    """The part of a base that labels keep off."""
    return around(pen.camera.place(at), pen.camera.length(1.6 * squad.radius))


def draw_squads(pen: Pen, squads: Sequence[Shown]) -> None:
    for each in squads:
        pen.sprite(pygame.transform.scale_by(each.sprite, 1 + each.height) if each.height else each.sprite, each.at)
        pen.bases.append(_middle(pen, each.squad, each.at))
    for each in squads:
        _draw_badges(pen, each)


class _Look(NamedTuple):
    width: int
    models: int
    facing: float
    dimmed: bool


class Miniatures:
    """Keeps each squad's last sprite. While the view zooms, or too many are due at once, that one is stretched."""

    def __init__(self) -> None:
        self._kept: dict[str, tuple[_Look, pygame.Surface]] = {}
        self._time_left = _PAINTING_TIME

    def new_frame(self) -> None:
        self._time_left = _PAINTING_TIME

    def sprite(self, pen: Pen, squad: Squad, facing: float, dimmed: bool = False) -> pygame.Surface:
        width = max(4, round(2 * squad.radius * pen.camera.scale))
        look = _Look(width, squad.models, round(facing / FACING_STEP) * FACING_STEP % 360, dimmed)
        if squad.id in self._kept:
            old, sprite = self._kept[squad.id]
            if old == look:
                return sprite
            if pen.camera.zooming or self._time_left <= 0:
                pen.ui.animate()
                return sprite if old.width == width else _stretched(sprite, width / old.width)
        began = time.perf_counter()
        sprite = _cropped(
            squad_sprite(
                squad.card, squad.side, width, tray=squad.tray, models=look.models, facing=look.facing, dimmed=dimmed
            )
        )
        self._time_left -= time.perf_counter() - began
        self._kept[squad.id] = look, sprite
        return sprite

    def ghost(self, pen: Pen, squad: Squad, at: Point, facing: float) -> None:
        """The squad as it would stand somewhere."""
        dimmed = squad.id in self._kept and self._kept[squad.id][0].dimmed
        pen.sprite(_see_through(self.sprite(pen, squad, facing, dimmed)), at)
        pen.bases.append(box := _middle(pen, squad, at))
        pen.labels.make_way(box)


@lru_cache(64)
def _cropped(sprite: pygame.Surface) -> pygame.Surface:
    """Without its clear margin, and with the same middle."""
    whole, inked = sprite.get_rect(), sprite.get_bounding_rect(4)
    across, down = min(inked.x, whole.w - inked.right), min(inked.y, whole.h - inked.bottom)
    return sprite.subsurface(whole.inflate(-2 * across, -2 * down))


@lru_cache(16)
def _stretched(sprite: pygame.Surface, factor: float) -> pygame.Surface:
    """The squads of a unit often share one."""
    return pygame.transform.scale_by(sprite, factor)


@lru_cache(8)
def _see_through(sprite: pygame.Surface) -> pygame.Surface:
    ghost = sprite.copy()
    ghost.fill((255, 255, 255, 140), special_flags=pygame.BLEND_RGBA_MULT)
    return ghost


def spent(world: World, squad: Squad) -> bool:
    """Whether it is shown as having had its activation."""
    return world.unit(squad.unit).activated and squad.unit not in world.activation.units and not world.result.winner


def _draw_badges(pen: Pen, shown: Shown) -> None:
    """Stamina markers along the lower rim; Suppressed, activated, passengers and effects along the upper."""
    camera, ui, squad, at = pen.camera, pen.ui, shown.squad, shown.at
    radius = camera.length(squad.radius)
    badge = round(max(10, min(13, radius), min(24, radius * 0.66)) * ui.scale)
    clear = squad.radius + max(0, 7 - radius / 2) / camera.length(1)  # Or a count would hide half of a small base.
    if squad.markers > _MOST_PIPS or (squad.markers and radius < 13):
        _count(pen, on_bearing(at, 180, clear), str(squad.markers), theme.MARKER, theme.INK, 13 if radius < 13 else 16)
    elif squad.markers:
        size = max(7.5, min(16, radius * 0.34))
        step = math.degrees(size * 0.92 / radius)
        for number in range(squad.markers):
            spot = on_bearing(at, 180 - (number - (squad.markers - 1) / 2) * step, squad.radius * 0.95)
            pen.sprite(tokens.marker_pip(round(size * ui.scale)), spot)
    if squad.suppressed:
        pen.sprite(tokens.suppressed_badge(badge), on_bearing(at, -45, squad.radius))
    if shown.spent:
        pen.sprite(tokens.activated_badge(badge), on_bearing(at, 45, squad.radius))
    if shown.role:
        pen.sprite(role_badge(shown.role, round(badge * 1.25)), on_bearing(at, -100, max(clear, squad.radius * 1.05)))
    if shown.aboard:
        _count(pen, on_bearing(at, 0, clear), f"{shown.aboard} aboard", theme.INK, theme.TEXT)
    if shown.effects:
        above = clear + (24 if shown.aboard else 9) / camera.length(1)
        pen.bases.append(_count(pen, on_bearing(at, 0, above), shown.effects, theme.CHOICE, theme.INK))


def role_badge(role: Role, size_px: int) -> pygame.Surface:
    return tokens.leader_badge(size_px) if role == "leader" else tokens.goal_badge(size_px)


def _count(pen: Pen, at: Point, text: str, fill: theme.Colour, colour: theme.Colour, height: float = 16) -> Box:
    box = around(pen.camera.place(at), max(height, pen.ui.width(text, theme.SMALL) + height - 7), height)
    pen.ui.rect(box, fill, theme.mix(fill, colour, 0.6), height / 2)
    pen.ui.text(text, box, theme.SMALL, colour, "centre")
    return box
