"""Who will be at each site, at each moment, and so who will hold the objectives."""

from typing import NamedTuple

import numpy as np

from game.ai.foresight.arrays import SHARP, Numbers, sigmoid
from game.ai.foresight.situations import Situations
from game.ai.foresight.skirmish import Fates
from game.ai.foresight.stage import Stage
from game.ai.foresight.weights import Weights

_LINGERS = 0.25
"""The chance that a squad is still somewhere that it has no wish to be."""
_OUT_OF_THE_DOOR = 2.3
_FAR_DUTY = 0.3
"""How quickly a place's hold on a squad that could leave the table falls, with each move that it is away."""


class Presence(NamedTuple):
    there: Numbers
    """By squad, site and moment. For an exit, that it gets there alive by then."""
    held: Numbers
    """By side, objective among the sites, and moment."""


def gather(stage: Stage, now: Situations, fates: Fates, w: Weights) -> Presence:
    sites, count = stage.sites, len(stage.sites.objectives)
    there = np.zeros((*now.away.shape[:3], len(stage.agenda.ahead), now.away.shape[3]), np.float32)
    if not sites.count:
        return Presence(there, there[:, 0])
    errands = _Errands(stage, now, fates, w)
    going = errands.going()
    there[:, :, :, 0], there[:, :, :, 1] = errands.already, errands.at_the_turns_end(going)
    if stage.agenda.turns_left:
        there[:, :, :, 2:] = errands.later()
    there[:, :, :count] *= _by_site(fates.survives)
    for site, area in enumerate(sites.areas, count):
        if area.exit:
            # It takes a move to leave, and one that leaves is safe from then on.
            there[:, :, site, 0], there[:, :, site, 1] = 0, going[:, :, site]
            there[:, :, site, 1:] *= np.sqrt(fates.survives[:, :, 1:] * fates.survives[:, :, :-1])
        else:
            there[:, :, site] *= fates.survives
    holding = there[:, :, :count] * stage.cast.holds[..., None, None]
    holding[:, :, :, 0] *= _by_site(1 - now.pinned)
    holding[:, :, :, 1] *= _by_site(1 - fates.pinned)
    holding[:, :, :, 2:] *= (1 - np.minimum(w.pin_later, 1) * stage.pinnable)[:, :, None, None]
    return Presence(there, _held(stage, now, holding, w))


