"""Where the systems ask what abilities do. The dice, the odds and the previews all come through here."""

from collections.abc import Iterator
from functools import lru_cache

from msgspec.structs import replace

from game.model.cards import Card, Tray, Weapon
from game.model.components import ability_tag
from game.model.events import AttackKind, Modifier
from game.model.squad import Squad
from game.model.world import World
from game.rules.abilities import ours, tabletop
from game.rules.abilities.entry import Ability, Licence
from game.rules.abilities.upgraded import Upgraded
from game.rules.attacks import Attack, Impact

ABILITIES: dict[str, Ability] = {
    entry.key: entry()
    for module in (tabletop, ours)
    for entry in Ability.__subclasses__()
    if entry.__module__ == module.__name__
}
_AURAS = [ability for ability in ABILITIES.values() if type(ability).aura is not Ability.aura]


@lru_cache(maxsize=1024)
def abilities_of(card: Card, weapon: Weapon | None = None, tray: Tray = 1) -> tuple[Ability, ...]:
    """With this weapon in hand, or else its main one. Every group has Sustained Fire (P5)."""
    keys = (*(weapon or card.weapon).abilities, *card.abilities, *[tabletop.SustainedFire.key] * (tray > 1))
    return (*(ABILITIES[key] for key in dict.fromkeys(keys)), *([Upgraded(card.upgrades)] if card.upgrades else ()))


def allows(card: Card, licence: Licence) -> bool:
    return any(ability.allows == licence for ability in abilities_of(card))


def order_range(card: Card) -> float:
    """0 for a card that gives no orders."""
    reach = max((ability.order_range() for ability in abilities_of(card)), default=0)
    return reach and reach + sum(ability.orders_further() for ability in abilities_of(card))


@lru_cache(maxsize=4096)
def impact(weapon: Weapon, target: Card, extra_power: int = 0) -> Impact:
    """R3, R4."""
    result = Impact(save=max(target.armor + weapon.power + extra_power, 2))
    for key in weapon.abilities:
        result = ABILITIES[key].impact(result, target)
    return result


def attack(
    world: World,
    how: AttackKind,
    squad: Squad,
    target: Squad,
    weapon: Weapon,
    dice: int,
    *modifiers: Modifier,
    charging: bool = False,
) -> Attack:
    """The attack as abilities leave it: the squad's own, effects, the target's own, then auras."""
    made = Attack(how, squad, target, weapon, dice, modifiers, impact(weapon, target.card), charging=charging)
    for ability in abilities_of(squad.card, weapon, squad.tray):
        made = ability.attacking(world, made)
    for effect in world.effects():
        made = ABILITIES[effect.ability].lingering(world, effect, made)
    for ability in abilities_of(target.card):
        made = ability.attacked(world, made)
    for ability, bearer in auras(world):
        made = ability.aura(world, bearer, made)
    return replace(made, impact=impact(weapon, target.card, made.power)) if made.power else made


def auras(world: World) -> Iterator[tuple[Ability, Squad]]:
    """Each that is on the table and at work, with its bearer."""
    for ability in _AURAS:
        bearers = world.squads_with(ability_tag(ability.key))
        yield from ((ability, squad) for squad in bearers if squad.on_table and ability.radiates(squad))
