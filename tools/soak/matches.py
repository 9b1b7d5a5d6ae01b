"""Plays many matches across all maps, armies and both turn orders, checking the invariants at every step.

python -m tools.soak.matches [--scale 0.1] [--jobs N] [--only PLAYER]
"""

import argparse
import sys
import traceback
from collections import Counter
from functools import cache
from typing import NamedTuple

from tqdm import tqdm

from game.analysis.batch import on_every_core, seated
from game.formats.armies import load_army
from game.formats.maps import load_map, shipped_maps
from game.formats.shelves import ARMIES
from game.model.commands import VERBS
from game.model.events import EVENTS
from game.model.sides import BySide
from tests.invariants import check_invariants
from tools.tables import between

PAIRINGS = {
    ("random", "random"): 500,
    ("greedy", "random"): 100,
    ("random", "greedy"): 100,
    ("greedy", "greedy"): 250,
    ("veteran", "veteran"): 45,
    ("elite", "elite"): 5,
}
MOST_COMMANDS = 5000

_army, _map = cache(load_army), cache(load_map)


class Outcome(NamedTuple):
    players: tuple[str, str]
    winner: str | None
    seen: set[str]
    fault: str = ""


def soak(task: tuple[tuple[str, str], int]) -> Outcome:
    names, seed = task
    maps, armies = shipped_maps(), list(ARMIES.shipped())
    # The small and the standard armies alternate in the list, so an even step pairs armies of one size.
    map, red = maps[seed % len(maps)], seed // len(maps) % len(armies)
    blue, order = (red + 2 * (seed // 7)) % len(armies), ("alternating", "strategy")[seed // 5 % 2]
    match = between(BySide(_army(armies[red]), _army(armies[blue])), _map(map).battlefield, seed, order=order)
    players, fault = seated(BySide(*names), seed), ""
    try:
        while side := match.world.decision.side:
            check_invariants(match.world, match.apply(players[side].choose(match)))
            assert len(match.battle.history) < MOST_COMMANDS, "the match does not end"
    except Exception:
        fault = (
            f"{names} on {map}, {armies[red]} against {armies[blue]}, {order}, seed {seed}\n{traceback.format_exc()}"
        )
    seen = {type(each).__name__ for step in match.battle.history for each in (step.command, *step.events) if each}
    return Outcome(names, match.world.result.winner, seen, fault)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scale", type=float, default=1)
    parser.add_argument("--jobs", type=int)
    parser.add_argument("--only", nargs="+", metavar="PLAYER", help="just the pairings of these players")
    options = parser.parse_args()
    pairings = [names for names in PAIRINGS if not options.only or set(names) <= set(options.only)]
    tasks = [(names, seed * 7) for names in pairings for seed in range(round(PAIRINGS[names] * options.scale))]
    outcomes = list(tqdm(on_every_core(soak, tasks, options.jobs), total=len(tasks), disable=None))
    for names in pairings:
        print(*names, dict(Counter(outcome.winner for outcome in outcomes if outcome.players == names)))
    if randoms := [outcome.seen for outcome in outcomes if outcome.players == ("random", "random")][:300]:
        unseen = {kind.__name__ for kind in (*VERBS.values(), *EVENTS)}.difference(*randoms)
        print(f"kinds of command and event not seen in {len(randoms)} random matches: {sorted(unseen) or 'none'}")
    faults = [outcome.fault for outcome in outcomes if outcome.fault]
    print(*faults[:10], f"{len(outcomes) - len(faults)} passed, {len(faults)} failed", sep="\n")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
