"""Fits the review's winning chances to self-play, and reports how well they predict matches that they have not seen.

    python -m tools.tuning.calibrate_review DIR [--games 120]

Games that DIR lacks are played into it first. Copy the printed weights into game/analysis/review/chances.py.
Each match is predicted by weights fitted without it (five folds), and counts once however long it is.
"""

import argparse
import random
from functools import partial
from pathlib import Path

import numpy as np

from game import Match
from game.analysis.batch import on_every_core, play_out, seated
from game.analysis.review import chances
from game.analysis.review.luck import Ledger
from game.model.sides import BySide
from game.rules.questions.timeline import Timeline

MAPS = ("crossroads", "crossroads", "ford", "town", "wildwood", "quarry", "outpost", "outpost")
FACTIONS = ("league", "halcyon", "foundry")
FOLDS = 5
RESULTS = {"red": 1.0, "draw": 0.5, "blue": 0.0}


def observe(folder, seed):
    """A row a moment: the result, the share of the match gone, three leads, two leverages, and the next step's luck."""
    if not (path := folder / f"game-{seed}.json").exists():
        rng, map = random.Random(seed), MAPS[seed % len(MAPS)]
        red, blue = (rng.choice(FACTIONS) + "-small" * (map == "outpost") for _ in range(2))
        match = Match.new(map, seed, red_army=red, blue_army=blue, order="strategy" if seed % 5 == 4 else None)
        play_out(match, seated(BySide("veteran", "veteran"), seed))
        match.save(path)
    match = Match.load(path)
    timeline, result = Timeline(match.battle), RESULTS[match.world.result.winner]
    luck = Ledger(timeline).swings[1:]
    found = [(*at.leads, *at.leverage, luck[n]) for n, (_, at) in enumerate(chances.positions(timeline)) if at]
    return np.array([(result, number / len(found), *row) for number, row in enumerate(found)])


def fit(games, columns):
    """Logistic regression by Newton's method, with a light ridge."""
    rows, share = np.concatenate(games), np.concatenate([np.full(len(game), 1 / len(game)) for game in games])
    x, y, weights, ridge = rows[:, columns], rows[:, 0], np.zeros(len(columns)), 0.02 * np.eye(len(columns))
    for _ in range(25):
        p = predict(rows, columns, weights)
        slope = x.T @ (share * (y - p)) - ridge @ weights
        weights += np.linalg.solve((x.T * share * p * (1 - p)) @ x + ridge, slope)
    return weights


def predict(rows, columns, weights):
    return (0.5 + 0.5 * np.tanh(rows[:, columns] @ weights / 2)).clip(0.001, 0.999)


def held_out(games, columns):
    folds = [fit([game for n, game in enumerate(games) if n % FOLDS != fold], columns) for fold in range(FOLDS)]
    return [predict(game, columns, folds[n % FOLDS]) for n, game in enumerate(games)]


def report(name, games, predictions):
    pairs = [(game[:, 0], p) for game, p in zip(games, predictions, strict=True)]
    brier = np.array([((p - y) ** 2).mean() for y, p in pairs])
    loss = np.mean([-(y * np.log(p) + (1 - y) * np.log(1 - p)).mean() for y, p in pairs])
    error = brier.std() / len(games) ** 0.5
    print(f"{name:<28} Brier {brier.mean():.3f} (standard error {error:.3f}), log loss {loss:.3f}")


def reliability(games, predictions):
    rows, p = np.concatenate(games), np.concatenate(predictions)
    said, won = np.maximum(p, 1 - p), np.where(p >= 0.5, rows[:, 0], 1 - rows[:, 0])
    for low in (0.5, 0.6, 0.7, 0.8, 0.9):
        if (band := (said >= low) & (said < low + 0.1)).any():
            print(f"  given {said[band].mean():.0%}, the favourite won {won[band].mean():.0%} ({band.sum()} moments)")


def luck_weights(games, weights):
    """How the log odds moved with each step's luck, by least squares."""
    x = np.concatenate([game[:-1, 5:7] * game[:-1, 7:] for game in games])
    moved = np.concatenate([np.diff(game[:, 2:5] @ weights) for game in games])
    return np.linalg.lstsq(x, moved)[0]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("dir", type=Path)
    parser.add_argument("--games", type=int, default=120)
    parser.add_argument("--jobs", type=int)
    options = parser.parse_args()
    games, leads = list(on_every_core(partial(observe, options.dir), range(options.games), options.jobs)), [2, 3, 4]
    print(f"{len(games)} matches, veteran against veteran, each predicted by a fit that left it out")
    report("always even", games, [np.full(len(game), 0.5) for game in games])
    report("the score alone", games, held_out(games, [3]))
    report("the score and the armies", games, held_out(games, [3, 4]))
    report("the review's chances", games, predictions := held_out(games, leads))
    reliability(games, predictions)
    report("the weights now in the game", games, [predict(game, leads, np.array(chances.WEIGHTS)) for game in games])
    luck = np.array([game[:, 7].sum() for game in games])
    print(f"Red's edge in luck averaged {luck.mean():+.1f} points (standard error {luck.std() / len(luck) ** 0.5:.1f})")
    weights = fit(games, leads)
    print(f"WEIGHTS = {tuple(weights.round(3).tolist())}")
    print(f"LUCK_WEIGHTS = {tuple(luck_weights(games, weights).round(2).tolist())}")


if __name__ == "__main__":
    main()
