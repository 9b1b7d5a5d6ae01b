"""Fit the weights of the winning chance to self-play, or report how well they predict games that they have not seen.

    python -m tools.tuning.fit FILE [--games 600] [--seed 0]
    python -m tools.tuning.fit FILE --brier [--games 100]

Games that FILE lacks are played into it first. Try the printed weights with `trials.py` before they go
into game/ai/foresight/weights.py.

One result a game says little about each weight, so the fit also has the evaluation predict who survives and who holds
each objective, and it smooths the results by TD(lambda). It is Gauss-Newton on the weights' logarithms, with a pull
towards where they started.
"""

import argparse
import random
from pathlib import Path
from typing import NamedTuple

import numpy as np
from msgspec.structs import asdict

from game.ai.foresight.foresight import Foresight
from game.ai.foresight.situations import Situations
from game.ai.foresight.stage import Stage
from game.ai.foresight.verdict import judge
from game.ai.foresight.weights import FITTED, Weights
from game.analysis.review.chances import forecast
from game.model.events import Destroyed, Scored, TurnBegan
from game.model.sides import SIDES
from game.rules.questions.timeline import Timeline
from tools.tuning.fixtures import FACTIONS, FRESH_SEEDS, Fixture, fixture
from tools.tuning.games import played

NAMES = list(asdict(FITTED))
STEP = 0.03
POSITIONS_A_GAME = 14
LAMBDA = 0.75
PULL = 3.0
SHARES = {"result": 1 / 3, "survival": 1 / 12, "holding": 1 / 12}
"""What one label of each kind counts for. Those of one game are far from independent."""


class Position(NamedTuple):
    stage: Stage
    now: Situations
    lived: np.ndarray
    """By squad and moment: 1 or 0, or NaN if the match was over by then."""
    held: np.ndarray


def positions_of(game):
    match, found = game.fixture.match(), []
    world, luck = match.world, random.Random(game.fixture.seed)
    chances = POSITIONS_A_GAME / max(game.commands.count("done"), 1)
    fell, holders = {}, {}
    for command in game.commands:
        if command.startswith("activate") and luck.random() < chances:
            foresight = Foresight(world, "red", by_routes=True)
            found.append((foresight.stage, foresight.now))
        turn = world.clock.turn
        for event in match.apply(command):
            if isinstance(event, Destroyed):
                fell[event.squad] = turn
            elif isinstance(event, Scored):
                holders[turn] = event.holders
            elif isinstance(event, TurnBegan):
                turn = event.turn
    played_out = world.clock.turn - (world.result.ending in ("goal", "wiped_out"))
    return [_labelled(stage, now, fell, holders, played_out) for stage, now in found]


def _labelled(stage, now, fell, holders, played_out):
    turns = (stage.agenda.turn + stage.agenda.ahead[:, 0]).astype(int).tolist()
    lived = np.full((2, stage.cast.size, len(turns)), np.nan)
    held = np.full((2, len(stage.sites.objectives), len(turns)), np.nan)
    for moment, turn in list(enumerate(turns))[1:]:
        for id, seat in stage.cast.seats.items() if turn <= played_out else ():
            lived[(*seat, moment)] = fell.get(id, turn + 1) > turn
        for site, index in enumerate(stage.sites.objectives if turn in holders else ()):
            held[:, site, moment] = [holders[turn][index] == side for side in SIDES]
    return Position(stage, now, lived, held)


