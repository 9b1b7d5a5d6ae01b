"""Play `elite` as Red against `veteran` in each puzzle: the tests' own, or the positions and missions given.

python -m tools.tuning.puzzles [FILE...] [--seeds 30]
"""

import argparse
from pathlib import Path

from game import Match
from tests.ai.planning.puzzles import PUZZLES, solved


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("files", nargs="*", type=Path)
    parser.add_argument("--seeds", type=int, default=30)
    options = parser.parse_args()
    given = {path.stem: Match.load(path) if path.suffix == ".toml" else Match.new(path) for path in options.files}
    for name, puzzle in ({name: match.battle.scenario for name, match in given.items()} or PUZZLES).items():
        wins = sum(solved(puzzle, seed).world.result.winner == "red" for seed in range(options.seeds))
        print(f"{name}: {wins} of {options.seeds}", flush=True)


if __name__ == "__main__":
    main()
