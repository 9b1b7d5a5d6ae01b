"""The chances of a mission's triggers, and the points that they and the objectives will bring.

Each condition gives its own estimate, from the `Prospects` that this supplies.
"""

from collections.abc import Callable, Sequence

import numpy as np

from game.ai.foresight.arrays import SHARP, Numbers, sigmoid
from game.ai.foresight.presence import Presence
from game.ai.foresight.situations import Situations
from game.ai.foresight.skirmish import Fates
from game.ai.foresight.stage import Stage
from game.model.mission import key_of
from game.model.sides import SIDES, Side
from game.model.squad import Squad
from game.rules.missions.conditions import CONDITIONS, OfSquads
from game.rules.missions.prospects import Count
from game.table.shapes import Shape


class Goals:
    """Every array has the moments and the situations as its last two axes."""

    def __init__(self, stage: Stage, now: Situations, fates: Fates, presence: Presence) -> None:
        self._stage, self._agenda, self._now, self._presence = stage, stage.agenda, now, presence
        self._never = np.zeros(fates.survives.shape[2:])
        self._firings: dict[int, tuple[Numbers, Numbers]] = {}
        self.turn = self._never + stage.agenda.turn + stage.agenda.ahead
        self.fallen = 1 - fates.survives.astype(float)
        """By squad: that it has been destroyed."""
        self.gone = self._never + now.exited[:, :, None]
        """That it has left by an exit."""
        sites = stage.sites
        for site, area in enumerate(sites.areas, len(sites.objectives)):
            if area.exit and sites.keen[:, :, site].any():
                self.gone = self.gone + presence.there[:, :, site] * self.opened(area.exit.after)
        if self.gone.any():
            self.gone = np.maximum.accumulate(np.minimum(self.gone, 1), axis=2)
            stayed = 1 - np.concatenate([self.gone[:, :, :1], self.gone[:, :, :-1]], axis=2)
            self.fallen = np.minimum((np.diff(self.fallen, axis=2, prepend=0) * stayed).cumsum(axis=2), 1 - self.gone)
        self._firings.clear()

    # What conditions ask

    def destroyed(self, squads: Sequence[str]) -> Count:
        return self._count(squads, self.fallen, lambda squad: not squad.alive)

    def exited(self, squads: Sequence[str]) -> Count:
        return self._count(squads, self.gone, lambda squad: squad.place == "exited")

    def inside(self, squads: Sequence[str], area: tuple[Shape, ...]) -> Count:
        sites = self._stage.sites
        found = [site for site, each in enumerate(sites.areas, len(sites.objectives)) if each == (area, None)]
        there = self._presence.there[:, :, found[0]] if found else np.zeros_like(self.gone)
        return self._count(squads, there, lambda squad: False)

    def held(self, side: Side, objectives: Sequence[int]) -> Count:
        weighed, held = self._stage.sites.objectives, self._presence.held[SIDES.index(side)]
        sure = sum(self._stage.holders[index] == side for index in objectives if index not in weighed)
        return Count(sure, held[[weighed.index(index) for index in objectives if index in weighed]])

    def scores(self, side: Side, score: int) -> Numbers:
        index = SIDES.index(side)
        gains = (self.from_objectives()[index].sum(axis=0) + self.from_triggers()[index].sum(axis=0)).cumsum(axis=0)
        deviation = np.sqrt(0.004 + np.minimum(self._agenda.ahead + 0.3, 1) * gains.clip(0) * 0.3)
        return sigmoid(SHARP * (self._stage.score[index] + gains - score + 0.5) / deviation)

    def _count(self, squads: Sequence[str], chances: Numbers, already: Callable[[Squad], bool]) -> Count:
        seats, offstage = self._stage.cast.seats, self._stage.offstage
        sides, rows = np.array([seats[id] for id in squads if id in seats], np.intp).reshape(-1, 2).T
        return Count(sum(already(offstage[id]) for id in squads if id in offstage), chances[sides, rows])

    # What follows

    def opened(self, name: str, wait: int = 0) -> Numbers:
        """That a trigger of this name fired, this many turns before or more. Nothing waits for no name."""
        agenda = self._agenda
        if not name:
            return self._never + 1
        if (since := agenda.fired.get(key_of(name))) is not None:
            return (self.turn >= since + wait).astype(float)
        shut = self._never + 1
        for index in agenda.plot.triggers_named(name):
            shut = shut * (1 - self.fired(index)) if index in agenda.pending else shut
        then = np.searchsorted(agenda.ahead[:, 0], agenda.ahead[:, 0] - wait, side="right") - 1
        return (1 - shut)[then] * (then >= 0)[:, None] if wait else 1 - shut

    def fired(self, index: int) -> Numbers:
        """That a pending trigger has, by each moment."""
        return self._firing(index)[0]

    def from_objectives(self) -> Numbers:
        """The points that each side gains, by objective. Those that are not weighed come last, as one."""
        stage, sites = self._stage, self._stage.sites
        gains = np.zeros((2, len(sites.objectives) + 1, *self._never.shape))
        gains[:, :-1] = self._presence.held * sites.worth[:, sites.objectives]
        for site, index in enumerate(sites.objectives):
            if after := self._agenda.plot.objectives[index].after:
                gains[:, site] *= self.opened(after)
        for index, holder in enumerate(stage.holders):
            if holder and index not in sites.objectives:
                gains[SIDES.index(holder), -1] += sites.worth[SIDES.index(holder), index]
        return gains

    def from_triggers(self) -> Numbers:
        """The points that each side gains, by pending trigger."""
        gains = np.zeros((2, len(self._agenda.pending), *self._never.shape))
        for row, (index, each) in enumerate(self._agenda.pending.items()):
            if each.trigger.points and each.trigger.side:
                gains[SIDES.index(each.trigger.side), row] = each.trigger.points * self._firing(index)[1]
        return gains

    def _firing(self, index: int) -> tuple[Numbers, Numbers]:
        """That it has fired by each moment, and how often it fires at each."""
        if index not in self._firings:
            # A trigger that leads back to itself finds that it has not fired.
            self._firings[index] = self._never, self._never
            self._firings[index] = self._foresee(index)
        return self._firings[index]

    def _foresee(self, index: int) -> tuple[Numbers, Numbers]:
        agenda, pending = self._agenda, self._agenda.pending[index]
        trigger, condition = pending.trigger, CONDITIONS[pending.trigger.when]
        armed = self.opened(trigger.after, trigger.wait)
        if trigger.unless:
            barred = self.opened(trigger.unless)
            armed = armed * (1 - (barred if trigger.check != "always" else np.concatenate([barred[:1], barred[:-1]])))
        armed[: {"always": 0, "turn end": 1, "match end": -1}[trigger.check]] = 0
        if pending.spent:
            armed[:2] = 0
        count = None
        if pending.unspent is not None and isinstance(condition, OfSquads):
            count = condition.foresee(self, agenda.plot, trigger, pending.unspent)
        holds = condition.estimate(self, agenda.plot, trigger) if count is None else count.at_least(1)
        chance = armed * (pending.holds and pending.unspent is None if holds is None else holds)
        chance = np.maximum(chance, self._now.fired[list(agenda.pending).index(index)] * (agenda.ahead == 0))
        times = chance if count is None else armed * count.mean()
        if trigger.repeat:
            firings = times * agenda.span
            firings[0], firings[1] = times[0], (times[1] - times[0]).clip(0)
        else:
            firings = np.diff(np.maximum.accumulate(times), axis=0, prepend=0)
        return np.maximum.accumulate(chance), firings
