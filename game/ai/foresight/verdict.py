"""From the fates of squads and the chances of goals to one number: the logarithm of Red's odds of winning."""

from typing import NamedTuple

import numpy as np

from game.ai.foresight.arrays import SHARP, Numbers, sigmoid, tail
from game.ai.foresight.goals import Goals
from game.ai.foresight.presence import Presence, gather
from game.ai.foresight.situations import Situations
from game.ai.foresight.skirmish import Fates, fight_it_out
from game.ai.foresight.stage import Stage
from game.ai.foresight.weights import Weights
from game.model.sides import SIDES

_SURE = 5e-4
"""Nothing is rated surer than this, so that a match which is won or lost still has better and worse moves."""
_MANY = 22
"""The squads in a match of standard armies."""
_ZEAL = 0.1
"""What forces count for when they can no longer change the result."""


class Verdict(NamedTuple):
    odds: Numbers
    """As they would be between large armies."""
    chance: Numbers
    """Red's, between these."""
    fates: Fates
    presence: Presence
    goals: Goals
    per_point: Numbers
    """What an army point more would add to that chance."""


def judge(stage: Stage, now: Situations, w: Weights) -> Verdict:
    fates = fight_it_out(stage, now, w)
    presence = gather(stage, now, fates, w)
    goals = Goals(stage, now, fates, presence)
    sudden, goes_on = _sudden_ends(stage, goals)
    to_act = np.minimum(now.attacks.sum(axis=(0, 1)) / (2 * max(float(stage.cast.acts.sum()), 1)), 1)
    on_points, undecided = _on_points(stage, goals, w, to_act)
    red, blue = sudden + goes_on * on_points + _SURE
    left = stage.agenda.turns_left + to_act
    to_come = left / (left + w.horizon)
    trust = w.trust_late + (w.trust - w.trust_late) * to_come
    lead, armies = _forces(stage, now, fates, goals, w)
    # Forces matter only while something that they could change is still open.
    stakes = np.minimum(undecided + 8 * sudden.sum(axis=0), 1) * (1 - sudden.max(axis=0) ** 8)
    tempo = w.tempo * (fates.last_word[0] - fates.last_word[1])
    weight = to_come * stakes + _ZEAL
    odds = trust * np.log(red / blue) + weight * lead + stakes * tempo
    sure = sureness(stage, w)
    chance = sigmoid(sure * odds)
    per_point = sure * chance * (1 - chance) * weight * (w.force + w.force_now + w.force_next) / armies
    return Verdict(odds, chance, fates, presence, goals, per_point)


def sureness(stage: Stage, w: Weights) -> float:
    """What is left of the odds between small armies, whose few dice do not even out."""
    left = stage.agenda.turns_left
    share: float = min(max(stage.mustered / _MANY, 0.5), 1) ** (w.chancy * left / (left + w.horizon))
    return share


def _sudden_ends(stage: Stage, goals: Goals) -> tuple[Numbers, Numbers]:
    """Each side's chance to win by a goal or a wipe-out, and the chance that neither does."""
    troops = stage.cast.acts[..., None] > 0
    wiped_out = np.where(troops, goals.fallen, 1).prod(axis=1) * ~stage.safe[..., None]
    # In the order in which they would come within a turn.
    ends = [(1.5, 1, wiped_out[0]), (1.5, 0, wiped_out[1])]
    for index, each in stage.agenda.pending.items():
        if each.trigger.wins and each.trigger.side:
            rank = 2 if each.trigger.check != "always" else 0 if each.at_dawn else 1
            ends.append((rank, SIDES.index(each.trigger.side), goals.fired(index)))
    ends.sort(key=lambda each: each[0])
    by_then = np.stack([chance for _, _, chance in ends], axis=1)
    before = np.concatenate([np.zeros_like(by_then[:1]), by_then[:-1]])
    hazards = ((by_then - before) / (1 - before + 1e-9)).clip(0, 1).reshape(-1, by_then.shape[2])
    goes_on = (1 - hazards).cumprod(axis=0)
    hazards[1:] *= goes_on[:-1]
    each_end, winners = hazards.reshape(by_then.shape).sum(axis=0), np.array([winner for _, winner, _ in ends])
    return np.array([each_end[winners == side].sum(axis=0) for side in (0, 1)]), goes_on[-1]


def _on_points(stage: Stage, goals: Goals, w: Weights, to_act: Numbers) -> tuple[Numbers, float]:
    """Each side's chance if the match goes to its end, and whether the score can still change who that is."""
    agenda = stage.agenda
    gains = np.concatenate([goals.from_objectives(), goals.from_triggers()], axis=1)
    lead = stage.score[0] - stage.score[1]
    most = stage.on_offer
    if lead > most[1].sum() or -lead > most[0].sum():
        return np.array([[lead > 0], [lead < 0]], float), 0.0
    variance = 0.004
    for moments, weight, floor in (
        (slice(0, 2), 1.0, w.floor_now * np.sqrt(to_act)),
        (slice(2, None), w.doubt**2, w.floor),
    ):
        gained, offered = gains[:, :, moments].sum(axis=2), most[:, :, moments].sum(axis=2).max(axis=0)
        lump = np.minimum(offered, stage.lumps * agenda.span[moments].sum())
        unsure = (gained.sum(axis=0) - (gained[0] - gained[1]) ** 2 / (offered + 1e-9)).clip(0)
        variance += (weight * lump * (unsure + floor * offered)).sum(axis=0)
    margin = lead + (gains[0] - gains[1]).sum(axis=(0, 1))
    prices, fallen = stage.cast.price, goals.fallen[:, :, -1]
    lost = stage.losses[:, None] + (prices * fallen).sum(axis=1)
    fewer = sigmoid(
        SHARP * (lost[1] - lost[0]) / np.sqrt((prices * prices * fallen * (1 - fallen)).sum(axis=(0, 1)) + 0.1)
    )
    slope = SHARP / np.sqrt(variance)
    margins, ties = np.array([margin, -margin]), np.array([fewer, 1 - fewer])
    return (1 - ties) * tail(slope * (margins - 0.5)) + ties * tail(slope * (margins + 0.5)), 1.0


def _forces(stage: Stage, now: Situations, fates: Fates, goals: Goals, w: Weights) -> tuple[Numbers, float]:
    """Red's lead in squads, and what both armies are worth."""
    absent = now.wait - w.unseen * (now.wait > 0) * stage.deploying
    missed = np.minimum(absent / (stage.agenda.turns_left + 1), 1)
    worth = stage.worth * (1 + w.shelter * now.cover) + w.company * now.company
    strength = (fates.fitness * (worth * (1 - np.minimum(w.absence * missed, 1)))).sum(axis=2)
    armies = float(stage.worth.sum()) + 10
    for name, waiting in stage.reserves.items():
        opened = goals.opened(name)
        strength = strength + waiting * (opened[:-1].mean(axis=0) if name else 1)
        armies += float(waiting.sum())
    as_it_is, after_this, after_next = (strength[:, 0] - strength[:, 1]) / armies
    red, blue = (fates.readiness * stage.worth).sum(axis=1) * (stage.agenda.turn > 1) / armies
    return w.force * as_it_is + w.force_now * after_this + w.force_next * after_next + w.ready * (red - blue), armies
