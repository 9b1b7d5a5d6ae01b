"""Time the computer players, in CPU seconds: whole goes with standard armies, and single choices at ten times the size.

    python -m tools.bench.players [--matches 6] [--turns 6]

Each match runs in a new process, so every table and cache is built within the time.
"""

import argparse
import multiprocessing
import statistics
import time

from game import Match, player
from game.analysis.batch import play_out, seated
from game.model.sides import BySide
from tools.tables import huge_match, usual_match
from tools.tuning.ladder import FACTIONS, MAPS


def goes(name, number):
    """The time of each go, and of the whole match."""
    army = FACTIONS[number % len(FACTIONS)]
    began = time.process_time()
    match = Match.new(MAPS[number % len(MAPS)], number, red_army=army, blue_army=army)
    think = play_out(match, seated(BySide(name, name), number))
    return think.red + think.blue, time.process_time() - began


def choices(huge, turns):
    """The time of each of `veteran`'s choices, up to the end of this many turns."""
    match, veteran, times = huge_match() if huge else usual_match(), player("veteran"), []
    while match.world.decision.side and match.world.clock.turn <= turns:
        began = time.process_time()
        command = veteran.choose(match)
        times.append(time.process_time() - began)
        match.apply(command)
    return times


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=6, help="for each level")
    parser.add_argument("--turns", type=int, default=6, help="of the huge match")
    options = parser.parse_args()
    with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
        for name in ("veteran", "elite") if options.matches else ():
            matches = [pool.apply(goes, (name, number)) for number in range(options.matches)]
            times = [each for think, _ in matches for each in think]
            whole = max(total / len(think) for think, total in matches)
            print(f"{name}: median go {statistics.median(times):.3f}, worst {max(times):.3f}, match / goes {whole:.3f}")
        usual, huge = (pool.apply(choices, (huge, options.turns)) for huge in (False, True))
    for measure in (statistics.mean, statistics.median, max):
        small, large = measure(usual), measure(huge)
        print(f"{measure.__name__} choice: usual {small:.4f}, huge {large:.4f}, {large / small:.1f} times")


if __name__ == "__main__":
    main()
