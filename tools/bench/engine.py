"""The engine's speed in CPU time, beside the release's and catanatron's in the same run. Needs the `bench` extra.

    python -m tools.bench.engine [--beside FOLDER_OR_REVISION] [--rounds 9] [--only beside|sizes|clock]

All field the release's army, so under the ruleset `first` this code plays the very match that the release does. A move
is tried and taken back where there is `Battle.trying`, and otherwise made on a copy.
"""

import argparse
import json
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

from game import Match, player
from game.ai.players import DEFAULT_PLAYER
from game.analysis.batch import play_out, seated
from game.model.commands import Command
from game.model.world import table_of
from game.rules import chances, odds
from tools.bench import checkouts, rounds
from tools.bench.rounds import cpu, from_turn_three, seconds_a_command
from tools.tables import GREEDY, crowded_match, huge_match, usual_match

Rounds = list[dict[str, float]]
FIRST_FRAME = """
import os
os.environ.setdefault("SDL_VIDEODRIVER", "x11" if "DISPLAY" in os.environ else "dummy")
from game.ui.start import new_app
new_app().frame(0)
os._exit(0)
"""


def seconds_a_choice(match: Match, commands: list[Command]) -> float:
    """The default player's mean time for a command, over 40 of its own at each of four moments."""
    spent, copy, bot = 0.0, match.copy(), player(DEFAULT_PLAYER)
    bot.choose(copy)
    for moment in range(4):
        branch = copy.copy()
        began = time.process_time()
        for _ in range(40):
            branch.apply(bot.choose(branch))
        spent += time.process_time() - began
        for command in commands[moment * len(commands) // 8 : (moment + 1) * len(commands) // 8]:
            copy.apply(command)
    return spent / 160


def in_turns(other: Path, count: int) -> dict[str, Rounds]:
    """Each contender has a process, and they take turns, because the machine's speed drifts."""
    contenders = {
        "standard": (checkouts.HERE, "standard"),
        "first": (checkouts.HERE, "first"),
        "beside": (other, "default"),
        "catanatron": (checkouts.HERE, "catanatron"),
    }
    times: dict[str, Rounds] = {name: [] for name in contenders}
    with ExitStack() as stack:
        army = checkouts.army_of(other, "league", Path(stack.enter_context(tempfile.TemporaryDirectory())))
        processes = {
            name: stack.enter_context(checkouts.python_in(root, rounds.__file__, what, army))
            for name, (root, what) in contenders.items()
        }
        for name, process in [*processes.items()] * count:
            print(file=process.stdin, flush=True)
            times[name].append(json.loads(process.stdout.readline() or sys.exit(f"{name} could not be measured.")))
    return times


def compare(beside: str, count: int) -> None:
    with checkouts.checkout(beside) as other:
        times = in_turns(other, count)

    def a_second(name: str, what: str) -> str:
        return f"{1 / statistics.median(each[what] for each in times[name]):,.0f}" if what in times[name][0] else ""

    def as_many(name: str, rival: str, what: str) -> str:
        if what not in times[rival][0]:
            return ""
        ratios = [theirs[what] / ours[what] for ours, theirs in zip(times[name], times[rival], strict=True)]
        return f"{statistics.median(ratios):.2f} ({min(ratios):.2f} to {max(ratios):.2f})"

    pairs = ("first", "beside"), ("standard", "catanatron"), ("beside", "catanatron")
    print(f"How many a CPU second, beside {beside}: the median of {count} rounds, and each ratio's range.")
    print(f"{'':16}", *(f"{name:>10}" for name in times), *(f"{' / '.join(pair):>23}" for pair in pairs))
    for what in times["standard"][0]:
        rates, ratios = (a_second(name, what) for name in times), (as_many(*pair, what) for pair in pairs)
        print(f"{what:16}", *(f"{rate:>10}" for rate in rates), *(f"{ratio:>23}" for ratio in ratios))


def crowded_deployment() -> float:
    """Seconds for `greedy` to deploy the largest armies on the default map, whose zones cannot hold them."""
    match, bot, began = crowded_match(), player("greedy"), time.process_time()
    while match.world.decision.waiting_for == "deploy":
        match.apply(bot.choose(match))
    return time.process_time() - began


def slowest_first_odds() -> float:
    """The longest that any shot or charge between the shipped cards takes with nothing remembered."""
    worst = 0.0
    for army in ("league", "halcyon", "foundry"):
        world = Match.new(red_army=army, blue_army="halcyon").world
        for squad in world.squads("red"):
            for target in (each for each in world.squads("blue") if not each.card.vehicle):
                for remembered in (chances.hits, chances.markers, chances.firefight_markers, chances.firefight):
                    remembered.cache_clear()
                began = time.process_time()
                odds.charge_odds(world, squad.standing_at((4, 4)), target.standing_at((8, 4)))
                worst = max(worst, time.process_time() - began)
    return worst


def wall(*arguments: str, times: int) -> float:
    def once() -> float:
        began = time.perf_counter()
        subprocess.run([sys.executable, *arguments], check=True, capture_output=True)
        return time.perf_counter() - began

    return statistics.median(once() for _ in range(times))


def sizes() -> None:
    print(f"first odds         {slowest_first_odds() * 1000:.2f} ms at worst")

    def greedy_match() -> None:
        table_of.cache_clear()
        play_out(usual_match(), seated(GREEDY, 1))

    print(f"a greedy match     {cpu(greedy_match):.2f} CPU s, map and caches included")

    print(f"200 squads a side  {crowded_deployment():.1f} CPU s to deploy")

    (middle, rest), (huge_middle, huge_rest) = from_turn_three(usual_match()), from_turn_three(huge_match())
    command = statistics.median(
        seconds_a_command(huge_middle, huge_rest) / seconds_a_command(middle, rest) for _ in range(3)
    )
    print(f"ten times the size: a command costs {command:.1f} times the usual")
    choice = seconds_a_choice(huge_middle, huge_rest) / seconds_a_choice(middle, rest)
    print(f"ten times the size: a {DEFAULT_PLAYER}'s choice costs {choice:.1f} times the usual")


def by_the_clock() -> None:
    print(f"--help             {wall('-m', 'game', '--help', times=9):.2f} s")
    print(f"the menu appears   {wall('-c', FIRST_FRAME, times=5):.2f} s")
    batch = ("-m", "game", "simulate", "--red", "greedy", "--blue", "greedy", "--seed", "1", "--games", "40")
    alone, together = (wall(*batch, "--jobs", jobs, times=1) for jobs in "12")
    print(f"--jobs 2           {alone / together:.2f} times as fast as --jobs 1")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parts = {"beside": lambda: compare(options.beside, options.rounds), "sizes": sizes, "clock": by_the_clock}
    parser.add_argument("--beside", default=checkouts.RELEASED, help=checkouts.HELP)
    parser.add_argument("--rounds", type=int, default=9)
    parser.add_argument("--only", choices=parts, help="`clock` alone is not CPU time: start-up, and a second core")
    options = parser.parse_args()
    for name in [options.only] if options.only else parts:
        parts[name]()


if __name__ == "__main__":
    main()
