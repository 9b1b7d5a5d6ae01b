"""The battle repaints only what has changed, and must look exactly as if it repainted everything."""

import pygame

from game import Match
from tests.ui.battle.table_driver import TableDriver


def test_nothing_stale_is_left_on_the_screen():
    with TableDriver(Match.new("outpost", 1), painted=True) as driver:
        driver.app.settings.reduced_motion = True
        driver.battle.board.art.refine = lambda seconds: False
        steps = [
            lambda: driver.hover("Undo") or driver.frame(2),
            lambda: driver.hover(driver.place((3, 3))),
            lambda: driver.app.toast("Over the panels " * 9, 1) or driver.frame() or driver.frame(2),
            lambda: driver.press("back") or driver.press("back"),
            lambda: driver.wheel(3),
            lambda: driver.wheel(-9),
            lambda: driver.resize((1500, 720)),
            lambda: driver.hover(driver.place((1, 23))) or driver.hover((0, 0)),
        ]
        for step in steps:
            step()
            for _ in range(12):
                driver.frame(1)
            sparing = pygame.image.tobytes(driver.ui.surface, "RGB")
            driver.ui.surface.fill("magenta")
            driver.post(pygame.WINDOWEXPOSED)
            driver.frame()
            same = pygame.image.tobytes(driver.ui.surface, "RGB") == sparing
            assert same, f"after step {steps.index(step)}"
