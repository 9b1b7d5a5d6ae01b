"""The mouse and the keyboard, as one frame sees them."""

from collections import deque
from pathlib import Path

import pygame

from game.ui import keyboard
from game.ui.kit.box import Box

LEFT, RIGHT = 1, 3
NOWHERE = -1000.0, -1000.0
_CLICK_SLACK = 6
_MAC_LINES_A_NOTCH = 3
_MOST_NOTCHES = 4


class Inputs:
    """A frame sees at most one press, release or key, so a scene never handles two against a stale picture."""

    def __init__(self) -> None:
        self.queue: deque[pygame.Event] = deque()
        self.keyboard = keyboard.Keyboard()
        self.mouse = NOWHERE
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
        """How far to scroll, in notches, in the direction that the player has chosen for the system."""
        self.turn = 0.0
        """How far the wheel itself turned away from the player, for zooming."""
        self.swiped = False
        """Whether the scrolling is known to come from fingers."""
        self.pinch = 0.0
        self.key = self.typed = ""
        self.repeated = False
        self.composing, self.composing_caret = "", 0
        """What an input method has so far, which is not yet typed."""
        self.typing_at: Box | None = None
        """Set by the field that has the keyboard, for an input method's list of candidates."""
        self.files: list[Path] = []

    @property
    def steering(self) -> bool:
        """Whether the pointer is being dragged in this frame."""
        return bool(self.buttons) and any(self.motion)

    def advance(self, units: float) -> None:
        """Take this frame's share of the queue. `units` turns the window's coordinates into logical ones."""
        self.pressed = self.released = 0
        self.motion = self.wheel = (0.0, 0.0)
        self.turn = self.pinch = 0.0
        self.key = self.typed = ""
        self.swiped, self.typing_at = False, None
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
                self._scroll(event)
            case pygame.MULTIGESTURE if event.num_fingers == 2:
                self.pinch += event.pinched
            case pygame.KEYDOWN | pygame.KEYUP:
                self._press(event)
            case pygame.KEYMAPCHANGED:
                self.keyboard.read_layout()
            case pygame.TEXTEDITING:
                self.composing, self.composing_caret = event.text, event.start
            case pygame.TEXTINPUT:
                self.typed, self.composing = event.text, ""
            case pygame.DROPFILE:
                self.files.append(Path(event.file))
            case pygame.WINDOWLEAVE if not self.buttons:
                self.mouse = NOWHERE
            case pygame.WINDOWFOCUSLOST:
                self.held.clear()
                self.buttons.clear()
                self.shift = self.ctrl = False
                self.composing = ""

    def _scroll(self, event: pygame.Event) -> None:
        across, down = event.precise_x, event.precise_y
        # A wheel turns only one way. On a Mac it also gives whole lines, and many for one quick notch.
        self.swiped |= bool(across or (keyboard.MAC and down % 1))
        notch, most = (_MAC_LINES_A_NOTCH, 1) if keyboard.MAC else (1, _MOST_NOTCHES)
        self.wheel = self.wheel[0] + across / notch, self.wheel[1] + down / notch
        self.turn += max(-most, min(most, -down if getattr(event, "flipped", False) else down))

    def _press(self, event: pygame.Event) -> None:
        self.shift = bool(event.mod & pygame.KMOD_SHIFT)
        self.ctrl = bool(event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI * keyboard.MAC))
        # By its place, because the layout may change while a key is down.
        place = getattr(event, "scancode", 0) or event.key
        self.repeated = self.held.pop(place, None) is not None
        if event.type == pygame.KEYDOWN:
            self.key = self.held[place] = "" if self.composing else self.keyboard.name_of(event)
            # Repeats pile up during a slow frame, even after one tap. Only the last counts, if the key is still down.
            if self.repeated and self.queue and getattr(self.queue[0], "key", None) == event.key:
                self.key = ""

    @property
    def eventful(self) -> bool:
        """Whether this frame may have changed something after it was drawn, so that another must follow."""
        return bool(self.pressed or self.released or self.key or self.typed or any(self.wheel) or self.pinch)
