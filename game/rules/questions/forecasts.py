"""The odds of a squad's attacks as a player meets them: before the stamina test that activating it may bring (A3)."""

from collections.abc import Callable, Iterable, Iterator
from functools import reduce
from itertools import zip_longest
from typing import Literal, NamedTuple

import numpy as np
from msgspec.structs import astuple, replace

from game.model.components import Volley
from game.model.squad import Squad
from game.model.world import World
from game.rules import firefight, odds
from game.rules.attacks import Attack
from game.rules.chances import Spread
from game.rules.odds import ChargeOdds, ShotOdds, SuppressOdds
from game.rules.targeting import as_made_by
from game.table.measure import Point

States = tuple[tuple[float, Squad], ...]
"""What a squad may be like when it comes to act, each with its chance."""

_WORTH_SAYING = 0.03
_MORE_MARKERS = 2


def states(squad: Squad, tests: bool) -> States:
    """`tests` is whether it has yet to be activated."""
    if not tests:
        return ((1.0, squad),)
    passes = odds.tests_to_come(squad.card, squad.markers)
    return tuple(
        (chance / len(passes), replace(squad, markers=markers, suppressed=fails))
        for markers, steady in passes
        for fails, chance in ((False, steady), (True, 1 - steady))
        if chance
    )


def regrouped(world: World, squad: States) -> States:
    """If it Regroups whenever it is Suppressed (S4)."""
    return tuple(
        (
            chance,
            replace(it, suppressed=False, markers=max(0, it.markers - world.ruleset.regroup)) if it.suppressed else it,
        )
        for chance, it in squad
    )


def versions(shooter: States, attack: Attack) -> list[Attack]:
    """The shot as the test may leave it: one, or two with the likelier first."""
    failing = sum(chance for chance, squad in shooter if squad.suppressed)
    ends = sorted({squad.suppressed for _, squad in shooter}, reverse=failing > 0.5)
    return [as_made_by(attack, replace(attack.squad, suppressed=each)) for each in ends]


def _mixed(parts: Iterable[tuple[float, Iterable[float]]]) -> tuple[float, ...]:
    weighted = ([chance * each for each in part] for chance, part in parts)
    return tuple(map(sum, zip_longest(*weighted, fillvalue=0.0)))


def added_up(spreads: Iterable[Spread]) -> Spread:
    return tuple(reduce(np.convolve, spreads, np.ones(1)).tolist())


def shooting(shooter: States, target: Squad, attacks: Callable[[Squad], Iterable[Attack]]) -> ShotOdds:
    """Of all the `attacks` that the squad would make in each state. They share its one test."""
    spreads = (
        (chance, added_up(odds.attack_odds(attack).markers for attack in attacks(squad))) for chance, squad in shooter
    )
    return odds.harm_to(target, _mixed(spreads))


def suppressing(shooter: States, target: Squad) -> SuppressOdds:
    each = [(chance, odds.suppress_odds(squad, target)) for chance, squad in shooter]
    ends = _mixed((chance, (one.destroyed, one.suppressed)) for chance, one in each)
    return SuppressOdds(_mixed((chance, one.markers) for chance, one in each), *ends)


def charging(world: World, charger: States, target: Squad, contact: Point | None = None) -> ChargeOdds:
    """What the four chances leave over is that of a failed test, and so of no charge (S3)."""
    return _unless_suppressed(charger, lambda squad: odds.charge_odds(world, squad, target, contact))


def _unless_suppressed(charger: States, of: Callable[[Squad], ChargeOdds]) -> ChargeOdds:
    return ChargeOdds(*_mixed((chance, (0.0,) * 4 if it.suppressed else astuple(of(it))) for chance, it in charger))


class Weakness(NamedTuple):
    """A change in the target that would help a charge, and the chance of winning then."""

    change: Literal["suppressed", "acted", "marked"]
    won: float
    markers: int = 0


def weaknesses(world: World, charger: States, target: Squad, contact: Point) -> list[Weakness]:
    """Those that make a difference, the best first."""
    least = charging(world, charger, target, contact).won + _WORTH_SAYING
    found = (each for each in _weaknesses(world, charger, target, contact) if each.won >= least)
    return sorted(found, key=lambda each: -each.won)


def _weaknesses(world: World, charger: States, target: Squad, contact: Point) -> Iterator[Weakness]:
    if not target.suppressed and target.endurance > 1:
        # Suppressing Fire that works has also given it a marker (R7).
        pinned = replace(target, suppressed=True, markers=target.markers + 1)
        yield Weakness("suppressed", charging(world, charger, pinned, contact).won)
    if firefight.fire_at_charger(world, charger[0][1], target) and not world.unit(target.unit).activated:
        unopposed = _unless_suppressed(
            charger, lambda squad: odds.fight_odds(world, squad.standing_at(contact), target)
        )
        yield Weakness("acted", unopposed.won)
    if target.endurance > _MORE_MARKERS:
        worn = replace(target, markers=target.markers + _MORE_MARKERS)
        yield Weakness("marked", charging(world, charger, worn, contact).won, _MORE_MARKERS)


def pushing(world: World, volley: Volley) -> ShotOdds:
    """What befalls the target if the player pushes once more, and then holds."""
    ends = odds.push_outcomes(world, volley)
    spread = _mixed((end.chance, end.markers if end.victim == volley.target else (1.0,)) for end in ends)
    return odds.harm_to(world.squad(volley.target), spread)
