"""The mouse and the keyboard, as one frame sees them."""

from collections import deque
from pathlib import Path

import pygame

from game.ui import keys

LEFT, RIGHT = 1, 3
_CLICK_SLACK = 6


class Inputs:
    """A frame sees at most one press, release or key, so a scene never handles two against a stale picture."""

    def __init__(self) -> None:
        self.queue: deque[pygame.Event] = deque()
        self.mouse = (-1000.0, -1000.0)
        self.motion = (0.0, 0.0)
        self.origin = self.mouse
        """Where the last press of a mouse button was."""
        self.dragged = False
        """Whether the pointer has strayed since that press."""
        self.buttons: set[int] = set()
        self.held: dict[int, str] = {}
        self.shift = self.ctrl = False
        self.pressed = self.released = 0
        self.wheel = (0.0, 0.0)
        self.pinch = 0.0
        self.key = self.typed = ""
        self.repeated = False
        self.files: list[Path] = []

    @property
    def steering(self) -> bool:
        """Whether the pointer is being dragged in this frame."""
        return bool(self.buttons) and any(self.motion)

    def advance(self, units: float) -> None:
        """Take this frame's share of the queue. `units` turns the window's coordinates into logical ones."""
        self.pressed = self.released = 0
        self.motion = self.wheel = (0.0, 0.0)
        self.pinch, self.key, self.typed = 0.0, "", ""
        while self.queue and not (self.pressed or self.released or self.key or self.typed):
            event = self.queue[0]
            if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
                self._point(event.pos[0] * units, event.pos[1] * units)
                if event.type != pygame.MOUSEMOTION and self.motion != (0, 0):
                    return  # A click acts on what was shown, so the pointer first gets a frame at its new place.
            self._take(self.queue.popleft())

    def _point(self, x: float, y: float) -> None:
        self.motion = self.motion[0] + x - self.mouse[0], self.motion[1] + y - self.mouse[1]
        self.mouse = x, y
        if self.buttons and abs(x - self.origin[0]) + abs(y - self.origin[1]) > _CLICK_SLACK:
            self.dragged = True

    def _take(self, event: pygame.Event) -> None:
        match event.type:
            case pygame.MOUSEBUTTONDOWN if event.button <= RIGHT:
                self.pressed, self.origin, self.dragged = event.button, self.mouse, False
                self.buttons.add(event.button)
            case pygame.MOUSEBUTTONUP if event.button in self.buttons:
                self.released = event.button
                self.buttons.remove(event.button)
            case pygame.MOUSEWHEEL:
                self.wheel = self.wheel[0] + event.precise_x, self.wheel[1] + event.precise_y
            case pygame.MULTIGESTURE:
                self.pinch += event.pinched
            case pygame.KEYDOWN | pygame.KEYUP:
                self.shift = bool(event.mod & pygame.KMOD_SHIFT)
                self.ctrl = bool(event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI))
                self.repeated = self.held.pop(event.key, None) is not None
                if event.type == pygame.KEYDOWN:
                    self.key = self.held[event.key] = keys.name_of(event)
            case pygame.TEXTINPUT:
                self.typed = event.text
            case pygame.DROPFILE:
                self.files.append(Path(event.file))
            case pygame.WINDOWLEAVE if not self.buttons:
                self.mouse = (-1000.0, -1000.0)
            case pygame.WINDOWFOCUSLOST:
                self.held.clear()
                self.buttons.clear()
                self.shift = self.ctrl = False

    @property
    def eventful(self) -> bool:
        """Whether this frame may have changed something after it was drawn, so that another must follow."""
        return bool(self.pressed or self.released or self.key or self.typed or any(self.wheel) or self.pinch)