def linearised(games, logs):
    """The slope and the curvature of the labels' likelihood, and each kind's loss."""
    count = len(logs) + 1
    nudged = np.exp(logs[:, None] + STEP * np.eye(len(logs), count, 1)).astype(np.float32)
    weights = Weights(**dict(zip(NAMES, nudged, strict=True)))
    slope, curvature, losses = np.zeros(len(logs)), np.zeros((len(logs),) * 2), {kind: [] for kind in SHARES}

    def add(kind, chances, labels, true=None):
        known = ~np.isnan(labels)
        chances, labels = chances[known].astype(float) * 0.99 + 0.005, labels[known]
        chance, moves = chances[:, 0], (chances[:, 1:] - chances[:, :1]) / STEP
        weighed = moves.T * SHARES[kind] / (chance * (1 - chance))
        slope[:] += weighed @ (labels - chance)
        curvature[:] += weighed @ moves
        losses[kind] += ((chance - (labels if true is None else true)) ** 2).tolist()

    for result, positions in games:
        target, chances, targets = result, [], []
        for position in reversed(positions):
            verdict = judge(position.stage, position.now.times(count), weights)
            add("survival", 1 - verdict.goals.fallen, position.lived)
            add("holding", verdict.presence.held, position.held)
            chances.append(verdict.chance)
            targets.append(target)
            target = LAMBDA * target + (1 - LAMBDA) * chances[-1][0]
        if positions:
            add("result", np.array(chances), np.array(targets), result)
    return slope, curvature, {kind: round(float(np.mean(each)), 4) for kind, each in losses.items()}


def fit(games, rounds):
    games = [(game.red_scored, positions_of(game)) for game in games]
    logs = start = np.log(list(asdict(FITTED).values()))
    for _ in range(rounds):
        slope, curvature, losses = linearised(games, logs)
        print("Brier scores:", losses, flush=True)
        step = np.linalg.solve(curvature + PULL * np.eye(len(logs)), slope - PULL * (logs - start))
        logs = logs + step / max(np.abs(step).max() / 0.8, 1)
    for name, weight in zip(NAMES, np.exp(logs), strict=True):
        print(f"    {name}: float = {float(f'{weight:.3g}')}")


def self_play(seed):
    """Half of the games are `hold` under `first`, and one in four has standard armies."""
    made = fixture(seed, "standard" if seed % 8 > 5 else "small", "all" if seed % 2 else "none")
    return made, ("elite", "elite")


def unseen(seed):
    """As the released review was measured: `hold` under `first`, between any two ready armies."""
    luck, maps = (
        random.Random(seed),
        ("crossroads", "crossroads", "ford", "town", "wildwood", "quarry", "outpost", "outpost"),
    )
    map = maps[seed % len(maps)]
    armies = tuple(luck.choice(FACTIONS) + "-small" * (map == "outpost") for _ in SIDES)
    return Fixture(seed, map, armies, order="strategy" if seed % 5 == 4 else "alternating"), ("veteran", "veteran")


def brier(games):
    """Of the review's chart. Each game counts once, however long it is."""
    scores, pairs = [], []
    for game in games:
        match = game.fixture.match()
        for command in game.commands:
            match.apply(command)
        timeline = Timeline(match.battle)
        shown = [each.red for each, at in zip(forecast(timeline), timeline.moments, strict=True) if at.turn and at.side]
        scores.append(np.mean((np.array(shown) - game.red_scored) ** 2))
        pairs += [(max(each, 1 - each), game.red_scored if each > 0.5 else 1 - game.red_scored) for each in shown]
    print(f"Brier score {np.mean(scores):.3f}, standard error {np.std(scores) / len(scores) ** 0.5:.3f}")
    given, won = np.array(pairs).T
    for tenth in range(5, 10):
        these = np.minimum(given * 10, 9).astype(int) == tenth
        print(f"given {given[these].mean():.0%}, the favourite won {won[these].mean():.0%}")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("file", type=Path)
    parser.add_argument("--games", type=int, default=300)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--rounds", type=int, default=4)
    parser.add_argument("--brier", action="store_true")
    parser.add_argument("--jobs", type=int)
    options = parser.parse_args()
    seeds = range(first := options.seed + FRESH_SEEDS * options.brier, first + options.games)
    games = played(list(map(unseen if options.brier else self_play, seeds)), options.file, options.jobs)
    brier(games) if options.brier else fit(games, options.rounds)


if __name__ == "__main__":
    main()
