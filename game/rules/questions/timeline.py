"""The recorded past of a battle: the world before any command, from its events alone and with no rule asked."""

from typing import NamedTuple

from game.model.dice import Dice
from game.model.events import Asked, TurnBegan
from game.model.reducer import reduce
from game.model.sides import Side
from game.model.world import World
from game.rules.battle import Battle

_KEPT_EVERY = 32


class Moment(NamedTuple):
    """Where the match stood after some number of commands."""

    turn: int
    """0 during the set-up."""
    side: Side | None
    """Who gave the next command, or is to give it."""


class Timeline:
    """Moment 0 is the first decision, and moment n follows `steps[n]`."""

    def __init__(self, battle: Battle) -> None:
        self.scenario, self.steps = battle.scenario, list(battle.history)
        self.last = len(self.steps) - 1
        self.moments: list[Moment] = []
        self._kept: list[World] = []
        world, setting_up = World(self.scenario), False
        for number, step in enumerate(self.steps):
            for event in step.events:
                reduce(world, event)
                if isinstance(event, Asked | TurnBegan):
                    setting_up = isinstance(event, Asked) and event.decision.waiting_for == "deploy"
            self.moments.append(Moment(0 if setting_up else world.clock.turn, world.decision.side))
            if number % _KEPT_EVERY == 0:
                self._kept.append(world.copy())

    def world_at(self, moment: int) -> World:
        """A world of the caller's own."""
        kept = moment // _KEPT_EVERY
        world = self._kept[kept].copy()
        for step in self.steps[kept * _KEPT_EVERY + 1 : moment + 1]:
            for event in step.events:
                reduce(world, event)
        return world

    def battle_at(self, moment: int, seed: int) -> Battle:
        """A new battle that goes on from there, with dice of its own."""
        return Battle(self.world_at(moment), Dice(seed), self.steps[: moment + 1])

    def turn_starts(self) -> dict[int, int]:
        """The first moment of each turn."""
        starts: dict[int, int] = {}
        for number, moment in enumerate(self.moments):
            starts.setdefault(moment.turn, number)
        return starts
