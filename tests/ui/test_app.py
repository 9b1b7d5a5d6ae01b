import os
import time

import pygame
import pytest

from game.ai.processes import WorkFailed
from game.formats.errors import BadInput
from game.formats.settings import load_settings, settings_file
from game.ui.app import App
from game.ui.scene import Scene
from game.ui.worker import Worker
from tests.ui.driver import Driver


class Blank(Scene):
    def __init__(self, error=None):
        self.error, self.is_closed = error, False

    def draw(self, ui):
        if self.error:
            raise self.error

    def closed(self):
        self.is_closed = True


def test_settings_are_kept_between_runs():
    with Driver(Blank()) as driver:
        driver.app.settings.volume = 0.25
        driver.app.settings.remember("lessons", ["moving"])
    settings, notice = load_settings()
    assert (settings.volume, settings.recall("lessons", list[str], []), notice) == (0.25, ["moving"], "")
    assert settings.recall("lessons", int, 7) == 7


@pytest.mark.parametrize("damage", [b'{"volume": 0.', b'{"scale": 90}', b'{"version": 2}', b"[]", b"\xff\0\1"])
def test_a_damaged_settings_file_is_set_aside_with_a_notice(home, damage):
    home.mkdir()
    settings_file().write_bytes(damage)
    with Driver(Blank()) as driver:
        assert "settings-damaged-1.json" in driver.text
    assert (home / "settings-damaged-1.json").read_bytes() == damage


def test_an_unexpected_error_is_reported_and_leaves_the_first_scene():
    app, first, broken = App((1280, 720)), Blank(), Blank(KeyError("x"))
    app.report_error = lambda error, scenes: f"{len(scenes)} scenes and {error!r}"
    with Driver(first, broken, app=app) as driver:
        assert "2 scenes and KeyError('x')" in driver.text
        driver.press("confirm")
        assert app.scenes == [first] and broken.is_closed


def test_a_scene_that_always_meets_bad_input_can_be_left():
    first = Blank()
    with Driver(first, Blank(BadInput("map.tmx", "layer 2", "no zones"))) as driver:
        assert "map.tmx: layer 2: no zones" in driver.text
        driver.press("back")
        assert driver.app.scenes == [first]


def test_a_dropped_file_reaches_the_hook_and_closing_the_window_closes_the_scenes(tmp_path):
    scene, opened = Blank(), []
    with Driver(scene) as driver:
        driver.app.go.file = opened.append
        driver.drop(tmp_path)
        driver.post(pygame.QUIT)
        driver.frame()
        assert (opened, scene.is_closed) == ([tmp_path], True)


def answer(job):
    deadline = time.monotonic() + 60
    while not job.done and time.monotonic() < deadline:
        time.sleep(0.01)
    return job.result()


def test_the_worker_lives_on_between_jobs_and_is_replaced_when_it_dies():
    worker = Worker(lambda: None)
    try:
        first = answer(worker.submit(os.getpid))
        with pytest.raises(WorkFailed, match="ValueError"):
            answer(worker.submit(int, "x"))
        assert answer(worker.submit(os.getpid)) == first != os.getpid()
        worker.child.end()
        assert answer(worker.submit(os.getpid)) != first
    finally:
        worker.stop()


@pytest.mark.parametrize(("released", "steps"), [(True, 1), (False, 2)])
def test_repeats_that_pile_up_during_a_slow_frame_do_not_run_on(released, steps):
    class Stepping(Scene):
        steps = 0

        def draw(self, ui):
            self.steps += ui.pressed("down", repeats=True)

    with Driver(scene := Stepping()) as driver:
        for kind in [pygame.KEYDOWN] * 10 + [pygame.KEYUP] * released:
            driver.post(kind, key=pygame.K_DOWN, mod=0)
        driver.settle()
        assert scene.steps == steps
