"""What a side has had to watch since it last acted."""

from typing import NamedTuple

from game.model import events as ev
from game.model.components import Decision
from game.model.reducer import reduce
from game.model.scenario import Scenario
from game.model.sides import BySide, Side
from game.model.world import World
from game.rules import control
from game.rules.battle import Step
from game.rules.questions.clashes import Clash, gathered

_ANSWERS = ("react", "follow")
"""Decisions that may fall in the other side's go (F3, F8)."""


class Recap(NamedTuple):
    side: Side
    """Who is being told."""
    first: int
    """The step of the history with which it begins: the side's own last."""
    clashes: list[Clash]
    others: list[ev.Event]
    """The events that were no part of a clash."""
    holders_before: tuple[Side | None, ...]
    scored: BySide[int]

    @property
    def events(self) -> list[ev.Event]:
        return [*self.others, *(event for clash in self.clashes for event in clash.events)]


class Lookback:
    """Keeps a world one go behind a match, so that a recap never folds the whole history."""

    def __init__(self, scenario: Scenario) -> None:
        self._scenario, self._world, self._folded = scenario, World(scenario), 0

    def recap(self, history: list[Step], side: Side, answers: bool = False) -> Recap | None:
        """None unless the enemy has acted since. With `answers`, its answer to a charge counts as acting."""
        if (first := _last_own_step(history, side, answers)) is None:
            return None
        world = self.world_before(history, first)
        holders, before = control.holders(world), world.tally.score
        parts = list(gathered(world, (event for step in history[first:] for event in step.events)))
        clashes = [each for each in parts if isinstance(each, Clash)]
        others = [each for each in parts if isinstance(each, ev.Event)]
        after = world.tally.score
        return Recap(side, first, clashes, others, holders, BySide(after.red - before.red, after.blue - before.blue))

    def world_before(self, history: list[Step], step: int) -> World:
        """A world of the caller's own."""
        if step < self._folded:
            self._world, self._folded = World(self._scenario), 0
        for each in history[self._folded : step]:
            for event in each.events:
                reduce(self._world, event)
        self._folded = step
        return self._world.copy()


def _last_own_step(history: list[Step], side: Side, answers: bool) -> int | None:
    watched = False
    for number in range(len(history) - 1, 0, -1):
        decision = _decision_before(history, number)
        if decision.side == side and decision.waiting_for not in _ANSWERS:
            return number if watched else None
        if decision.side != side and decision.waiting_for not in ("deploy", "initiative"):
            watched |= answers or decision.waiting_for not in _ANSWERS
    return 1 if watched else None


def _decision_before(history: list[Step], step: int) -> Decision:
    """A step that leaves the decision as it was does not ask again."""
    events = (each for number in reversed(range(step)) for each in reversed(history[number].events))
    return next(each.decision for each in events if isinstance(each, ev.Asked))
