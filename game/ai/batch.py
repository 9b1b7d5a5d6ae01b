"""Plays many matches on every core. A game's result depends on its seed alone, never on how the work is shared."""

import math
import multiprocessing
import os
import signal
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from typing import NamedTuple, TypeVar

from game.ai.players import Player, player
from game.match import Match
from game.model.events import GoBegan, TurnBegan
from game.model.sides import BySide, Side

T = TypeVar("T")
R = TypeVar("R")


def seated(names: BySide[str], seed: int) -> BySide[Player]:
    """The players of the game with this seed."""
    return BySide(player(names.red, 2 * seed), player(names.blue, 2 * seed + 1))


def play_out(match: Match, players: BySide[Player]) -> BySide[list[float]]:
    """Play to the end. Returns the CPU seconds that each side spent choosing in each of its goes."""
    think = BySide[list[float]]([], [])
    going: Side | None = None
    while side := match.world.decision.side:
        for event in match.battle.history[-1].events:
            if isinstance(event, TurnBegan):
                going = None
            elif isinstance(event, GoBegan):
                going = event.side
                think[going].append(0.0)
        began = time.process_time()
        command = players[side].choose(match)
        if side == going:
            think[side][-1] += time.process_time() - began
        match.apply(command)
    return think


def on_every_core(work: Callable[[T], R], tasks: Sequence[T], jobs: int | None = None) -> Iterator[R]:
    """Each task's result, in order. `work` must be a module's own function, as other processes import it."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    # Windows allows a pool 61 processes.
    if (jobs := min(jobs or cores, len(tasks), 61)) <= 1:
        yield from map(work, tasks)
        return
    # Only the parent answers Ctrl+C, so that it ends the batch without a traceback from each worker.
    pool = ProcessPoolExecutor(
        jobs, multiprocessing.get_context("spawn"), signal.signal, (signal.SIGINT, signal.SIG_IGN)
    )
    try:
        yield from pool.map(work, tasks)
    finally:
        pool.shutdown(cancel_futures=True)


class Share(NamedTuple):
    """A share of the wins, with its 95% interval."""

    share: float
    low: float
    high: float

    def __str__(self) -> str:
        return f"{self.share:.0%} (95% interval {self.low:.0%} to {self.high:.0%})"


def share_of(wins: float, games: int) -> Share:
    """Wilson's interval. Count a draw as half a win."""
    share, spread = wins / games, 1.96**2 / games
    middle = (share + spread / 2) / (1 + spread)
    half = math.sqrt(spread * share * (1 - share) + spread**2 / 4) / (1 + spread)
    return Share(share, max(middle - half, 0), min(middle + half, 1))
