"""Whom a level can be measured against, by name.

A name is a player's, an exploit's, `released-` and a released player's, or `blind-` and a level's. A level's settings
and weights may follow it, to try them out: `elite,patience=0.3,fire_now=0.7`.
"""

import json
from contextlib import ExitStack
from functools import cache
from pathlib import Path

from msgspec.structs import replace

from game import Match
from game.ai.planning.player import Planner
from game.ai.players import PLAYERS
from game.model.world import World
from game.rules.battle import Battle
from tools.bench.checkouts import RELEASED, checkout, python_in
from tools.tuning.exploits import EXPLOITS

_KEPT = ExitStack()


def rival(name, seed, fixture):
    if name.startswith("released-"):
        return Released(name.removeprefix("released-"), seed, fixture)
    if name.startswith("blind-"):
        return Blind(rival(name.removeprefix("blind-"), seed, fixture))
    name, *settings = name.split(",")
    made = (PLAYERS | EXPLOITS)[name](seed)
    for key, value in (each.split("=") for each in settings):
        level = made.level
        if hasattr(level, key):
            made = Planner(replace(level, **{key: type(getattr(level, key))(float(value))}), seed)
        else:
            made = Planner(replace(level, weights=replace(level.weights, **{key: float(value)})), seed)
    return made


class Blind:
    """It is shown the match with triggers that neither score nor win. They still open what they open."""

    def __init__(self, player):
        self._player, self._blank = player, None

    def choose(self, match):
        if not self._blank:
            scenario = match.battle.scenario
            idle = tuple(replace(each, points=0, wins=False) for each in scenario.mission.triggers)
            self._blank = World(replace(scenario, mission=replace(scenario.mission, triggers=idle)))
        _, (_, entities) = match.world.copy().__reduce__()
        world = World(self._blank.scenario, entities, self._blank.plot)
        return self._player.choose(Match(Battle(world, match.battle.dice.copy())))


class Released:
    """It keeps a match of its own in the release's engine, whose armies the fixtures field."""

    def __init__(self, name, seed, fixture):
        self._told, (red, blue) = 1, fixture.armies
        terms = {"map": fixture.map, "seed": fixture.seed, "red_army": red, "blue_army": blue, "order": fixture.order}
        self._tell({"player": name, "player_seed": seed, **terms})

    def choose(self, match):
        history = match.battle.history
        self._tell([str(step.command) for step in history[self._told :]])
        self._told = len(history)
        return match.battle.read(_release().stdout.readline())

    def _tell(self, what):
        print(json.dumps(what), file=_release().stdin, flush=True)


@cache
def _release():
    return python_in(_KEPT.enter_context(checkout(RELEASED)), Path(__file__).with_name("released_player.py"))
