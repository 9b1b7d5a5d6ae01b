"""However the game is stopped, its workers end too, and nothing is printed. Each holds a lock while it lives."""

import os
import signal
import subprocess
import sys
import time

import pytest
from filelock import FileLock

from game.ai.processes import WorkFailed
from game.analysis.cores import on_every_core

PATIENCE = 40
"""For a busy machine. The work would take ten minutes."""
SCRIPT = """
import os, pathlib, signal, sys, threading, time
from filelock import FileLock

def toil(name):
    with FileLock(name + ".lock"):
        pathlib.Path(name).touch()
        time.sleep(600)

def batch(progress=None):
    from game.analysis.cores import on_every_core
    list(on_every_core(toil, ["one", "two"], jobs=2))

def window():
    import pygame
    from game.ui.start import new_app
    app = new_app((640, 360))
    job = app.background(batch)
    ORDERS.update(close=lambda: pygame.event.post(pygame.Event(pygame.QUIT)), cancel=job.cancel)
    app.run()

def obey():
    while not os.path.exists("order"):
        time.sleep(0.02)
    ORDERS[sys.argv[2]]()

ORDERS = {"interrupt": lambda: signal.raise_signal(signal.SIGINT)}
if __name__ == "__main__":
    # A shell starts its background jobs with Ctrl+C ignored, and these tests may be one.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Thread(target=obey, daemon=True).start()
    try:
        globals()[sys.argv[1]]()
    except KeyboardInterrupt:
        pass
"""


def press_ctrl_c(game, folder):
    # A Windows console would send it to the tests too.
    give_order(game, folder) if sys.platform == "win32" else os.killpg(game.pid, signal.SIGINT)


def give_order(game, folder):
    (folder / "order").touch()


def kill(game, folder):
    game.kill()


STOPS = {"interrupt": press_ctrl_c, "kill": kill, "close": give_order, "cancel": give_order}


@pytest.mark.parametrize(
    ("what", "how"), [("batch", "interrupt"), ("batch", "kill"), *(("window", how) for how in STOPS)]
)
def test_every_worker_ends_in_silence(tmp_path, what, how):
    (tmp_path / "stopped.py").write_text(SCRIPT, encoding="utf-8")
    command = [sys.executable, "stopped.py", what, how]
    paths = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    game = subprocess.Popen(command, cwd=tmp_path, env=paths, stderr=subprocess.PIPE, start_new_session=True)
    try:
        deadline = time.monotonic() + PATIENCE
        while not ((tmp_path / "one").exists() and (tmp_path / "two").exists()):
            assert time.monotonic() < deadline and game.poll() is None
            time.sleep(0.02)
        STOPS[how](game, tmp_path)
        for name in ("one", "two"):
            FileLock(tmp_path / f"{name}.lock").acquire(PATIENCE)
        if how == "cancel":
            assert game.poll() is None
            game.kill()
        assert game.communicate(timeout=PATIENCE)[1] == b""
    finally:
        game.kill()


def test_a_task_that_kills_every_process_given_it_fails_the_batch():
    with pytest.raises(WorkFailed, match="stopped 3 times"):
        list(on_every_core(os._exit, [1, 1], jobs=2))


def test_results_come_in_order_and_an_error_in_its_place():
    results = on_every_core(int, ["3", "2", "1", "x"], jobs=2)
    assert [next(results) for _ in range(3)] == [3, 2, 1]
    with pytest.raises(WorkFailed, match="ValueError"):
        next(results)


def test_a_worker_that_is_still_starting_ends_in_silence_too():
    script = "import os; from game.ai.processes import Child; Child(); os._exit(0)"
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=PATIENCE).stderr == b""


def test_a_table_that_python_frees_last_of_all_does_not_crash_it():
    """A cycle that the codecs hold is freed after pymunk's callbacks. From Python 3.13, so are a match's tables."""
    script = """
import codecs, shapely
from game.table.areas import Areas
kept = [Areas([shapely.box(0, 0, 1, 1)])]
kept.append(kept)
codecs.register(kept.count)
del kept
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=PATIENCE)
    assert (done.returncode, done.stderr) == (0, b"")
