"""What a squad is worth against certain enemies, by the exact odds. It knows no upgrade by name."""

from functools import lru_cache

from game.ai.foresight.duels import Make, duel
from game.model.cards import ArmyUnit, Card, Tray
from game.model.ruleset import STANDARD
from game.rules import odds
from game.rules.abilities import hooks
from game.rules.movement import speed_of

_NEAREST, _FARTHEST = 5, 24
"""Inches. Squads that are any nearer charge."""
_FIGHTS = 0.1
"""How often a squad charges, for each shot that it takes."""
_PACE, _KNACK, _COMMAND = 0.4, 1.15, 0.02
"""The power of its speed that counts, and what the odds miss: an ability, and each point of SR, energy or transport."""
_TESTED_WITH = 3


@lru_cache(maxsize=4096)
def worth(card: Card, tray: Tray, foes: tuple[ArmyUnit, ...]) -> float:
    """What it deals over what it takes. Only its ratio to a like card's means anything."""
    own, theirs = (card, tray), [(foe.card, foe.tray) for foe in foes]
    dealt, taken = sum(_harm(own, each) for each in theirs), sum(_harm(each, own) for each in theirs)
    steadiness = 1 if card.light_machine else 1 + odds.steady_with(card, _TESTED_WITH)
    knacks = sum(key in card.abilities or key == "rapid_fire" for upgrade in card.upgrades for key in upgrade.grants)
    command = card.sr + 4 * (card.energy + card.transport) + hooks.order_range(card) / 4
    return float(
        (dealt + 0.01)
        / (taken + 0.01)
        * steadiness
        * speed_of(card) ** _PACE
        * _KNACK**knacks
        * (1 + _COMMAND * command)
    )


def _harm(attacker: Make, target: Make) -> float:
    """The share of the target that one action takes, over every range and cover, moving or not."""
    found, (card, tray) = duel(attacker, target, STANDARD), target
    markers = found.markers[..., _NEAREST:_FARTHEST].sum(axis=-1).mean() / (_FARTHEST - _NEAREST)
    shot = markers / (tray if card.light_machine else card.stamina)
    return float(shot + _FIGHTS * found.fights.mean() * found.arrives)
