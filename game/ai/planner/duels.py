"""What one card's attacks do to another, tabled from the exact odds for every modifier and every state of harm."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.model.cards import Card, Tray
from game.model.squad import Squad
from game.rules import chances
from game.rules.abilities.hooks import abilities_of, impact
from game.rules.attacks import Impact, needed_to_hit
from game.rules.firefight import fighting_weapon
from game.rules.odds import steady_with
from game.table.lines import Floats

PENALTIES = 6
"""A shot's row is its penalty, from 0 to 5, plus this at close range."""
ROWS = 2 * PENALTIES
INDOORS = 3
"""A fight's row is the defender's cover, or this in a building."""

_RAPID_FIRE = 1.15
"""What pushing adds, when it is done with care."""


class Condition(NamedTuple):
    """Each array is indexed by endurance, so item 0 is a destroyed squad."""

    health: Floats
    """The share of its worth that a squad has left."""
    steady: Floats
    """The chance that it is not Suppressed when next activated."""
    outcomes: Floats
    """A row for each of: health, being alive, and how well it will shoot."""


@lru_cache(maxsize=1024)
def condition(card: Card, tray: Tray) -> Condition:
    if card.light_machine:
        steady, health = np.ones(tray + 1), 0.4 + 0.6 * np.arange(tray + 1) / tray
    else:
        markers = np.arange(card.stamina, -1, -1)
        steady = np.array([steady_with(card, each) for each in markers.tolist()])
        mended = "nanobots" in card.abilities
        health = 1 - 0.5 * (markers - mended).clip(0) / card.stamina - 0.2 * (1 - steady)
    alive = np.arange(len(health)) > 0
    return Condition(health * alive, steady, np.array([health, alive, 0.55 + 0.45 * steady]) * alive)


class Duels(NamedTuple):
    """Each attacker (the first index) against each target (the second)."""

    shots: Floats
    """By one shot or two, and by row: the share of the target's health, life and fire that it loses."""
    pins: Floats
    """By row, for Suppressing Fire: those three losses, and the chance that the target is Suppressed."""
    fights: Floats
    """By row: the chance of winning a firefight, less what a defeat would cost in proportion."""
    arrives: Floats
    """The chance of charging through the target's fire: when it is steady, and when it is Suppressed."""


def duels(attackers: Sequence[Squad], targets: Sequence[Squad]) -> Duels:
    shape = len(attackers), len(targets)
    rows = [
        _duel(one.card, one.tray, other.card, other.tray)[other.endurance] for one in attackers for other in targets
    ]
    table = np.array(rows).reshape(*shape, ROWS * 10 + 6)
    shots, pins = table[..., : ROWS * 6].reshape(*shape, 2, ROWS, 3), table[..., ROWS * 6 : -6].reshape(*shape, ROWS, 4)
    return Duels(shots, pins, table[..., -6:-2], table[..., -2:])


def losses(target: Squad, markers: chances.Spread) -> Floats:
    """The share of its health, life and fire that the target loses to these markers."""
    row: Floats = _losses(target.card, target.tray, [markers])[target.endurance, 0]
    return row


@lru_cache(maxsize=2048)
def _duel(card: Card, tray: Tray, target: Card, target_tray: Tray) -> list[Floats]:
    """A row for each endurance of the target."""
    weapon, size = card.weapon, len(condition(target, target_tray).health)
    plain = [_hit(card, close - penalty) for close in (0, 1) for penalty in range(PENALTIES)]
    sustained = any(ability.key == "sustained_fire" for ability in abilities_of(card, tray=tray))
    aimed = [1 - (1 - each) ** 2 if sustained and row >= PENALTIES else each for row, each in enumerate(plain)]
    if "rapid_fire" in weapon.abilities:
        aimed = [min(each * _RAPID_FIRE, 1) for each in aimed]
    blow = impact(weapon, target)
    spreads = [chances.markers(weapon.dice * shots, chance, blow) for shots in (1, 2) for chance in aimed]
    parts = (
        _losses(target, target_tray, spreads),
        _pins(weapon.dice, plain, target, target_tray),
        _fights(card, target, size),
        np.tile([_unharmed(target, card, modifier) for modifier in (-1, -3)], (size, 1)),
    )
    return list(np.concatenate([part.reshape(size, -1) for part in parts], axis=1))


