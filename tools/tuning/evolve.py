"""Tune the weights by how often they win, which predicting well does not ensure.

    python -m tools.tuning.evolve FILE [--games 800] [--seed 0]

Each game is between two `veteran`s whose weights are nudged at random, in opposite directions. The results are then
regressed on the nudges, with the luck of the dice taken out. It prints the weights a step up that slope.
"""

import argparse
import math
import random
from pathlib import Path

import numpy as np
from msgspec.structs import asdict

from game.ai.planning.levels import VETERAN
from game.analysis.review.luck import Ledger
from game.rules.questions.timeline import Timeline
from game.rules.referee import points_lost
from tools.tuning.fixtures import fixture
from tools.tuning.games import played

START = asdict(VETERAN.weights) | {key: getattr(VETERAN, key) for key in ("patience", "wariness", "haste")}
NUDGE = 0.4
NARROW = {"preempt": 0.5, "preempt_next": 0.5, "comes_next": 0.5, "will": 0.4, "stays": 0.4, "headway": 0.4}
"""The share of the usual nudge, for weights that mean nothing far from 1."""
DOUBT = 0.012
"""How much a nudge is thought to change the result, before any game."""
STRIDE = 70.0


def task(seed):
    luck = random.Random(f"nudges {seed}")
    nudges = {key: luck.choice((-1, 1)) * NUDGE * NARROW.get(key, 1) for key in START}
    names = (
        ",".join(["veteran", *(f"{key}={START[key] * math.exp(way * nudge):.4g}" for key, nudge in nudges.items())])
        for way in (1, -1)
    )
    return fixture(seed, "standard" if seed % 10 > 8 else "small", "all" if seed % 4 == 0 else "none"), tuple(names)


def observed(game):
    """Which way each of Red's weights was nudged, its luck, and a result that counts the margins too."""
    match = game.fixture.match()
    for command in game.commands:
        match.apply(command)
    world, luck = match.world, Ledger(Timeline(match.battle)).luck()
    red, blue = (
        {key: float(value) for key, value in (each.split("=") for each in name.split(",")[1:])} for name in game.players
    )
    army, score = sum(squad.points for squad in world.squads()) / 2, world.tally.score
    margins = math.tanh((score.red - score.blue) / 5) * (world.result.ending == "score" or not world.plot.triggers)
    margins += (points_lost(world, "blue") - points_lost(world, "red")) / army
    result = 0.6 * (game.red_scored - 0.5) + 0.15 * margins
    return [np.sign(red[key] - blue[key]) for key in START], (luck.red.points - luck.blue.points) / army, result


def report(games):
    nudges, luck, results = map(np.array, zip(*map(observed, games), strict=True))
    kinds = np.array(
        [[game.fixture.mission == name for name in {each.fixture.mission for each in games}] for game in games]
    )
    known = np.column_stack([luck, kinds])
    results = results - known @ np.linalg.lstsq(known, results)[0]
    slopes = np.linalg.solve(nudges.T @ nudges + np.eye(len(START)) * results.var() / DOUBT**2, nudges.T @ results)
    error = results.std() / len(games) ** 0.5
    for (key, value), slope in zip(START.items(), slopes, strict=True):
        step = np.clip(STRIDE * slope, -2, 2) * NUDGE * NARROW.get(key, 1)
        print(
            f"    {key}: float = {float(f'{value * math.exp(step):.3g}')}  # was {value}; {slope / error:+.1f} errors"
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("file", type=Path, help="for the games, from which an interrupted run goes on")
    parser.add_argument("--games", type=int, default=800)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int)
    options = parser.parse_args()
    report(played(list(map(task, range(options.seed, options.seed + options.games))), options.file, options.jobs))


if __name__ == "__main__":
    main()