class _Errands:
    """Where each squad would go if it lived. All is by squad and site."""

    def __init__(self, stage: Stage, now: Situations, fates: Fates, w: Weights) -> None:
        self.stage, self.now, self.fates, self.w = stage, now, fates, w
        cast, sites, count = stage.cast, stage.sites, len(stage.sites.objectives)
        in_play = (now.wait == 0) * (1 - now.exited) * (now.endurance > 0)
        self.on_foot = (np.arange(sites.count) < count).astype(np.float32)[:, None]
        """A passenger is in an area with its transport, but must get out to hold an objective."""
        self.already = (now.away <= 0) * _by_site(in_play) * (1 - self.on_foot * _by_site(now.aboard))
        self.free = _by_site(np.minimum(now.moves, 1) * in_play)
        actions = (now.moves - (1 - fates.steady) - now.aboard).clip(0) * cast.acts
        self.stride = _by_site(
            actions * cast.speed + now.ride + now.aboard * np.minimum(now.moves, 1) * _OUT_OF_THE_DOOR
        )
        self.moves_away = now.away / _by_site(now.pace)
        self.want = (
            sites.keen * np.exp(-w.locality * np.minimum(self.moves_away, 40)) * _by_site(fates.survives[:, :, 1])
        )
        if count:
            share = self._shares(self.want)[:, :, :count]
            load = share.sum(axis=1, keepdims=True)
            self.want[:, :, :count] /= 1 + w.thinning * (load - share - load[::-1]).clip(0) ** 2

    def going(self) -> Numbers:
        """That a squad which has yet to act this turn goes there, or stays."""
        now, w = self.now, self.w
        late = (self.fates.last_word[:, None, None] + (not self.stage.agenda.turns_left)) / 2
        able = np.maximum(self.free, (1 - self.on_foot) * _by_site(now.aboard))
        reaches = (self.stride - now.away + 0.7).clip(0, 1) * (self.stride > 0) * able * (1 - self.already)
        comes = np.minimum(w.comes + w.comes_late * late, 1)
        could = np.maximum(reaches * comes, self.already * self.free * np.minimum(w.stays + late / 10, 1))
        going: Numbers = could * self._shares(self.want * could)
        return going

    def at_the_turns_end(self, going: Numbers) -> Numbers:
        leaves = self.free * np.where(self.stage.sites.keen > 0, 1, np.float32(1 - _LINGERS))
        there: Numbers = going + self.already * (1 - leaves)
        return there

    def later(self) -> Numbers:
        """By moment too."""
        now, w, acts = self.now, self.w, self.stage.cast.acts
        turns = (self.stage.agenda.ahead[2:] + 1 - np.maximum(now.wait, 1)[:, :, None]).clip(0)
        inches = self.stride + turns * 2 * (now.pace * acts)[:, :, None] + 1e-3
        need = np.minimum(now.away[:, :, :, None] / _by_site(inches), 50)
        strain = need / w.headway
        strain *= strain * strain
        nearness = (w.nearness * self.on_foot + w.nearness_of_areas * (1 - self.on_foot))[:, None]
        in_time = _by_site(turns > 0) * np.minimum(w.will, 1) / ((1 + strain * strain) * (1 + nearness * need))
        not_yet = (
            np.minimum(w.yet, 0.8)
            * self.on_foot
            * (self.moves_away > 0)
            * (1 - (1 - w.step) * np.exp(-self.moves_away))
        )
        sets_out = self._intentions(in_time[:, :, :, -1]) * (_by_site(1 - now.exited) * (1 - not_yet))[:, :, :, None]
        lingers = self.already * np.where(_by_site(acts) > 0, _LINGERS, 1) * (self.stage.sites.keen <= 0)
        there: Numbers = in_time * sets_out + lingers[:, :, :, None]
        return there

    def _intentions(self, in_time: Numbers) -> Numbers:
        """By moment too. A far exit draws a squad as a near one does, and it serves elsewhere until it must set out."""
        sites, agenda, w = self.stage.sites, self.stage.agenda, self.w
        exits = sites.exits[:, None]
        if not sites.exits.any():
            return self._shares(self.want)[:, :, :, None]
        across = sites.apart * (exits != exits.T)
        shares = self.want / ((sites.apart - across) @ self.want + 1e-30)
        lure, duties = sites.keen * in_time, across @ (sites.keen * np.exp(-_FAR_DUTY * self.moves_away))
        leaving = shares * exits * np.where(duties > 0, lure / (lure + w.duty * duties + 1e-30), 1)
        deserts = np.minimum(across @ leaving, 1)
        moves_on = np.maximum(across @ (leaving * self.moves_away) / (deserts + 1e-30) - self.moves_away, 1)
        set_out = (moves_on[:, :, :, None] / (2 * w.headway) + 0.5 - (agenda.turns_left - agenda.ahead[2:])).clip(0, 1)
        staying = (shares * (1 - exits))[:, :, :, None] * (1 - deserts[:, :, :, None] * set_out)
        intentions: Numbers = leaving[:, :, :, None] + staying
        return intentions

    def _shares(self, want: Numbers) -> Numbers:
        """How each squad would divide itself among the sites."""
        shares: Numbers = want / (self.stage.sites.apart @ want + 1e-30)
        return shares


def _by_site(values: Numbers) -> Numbers:
    """Something of each squad, laid out to be the same at every site."""
    return values[:, :, None]


def _held(stage: Stage, now: Situations, holding: Numbers, w: Weights) -> Numbers:
    """Each side's count is taken as normal, given that it has anybody there."""
    bystanders = stage.bystanders[..., None, None]
    anybody = np.maximum(1 - (1 - holding).prod(axis=1), np.minimum(bystanders, 1))
    total = holding.sum(axis=1)
    spread, total = total - (holding * holding).sum(axis=1), total + bystanders
    mean = np.maximum(total / (anybody + 1e-6), 1)
    spread = ((spread + total * total) / (anybody + 1e-6) - mean * mean).clip(0)
    later = np.minimum(stage.agenda.ahead, 1)
    ties = (now.ties[:, None] * (1 - later) + stage.ties[:, None, None] * later)[:, None]
    deviation = np.sqrt(spread + spread[::-1] + w.crowd * later + 0.004)
    ahead = sigmoid(SHARP * (mean - mean[::-1] - 0.5 + ties) / deviation)
    held: Numbers = anybody * (1 - anybody[::-1] * (1 - ahead))
    return held
