"""All that is the same in every situation that a decision could lead to. It keeps no hold on the world."""

from collections import defaultdict

import numpy as np

from game.ai.foresight.agenda import Agenda
from game.ai.foresight.arrays import Numbers
from game.ai.foresight.cast import Cast
from game.ai.foresight.sites import Sites, bystanders
from game.model.events import InitiativeChosen
from game.model.reducer import reduce
from game.model.sides import SIDES, Side
from game.model.squad import Squad
from game.model.world import World
from game.rules import control, referee
from game.rules.missions import arrivals
from game.table.measure import Point

_OVERHEAD = 7.0
"""What a squad is worth besides its price, in army points, since it counts at objectives whatever it costs."""


def _worth(world: World, squad: Squad) -> float:
    """With its share of the price of its unit's activation."""
    return squad.points + squad.card.unit_points / len(world.unit(squad.unit).squads) + _OVERHEAD


class Stage:
    def __init__(self, world: World, focus: Point | None = None, needed: tuple[str, ...] = ()) -> None:
        self.agenda = agenda = Agenda(world)
        self.cast = cast = Cast(world, focus, needed, agenda.named)
        self.sites = sites = Sites(world, cast, agenda, focus)
        self.deploying = world.decision.waiting_for == "deploy"
        self.mustered = sum(not each.card.structure for each in world.squads())
        self.score = np.array([world.tally.score[side] for side in SIDES], float)
        self.losses = np.array([referee.points_lost(world, side) for side in SIDES], float)
        self.worth = cast.table(lambda squad: _worth(world, squad), 0)[..., None] * cast.acts
        self.appeal = self.worth / max(float(self.worth.sum() / max(cast.acts.sum(), 1)), 1)
        """How much the enemy would like to destroy each squad. An average one has 1."""
        pairs = np.arange(2)[:, None, None], cast.kind[..., None], cast.kind[::-1, None]
        self.arrives = cast.duels.arrives[pairs][..., None]
        self.softening = cast.duels.softening[pairs][..., None]
        self.firepower = 2 * cast.duels.markers[:, :, :, 0, 0].max(axis=-1)[pairs][..., None]
        """These three are by the attacker's side, attacker and target."""
        self.chargeable = cast.duels.fights[..., 0][pairs].max(axis=1)[::-1, :, None]
        self.pinnable = cast.duels.pins.max(axis=-1)[pairs].max(axis=1)[::-1, :, None] > 0
        self.bystanders = bystanders(world, cast, sites)
        distant = len(sites.objectives) < len(world.battlefield.objectives)
        self.holders = control.holders(world) if distant else ()
        self.ties = np.array([tie_goes_to(world, first) for first in SIDES]).mean(axis=0)
        """Each side's chance to have the ties in a later turn."""
        self.offstage: dict[str, Squad] = {each.id: each for each in world.squads() if each.id not in cast.seats}
        self.reserves: dict[str, Numbers] = defaultdict(lambda: np.zeros((2, 1)))
        """The worth of the squads that are not in the cast, by the trigger that they wait for, if any."""
        self.safe = np.zeros((2, 1), bool)
        """It cannot be wiped out, whatever becomes of the cast."""
        for squad in (each for each in self.offstage.values() if each.alive and not each.card.structure):
            side, post = (
                SIDES.index(squad.side),
                arrivals.post_of(world, squad.unit) if squad.place == "waiting" else None,
            )
            awaited = post.arrives if post and isinstance(post.arrives, str) else ""
            self.safe[side] |= not awaited
            self.reserves[awaited][side] += 0 if squad.gone else _worth(world, squad)
        self.safe |= np.array([[not world.squads(side)] for side in SIDES])
        self.reserves = dict(self.reserves)
        self.on_offer, self.lumps = _on_offer(agenda, sites)


def _on_offer(agenda: Agenda, sites: Sites) -> tuple[Numbers, Numbers]:
    """The most that each side could gain at each moment, laid out as `Goals` has its gains; and how much at a time."""
    rest = [index for index in range(sites.worth.shape[1]) if index not in sites.objectives]
    offers = [*sites.worth.swapaxes(0, 1)[sites.objectives], sites.worth[:, rest].sum(axis=1)]
    lumps = [*(agenda.plot.objectives[index].points for index in sites.objectives), 1]
    for each in agenda.pending.values():
        trigger, offer = each.trigger, np.zeros_like(offers[0])
        if trigger.side:
            squads = (
                len(agenda.plot.squads(trigger.who) if trigger.repeat else each.unspent or "") if trigger.each else 1
            )
            moments = agenda.span if trigger.repeat else np.isin(np.arange(len(agenda.span)), (1, 2))[:, None]
            offer[SIDES.index(trigger.side)] = trigger.points * squads * moments
        offers.append(offer)
        lumps.append(trigger.points)
    return np.stack(offers, axis=1), np.array(lumps, float)[:, None]


def tie_goes_to(world: World, first: Side) -> list[bool]:
    """For each side, in a turn in which this one goes first."""
    with world.trying():
        reduce(world, InitiativeChosen(first, first))
        holder = control.holder_by_count(world, 1, 1)
    return [holder == side for side in SIDES]
