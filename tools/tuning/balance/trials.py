"""One game and what is noted of it, and the file that keeps them so that a run resumes."""

import hashlib
import math
from collections import Counter
from functools import cache
from typing import NamedTuple

import msgspec

from game import BadInput, Match
from game.analysis.cores import on_every_core
from game.formats.maps import load_map
from game.formats.scenarios import Terms, scenario_on
from game.formats.standard.recipes import USUAL_MISSION, recipes
from game.model import events as ev
from game.model.cards import Army
from game.model.commands import Activate, Done
from game.model.ruleset import STANDARD
from game.model.sides import SIDES, BySide
from game.rules.referee import points_lost
from tools.tuning.balance.habits import USES, with_habit
from tools.tuning.games import RED_SCORES

EARLY = 3
"""The turn after which the leader is noted."""
_CHANGES = ev.Moved, ev.Disembarked, ev.Harmed, ev.Destroyed, ev.Suppressed, ev.Rallied

_map = cache(load_map)


class Trial(NamedTuple):
    """Red attacks."""

    seed: int
    map: str
    mission: str
    armies: tuple[Army, Army]
    habits: tuple[str, str] = ("", "")

    @property
    def swapped(self):
        return self._replace(armies=self.armies[::-1], habits=self.habits[::-1])

    @property
    def key(self):
        """It changes with any card, recipe or switch that the game depends on."""
        cards = [army.units for army in self.armies]
        described = msgspec.json.encode([self._replace(armies=cards), recipes()[self.mission], STANDARD])
        return hashlib.sha256(described).hexdigest()[:16]


class Outcome(msgspec.Struct, frozen=True):
    key: str
    mission: str
    habits: tuple[str, str]
    bought: tuple[dict[str, int], dict[str, int]]
    score: float
    """Red's: 1, a half or 0."""
    margin: float
    """From about -1 to 1. It counts the lead and the losses too, and so says more than a win."""
    early_lead: int
    """Red's, or 0 if the match was over by then."""
    activations: int
    idle: int
    uses: tuple[dict[str, int], dict[str, int]]


def bought(army):
    """How many of each priced thing it has."""
    things = Counter({"unit_points": len(army.units)})
    for unit in army.units:
        things.update({f"{army.cards} {unit.key}": unit.squads, f"{army.cards} {unit.key}, extra model": unit.tray - 1})
    return +things


def play(trial):
    match, mission = _begin(trial)
    players = BySide(*(with_habit(habit, 2 * trial.seed + seat) for seat, habit in enumerate(trial.habits)))
    world, uses, early_lead = match.world, BySide(Counter(), Counter()), 0
    while side := world.decision.side:
        command = players[side].choose(match)
        uses[side].update(name for name, used_by in USES.items() if used_by(command))
        if ev.TurnBegan(EARLY + 1) in match.apply(command):
            early_lead = _lead(world)
    changed = list(changes(match.battle.history))
    return Outcome(
        key=trial.key,
        mission=mission,
        habits=trial.habits,
        bought=tuple(map(bought, trial.armies)),
        score=RED_SCORES[world.result.winner],
        margin=_margin(world),
        early_lead=early_lead,
        activations=len(changed),
        idle=changed.count(False),
        uses=(uses.red, uses.blue),
    )


def _begin(trial):
    """Armies that the mission does not fit play the usual one."""
    terms = Terms(*trial.armies, STANDARD, mission=trial.mission)
    try:
        return Match.begin(scenario_on(_map(trial.map), terms), trial.seed), trial.mission
    except BadInput:
        return Match.begin(scenario_on(_map(trial.map), terms._replace(mission=None)), trial.seed), USUAL_MISSION


def _lead(world):
    return world.tally.score.red - world.tally.score.blue


def _margin(world):
    won = 2 * RED_SCORES[world.result.winner] - 1
    lead = math.tanh(_lead(world) / 5) if world.result.ending == "score" else won
    red, blue = (points_lost(world, side) / (sum(each.points for each in world.squads(side)) or 1) for side in SIDES)
    return round(0.35 * won + 0.4 * lead + 0.45 * (blue - red), 3)


def changes(history):
    """For each activation, whether its actions moved, harmed, mended or Suppressed anyone."""
    changed = None
    for command, events in history:
        if isinstance(command, Activate):
            if changed is not None:
                yield changed
            changed = False
        elif changed is False and not isinstance(command, Done):
            changed = any(isinstance(each, _CHANGES) or getattr(each, "removed", 0) for each in events)
    if changed is not None:
        yield changed


class Ledger:
    def __init__(self, path=None, jobs=None):
        self._path, self._jobs = path, jobs
        text = path.read_bytes() if path and path.exists() else b""
        whole = text[: text.rfind(b"\n") + 1]
        self.outcomes = {each.key: each for each in msgspec.json.Decoder(Outcome).decode_lines(whole)}
        if whole != text:  # The last run was stopped while it wrote.
            path.write_bytes(whole)

    def played(self, trials):
        """Each one's outcome. Those that the file lacks are played into it."""
        for outcome in on_every_core(play, [each for each in trials if each.key not in self.outcomes], self._jobs):
            self.outcomes[outcome.key] = outcome
            if self._path:
                with self._path.open("ab") as file:
                    file.write(msgspec.json.encode(outcome) + b"\n")
        return [self.outcomes[each.key] for each in trials]

    def both_ways(self, trials):
        """Each trial's outcome, and its outcome with the sides swapped."""
        outcomes = self.played([each for trial in trials for each in (trial, trial.swapped)])
        return list(zip(outcomes[::2], outcomes[1::2], strict=True))
