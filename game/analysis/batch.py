"""Plays many matches on every core. A game's result depends on its seed alone, never on how the work is shared."""

import contextlib
import math
import os
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from multiprocessing.connection import wait
from typing import Any, NamedTuple, TypeVar

from game.ai.players import Player, player
from game.ai.processes import TRIES, Child, kept_dying, request_for, result_of
from game.formats.standard.recipes import USUAL_MISSION, recipes
from game.match import Match
from game.model.events import GoBegan, TurnBegan
from game.model.scenario import Scenario
from game.model.sides import BySide, Side

T = TypeVar("T")
R = TypeVar("R")


def seated(names: BySide[str], seed: int) -> BySide[Player]:
    """The players of the game with this seed."""
    return BySide(player(names.red, 2 * seed), player(names.blue, 2 * seed + 1))


def terms_of(scenario: Scenario) -> dict[str, str | None]:
    """What a batch was played under, for its JSON."""
    mission = scenario.mission
    return {"ruleset": scenario.ruleset.name, "mission": mission.name or USUAL_MISSION, "attacker": mission.attacker}


def terms_in_words(scenario: Scenario) -> str:
    mission = scenario.mission
    attacking = f" with {mission.attacker} attacking" if mission.attacker else ""
    # A drawn mission is named for its map, and the usual one goes without saying.
    named = f", mission {mission.name}{attacking}" if mission.name in recipes() else ""
    return f"on {scenario.battlefield.title}{named}, under {scenario.ruleset.name}"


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
    # Windows can wait on little more than 60 pipes at once.
    if (jobs := min(jobs or cores, len(tasks), 61)) <= 1:
        yield from map(work, tasks)
        return
    with contextlib.closing(_Crew(lambda number: request_for(work, tasks[number]), len(tasks))) as crew:
        for _ in range(jobs):
            crew.hire()
        for number in range(len(tasks)):
            yield result_of(crew.answer(number))


class _Crew:
    """Processes that each take the next task when they are free. If one dies, a new one takes its task."""

    def __init__(self, request: Callable[[int], bytes], count: int) -> None:
        self._request, self._waiting = request, iter(range(count))
        self._busy: dict[Any, tuple[Child, int]] = {}
        self._answers: dict[int, bytes] = {}
        self._deaths = Counter[int]()

    def hire(self) -> None:
        self._give(Child(), next(self._waiting))

    def answer(self, wanted: int) -> bytes:
        while wanted not in self._answers:
            for pipe in wait(list(self._busy)):
                self._hear(*self._busy[pipe])
        return self._answers.pop(wanted)

    def close(self) -> None:
        for child, _ in self._busy.values():
            child.end()

    def _give(self, child: Child, number: int) -> None:
        self._busy[child.pipe] = child, number
        request = self._request(number)
        with contextlib.suppress(OSError):  # A death is noticed when the answer is read.
            child.pipe.send_bytes(request)

    def _hear(self, child: Child, number: int) -> None:
        try:
            self._answers[number] = child.pipe.recv()
        except (EOFError, OSError):
            self._dismiss(child)
            self._deaths[number] += 1
            if self._deaths[number] < TRIES:
                self._give(Child(), number)
            else:
                self._answers[number] = kept_dying()
            return
        if (following := next(self._waiting, None)) is None:
            self._dismiss(child)
        else:
            self._give(child, following)

    def _dismiss(self, child: Child) -> None:
        child.end()
        del self._busy[child.pipe]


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
