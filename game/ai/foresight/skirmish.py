"""The fighting to come: this turn's, the next one's, and the rest. Each squad leans to its most rewarding attacks."""

from typing import NamedTuple

import numpy as np

from game.ai.foresight.arrays import Numbers, fatal, sigmoid
from game.ai.foresight.situations import Situations
from game.ai.foresight.stage import Stage
from game.ai.foresight.threats import CHARGE, FIRE, NEAR, PIN, SIEGE
from game.ai.foresight.weights import Weights

_STAYS_ABOARD = 0.3
"""How far a transport shelters a passenger next turn, which must get out to be of use."""


class Fates(NamedTuple):
    survives: Numbers
    """By squad and moment."""
    steady: Numbers
    """The chance that it need not Regroup, if it has yet to act this turn."""
    pinned: Numbers
    """The chance that it is Suppressed as this turn ends."""
    fitness: Numbers
    """The share of its worth that each has: as it is, after this turn, and after the next."""
    readiness: Numbers
    """The share of an activation that each has still to come this turn."""
    last_word: Numbers
    """Each side's chance to move last this turn."""


class _Toll(NamedTuple):
    """What the attacks so far come to, for each squad."""

    markers: Numbers
    uncharged: Numbers
    survives: Numbers


def fight_it_out(stage: Stage, now: Situations, w: Weights) -> Fates:
    return _Skirmish(stage, now, w).fates()


