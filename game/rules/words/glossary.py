"""What a card's abilities and other traits mean, in a line each, wherever a card is shown."""

from collections.abc import Iterator
from typing import NamedTuple

from game.model.cards import Ability, Card, Tray, WeaponAbility
from game.rules.targeting import has_sustained_fire


class Trait(NamedTuple):
    name: str
    meaning: str


ABILITIES: dict[Ability | WeaponAbility, Trait] = {
    "commander": Trait("Commander", "Gives up both actions so that a unit within 6″ takes one (X1)"),
    "nanobots": Trait("Nanobots", "Removes D4 markers as it is activated (X2)"),
    "drop": Trait("Drop", "May start in reserve, and land anywhere from turn 2 (D1)"),
    "efficient": Trait("Efficient", "Its second action costs no energy (E4)"),
    "sustained_fire": Trait("Sustained Fire", "At close range, dice that miss are rolled once more (P5)"),
    "rapid_fire": Trait("Rapid fire", "May roll the dice that hit again, risking a mishap (R5)"),
    "he": Trait("HE", "Each hit on a squad that is not a vehicle becomes D4 hits (R4)"),
    "ap": Trait("AP", "Each failed armor check of a vehicle is D4 markers, light machines apart (R4)"),
}


def kind_of(card: Card) -> str:
    if card.group:
        return card.group.title()
    if card.flies:
        return "Flyer"
    if card.movement == "hover":
        return "Hover vehicle" if card.vehicle else "Hover infantry"
    return "Vehicle" if card.vehicle else "Infantry"


def traits(card: Card, tray: Tray = 1) -> Iterator[Trait]:
    claws = card.firefight_weapon
    names = dict.fromkeys((*card.weapon.abilities, *(claws.abilities if claws else ()), *card.abilities))
    if has_sustained_fire(card, tray):
        names["sustained_fire"] = None
    yield from (ABILITIES[name] for name in names)
    if card.transport:
        yield Trait(f"Carries {card.transport}", "Squads that are not vehicles may ride in it, safe from fire (M5)")
    if card.powered:
        yield Trait(f"Energy {card.energy}", "Each model adds this many cubes a turn; each action costs one (E1, E2)")
    if claws and card.vehicle:
        yield Trait(claws.name, f"Lets it charge, and fight with {claws.dice} dice of power {claws.power} (F2)")
    if card.group:
        yield Trait(kind_of(card), "One model, or a tray of 3 or 5 that acts as one (P1, P2)")
    if card.flies:
        yield Trait("Flyer", "Passes over everything, but holds no objective (M3, G4)")
