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


class Presence(NamedTuple):
    there: Numbers
    """By squad, site and moment. For an exit, that it gets there alive by then."""
    held: Numbers
    """By side, objective among the sites, and moment."""


def gather(stage: Stage, now: Situations, fates: Fates, w: Weights) -> Presence:
    cast, sites, agenda = stage.cast, stage.sites, stage.agenda
    count, away = len(sites.objectives), now.away
    there = np.zeros((*away.shape[:3], len(agenda.ahead), away.shape[3]), np.float32)
    if not sites.count:
        return Presence(there, there[:, 0])

    def each(values: Numbers) -> Numbers:
        return values[:, :, None]

    in_play = (now.wait == 0) * (1 - now.exited) * (now.endurance > 0)
    on_foot = np.ones((2, cast.size, sites.count, 1), np.float32)
    on_foot[:, :, count:] = 0
    already = (away <= 0) * each(in_play) * (1 - on_foot * each(now.aboard))
    wanted = sites.keen > 0
    actions = (now.moves - (1 - fates.steady) - now.aboard).clip(0) * cast.acts
    stride = actions * cast.speed + now.ride + now.aboard * np.minimum(now.moves, 1) * _OUT_OF_THE_DOOR

    want = sites.keen * np.exp(-w.locality * np.minimum(away / each(now.pace), 40)) * each(fates.survives[:, :, 1])
    if count:
        share = _shares(sites.apart, want)[:, :, :count]
        load = share.sum(axis=1, keepdims=True)
        want[:, :, :count] /= 1 + w.thinning * (load - share - load[::-1]).clip(0) ** 2

    # At once, and as this turn ends
    there[:, :, :, 0] = already
    late = fates.last_word[:, None, None] * 0.5 + (0.5 if not agenda.turns_left else 0)
    free = each(np.minimum(now.moves, 1) * in_play)
    reaches = (
        ((each(stride) - away) + 0.7).clip(0, 1) * each(stride > 0) * np.maximum(free, (1 - on_foot) * each(now.aboard))
    )
    reaches = np.maximum(
        reaches
        * (1 - already)
        * np.minimum((w.comes + w.comes_late * late) * (w.comes_next**now.ahead)[:, None, None], 1),
        already * free * np.minimum(w.stays + late / 10, 1),
    )
    going = reaches * _shares(sites.apart, want * reaches)
    there[:, :, :, 1] = np.where(wanted, going + already * (1 - free), already * (1 - free * (1 - _LINGERS)))

    # And later
    if agenda.turns_left:
        turns = (agenda.ahead[2:] + 1 - each(np.maximum(now.wait, 1))).clip(0)
        inches = each(stride) + turns * 2 * each(now.pace * cast.acts) + 1e-3
        need = np.minimum(away[:, :, :, None] / inches[:, :, None], 50)
        late = need / w.headway
        late *= late * late
        gets = (each(turns > 0) * np.minimum(w.will, 1)) / ((1 + late * late) * (1 + w.nearness * need))
        gets *= (1 - np.minimum(w.yet, 0.8) * on_foot * (1 - np.exp(-away / each(now.pace))))[:, :, :, None]
        lingering = already * np.where(each(cast.acts) > 0, _LINGERS, 1) * ~wanted
        there[:, :, :, 2:] = (
            gets * (_shares(sites.apart, want) * each(1 - now.exited))[:, :, :, None] + lingering[:, :, :, None]
        )

    survives = fates.survives[:, :, None]
    for site, area in enumerate(sites.areas, count):
        if area.exit:
            # It takes a move to leave, and one that leaves is safe from then on.
            there[:, :, site, 0] = 0
            there[:, :, site, 1] = going[:, :, site] * wanted[:, :, site]
            there[:, :, site, 1:] *= np.sqrt(fates.survives[:, :, 1:] * fates.survives[:, :, :-1])
        else:
            there[:, :, site] *= fates.survives
    there[:, :, :count] *= survives
    holding = there[:, :, :count] * cast.holds[..., None, None]
    holding[:, :, :, 0] *= each(1 - now.pinned)
    holding[:, :, :, 1] *= each(1 - fates.pinned)
    return Presence(there, _held(stage, now, holding, w))


def _shares(apart: Numbers, want: Numbers) -> Numbers:
    """How each squad would divide itself among the sites."""
    shares: Numbers = want / (apart @ want + 1e-30)
    return shares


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
