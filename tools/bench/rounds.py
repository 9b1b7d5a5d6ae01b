"""One contender of `tools/bench/engine.py`: for each line of input, it times a round and prints the figures as JSON.

    python -m tools.bench.rounds (catanatron | default | RULESET) ARMY

It also runs on the released game, so it uses nothing else from `tools/`, and of `game` only what that has too.
"""

import json
import random
import statistics
import sys
import time
from collections.abc import Callable, Iterator
from functools import partial

from game import Match, player
from game.model.commands import Command, Move
from game.rules.battle import Battle


def cpu(work: Callable[[], object], times: int = 1) -> float:
    """CPU seconds for one call: the median of five rounds."""

    def once() -> float:
        began = time.process_time()
        for _ in range(times):
            work()
        return (time.process_time() - began) / times

    return statistics.median(once() for _ in range(5))


def from_turn_three(match: Match) -> tuple[Match, list[Command]]:
    """The match as `greedy` has played it to that turn, and the commands with which it goes on to the end."""
    bot = player("greedy", seed=1)
    while match.world.clock.turn < 3:
        match.apply(bot.choose(match))
    ahead, rest = match.copy(), []
    while ahead.world.decision.side:
        rest.append(bot.choose(ahead))
        ahead.apply(rest[-1])
    return match, rest


def seconds_a_command(match: Match, commands: list[Command]) -> float:
    def replay() -> None:
        # Sight lines are remembered, and a real match would not have met these before.
        match.world.table.pieces_near.cache_clear()
        match.world.table.pieces_crossed.cache_clear()
        copy = match.copy()
        for command in commands:
            copy.apply(command)

    return cpu(replay) / len(commands)


def taken_back(battle: Battle, move: Move) -> None:
    with battle.trying():
        battle.apply(move)


def on_a_copy(battle: Battle, move: Move) -> None:
    battle.copy().apply(move)


def seconds_a_move_tried(match: Match, commands: list[Command]) -> float:
    """The mean over the match's moves, each tried as a search of that version tries it."""
    attempt = taken_back if hasattr(Battle, "trying") else on_a_copy
    battle, times = match.copy().battle, []
    for command in commands:
        if isinstance(command, Move):
            times.append(cpu(partial(attempt, battle, command), 10))
        battle.apply(command)
    return statistics.mean(times)


def copying(copy: Callable[[], object]) -> dict[str, float]:
    return {"a copy, dropped": cpu(copy, 100), "a copy, kept": cpu(lambda: [copy() for _ in range(100)]) / 100}


def base_contact(ruleset: str, army: str) -> Iterator[dict[str, float]]:
    rules = {} if ruleset == "default" else {"ruleset": ruleset}
    match, rest = from_turn_three(Match.new(seed=1, red_army=army, blue_army=army, **rules))
    while True:
        command, move = seconds_a_command(match, rest), seconds_a_move_tried(match, rest)
        yield {"a command": command, "a move tried": move, **copying(match.copy)}


def catanatron() -> Iterator[dict[str, float]]:
    """In the middle of a two-player game, with each action checked as ours are."""
    from catanatron import Color, Game, RandomPlayer

    while True:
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
        yield {"a command": spent / 3000, **copying(game.copy)}


if __name__ == "__main__":
    rounds = catanatron() if sys.argv[1] == "catanatron" else base_contact(*sys.argv[1:])
    for _ in sys.stdin:
        print(json.dumps(next(rounds)), flush=True)