class _Skirmish:
    def __init__(self, stage: Stage, now: Situations, w: Weights) -> None:
        self.stage, self.cast, self.now, self.w = stage, stage.cast, now, w
        self.endurance = now.endurance.astype(np.float32)
        self.passes, self.wear = (np.take_along_axis(table, now.endurance, 2) for table in stage.cast.steadiness)
        self.alive = (self.endurance > 0) * (1 - now.exited)
        self.steady = np.where(now.watchful > 0, self.passes, 1 - now.pinned)
        self.brittle = 1 / (self.endurance + 2)
        self.charges = now.threats[CHARGE] * (1 + stage.softening * _of_targets(np.minimum(w.soften * self.wear, 1.2)))
        own, theirs = now.units, now.units[::-1]
        contested = sigmoid(w.last_word * (own - theirs - now.ahead / 2))
        self.last_word = np.where(own * theirs > 0, contested, 0.5 + np.sign(own - theirs) / 2)

    def fates(self) -> Fates:
        agenda, unharmed = self.stage.agenda, np.ones_like(self.alive)
        at_once = _Toll(0 * unharmed, unharmed, unharmed)
        this_turn, pinned = self._this_turn(at_once)
        tolls = [at_once, this_turn]
        tolls.append(self._next_turn(this_turn) if agenda.turns_left else this_turn)
        if self.now.aboard.any():
            tolls[1:] = map(self._with_wrecks, tolls[1:])
        fitness, survives = np.array(list(map(self._fitness, tolls))), [each.survives for each in tolls]
        if agenda.turns_left > 1:
            survives += list(self._later(tolls[2], fitness[2]))
        by_moment = np.stack(survives[: len(agenda.ahead)], axis=2) * (self.endurance > 0)[:, :, None]
        by_moment *= np.exp(-self._attrition(fitness[2])[:, :, None] * agenda.ahead)
        readiness = fitness[0] * self.now.attacks / 2 * self._keenness(self.steady)
        return Fates(by_moment, self.steady, pinned, fitness, readiness, self.last_word)

    def _this_turn(self, so_far: _Toll) -> tuple[_Toll, Numbers]:
        now, w, holding = self.now, self.w, self._holding()
        here = self.alive * (now.wait == 0)
        exposed = here * (1 - now.aboard)
        able = here * self._powered(now.cubes, now.attacks / 2 * here) * (w.preempt**now.ahead)[:, None]
        # A squad that has yet to act fires at a charger and can Regroup, unless the enemy waits until it has.
        caught = np.minimum(2 * w.outwait * self.last_word[::-1, None], 1)
        off_guard = 1 - now.watchful * (1 - caught) * (1 - now.pinned / 2)
        markers, charged, shooting = self._wave(
            fire=able * now.attacks / 2 * self._keenness(self.steady) * w.fire_now,
            charge=able * np.minimum(now.attacks, 1) * w.charge_now,
            runs=self.steady * (now.attacks - 1).clip(0, 1),
            appeal=(self.stage.appeal + w.holder_appeal * holding) * exposed,
            off_guard=off_guard,
            so_far=so_far,
        )
        pinned = now.pinned * (1 - np.minimum(now.moves, 1))
        if holding.any():
            pins = np.minimum(now.threats[PIN] * _of_targets(2 - self.passes), 1)
            keen = np.square(pins * _of_targets(holding * exposed * (1 - pinned) * off_guard))
            share = np.minimum(able * shooting * now.attacks / 2 * w.pin_now, 1) / (keen.sum(axis=2) + w.pin_idle**2)
            pinned = 1 - (1 - pinned) * (1 - _any_of(keen * pins * share[:, :, None]) * off_guard)
        return _Toll(markers, 1 - charged, (1 - charged) * (1 - fatal(markers, self.endurance, w.lumpy))), pinned

    def _next_turn(self, so_far: _Toll) -> _Toll:
        now, w, cast = self.now, self.w, self.cast
        present, steady = self.alive * (now.wait <= 1) * so_far.survives, self._rattled(so_far.markers)
        able = present * cast.acts * self._powered_next_turn() * (w.preempt_next**now.ahead)[:, None]
        more, charged, _ = self._wave(
            fire=able * self._keenness(steady) * w.fire_next,
            charge=able * w.charge_next,
            runs=steady,
            appeal=self.stage.appeal * present * (1 - now.aboard * _STAYS_ABOARD),
            off_guard=np.minimum(w.outwait_next + 0 * present, 1),
            so_far=so_far,
        )
        markers, uncharged = so_far.markers + more, so_far.uncharged * (1 - charged)
        survives = uncharged * (1 - fatal(markers, self.endurance, w.lumpy_next))
        return _Toll(markers, uncharged, np.minimum(survives, so_far.survives))

    def _with_wrecks(self, toll: _Toll) -> _Toll:
        """A passenger is safe only while its transport is."""
        wrecked = 1 - np.take_along_axis(toll.survives * (self.endurance > 0), self.now.carrier, 1)
        return toll._replace(survives=toll.survives * (1 - np.minimum(self.w.stranded, 1) * self.now.aboard * wrecked))

    def _later(self, so_far: _Toll, fitness: Numbers) -> Numbers:
        """Each squad's survival, by moment, at the rate of harm that it can expect wherever the two sides meet."""
        now, w, stage = self.now, self.w, self.stage
        power = now.threats[SIEGE] + self._interception()
        keen = np.square(power * _of_targets(stage.appeal * self.brittle * self.alive * so_far.survives))
        share = fitness * self.cast.acts * self._powered_next_turn() * w.fire_later / (keen.sum(axis=2) + w.idle**2)
        rate = np.einsum("satk,satk,sak->stk", keen, power, share)[::-1] * (1 - now.aboard * _STAYS_ABOARD / 2)
        more = rate * (stage.agenda.ahead[3:, None, None] - np.maximum(now.wait, 1)).clip(0)
        unshot = so_far.uncharged * (1 - fatal(so_far.markers + more, self.endurance, w.lumpy_later))
        survives: Numbers = np.minimum(unshot, so_far.survives) * np.exp(-w.charge_later * stage.chargeable * more / 10)
        return survives

    def _attrition(self, fitness: Numbers) -> Numbers:
        """Each squad's risk in a later turn from what cannot be foreseen, so long as any enemy can get at it."""
        strength = (fitness * self.stage.worth).sum(axis=1)
        in_reach = np.minimum((self.now.threats[SIEGE] * self.alive[:, :, None]).max(axis=1)[::-1], 1)
        outnumbered = np.minimum(strength[::-1] / (strength + 1), 3)[:, None]
        risk: Numbers = self.w.attrition * outnumbered * in_reach * self.cast.acts
        return risk

    def _wave(
        self, *, fire: Numbers, charge: Numbers, runs: Numbers, appeal: Numbers, off_guard: Numbers, so_far: _Toll
    ) -> tuple[Numbers, Numbers, Numbers]:
        """Each squad's expected markers, its chance of falling to a charge, and its chance of not charging itself.

        The first three say how far each attacker delivers, and the others are of each target.
        """
        threats, arrives, runs = self.now.threats, self.stage.arrives, runs[:, :, None]
        wins = self.charges * (runs + (1 - runs) * threats[NEAR]) * (arrives + (1 - arrives) * _of_targets(off_guard))
        wins, charge = np.minimum(wins, 1), np.minimum(charge, 1)
        firing = _cubed(threats[FIRE] * _of_targets(appeal * self.brittle * self.w.fire_appeal))
        charging = _cubed(wins * _of_targets(appeal))
        keenness, hits, kills = firing + charging, firing * threats[FIRE], charging * wins
        share = 1 / (keenness.sum(axis=2) + self.w.idle**3)
        markers = np.einsum("satk,sak->stk", hits, fire * share)[::-1]
        charges = kills * (charge * share)[:, :, None]
        uncharged = 1 - _any_of(charges)
        # Those who find their target fallen turn to another. Else one squad sent to its death would shield an army.
        worn = markers / np.maximum(self.endurance - so_far.markers, 1)
        spent, worn = worn + charges.sum(axis=1)[::-1], np.minimum(worn, 1)
        needed = so_far.survives * (1.001 - uncharged * (1 - worn)) / (spent + 0.001)
        spare = share * np.einsum("satk,stk->sak", keenness, (1 - needed).clip(0)[::-1])
        standing = _cubed(so_far.survives * uncharged * (1 - _cubed(worn)))
        again = spare / (np.einsum("satk,stk->sak", keenness, standing[::-1]) + self.w.idle**3)
        markers = markers + standing * np.einsum("satk,sak->stk", hits, fire * again)[::-1]
        uncharged = uncharged * np.exp(-standing * np.einsum("satk,sak->stk", kills, charge * again)[::-1])
        return markers, 1 - uncharged, 1 - charging.sum(axis=2) * share

    def _interception(self) -> Numbers | float:
        """Whoever waits near an enemy's goal will have it in range, however far off it is now."""
        sites, areas = self.stage.sites, slice(len(self.stage.sites.objectives), None)
        if not sites.keen[:, :, areas].any():
            return 0.0
        shares = (sites.keen[:, :, areas] / (sites.keen.sum(axis=2, keepdims=True) + 1e-6))[::-1, ..., 0]
        beyond = (self.now.away[:, :, areas] - self.cast.range[..., None] / 3).clip(0)
        posted = 1 / (1 + (beyond / (1.5 * self.now.pace[:, :, None])) ** 2)
        power: Numbers = self.w.intercept * self.stage.firepower * np.einsum("sapk,stp->satk", posted, shares)
        return power

    def _holding(self) -> Numbers:
        """How much each squad's place matters as this turn ends. An objective of one point in mid-match has about 1."""
        sites, turns = self.stage.sites, self.stage.agenda.turns_left + 1
        objectives = slice(len(sites.objectives))
        scoring = np.where(sites.worth[:, sites.objectives, 1].any(axis=0), np.float32(1), np.float32(0.2))
        urgency = np.minimum(sites.keen[:, :, objectives] / turns * scoring, 3) * (1 + 2 / turns**2)
        holding: Numbers = ((self.now.away[:, :, objectives] <= 0) * urgency).max(axis=2, initial=0)
        return holding

    def _powered(self, cubes: Numbers, acting: Numbers) -> Numbers:
        """The share of its actions that each squad will have cubes for."""
        appetite = self.cast.appetite
        return np.where(appetite > 0, np.minimum(cubes / ((appetite * acting).sum(axis=1) + 1e-3), 1)[:, None], 1)

    def _powered_next_turn(self) -> Numbers:
        models = np.where(self.cast.tested, self.alive, self.endurance)
        return self._powered((self.cast.supply * models).sum(axis=1), self.alive)

    def _keenness(self, steady: Numbers) -> Numbers:
        share: Numbers = 1 - np.minimum(self.w.cowed, 1) * (1 - steady)
        return share

    def _rattled(self, markers: Numbers) -> Numbers:
        steady: Numbers = self.passes * np.exp(-self.w.rattle * markers * self.cast.tested)
        return steady

    def _fitness(self, toll: _Toll) -> Numbers:
        w, worn = self.w, np.minimum(self.wear + toll.markers / np.maximum(self.cast.whole, 1), 1)
        lost = np.where(self.cast.tested, w.worn, w.thinned) * worn + w.shaky * (1 - self._rattled(toll.markers))
        fitness: Numbers = self.alive * toll.survives * np.exp(-lost).astype(np.float32)
        return fitness


def _of_targets(values: Numbers) -> Numbers:
    """Something of each squad, laid out as the threats against it are."""
    return values[::-1, None]


def _any_of(chances: Numbers) -> Numbers:
    """For each target, that at least one attacker succeeds."""
    some: Numbers = 1 - (1 - chances).prod(axis=1)[::-1]
    return some


def _cubed(values: Numbers) -> Numbers:
    values *= values * values
    return values
