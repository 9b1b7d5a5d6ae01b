"""The ways that an attack can turn out, by the exact odds."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from game.ai.foresight.foresight import Turnout
from game.model.squad import Squad
from game.model.world import World
from game.rules import chances, firefight, odds, targeting
from game.rules.chances import Spread
from game.table.measure import Point

_ANCHORS = (0, 2, 5)
"""The markers at which a shot is valued, besides all but destroying and destroying. Those between are shared out."""
_UNLIKELY = 0.002


class Harm(NamedTuple):
    """What attacks on one target add up to."""

    target: Squad
    markers: Spread = (1.0,)
    pinned: float = 0.0

    def then(self, markers: Spread, pinned: float = 0.0) -> "Harm":
        return Harm(
            self.target, tuple(np.convolve(self.markers, markers).tolist()), 1 - (1 - self.pinned) * (1 - pinned)
        )

    def shot(self, world: World, squad: Squad, boost: bool = False) -> "Harm":
        return self.then(odds.attack_odds(targeting.shot(world, squad, self.target, boost)).markers)

    def suppressed(self, squad: Squad) -> "Harm":
        found = odds.suppress_odds(squad, self.typically())
        return self.then(found.markers, found.suppressed if not self.target.suppressed else 0)

    @property
    def destroyed(self) -> float:
        return sum(self.markers[self.target.endurance :])

    def typically(self) -> Squad:
        """The target, if it lives."""
        target, lived = self.target, self.markers[: self.target.endurance]
        markers = round(chances.mean(lived) / (sum(lived) or 1))
        if target.card.light_machine:
            return replace(target, models=target.models - markers)
        return replace(target, markers=target.markers + markers)

    def turnouts(self, base: Turnout, if_destroyed: float = 0.0) -> Iterator[Turnout]:
        """`if_destroyed` is a bonus for that."""
        id, endurance = self.target.id, self.target.endurance
        for markers, chance in _anchored(self.markers, endurance):
            harmed = base._replace(chance=base.chance * chance, harmed=(*base.harmed, (id, markers)))
            if markers == endurance:
                yield harmed._replace(bonus=base.bonus + if_destroyed)
            elif self.pinned:
                pinned = min(self.pinned / max(1 - self.destroyed, 1e-9), 1)
                yield harmed._replace(chance=harmed.chance * pinned, pinned=(*base.pinned, (id, True)))
                yield harmed._replace(chance=harmed.chance * (1 - pinned))
            else:
                yield harmed


def _anchored(markers: Spread, endurance: int) -> list[tuple[int, float]]:
    top = min(len(markers), endurance) - 1
    anchors = [*(each for each in _ANCHORS if each < top), top]
    shares = dict.fromkeys(anchors, 0.0) | {endurance: sum(markers[endurance:])}
    shares[0] += markers[0]
    for low, high in pairwise(anchors):
        for count in range(low + 1, high + 1):
            shares[high] += markers[count] * (count - low) / (high - low)
            shares[low] += markers[count] * (high - count) / (high - low)
    kept = {count: share for count, share in shares.items() if share > _UNLIKELY or (share and count == endurance)}
    return [(count, share / sum(kept.values())) for count, share in kept.items()]


def of_a_charge(
    world: World, squad: Squad, harm: Harm, contact: Point, there: Turnout, afterwards: Turnout, fired_at: bool = True
) -> Iterator[Turnout]:
    """After any `harm` already done. The charger ends `there`, or if it wins, at one of the spots `afterwards`."""
    target, id = harm.typically(), squad.id
    fallen, hurt = (target.id, harm.target.endurance), (target.id, harm.target.endurance - target.endurance)
    if harm.destroyed:
        yield afterwards._replace(chance=harm.destroyed, harmed=(*afterwards.harmed, fallen))
    for share, pinned in ((harm.pinned, True), (1 - harm.pinned - harm.destroyed, target.suppressed)):
        if share <= 1e-9:
            continue
        prey = replace(target, suppressed=pinned)
        fire = firefight.fire_at_charger(world, squad, prey) if fired_at else None
        markers = odds.attack_odds(fire).markers if fire else (1.0,)
        if (stopped := 1 - markers[0]) > 1e-9:
            wounds = Harm(squad, (0.0, *(each / stopped for each in markers[1:])))
            yield from wounds.turnouts(
                there._replace(
                    chance=share * stopped, harmed=(*there.harmed, hurt), pinned=(*there.pinned, (target.id, pinned))
                )
            )
        fight, arrives = odds.fight_odds(world, odds.in_contact(squad, prey, contact), prey), share * markers[0]
        yield afterwards._replace(chance=arrives * fight.won, harmed=(*afterwards.harmed, fallen))
        # Whoever wins a firefight that it was losing is the worse for it.
        mauled = (target.id, min(hurt[1] + 3, fallen[1] - 1))
        yield there._replace(
            chance=arrives * fight.lost, harmed=((id, squad.endurance + 100), mauled), freed=(target.id,)
        )
        yield there._replace(chance=arrives * fight.both_destroyed, harmed=((id, squad.endurance + 100), fallen))


def likely(turnouts: Sequence[Turnout]) -> list[Turnout]:
    return [each for each in turnouts if each.chance > 1e-7]
