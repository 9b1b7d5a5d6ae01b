"""Drives the real window by posted input events, on a clock of its own."""

import pygame

from game.ui import keys
from game.ui.app import App


class Driver:
    """Use as `with Driver(scene) as driver`. Points are in logical units; background work is done at once."""

    def __init__(self, *scenes, size=(1280, 720), app=None):
        self.app = app or App(size, inline=True)
        self.ui = self.app.ui
        self.ui.patient = True
        self.now = 0.0
        pygame.event.clear()
        for scene in scenes:
            self.app.push(scene)
        self.settle()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.app.shut()

    @property
    def scene(self):
        return self.app.scenes[-1]

    @property
    def text(self):
        """Everything that the top scene wrote in the last frame."""
        return "\n".join(self.ui.texts)

    def frame(self, seconds=0.1):
        self.now += seconds
        self.app.frame(self.now)

    def settle(self, most=4):
        """Draw until the input is used up and the window rests, or for `most` frames more if it keeps moving."""
        self.frame()
        while self.ui.inputs.queue and self.app.scenes:
            self.frame()
        for _ in range(most):
            if self.ui.rest > 0 and not pygame.event.peek():
                break
            self.frame()

    def until(self, condition, most=2000):
        for _ in range(most):
            if condition():
                return
            self.frame()
        raise AssertionError(f"still waiting after {most} frames; the screen says:\n{self.text}")

    def post(self, kind, **fields):
        pygame.event.post(pygame.Event(kind, **fields))

    def _position(self, target):
        if isinstance(target, str):
            assert target in self.ui.named, f"no {target!r} among {list(self.ui.named)}"
            target = self.ui.named[target].box.center
        return target[0] * self.ui.scale, target[1] * self.ui.scale

    def unavailable(self, label):
        """Why a button cannot be chosen, or "" when it can."""
        return self.ui.named[label].unavailable

    def hover(self, target):
        """Move the pointer to a point, or to the button, row or field with that label."""
        self.post(pygame.MOUSEMOTION, pos=self._position(target))
        self.settle()

    def click(self, target, button=1):
        self.drag(target, target, button)

    def drag(self, start, end, button=1):
        start, end = self._position(start), self._position(end)
        self.post(pygame.MOUSEBUTTONDOWN, pos=start, button=button)
        self.post(pygame.MOUSEBUTTONUP, pos=end, button=button)
        self.settle()

    def wheel(self, steps):
        self.post(pygame.MOUSEWHEEL, precise_x=0.0, precise_y=float(steps))
        self.settle()

    def press(self, action, shift=False):
        """Press the key of a named action, or a key such as "n" or "ctrl+a"."""
        name = keys.bound(self.app.settings, action)
        mod = pygame.KMOD_CTRL * name.startswith("ctrl+") | pygame.KMOD_SHIFT * shift
        key = pygame.key.key_code(name.removeprefix("ctrl+"))
        self.post(pygame.KEYDOWN, key=key, mod=mod)
        self.post(pygame.KEYUP, key=key, mod=0)
        self.settle()

    def shift(self, down):
        self.post(pygame.KEYDOWN if down else pygame.KEYUP, key=pygame.K_LSHIFT, mod=pygame.KMOD_LSHIFT * down)

    def type(self, text):
        self.post(pygame.TEXTINPUT, text=text)
        self.settle()

    def drop(self, path):
        self.post(pygame.DROPFILE, file=str(path))
        self.settle()

    def resize(self, size):
        self.app.window.size = size
        self.settle()

    def screenshot(self, path):
        pygame.image.save(self.ui.surface, path)
