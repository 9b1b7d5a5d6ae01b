import numpy as np
import pygame
import pytest

from game.ui.sound import NAMES, Sounds
from game.ui.synth import RATE, RECIPES


@pytest.fixture(autouse=True)
def no_mixer():
    pygame.mixer.quit()
    yield
    pygame.mixer.quit()


@pytest.mark.parametrize("name", NAMES)
def test_a_sound_is_short_soft_and_free_of_clicks(name):
    wave = RECIPES[name]()
    assert 0.03 < len(wave) / RATE < 3
    assert 0.1 < np.abs(wave).max() <= 0.71
    assert max(abs(wave[0]), abs(wave[-1])) < 0.001
    power = np.abs(np.fft.rfft(wave)) ** 2
    assert power[np.fft.rfftfreq(len(wave), 1 / RATE) > 6000].sum() < 0.05 * power.sum()


def test_the_mixer_starts_only_when_something_is_to_be_heard():
    sounds = Sounds(volume=0)
    sounds.play("turn")
    assert not pygame.mixer.get_init()
    sounds.volume = 0.5
    sounds.play("turn")
    playing = pygame.mixer.Channel(0).get_sound()
    assert playing.get_volume() == 0.5
    assert playing.get_length() == pytest.approx(len(RECIPES["turn"]()) / RATE, abs=0.01)


def test_with_no_audio_device_it_is_silent(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none at all")
    Sounds().play("explosion")
    assert not pygame.mixer.get_init()
