"""The arithmetic of the dice. Everything here takes plain numbers, so that its answers can be remembered.

A spread is a tuple whose item k is the chance of exactly k.
"""

import math
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from game.rules.attacks import Impact
from game.rules.stamina import passes
from game.table.lines import Floats

Spread = tuple[float, ...]

D4: Spread = (0, 0.25, 0.25, 0.25, 0.25)
_NEGLIGIBLE = 1e-12
_remembered = lru_cache(maxsize=16_384)


def at_least(face: int) -> float:
    """The chance that a d8 shows this or more."""
    return min(max(9 - face, 0), 8) / 8


def with_second_try(chance: float) -> float:
    """For a die that is rolled once more if it misses (P5)."""
    return 1 - (1 - chance) ** 2


def mean(spread: Spread) -> float:
    return sum(count * chance for count, chance in enumerate(spread))


@_remembered
def passing(added: int, stamina: int) -> float:
    """The chance to pass a stamina test (S2)."""
    return sum(passes(one + other, added, stamina) for one in range(1, 9) for other in range(1, 9)) / 64


@_remembered
def hits(dice: int, chance: float) -> Spread:
    return tuple(math.comb(dice, count) * chance**count * (1 - chance) ** (dice - count) for count in range(dice + 1))


def _one_hit(impact: Impact) -> Floats:
    """The markers that one hit causes (R3, R4)."""
    saved = at_least(impact.save)
    check = (1 - saved) * np.array(D4 if impact.ap else (0.0, 1.0))
    check[0] = saved
    return _sum_of(D4, check) if impact.he else check


def _sum_of(count: Spread, each: Floats) -> Floats:
    """The total of a random number of independent draws."""
    total = np.array([count[-1]])
    for chance in reversed(count[:-1]):
        total = np.convolve(total, each)
        total[0] += chance
    return total


@_remembered
def markers(dice: int, chance: float, impact: Impact) -> Spread:
    """The markers from one roll of dice that each hit with this chance."""
    return markers_from_hits(hits(dice, chance), impact)


def markers_from_hits(hits: Spread, impact: Impact) -> Spread:
    return tuple(_sum_of(hits, _one_hit(impact)).tolist())


@_remembered
def firefight_markers(dice: int, chance: float, impact: Impact) -> Spread:
    """The markers when dice that hit are rolled until they miss (F4). The endless tail is cut below 1e-12."""
    count, left = [(1 - chance) ** dice], 1.0
    while (left := left - count[-1]) > _NEGLIGIBLE and (count[-1] > _NEGLIGIBLE**2 or left > 0.5):
        count.append(count[-1] * chance * (dice + len(count) - 1) / len(count))
    return markers_from_hits(tuple(count), impact)


class Fighter(NamedTuple):
    dice: int
    chance: float
    impact: Impact
    endurance: int


@_remembered
def firefight(charger: Fighter, defender: Fighter, test: tuple[int, int] | None) -> tuple[float, float, float]:
    """The chances that the charger wins, loses, and that both fall (F5 to F7).

    `test` is the defender's markers and stamina, unless it is in a building.
    """
    dealt, taken = firefight_markers(*charger[:3]), firefight_markers(*defender[:3])
    size = max(len(dealt), len(taken), charger.endurance, defender.endurance) + 1
    a, d = (np.pad(spread, (0, size - len(spread))) for spread in (dealt, taken))
    # A tie harms both alike, so the markers that ties have added so far are the whole state of a fight.
    longest = min(charger.endurance, defender.endurance)
    after_ties = np.zeros((longest, 3))
    simultaneous = _Round(a, d)
    for tied in reversed(range(longest)):
        ends, ties = simultaneous.outcomes(charger.endurance - tied, defender.endurance - tied)
        after_ties[tied] = (ends + (ties[1:, None] * after_ties[tied + 1 :]).sum(axis=0)) / (1 - ties[0])
    result = after_ties[0]
    if test:
        stands = np.zeros(size)
        stands[: defender.endurance] = [passing(test[0] + more, test[1]) for more in range(defender.endurance)]
        ends, ties = _Round(a * stands, d).outcomes(charger.endurance, defender.endurance)
        result = ends + (ties[:, None] * after_ties).sum(axis=0) + ((a * (1 - stands)).sum(), 0, 0)
    won, lost, both = result.clip(0, 1).tolist()
    return won, lost, both


class _Round:
    """One round in which both attack. Each list is a running total: item k covers fewer than k markers."""

    def __init__(self, dealt: Floats, taken: Floats) -> None:
        self._ties = dealt * taken
        by_outcome = (taken * (dealt.sum() - dealt.cumsum()), dealt * (taken.sum() - taken.cumsum()), self._ties)
        self._ahead, self._behind, self._level = ([0.0, *accumulate(each.tolist())] for each in by_outcome)

    def outcomes(self, charger: int, defender: int) -> tuple[Floats, Floats]:
        """For these endurances: the chances of each end, and of each tie that both survive."""
        ahead, behind, level, least = self._ahead, self._behind, self._level, min(charger, defender)
        won = ahead[charger] + level[charger] - level[least]
        lost = behind[defender] + level[defender] - level[least]
        both = ahead[-1] + behind[-1] + level[-1] - level[least] - won - lost
        return np.array([won, lost, both]), self._ties[:least]
