"""The diorama behind the menus."""

import pygame


def menu_backdrop(size: tuple[int, int]) -> pygame.Surface:
    surface = pygame.Surface(size)
    surface.fill("#1a2018")
    return surface
