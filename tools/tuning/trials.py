"""Try settings by how often they win, which predicting well does not ensure.

    python -m tools.tuning.trials FILE doubt=0.6/1.1 patience=0.3/0.9 [--player elite] [--size small] [--games 600]

In each game, Red has one value of every setting, drawn at random, and Blue the other. So every game tries them all.
The results are regressed on the draws, with the luck of the dice taken out.
"""

import argparse
import math
import random
from pathlib import Path

import numpy as np

from game.analysis.review.luck import Ledger
from game.rules.questions.timeline import Timeline
from game.rules.referee import points_lost
from tools.tuning.fixtures import fixture
from tools.tuning.games import played

LATE = 5
"""Luck from this turn on is weighed apart, since it settles less."""


def task(seed, player, settings, size, missions):
    luck = random.Random(f"draws {seed}")
    drawn = {key: values[:: luck.choice((-1, 1))] for key, values in settings.items()}
    names = (",".join([player, *(f"{key}={values[seat]}" for key, values in drawn.items())]) for seat in (0, 1))
    return fixture(seed, size, missions), tuple(names)


def observed(game):
    """Red's luck, early and late, and a result that counts the margins too."""
    match = game.fixture.match()
    for command in game.commands:
        match.apply(command)
    world, timeline = match.world, Timeline(match.battle)
    army, score = sum(squad.points for squad in world.squads()) / 2, world.tally.score
    swings, late = np.array(Ledger(timeline).swings), np.array([each.turn >= LATE for each in timeline.moments])
    margins = math.tanh((score.red - score.blue) / 5) * (world.result.ending == "score" or not world.plot.triggers)
    margins += (points_lost(world, "blue") - points_lost(world, "red")) / army
    return (swings[~late].sum() / army, swings[late].sum() / army), 0.6 * (game.red_scored - 0.5) + 0.15 * margins


def report(games, settings):
    luck, results = map(np.array, zip(*map(observed, games), strict=True))
    draws = [
        [1 if f"{key}={second}" in game.players[0].split(",") else -1 for key, (_, second) in settings.items()]
        for game in games
    ]
    missions = sorted({game.fixture.mission for game in games})
    known = np.column_stack([draws, luck, [[game.fixture.mission == each for each in missions] for game in games]])
    edges, (residue,), *_ = np.linalg.lstsq(known, results)
    error = math.sqrt(residue / (len(games) - known.shape[1]) / len(games))
    print(f"The second value's edge over the first, in {len(games)} games. The standard error is {error:.1%}.")
    for (key, (first, second)), edge in zip(settings.items(), edges, strict=False):
        print(f"{key:>16} {first:>5} {second:>5} {edge:+7.1%}")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("file", type=Path, help="for the games, from which an interrupted run goes on")
    parser.add_argument("settings", nargs="+", metavar="KEY=ONE/OTHER")
    parser.add_argument("--player", default="elite", help="a name of rivals.py")
    parser.add_argument("--missions", choices=("none", "all", "triggers"), default="all")
    parser.add_argument("--size", choices=("small", "standard"), default="small")
    parser.add_argument("--games", type=int, default=600)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int)
    options = parser.parse_args()
    settings = {key: values.split("/") for key, values in (each.split("=") for each in options.settings)}
    seeds = range(options.seed, options.seed + options.games)
    tasks = [task(seed, options.player, settings, options.size, options.missions) for seed in seeds]
    report(played(tasks, options.file, options.jobs), settings)


if __name__ == "__main__":
    main()
