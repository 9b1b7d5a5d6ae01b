"""Time the computer players, in CPU seconds: whole activations, and single choices at ten times the size.

    python -m tools.bench.players [--matches 7] [--turns 6]

Each match runs in a new process, so every table and cache is built within the time.
"""

import argparse
import multiprocessing
import statistics
import time

from game import Match, player
from game.formats.standard.recipes import recipes
from game.model.commands import Done
from tools.tables import huge_match, usual_match
from tools.tuning.fixtures import FACTIONS, MAPS


def activations(name, number):
    """The time that each unit takes, from the choice of it to its last action. The missions take turns."""
    army, mission = FACTIONS[number % len(FACTIONS)], list(recipes())[number % len(recipes())]
    match = Match.new(
        MAPS[number % len(MAPS)], number, red_army=army, blue_army=army, ruleset="standard", mission=mission
    )
    bot, times, spent = player(name, number), [], 0.0
    while match.world.decision.side:
        waiting, began = match.world.decision.waiting_for, time.process_time()
        command = bot.choose(match)
        spent += (time.process_time() - began) * (waiting not in ("deploy", "initiative", "drop", "landed"))
        if command == Done() and waiting == "action":
            times, spent = [*times, spent], 0.0
        match.apply(command)
    return times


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
    parser.add_argument("--matches", type=int, default=7, help="for each level")
    parser.add_argument("--turns", type=int, default=6, help="of the huge match")
    options = parser.parse_args()
    with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
        for name in ("veteran", "elite") if options.matches else ():
            times = [each for number in range(options.matches) for each in pool.apply(activations, (name, number))]
            print(f"{name}: median {statistics.median(times):.3f}, worst {max(times):.3f}")
        usual, huge = (pool.apply(choices, (huge, options.turns)) for huge in (False, True))
    for measure in (statistics.mean, statistics.median, max):
        small, large = measure(usual), measure(huge)
        print(f"{measure.__name__} choice: usual {small:.4f}, huge {large:.4f}, {large / small:.1f} times")


if __name__ == "__main__":
    main()
