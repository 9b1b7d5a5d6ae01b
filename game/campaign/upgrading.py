"""Which upgrades suit a card, and the card that they make of it."""

from collections.abc import Callable, Iterable

from msgspec.structs import replace

from game.campaign.campaigns import Campaign, Troop
from game.model.cards import ArmyUnit, Card, Weapon
from game.model.upgrades import Suit, Upgrade
from game.rules.abilities.hooks import ABILITIES, order_range

_SUITS: dict[Suit, Callable[[Card], object]] = {
    "infantry": lambda card: not card.vehicle,
    "foot": lambda card: card.movement == "infantry",
    "vehicle": lambda card: card.vehicle,
    "heavy": lambda card: card.vehicle and not card.light_machine,
    "flyer": lambda card: card.flies,
    "grounded": lambda card: not card.flies,
    "marked": lambda card: not card.light_machine,
    "fighter": lambda card: not card.flies and (card.firefight_weapon or not card.vehicle),
    "powered": lambda card: card.powered,
    "commander": order_range,
    "long_gun": lambda card: card.weapon.range >= 18,
    "small_arms": lambda card: card.weapon.dice >= 4 and not card.weapon.abilities,
}
_RAM_POWER = 2


def suits(upgrade: Upgrade, card: Card) -> bool:
    """Nothing suits a card that already has it, or what it gives."""
    has = any(key in (*card.abilities, *card.weapon.abilities) for key in upgrade.grants)
    needless = has or upgrade in card.upgrades or (upgrade.ram and card.firefight_weapon) or card.structure
    return not needless and all(_SUITS[each](card) for each in upgrade.suits)


def upgraded(card: Card, upgrades: Iterable[Upgrade]) -> Card:
    for upgrade in upgrades:
        card = _with(card, upgrade)
    return card


def unit_of(campaign: Campaign, faction: str, troop: Troop, doctrine: Iterable[str] = ()) -> ArmyUnit:
    """Its `key` is the troop's own name, if it has one."""
    card = upgraded(campaign.factions[faction].cards[troop.card], map(campaign.upgrade, troop.upgrades))
    for upgrade in map(campaign.upgrade, doctrine):
        card = _with(card, upgrade) if suits(upgrade, card) else card
    return ArmyUnit(troop.name, card, troop.squads, troop.tray)


def _with(card: Card, upgrade: Upgrade) -> Card:
    own = [key for key in upgrade.grants if "card" in ABILITIES[key].goes_on]
    weapon = card.weapon
    ram = Weapon(name=upgrade.name, dice=upgrade.ram, power=_RAM_POWER) if upgrade.ram else None
    return replace(
        card,
        upgrades=(*card.upgrades, upgrade),
        points=_within(card.points + upgrade.points, 1, 10_000),
        extra_model_points=card.points if card.extra_model_points is None else card.extra_model_points,
        abilities=(*card.abilities, *own),
        movement="hover" if upgrade.hovers else card.movement,
        armor=_within(card.armor - upgrade.armor, 0, 20),
        stamina=_within(card.stamina + upgrade.stamina, 1, 100),
        sr=_within(card.sr + upgrade.sr, 0, 100),
        energy=card.energy and _within(card.energy + upgrade.energy, 1, 100),
        transport=_within(card.transport + upgrade.transport * card.vehicle, 0, 50),
        firefight_weapon=card.firefight_weapon or ram,
        weapon=replace(
            weapon,
            range=min(max(weapon.range + upgrade.range, min(weapon.range, 6)), 400),
            dice=_within(weapon.dice + upgrade.dice, 1, 40),
            power=_within(weapon.power + upgrade.power, 0, 20),
            abilities=(*weapon.abilities, *(key for key in upgrade.grants if key not in own)),
        ),
    )


def _within(value: int, least: int, most: int) -> int:
    return max(least, min(value, most))
