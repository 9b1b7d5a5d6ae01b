"""Plays the game's sounds. Each is synthesised when first heard, and with no audio device nothing is."""

import io
import wave

import numpy as np
import pygame

from game.ui.synth import RATE, RECIPES

NAMES = tuple(RECIPES)
_MOST_AT_ONCE = 3


class Sounds:
    def __init__(self, volume: float = 0.7) -> None:
        self.volume = volume
        self._made: dict[str, pygame.mixer.Sound] = {}
        self._silent = False

    def play(self, name: str) -> None:
        """Starts one of `NAMES` at `volume`, from 0 to 1."""
        if self.volume <= 0 or self._silent:
            return
        try:
            if not pygame.mixer.get_init():
                self._made.clear()
                pygame.mixer.init(RATE, -16, 2, 512, allowedchanges=0)
            if name not in self._made:
                self._made[name] = _sound(name)
            sound = self._made[name]
            sound.set_volume(min(1, self.volume))
            # At the fastest speed a volley would pile up into a roar.
            if sound.get_num_channels() < _MOST_AT_ONCE:
                sound.play()
        except (pygame.error, NotImplementedError):
            self._silent = True


def _sound(name: str) -> pygame.mixer.Sound:
    """Goes by way of a WAV file in memory, so that the mixer converts it to whatever the device takes."""
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((1, 2, RATE, 0, "NONE", ""))
        writer.writeframes((RECIPES[name]() * 32767).astype(np.int16).tobytes())
    file.seek(0)
    return pygame.mixer.Sound(file=file)
