"""The engine's speed, beside catanatron's in the same run. Needs the `bench` extra.

python -m tools.bench.engine [--cpu-only]
"""

import random
import statistics
import subprocess
import sys
import time
from collections.abc import Callable

from catanatron import Color, Game, RandomPlayer

from game import Match, player
from game.ai.players import DEFAULT_PLAYER
from game.analysis.batch import play_out, seated
from game.model.commands import Command, Move
from game.model.world import table_of
from game.rules import chances, odds
from tools.tables import GREEDY, at_turn, crowded_match, huge_match, recorded, usual_match

FIRST_FRAME = """
import os
os.environ.setdefault("SDL_VIDEODRIVER", "x11" if "DISPLAY" in os.environ else "dummy")
from game.ui.start import new_app
new_app().frame(0)
os._exit(0)
"""


def cpu(work: Callable[[], object], times: int = 1) -> float:
    """CPU seconds for one call: the median of five rounds."""

    def once() -> float:
        began = time.process_time()
        for _ in range(times):
            work()
        return (time.process_time() - began) / times

    return statistics.median(once() for _ in range(5))


def seconds_a_command(match: Match, commands: list[Command]) -> float:
    def replay() -> None:
        # Sight lines are remembered, and a real match would not have met these before.
        match.world.table.pieces_near.cache_clear()
        match.world.table.pieces_crossed.cache_clear()
        copy = match.copy()
        for command in commands:
            copy.apply(command)

    return cpu(replay) / len(commands)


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


def copying(copy: Callable[[], object]) -> tuple[float, float]:
    """Seconds for a copy that is dropped at once, as in a search, and for one of 200 that are all kept."""
    return cpu(copy, 200), cpu(lambda: [copy() for _ in range(200)]) / 200


def catanatron() -> tuple[float, float, float]:
    """Its seconds a command and a copy, in the middle of a two-player game, with each action checked as ours are."""
    random.seed(1)
    game = Game([RandomPlayer(Color.RED), RandomPlayer(Color.BLUE)], seed=1)
    for _ in range(300):
        game.play_tick()
    ahead, spent = game.copy(), 0.0
    for _ in range(3000):
        action = random.choice(ahead.state.playable_actions)
        began = time.process_time()
        ahead.execute(action)
        spent += time.process_time() - began
        if ahead.winning_color():
            ahead = game.copy()
    return spent / 3000, *copying(game.copy)


def beside_catanatron(match: Match, commands: list[Command]) -> None:
    """The two take turns, because the machine's speed drifts. Each figure is the median of nine rounds."""
    rounds = [((seconds_a_command(match, commands), *copying(match.copy)), catanatron()) for _ in range(9)]
    for column, what in enumerate(("commands", "dropped copies", "kept copies")):
        pairs = [(ours[column], theirs[column]) for ours, theirs in rounds]
        ours, theirs = (1 / statistics.median(times) for times in zip(*pairs, strict=True))
        ratio = statistics.median(their_time / our_time for our_time, their_time in pairs)
        print(f"{what:14} {ours:7,.0f} a second, catanatron {theirs:7,.0f}: {ratio:.2f} times as many")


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


def wall(*arguments: str, rounds: int = 3) -> float:
    def once() -> float:
        began = time.perf_counter()
        subprocess.run([sys.executable, *arguments], check=True, capture_output=True)
        return time.perf_counter() - began

    return statistics.median(once() for _ in range(rounds))


def main() -> None:
    start = usual_match()
    middle, rest = at_turn(start, recorded(start), 3)
    beside_catanatron(middle, rest)

    moving, moves = middle.copy(), []
    for each in rest:
        if isinstance(each, Move):
            moves.append(cpu(lambda each=each: moving.copy().apply(each), 20))
        moving.apply(each)
    print(f"a copy and a move  {statistics.mean(moves) * 1000:.2f} ms, at worst {max(moves) * 1000:.2f}")
    print(f"first odds         {slowest_first_odds() * 1000:.2f} ms at worst")

    def greedy_match() -> None:
        table_of.cache_clear()
        play_out(usual_match(), seated(GREEDY, 1))

    print(f"a greedy match     {cpu(greedy_match):.2f} CPU s, map and caches included")

    print(f"200 squads a side  {crowded_deployment():.1f} CPU s to deploy")

    huge = huge_match()
    huge_middle, huge_rest = at_turn(huge, recorded(huge), 3)
    command = statistics.median(
        seconds_a_command(huge_middle, huge_rest) / seconds_a_command(middle, rest) for _ in range(3)
    )
    print(f"ten times the size: a command costs {command:.1f} times the usual")
    choice = seconds_a_choice(huge_middle, huge_rest) / seconds_a_choice(middle, rest)
    print(f"ten times the size: a {DEFAULT_PLAYER}'s choice costs {choice:.1f} times the usual")

    if "--cpu-only" not in sys.argv:
        print(f"--help             {wall('-m', 'game', '--help', rounds=9):.2f} s")
        print(f"the menu appears   {wall('-c', FIRST_FRAME, rounds=5):.2f} s")
        batch = ("-m", "game", "simulate", "--red", "greedy", "--blue", "greedy", "--seed", "1", "--games", "40")
        alone, together = (wall(*batch, "--jobs", jobs, rounds=1) for jobs in "12")
        print(f"--jobs 2           {alone / together:.2f} times as fast as --jobs 1")


if __name__ == "__main__":
    main()