def _hit(card: Card, modifier: int) -> float:
    return chances.at_least(needed_to_hit(card, modifier))


def _unharmed(shooter: Card, target: Card, modifier: int) -> float:
    return chances.markers(shooter.weapon.dice, _hit(shooter, modifier), impact(shooter.weapon, target))[0]


def _padded(spread: chances.Spread, size: int) -> list[float]:
    """Its last item stands for that many or more."""
    return [*spread[: size - 1], *[0.0] * (size - 1 - len(spread)), sum(spread[size - 1 :])]


def _losses(target: Card, tray: Tray, spreads: Sequence[chances.Spread]) -> Floats:
    """By endurance, spread and kind of loss."""
    lost = _loss_by_markers(target, tray)
    padded = np.array([_padded(spread, len(lost)) for spread in spreads])
    table: Floats = (lost[:, None] * padded[:, None]).sum(axis=3)
    return table


@lru_cache(maxsize=256)
def _loss_by_markers(card: Card, tray: Tray) -> Floats:
    """By endurance, kind of loss and markers taken."""
    outcomes = condition(card, tray).outcomes
    count = np.arange(outcomes.shape[1])
    kept = outcomes[:, (count[:, None] - count).clip(0)] / outcomes.clip(1e-9)[..., None]
    table: Floats = (1 - kept).swapaxes(0, 1)
    return table


def _pins(dice: int, aimed: Sequence[float], target: Card, tray: Tray) -> Floats:
    lost = _loss_by_markers(target, tray)
    if target.vehicle:
        return np.zeros((len(lost), ROWS, 4))
    hits = np.array([chances.hits(dice, chance) for chance in aimed])
    tests = target.stamina - np.arange(len(lost))[:, None] + 1 + np.arange(1, dice + 1)
    pinned = (hits[:, 1:] * (1 - _passing(target.stamina)[tests])[:, None]).sum(axis=2)
    pinned[:2] = 0
    return np.concatenate([lost[:, None, :, 1] * (1 - hits[:, :1]), pinned[..., None]], axis=2)


@lru_cache(maxsize=128)
def _passing(stamina: int) -> Floats:
    return np.array([chances.passing(added, stamina) for added in range(16 + stamina)] + [0.0] * (stamina + 48))


def _fights(card: Card, target: Card, size: int) -> Floats:
    """The first round alone, with a tie counted as even: near enough for a threat. A real charge gets exact odds."""
    if card.flies or target.flies or target.vehicle or (card.vehicle and not card.firefight_weapon):
        return np.zeros((size, 4))
    weapon = fighting_weapon(card)
    taken = _blows(target.weapon.dice, _hit(target, 0), impact(target.weapon, card), size + 8)
    ahead = taken.cumsum() - taken / 2
    blow = impact(weapon, target)
    dealt = np.array([_blows(weapon.dice, _hit(card, -cover), blow, size + 8) for cover in (0, 1, 2, 2)])
    stands = _passing(target.stamina)[(target.stamina - np.arange(size))[:, None] + np.arange(size + 8)]
    lost = (dealt * (1 - ahead) * stands[:, None]).sum(axis=2)
    lost[:, INDOORS] = (dealt[INDOORS] * (1 - ahead)).sum()
    table: Floats = (1 - 2 * lost).clip(0)
    return table


@lru_cache(maxsize=2048)
def _blows(dice: int, chance: float, blow: Impact, size: int) -> Floats:
    return np.array(_padded(chances.firefight_markers(dice, chance, blow), size))
