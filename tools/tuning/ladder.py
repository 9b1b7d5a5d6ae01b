"""Play computer players against each other. Each seed is played from both sides, and a draw is half a win.

    python -m tools.tuning.ladder elite:released-elite [--missions all] [--games 120] [--keep FILE]

`rivals.py` has the names, and `fixtures.py` the matches.
"""

import argparse
from collections import defaultdict
from pathlib import Path

from game.analysis.batch import share_of
from tools.tuning.fixtures import FRESH_SEEDS, fixture
from tools.tuning.games import played


def arguments(description):
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--games", type=int, default=120, help="for each line of the report")
    parser.add_argument("--size", choices=("small", "standard"), default="standard")
    parser.add_argument("--seed", type=int, default=FRESH_SEEDS, help="tune on lower ones than the default")
    parser.add_argument("--jobs", type=int)
    return parser


def report(title, tasks, options):
    """The tasks are in pairs, and whoever is measured is Red in the first of each."""
    scores = defaultdict(list)
    for number, game in enumerate(played(tasks, options.keep, options.jobs)):
        scores[game.fixture.mission].append(abs(number % 2 - game.red_scored))
    print(f"{title}: {share_of(sum(map(sum, scores.values())), len(tasks))}, {len(tasks)} games", flush=True)
    if len(scores) > 1:
        print("  " + ", ".join(f"{name} {sum(each):g} of {len(each)}" for name, each in scores.items()), flush=True)


def main():
    parser = arguments(__doc__)
    parser.add_argument("rungs", nargs="+", metavar="PLAYER:OPPONENT")
    parser.add_argument("--keep", type=Path, help="a file for the games, from which an interrupted run goes on")
    parser.add_argument("--missions", choices=("none", "all", "triggers"), default="none")
    options = parser.parse_args()
    for rung in options.rungs:
        players = tuple(rung.split(":"))
        fixtures = (fixture(options.seed + pair, options.size, options.missions) for pair in range(options.games // 2))
        report(" against ".join(players), [(each, players[::step]) for each in fixtures for step in (1, -1)], options)


if __name__ == "__main__":
    main()
