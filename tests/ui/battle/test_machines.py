"""The battle in a Mac's window, and under the wheels and trackpads of each system."""

import os

import pygame
import pytest

from game import Match
from game.art.table import TableArt
from game.ui import keyboard
from tests.ui.battle.table_driver import TableDriver, position


def frames(folder, monkeypatch, flags):
    """What the window shows as a squad is selected, the pointer moves and the table is zoomed."""
    shown = pygame.Surface((1280, 720), flags, 32)

    class Window(pygame.Window):
        def get_surface(self):
            super().get_surface()
            return shown

    units = [("a", "red", "rifles", "at = [[10, 10]]"), ("b", "blue", "rifles", "at = [[20, 12]]")]
    with monkeypatch.context() as patch:
        patch.setattr(pygame, "Window", Window)
        patch.setattr(TableArt, "busy", False)  # The first rough painting will do.
        with TableDriver(position(folder, units), painted=True) as driver:
            art = driver.battle.board.art
            driver.press("next_unit")
            assert driver.battle.controls.selected
            for point in (12, 11), (11, 13):
                driver.point_at(point)
                driver.until(lambda: driver.ui.rest > 0)
                yield pygame.image.tobytes(shown, "RGBA")
            driver.post(pygame.MOUSEWHEEL, precise_x=0.0, precise_y=3.0)
            driver.frame()
            assert driver.battle.board.camera.zooming and not art._shown, "a zoom goes straight to the screen"
            yield pygame.image.tobytes(shown.subsurface(driver.ui.pixels(driver.battle.table)), "RGBA")


def test_a_window_with_an_alpha_channel_shows_the_same_battle(tmp_path, monkeypatch):
    plain, with_alpha = (list(frames(tmp_path, monkeypatch, flags)) for flags in (0, pygame.SRCALPHA))
    assert [one == other for one, other in zip(plain, with_alpha, strict=True)] == [True] * 3


@pytest.fixture
def driver(monkeypatch):
    monkeypatch.setattr(keyboard, "MAC", False)
    with TableDriver(Match.new("outpost", 1)) as driver:
        driver.app.settings.reduced_motion = True
        driver.hover("Table")
        driver.wheel(4)
        yield driver


def scroll(driver, *steps, flipped=False):
    """How much these steps zoom the table, and how far they slide it."""
    camera = driver.battle.board.camera
    scale, (x, y) = camera.scale, camera.origin
    for across, down in steps:
        driver.post(pygame.MOUSEWHEEL, precise_x=across, precise_y=down, flipped=flipped)
        driver.frame(0.01)
    return camera.scale / scale, (camera.origin[0] - x, camera.origin[1] - y)


def test_sdl_is_asked_for_the_screensaver_and_for_a_macs_ctrl_click(driver):
    assert pygame.display.get_allow_screensaver()
    assert os.environ["SDL_MAC_CTRL_CLICK_EMULATE_RIGHT_CLICK"] == "1"


def test_fractions_of_a_notch_add_up(driver):
    assert scroll(driver, *[(0, 0.125)] * 8)[0] == pytest.approx(1.2)
    assert scroll(driver, *[(0.0125, 0)] * 20) == (1, (-7, 0))


def test_turning_the_wheel_away_zooms_in_with_natural_scrolling_too(driver):
    assert scroll(driver, (0, -1), flipped=True)[0] == pytest.approx(1.2)


def test_on_a_mac_a_quick_notch_is_one_notch_and_two_fingers_pan(driver, monkeypatch):
    monkeypatch.setattr(keyboard, "MAC", True)
    assert scroll(driver, (0, 12))[0] == pytest.approx(1.2)
    assert scroll(driver, (0, 1.5), (0, 3), flipped=True) == (1, (0, 42))
    driver.post(pygame.KEYDOWN, key=pygame.K_LGUI, mod=pygame.KMOD_LGUI)
    driver.frame(0.01)
    assert scroll(driver, (0, 0.5))[0] == pytest.approx(1.2**0.5)


@pytest.mark.parametrize(("fingers", "zooms"), [(2, True), (3, False)])
def test_only_two_fingers_pinch(driver, fingers, zooms):
    scale = driver.battle.board.camera.scale
    driver.post(pygame.MULTIGESTURE, pinched=0.02, num_fingers=fingers)
    driver.settle()
    assert (driver.battle.board.camera.scale > scale) == zooms
