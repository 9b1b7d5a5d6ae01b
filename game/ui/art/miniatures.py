"""Squads as they stand on the table, and portraits for rosters."""

import pygame

from game.model.cards import Card
from game.model.sides import Side
from game.ui.art.tokens import emblem


def squad_sprite(
    card: Card,
    side: Side,
    diameter_px: float,
    *,
    tray: int = 1,
    models: int = 1,
    facing: float = 0.0,
    dimmed: bool = False,
) -> pygame.Surface:
    return emblem(side, round(diameter_px))


def portrait(card: Card, side: Side, size_px: int) -> pygame.Surface:
    return emblem(side, size_px)
