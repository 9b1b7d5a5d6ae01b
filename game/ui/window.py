"""The system's window, and how large the interface is drawn in it."""

import os

import pygame

from game.art.tokens import app_icon
from game.formats.errors import BadInput
from game.ui.theme import ROOMY

TITLE = "Base Contact"
DESIGNED = (1600, 900)
_SMALLEST_WINDOW = (1024, 576)
_TASKBAR_AND_TITLE = 96
_HINTS = {
    # Without this Windows stretches a low-density picture over a high-density display.
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    "SDL_MAC_CTRL_CLICK_EMULATE_RIGHT_CLICK": "1",
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    # Without this Windows hides an input method's list of candidates.
    "SDL_IME_SHOW_UI": "1",
}


def interface_scale(pixels: tuple[int, int], preference: float) -> float:
    """Pixels in a logical unit. At 100% the interface grows with the window, and has at least `ROOMY` to fill."""
    width, height = pixels
    natural = max(1.0, min(width / DESIGNED[0], height / DESIGNED[1]))
    return max(0.1, min(natural, width / ROOMY[0], height / ROOMY[1]) * preference)


def opening_size(desktop: tuple[int, int]) -> tuple[int, int]:
    """A window that fits the desktop, with room for its taskbar and the window's title."""
    width = min(desktop[0] - 16, max(DESIGNED[0], round(desktop[0] * 0.84)))
    height = min(desktop[1] - _TASKBAR_AND_TITLE, max(DESIGNED[1], round(desktop[1] * 0.84)))
    return min(width, height * 2), height


def _find_display() -> None:
    try:
        pygame.display.init()
    except pygame.error as error:
        raise BadInput("", "", f"no window can be opened: {error}") from None
    # With no desktop, SDL quietly draws to nowhere, and the game would seem to hang.
    if pygame.display.get_driver() in ("offscreen", "dummy") and not os.environ.get("SDL_VIDEODRIVER"):
        raise BadInput("", "", "no window can be opened, as there is no display; --help lists commands that need none")


def open_window(size: tuple[int, int] | None = None) -> pygame.Window:
    """The window, as large as asked, or as BASE_CONTACT_WINDOW says (such as 1280x720), or to fit the desktop."""
    for name, value in _HINTS.items():
        os.environ.setdefault(name, value)
    _find_display()
    width, _, height = os.environ.get("BASE_CONTACT_WINDOW", "").partition("x")
    if size is None and all(part.isdecimal() and len(part) in (3, 4) for part in (width, height)):
        size = int(width), int(height)
    size = size or opening_size(pygame.display.get_desktop_sizes()[0])
    window = pygame.Window(TITLE, size, pygame.WINDOWPOS_CENTERED, resizable=True, allow_high_dpi=True)
    window.minimum_size = min(size[0], _SMALLEST_WINDOW[0]), min(size[1], _SMALLEST_WINDOW[1])
    window.set_icon(app_icon(64))
    window.get_surface()
    pygame.key.set_repeat(350, 40)
    return window
