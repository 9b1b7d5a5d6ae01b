"""What the loop asks of the system's window in each frame: a picture to draw on, the pointer's shape, and typing."""

import contextlib

import pygame

from game.ui.kit.widgets import Ui


class Display:
    def __init__(self, window: pygame.Window) -> None:
        self._window = window
        self._opaque = pygame.Surface((0, 0), 0, 32)
        self._full = self._pointing = False
        self._typing = ""
        self._typing_at: pygame.Rect | None = None
        pygame.key.stop_text_input()

    def picture(self, full: bool) -> pygame.Surface:
        """It is opaque on every system, so that all drawing and copying has one kind of surface to deal with.

        A Mac's window has an alpha channel, so there this is a surface of our own, which `show` copies.
        """
        if self._full != full:
            self._full = full
            self._window.set_fullscreen(desktop=True) if full else self._window.set_windowed()
        surface = self._window.get_surface()
        if (surface.get_bytesize(), surface.get_masks()) != (4, self._opaque.get_masks()):
            if self._opaque.size != surface.size:
                self._opaque = pygame.Surface(surface.size, 0, 32)
            surface = self._opaque
        surface.set_clip(None)
        return surface

    def show(self, ui: Ui) -> None:
        self._show_pointer(ui.pointing)
        self._listen_for_text(ui)
        if ui.surface is self._opaque:
            self._window.get_surface().blit(ui.surface)
        self._window.flip()

    def _show_pointer(self, pointing: bool) -> None:
        if self._pointing != pointing:
            self._pointing = pointing
            with contextlib.suppress(pygame.error):
                pygame.mouse.set_cursor(pygame.SYSTEM_CURSOR_HAND if pointing else pygame.SYSTEM_CURSOR_ARROW)

    def _listen_for_text(self, ui: Ui) -> None:
        """Only while a field has the keyboard, or an input method would take the game's keys for its own."""
        if box := ui.inputs.typing_at:
            points = ui.scale * self._window.size[0] / ui.surface.width
            if (place := pygame.Rect([round(part * points) for part in box])) != self._typing_at:
                self._typing_at = place
                pygame.key.set_text_input_rect(place)
        if self._typing != ui.memory.typing:
            # Stopping drops what was half composed, so that it does not follow the player to the next field.
            pygame.key.stop_text_input()
            self._typing, ui.inputs.composing = ui.memory.typing, ""
            if self._typing:
                pygame.key.start_text_input()
