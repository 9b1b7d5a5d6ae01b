"""What squads could do to each other from where they stand. This is a guess: a real attack gets the exact odds."""

import numpy as np

from game.ai.foresight.approaches import Approaches
from game.ai.foresight.arrays import Numbers
from game.ai.foresight.cast import Cast
from game.ai.foresight.duels import INDOORS
from game.ai.foresight.lines import Lines, Party
from game.table.measure import CONTACT, TOLERANCE
from game.table.sightlines import Ints

FIRE, PIN, CHARGE, NEAR, SIEGE = range(5)
"""A threat's parts: the markers of an activation's fire, the chance of Suppressing, that of winning a charge of two
Moves, whether one Move would do for it, and the markers a turn once the two have closed."""

_STRIDE = 0.9
_DETOUR = 12.0
"""The inches that it takes to find a squad which no Move would bring into sight."""
_HURRIED = 0.1
"""The chance that an order, or the last of one turn and the first of the next, gives a charger a third Move."""


def shots(cast: Cast, one: Party, other: Party, lines: Lines, moved: bool) -> tuple[Numbers, Numbers]:
    """The markers of one shot along each line, and the chance that Suppressing Fire would pin."""
    pair = one.side, cast.kind[one.side, one.rows, None], cast.kind[other.side, other.rows]
    inches = _inches(cast, lines.gap)
    clear = (lines.gap <= cast.range[one.side, one.rows] + TOLERANCE) & ~lines.hidden & one.afoot[:, None]
    return cast.duels.markers[(*pair, int(moved), lines.cover, inches)] * clear, cast.duels.pins[
        (*pair, inches)
    ] * clear


def threats(cast: Cast, one: Party, other: Party, lines: Lines, ways: Approaches, turns_left: int) -> Numbers:
    """Each part, by attacker and target."""
    own, (gap, hidden, cover) = (one.side, one.rows), lines
    pair = one.side, cast.kind[one.side, one.rows, None], cast.kind[other.side, other.rows]
    speed, reach, afoot = cast.speed[own], cast.range[own], one.afoot[:, None]
    standing = other.footing.cover * (cast.flies[other.side, other.rows, 0] == 0)
    markers, pins = shots(cast, one, other, lines, moved=False)
    nearer = gap - np.where(afoot, speed * _STRIDE, _door(cast, own))
    finds = ((reach - nearer) / 2 + 0.5).clip(0, 1) * ways.peek
    inches = _inches(cast, nearer)
    result = np.empty((5, *gap.shape), np.float32)
    result[FIRE] = np.maximum(
        2 * markers, cast.duels.markers[(*pair, 1, np.where(hidden, standing, cover), inches)] * finds
    )
    result[FIRE] = np.maximum(result[FIRE], cast.duels.marks[(*pair, inches)] * np.where(pins > 0, 2, finds))
    result[PIN] = np.maximum(pins * (2 - pins), cast.duels.pins[(*pair, inches)] * finds)
    fights = cast.duels.fights[(*pair, np.where(other.footing.indoors, INDOORS, standing))]
    run = np.where(afoot, ways.run, gap + speed - _door(cast, own))

    def within(moves: int) -> Numbers:
        spare = moves * speed + 2 * CONTACT - run
        chance: Numbers = (spare >= 0) * np.minimum(0.6 + 0.4 * spare / ways.blur, 1)
        return chance

    result[CHARGE] = fights * np.maximum(within(2), _HURRIED * (gap < 3 * speed) * ways.peek)
    result[NEAR] = within(1)
    closed = 2 * cast.duels.markers[(*pair, 1, standing, _inches(cast, reach / 2))]
    apart = np.where(hidden, np.maximum(gap, reach) + _DETOUR * (1 - ways.peek), gap.clip(0))
    turns = (apart - reach).clip(0) / (2 * speed * _STRIDE)
    time = (turns / (0.5 * turns_left + 0.25)) ** 2
    result[SIEGE] = (closed + fights * cast.whole[other.side, other.rows, 0] / 4) / (1 + time) / (1 + apart / 40)
    return result


def _door(cast: Cast, own: tuple[int, Ints]) -> Numbers:
    """About how far a passenger gets by getting out."""
    inches: Numbers = cast.radius[own] + 1.3
    return inches


def _inches(cast: Cast, gap: Numbers) -> Ints:
    inches: Ints = np.ceil(gap - TOLERANCE).astype(np.intp).clip(0, cast.duels.pins.shape[-1] - 1)
    return inches
