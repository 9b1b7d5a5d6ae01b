"""What one card can do to another. It is found by asking the rules, on a bare table with a patch of each cover."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from game.ai.foresight.arrays import Numbers
from game.model.battlefield import Battlefield
from game.model.cards import Card, Tray
from game.model.ruleset import Ruleset
from game.model.scenario import Enlisted, Scenario, SquadEntry
from game.model.sides import SIDES, BySide
from game.model.squad import Squad
from game.model.world import World
from game.rules import firefight, odds, targeting
from game.rules.refusal import why_not
from game.table.measure import Point, on_bearing
from game.table.shapes import rectangle
from game.table.terrain import piece

Make = tuple[Card, Tray]

INDOORS = 3
"""Footings are numbered by their cover, from 0 to 2, and then comes a building."""

_SIDE = 1000.0
_MIDDLE = _SIDE / 2
_BEARINGS = (315, 45, 135, 225)
"""From the middle to each footing."""
_SPARRING = Battlefield(
    size=(_SIDE, _SIDE),
    zones=BySide((), ()),
    pieces=(
        piece("scrub", rectangle(_MIDDLE + 0.1, 0, _SIDE, _MIDDLE - 0.1)),
        piece("ruins", rectangle(_MIDDLE + 0.1, _MIDDLE + 0.1, _SIDE, _SIDE)),
        piece("building", rectangle(0, _MIDDLE + 0.1, _MIDDLE - 0.1, _SIDE)),
    ),
)
_MOST_SOFTENING = 3.0


class Duels(NamedTuple):
    """By the attacker and the target, both unharmed. The last axis of the first three is the gap, in whole inches."""

    markers: Numbers
    """Expected of one shot: standing still or after a move, and by cover."""
    pins: Numbers
    """The chance that Suppressing Fire leaves the target Suppressed."""
    marks: Numbers
    """And that it causes its marker."""
    fights: Numbers
    """By the target's footing: the chance of winning a firefight."""
    softening: Numbers
    """By what share of itself that grows, when the target has lost half of its endurance."""
    arrives: Numbers
    """The chance of charging through the target's fire."""


@lru_cache(maxsize=32)
def duels(kinds: BySide[tuple[Make, ...]], ruleset: Ruleset) -> Duels:
    """With the attacker's side as a first axis."""
    most = max(len(kinds.red), len(kinds.blue), 1)
    inches = max((math.ceil(card.weapon.range) for card, _ in (*kinds.red, *kinds.blue)), default=0) + 1
    tables = Duels(
        *(
            np.zeros((2, most, most, *shape), np.float32)
            for shape in ((2, 3, inches), (inches,), (inches,), (4,), (), ())
        )
    )
    for side, (own, theirs) in enumerate(((kinds.red, kinds.blue), (kinds.blue, kinds.red))):
        for row, attacker in enumerate(own):
            for column, target in enumerate(theirs if not attacker[0].structure else ()):
                found, pair = duel(attacker, target, ruleset), (side, row, column)
                gaps = np.arange(inches).clip(max=len(found.pins) - 1)
                for table, part in zip(tables, (*(each[..., gaps] for each in found[:3]), *found[3:]), strict=True):
                    table[pair] = part
    return tables


@lru_cache(maxsize=2048)
def duel(attacker: Make, target: Make, ruleset: Ruleset) -> Duels:
    places = (_MIDDLE, _MIDDLE), (1.0, 1.0)
    forces = tuple(
        Enlisted(side, side, side, card, (SquadEntry(place="table", at=at),), tray)
        for side, (card, tray), at in zip(SIDES, (attacker, target), places, strict=True)
    )
    world = World(Scenario(battlefield=_SPARRING, forces=forces, ruleset=ruleset))
    squad, enemy = world.squads()
    gaps, band = _bands(squad.card.weapon.range)
    moved = replace(squad, at=(_MIDDLE - 0.001, _MIDDLE - 0.001))

    def at(footing: int, gap: float) -> Squad:
        return enemy.standing_at(_spot(footing, squad.radius + enemy.radius + gap))

    markers = [
        [[odds.attack_odds(targeting.shot(world, each, at(cover, gap))).expected for gap in gaps] for cover in range(3)]
        for each in (squad, moved)
    ]
    pins, marks = np.zeros((2, len(gaps)))
    if not why_not(targeting.check_suppression_target, world.table, squad, at(0, 0)):
        suppressing = [odds.suppress_odds(squad, at(0, gap)) for gap in gaps]
        pins[:], marks[:] = [each.suppressed for each in suppressing], [each.expected for each in suppressing]
    fights, softening, arrives = np.zeros(4), 0.0, 0.0
    if not why_not(firefight.check_charge, squad, enemy):
        fights[:] = [odds.fight_odds(world, squad, at(footing, 0)).won for footing in range(4)]
        worn = odds.fight_odds(world, squad, replace(at(1, 0), markers=enemy.endurance // 2)).won
        softening = min(worn / max(fights[1], 0.01) - 1, _MOST_SOFTENING)
        arrives = 1 - odds.charge_odds(world, squad, at(0, 1)).stopped
    return Duels(np.array(markers)[..., band], pins[band], marks[band], fights, np.array(softening), np.array(arrives))


def _spot(footing: int, distance: float) -> Point:
    return on_bearing((_MIDDLE, _MIDDLE), _BEARINGS[footing], max(distance, 0.2))


@lru_cache(maxsize=64)
def _bands(reach: float) -> tuple[list[float], list[int]]:
    """A gap for each set of range modifiers, and which of those each whole inch has."""
    gaps = [min(max(inch - 0.5, 0), reach) for inch in range(math.ceil(reach) + 1)]
    modifiers = [targeting.range_modifiers(gap, reach) for gap in gaps]
    distinct = list(dict.fromkeys(modifiers))
    return [gaps[modifiers.index(each)] for each in distinct], list(map(distinct.index, modifiers))
