"""Who is likely to hold each objective, this turn and later, and what one more squad there is worth."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from game.ai.planner.duels import condition
from game.ai.planner.forces import whereabouts
from game.ai.planner.judgement import Judgement
from game.model.sides import Side
from game.model.squad import Squad
from game.model.world import World
from game.rules import control
from game.rules.movement import speed
from game.table.journeys import Journeys, journeys_to
from game.table.lines import Floats
from game.table.measure import TOLERANCE

_TURNS_AWAY = np.array([0, 1e-6, 0.5, 1, 1.25, 2, 2.25, 3, 4, 6, 10, 40])
COMES = 0.55
"""The chance that an enemy who could still reach an objective this turn will."""


def journeys(world: World, squad: Squad) -> Journeys:
    ground = world.table.ground(squad.card.movement)
    return journeys_to(
        ground, squad.radius, world.battlefield.objectives, world.ruleset.holding_range + squad.radius + TOLERANCE
    )


@lru_cache(maxsize=128)
def _scoring_turns(turns_left: int, nearness: float, discount: float) -> Floats:
    """For a squad that many turns away: how many later turns it can expect to count in, the nearer ones most."""
    turns = np.arange(1, turns_left + 1)[:, None]
    there = (1 - nearness * _TURNS_AWAY / turns) * (1 + (turns - _TURNS_AWAY) * 4).clip(0, 1) - 0.06 * (_TURNS_AWAY > 0)
    # The last term draws even a squad that will never arrive, so that none stands idle.
    expected: Floats = (there.clip(0) * discount ** (turns - 1)).sum(axis=0) + 1.5 / (3 + _TURNS_AWAY)
    return expected * (turns_left > 0)


def _likely(lead: Floats, spread: Floats) -> Floats:
    """The chance that a lead which is uncertain by this much comes out positive."""
    chance: Floats = 0.5 + 0.5 * np.tanh(0.85 * lead / spread)
    return chance


class Objectives:
    """Seen from one side. Its arrays have a row for each squad and a column for each objective."""

    def __init__(
        self, world: World, side: Side, squads: Sequence[Squad], waiting: set[str], judgement: Judgement
    ) -> None:
        self._world, clock, acting = world, world.clock, world.activation.unit
        self.scoring, self.turns_left = clock.turn >= control.first_scoring_turn(world), clock.turns - clock.turn
        self._turns = _scoring_turns(self.turns_left, judgement.nearness, judgement.discount)
        self._crowd, self._breadth = judgement.crowd, judgement.breadth
        placed = [(squad, at) for squad in squads if not squad.card.flies and (at := whereabouts(world, squad))]
        self._row = {squad.id: row for row, (squad, _) in enumerate(placed)}
        shape = len(placed), len(world.battlefield.objectives)
        away = np.array([journeys(world, squad).from_point(at) for squad, at in placed]).reshape(shape)
        rows = [
            (
                *(1 if squad.side == side else -1, speed(squad), state.health[squad.endurance]),
                *(state.steady[squad.endurance], squad.unit in waiting, squad.on_table),
                squad.on_table and (not squad.suppressed or squad.unit == acting),
            )
            for squad, _ in placed
            for state in [condition(squad.card, squad.tray)]
        ]
        self._sign, pace, health, steady, waits, afoot, counts = np.array(rows).reshape(-1, 7).T[..., None]
        there = (away == 0) * afoot
        coming = np.where(away <= pace * afoot, 1.0, (away <= pace * (1 + afoot) * 0.97) * 0.7 * steady)
        coming = np.where(there, 1.6, coming * np.where(self._sign > 0, judgement.reliance, COMES))
        coming *= 0.9 / np.maximum(coming.sum(axis=1, keepdims=True), 0.9)
        exposed = np.where(self._sign > 0, (waits * (self._sign < 0)).any(), (waits * (self._sign > 0)).any())
        self._now = np.where(waits, coming, there * counts * (1 - 0.15 * exposed)) * self.scoring
        near = 1 / (1 + (away / pace / 1.5) ** 2)
        self._later = near * near / (near.sum(axis=1, keepdims=True) + 1e-9) * (0.3 + 0.7 * health)
        self._lead, self._doubt = (self._now * self._sign).sum(axis=0), (self._now * (1 - self._now)).sum(axis=0)
        self._later_lead = (self._later * self._sign).sum(axis=0)
        gains = self._gain(self._lead * self._sign - self._now, self._doubt - self._now * (1 - self._now))
        self.stakes = dict(zip(self._row, (gains * self._now).sum(axis=1).tolist(), strict=True))
        """What each squad is expected to win for its side this turn."""
        self.swings = dict(zip(self._row, (gains * (coming > 0) * waits).max(axis=1, initial=0).tolist(), strict=True))
        """The most that each could still win by going to an objective."""

    def _gain(self, lead: Floats, doubt: Floats) -> Floats:
        """One more squad wins a point, or saves one, when the lead without it is 0 or -1."""
        spread = np.sqrt(doubt.clip(0)) + 0.05
        return (_likely(lead + 1.5, spread) - _likely(lead - 0.5, spread)) * self.scoring

    def gains(self, squad: Squad) -> Floats:
        """What the side gains this turn if its squad counts at each objective."""
        own = self._now[self._row[squad.id]] if squad.id in self._row else np.zeros(len(self._lead))
        return self._gain(self._lead - own, self._doubt - own * (1 - own))

    def pull(self, squad: Squad, away: Floats) -> Floats:
        """The worth in later turns of being this far from each objective (a column)."""
        lead = self._later_lead - (self._later[self._row[squad.id]] if squad.id in self._row else 0) + 0.5
        need = 1 / (1 + (lead / np.where(lead > 0, self._crowd, 2 * self._crowd)) ** 2)
        turns = np.interp(away / (2 * speed(squad)), _TURNS_AWAY, self._turns)
        worth = need * turns
        total: Floats = worth.max(axis=1, initial=0) * (1 - self._breadth) + worth.sum(axis=1) * self._breadth
        return total

    def expected_lead(self) -> float:
        """The points that the side should gain on the other, this turn and later."""
        spread = np.sqrt(self._doubt) + 0.05
        now = (_likely(self._lead - 0.5, spread) - _likely(-self._lead - 0.5, spread)).sum()
        return float(now + np.tanh(self._later_lead / self._crowd).sum() * self._turns[0] / 2)
