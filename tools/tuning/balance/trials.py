"""One game, and what is noted of it."""

import hashlib
import math
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

import msgspec

from game import BadInput, Match
from game.formats.maps import load_map
from game.formats.scenarios import Terms, scenario_on
from game.formats.standard.recipes import USUAL_MISSION, recipes
from game.model import events as ev
from game.model.cards import Army
from game.model.commands import Activate, Done
from game.model.ruleset import STANDARD, Ruleset
from game.model.sides import SIDES, BySide
from game.model.world import World
from game.rules.battle import Step
from game.rules.referee import points_lost
from tools.tuning.balance.habits import USES, with_habit
from tools.tuning.games import RED_SCORES

EARLY = 3
"""The turn after which the leader is noted."""
_CHANGES = ev.Moved, ev.Disembarked, ev.Harmed, ev.Destroyed, ev.Suppressed, ev.Rallied, ev.EffectBegan

_map = cache(load_map)


class Trial(NamedTuple):
    """Red comes first in each pair, and attacks."""

    seed: int
    map: str
    mission: str
    armies: tuple[Army, Army]
    habits: tuple[str, str] = ("", "")
    ruleset: Ruleset = STANDARD

    @property
    def swapped(self) -> "Trial":
        return self._replace(armies=self.armies[::-1], habits=self.habits[::-1])

    @property
    def key(self) -> str:
        """It changes with any card, recipe or switch that the game depends on, but not with code or a map's file."""
        described = self._replace(armies=[army.units for army in self.armies], mission=recipes()[self.mission])
        return hashlib.sha256(msgspec.json.encode(described)).hexdigest()[:16]


class Outcome(msgspec.Struct, frozen=True):
    key: str
    mission: str
    plain: bool
    """Played under `standard`, with no habits."""
    bought: tuple[dict[str, int], dict[str, int]]
    score: float
    """Red's: 1, a half or 0."""
    margin: float
    """From about -1 to 1. It counts the lead and the losses too, and so says more than a win."""
    early_lead: int
    """Red's, or 0 if the match was over by then."""
    idle: tuple[int, int]
    """The activations that changed nothing, and all of them."""
    drained: tuple[int, int]
    """The turns that a side ended with no cube left, and all that it began with more than one."""
    uses: tuple[dict[str, int], dict[str, int]]


def bought(army: Army) -> Counter[str]:
    """How many of each priced thing it has."""
    things = Counter({"unit_points": len(army.units)})
    for unit in army.units:
        things.update({f"{army.cards} {unit.key}": unit.squads, f"{army.cards} {unit.key}, extra model": unit.tray - 1})
    return +things


def play(trial: Trial) -> Outcome:
    match, mission = _begin(trial)
    players = BySide(*(with_habit(habit, 2 * trial.seed + seat) for seat, habit in enumerate(trial.habits)))
    world, uses, early_lead = match.world, BySide(Counter(), Counter()), 0
    cubes: dict[tuple[int, str], list[int]] = {}
    while side := world.decision.side:
        if world.decision.waiting_for in ("activate", "action"):
            cubes.setdefault((world.clock.turn, side), []).append(world.tally.energy[side])
        command = players[side].choose(match)
        uses[side].update(name for name, used_by in USES.items() if used_by(command))
        if ev.TurnBegan(EARLY + 1) in match.apply(command):
            early_lead = _lead(world)
    return Outcome(
        key=trial.key,
        mission=mission,
        plain=trial.ruleset == STANDARD and not any(trial.habits),
        bought=(bought(trial.armies[0]), bought(trial.armies[1])),
        score=RED_SCORES[world.result.winner],
        margin=_margin(world),
        early_lead=early_lead,
        idle=_so_many_of(not changed for changed in changes(match.battle.history)),
        drained=_so_many_of(pool[-1] == 0 for pool in cubes.values() if pool[0] > 1),
        uses=(uses.red, uses.blue),
    )


def _begin(trial: Trial) -> tuple[Match, str]:
    """Armies that the mission does not fit play the usual one."""
    terms = Terms(*trial.armies, trial.ruleset, mission=trial.mission)
    try:
        return Match.begin(scenario_on(_map(trial.map), terms), trial.seed), trial.mission
    except BadInput:
        return Match.begin(scenario_on(_map(trial.map), terms._replace(mission=None)), trial.seed), USUAL_MISSION


def _so_many_of(answers: Iterable[bool]) -> tuple[int, int]:
    counts = Counter(answers)
    return counts[True], counts.total()


def _lead(world: World) -> int:
    return world.tally.score.red - world.tally.score.blue


def _margin(world: World) -> float:
    won = 2 * RED_SCORES[world.result.winner] - 1
    lead = math.tanh(_lead(world) / 5) if world.result.ending == "score" else won
    red, blue = (points_lost(world, side) / (sum(each.points for each in world.squads(side)) or 1) for side in SIDES)
    return round(0.35 * won + 0.4 * lead + 0.45 * (blue - red), 3)


def changes(history: Iterable[Step]) -> Iterator[bool]:
    """For each activation, whether its actions moved, harmed, mended, Spotted or Suppressed anyone."""
    changed = None
    for command, events in history:
        if isinstance(command, Activate):
            changed = False
        elif changed is not None and isinstance(command, Done):
            yield changed
            changed = None
        elif changed is False:
            changed = any(isinstance(each, _CHANGES) or getattr(each, "removed", 0) for each in events)
