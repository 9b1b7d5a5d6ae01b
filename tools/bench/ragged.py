"""Time a map with one jagged shape, as its corners multiply. Each row is a new process, and times are CPU seconds.

python -m tools.bench.ragged [--corners 1000 4000 16000] [--kinds rock woods]
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
os.environ.setdefault("SDL_VIDEODRIVER", "dummy")

import psutil
import pygame

from game import Match
from game.analysis.batch import play_out, seated
from game.art.terrain.painter import Painter
from game.formats.map_report import survey_of
from game.formats.maps import load_map
from game.formats.themes import shipped_theme
from game.model.sides import BySide
from game.rules.questions.reach import reach_of
from game.rules.questions.steps import at_once
from game.rules.questions.tracing import area_within
from game.ui.maps.sheets import write_rules_sheet
from tests.table.jagged import KINDS, ragged_map


def peak_megabytes():
    if sys.platform == "win32":
        return psutil.Process().memory_info().peak_wset / 2**20
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def measure(path):
    def timed(work):
        began = time.process_time()
        result = work()
        print(f"{time.process_time() - began:8.2f}", end="", flush=True)
        return result

    def painting():
        at_once(
            Painter(loaded.battlefield.size, loaded.scenery, shipped_theme()).paint(pygame.Rect(400, 50, 600, 600), 30)
        )

    def outlines():
        for squad in match.world.on_table():
            at_once(area_within(match.world, squad, reach_of(match.world, squad, 2), 5))

    loaded = timed(lambda: load_map(path))
    survey = timed(lambda: survey_of(loaded))
    timed(lambda: write_rules_sheet(Path(path).with_suffix(".png"), survey))
    timed(painting)
    match = Match.new(path, seed=1)
    timed(lambda: play_out(match, seated(BySide("veteran", "greedy"), 1)))
    timed(outlines)
    print(f"{peak_megabytes():8.0f}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--corners", type=int, nargs="+", default=[40, 1000, 4000, 16000])
    parser.add_argument("--kinds", nargs="+", default=KINDS)
    parser.add_argument("--measure", help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.measure:
        return measure(options.measure)
    print(
        f"{'':18}" + "".join(f"{name:>8}" for name in ("load", "check", "picture", "paint", "match", "reaches", "MB"))
    )
    with tempfile.TemporaryDirectory() as folder:
        for kind in options.kinds:
            for corners in options.corners:
                print(f"{kind:11}{corners:7,}", end="", flush=True)
                path = ragged_map(Path(folder), kind, corners)
                subprocess.run([sys.executable, "-m", "tools.bench.ragged", "--measure", path], check=True)


if __name__ == "__main__":
    main()
