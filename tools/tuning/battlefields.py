"""Check the generator's battlefields, play a sample of them, or draw a sheet.

python -m tools.tuning.battlefields check [--seeds 200] [--size WxH | --size any] [--layout L]
python -m tools.tuning.battlefields fairness [--seeds 150] [--games 4] [--size WxH] [--layout L] [--jobs N]
python -m tools.tuning.battlefields sheet [--seeds 30] [--size WxH] [--layout L] [--png FILE]
"""

import math
import os
import sys
import time
from argparse import ArgumentParser
from itertools import combinations
from random import Random
from statistics import fmean, median

os.environ.update(SDL_VIDEODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")

import pygame

from game.analysis.batch import share_of
from game.analysis.cores import on_every_core
from game.analysis.playtest import Trial, play_one
from game.art.table import TableArt
from game.formats.generator.drawing import layout_name
from game.formats.generator.layouts import LAYOUTS
from game.formats.generator.request import LONGER_SIDE, SHORTER_SIDE, request_for, size_in
from game.formats.maps import random_map
from game.formats.scenarios import Terms, scenario_on
from game.ui.maps.rules_view import mark_objectives
from tests.formats.generator.promises import faults, misfits

ARMIES = "league-small", "foundry-small", "halcyon-small"
COLUMNS, CELL, CAPTION = 6, 320, 22


def any_size(seed):
    luck = Random(seed)
    shorter = luck.randint(*SHORTER_SIDE)
    longer = luck.randint(max(shorter, LONGER_SIDE[0]), min(2 * shorter, LONGER_SIDE[1]))
    return luck.choice([(longer, shorter), (shorter, longer)])


def check(requests, options):
    random_map(-1)  # The imports are not the generator's time.
    times, bad = [], 0
    for request in requests:
        began = time.process_time()
        loaded = random_map(*request)
        times.append(time.process_time() - began)
        if found := [*faults(loaded), *misfits(loaded)]:
            bad += 1
            print(request.name, layout_name(request), *found, sep="\n  ", flush=True)
    print(f"{bad} of {len(requests)} have a warning, a broken promise or a mission that does not fit.")
    print(f"Generating and loading: median {median(times):.2f} s, slowest {max(times):.2f} s.")
    return bad


def play(task):
    """What the red zone takes from each game. The colours change zones every game."""
    request, games = task
    army = ARMIES[request.seed % len(ARMIES)]
    trial = Trial(scenario_on(random_map(*request), Terms(army, army)), "greedy", games, request.seed * games)
    return [wins["red"] + wins["draw"] / 2 for wins in (play_one(trial, number).wins for number in range(games))]


def fairness(requests, options):
    results = list(on_every_core(play, [(request, options.games) for request in requests], options.jobs))

    def report(label, taken):
        print(f"{label}: {share_of(sum(taken), len(taken))} of {len(taken)} games")

    report("The red zone", [each for games in results for each in games])
    report("Red", [1 - each if number % 2 else each for games in results for number, each in enumerate(games)])
    for name in LAYOUTS:
        own = (games for request, games in zip(requests, results, strict=True) if layout_name(request) == name)
        if taken := [each for games in own for each in games]:
            report(f"  the red zone, {name}", taken)
    # Two games on one map agree by more than chance only as far as that map favours a zone.
    agreement = fmean((one - 0.5) * (other - 0.5) for games in results for one, other in combinations(games, 2))
    print(f"A single map's share is typically {100 * math.sqrt(max(agreement, 0)):.0f} points from even.")


def sheet(requests, options):
    pygame.display.init()
    pygame.font.init()
    font, row = pygame.font.Font(None, CAPTION - 2), CELL * 3 // 4 + CAPTION
    page = pygame.Surface((COLUMNS * CELL, math.ceil(len(requests) / COLUMNS) * row))
    for index, request in enumerate(requests):
        loaded, left, top = random_map(*request), index % COLUMNS * CELL + 2, index // COLUMNS * row
        picture = TableArt(loaded.battlefield, loaded.scenery).picture((CELL - 4, row - CAPTION))
        mark_objectives(picture, loaded.battlefield, 0.55)
        page.blit(picture, (left, top))
        caption = font.render(f"{request.seed}. {loaded.battlefield.title}", True, "white")
        page.blit(caption, (left, top + picture.height + 3))
    pygame.image.save(page, options.png)


if __name__ == "__main__":
    jobs = {"check": (check, 200), "fairness": (fairness, 150), "sheet": (sheet, 30)}
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("job", choices=jobs)
    parser.add_argument("--seeds", type=int)
    parser.add_argument("--first", type=int, default=0)
    parser.add_argument("--size", default="48x36")
    parser.add_argument("--layout", choices=LAYOUTS)
    parser.add_argument("--games", type=int, default=4)
    parser.add_argument("--jobs", type=int)
    parser.add_argument("--png", default="battlefields.png")
    options = parser.parse_args()
    job, usual = jobs[options.job]
    seeds = range(options.first, options.first + (options.seeds or usual))
    sizes = [any_size(seed) if options.size == "any" else size_in(options.size) for seed in seeds]
    requests = [request_for(seed, None, size, options.layout) for seed, size in zip(seeds, sizes, strict=True)]
    sys.exit(bool(job(requests, options)))
