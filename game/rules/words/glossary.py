"""What a card's abilities and other traits mean, in a line each, wherever a card is shown."""

from collections.abc import Iterator
from typing import NamedTuple

from game.model.cards import Card, Tray
from game.model.squad import Squad
from game.model.world import World
from game.rules.abilities.entry import Ability
from game.rules.abilities.hooks import ABILITIES, abilities_of
from game.rules.abilities.upgraded import Upgraded
from game.rules.words.upgrades import meaning_of


class Trait(NamedTuple):
    name: str
    meaning: str


def trait(ability: Ability) -> Trait:
    return Trait(ability.name, f"{ability.worded(ability.summary)} ({ability.rule})")


def effects_on(world: World, squad: Squad) -> tuple[Trait, ...]:
    """What other squads' abilities have left on it."""
    abilities = dict.fromkeys(ABILITIES[each.ability] for each in world.effects() if each.target == squad.id)
    return tuple(Trait(each.mark, f"{each.worded(each.ruling).replace('*', '')} ({each.rule})") for each in abilities)


def kind_of(card: Card) -> str:
    if card.structure:
        return "Structure"
    if card.group:
        return card.group.title()
    if card.flies:
        return "Flyer"
    if card.movement == "hover":
        return "Hover vehicle" if card.vehicle else "Hover infantry"
    return "Vehicle" if card.vehicle else "Infantry"


def traits(card: Card, tray: Tray = 1) -> Iterator[Trait]:
    claws = card.firefight_weapon
    abilities = *abilities_of(card, tray=tray), *(ABILITIES[key] for key in (claws.abilities if claws else ()))
    yield from (Trait(each.name, f"{meaning_of(each, briefly=True)[:-1]} ({Upgraded.rule})") for each in card.upgrades)
    yield from (trait(each) for each in dict.fromkeys(abilities) if not isinstance(each, Upgraded))
    if card.transport:
        yield Trait(f"Carries {card.transport}", "Squads that are not vehicles may ride in it, safe from fire (M5)")
    if card.powered:
        yield Trait(f"Energy {card.energy}", "Each model adds this many cubes a turn; each action costs one (E1, E2)")
    if claws and card.vehicle:
        yield Trait(claws.name, f"Lets it charge, and fight with {claws.dice} dice of power {claws.power} (F2)")
    if card.group:
        yield Trait(kind_of(card), "One model, or a tray of 3 or 5 that acts as one (P1, P2)")
    if card.structure:
        yield Trait("Structure", "Never acts, holds no objective, and does not count as a squad left (N3)")
    if card.flies:
        yield Trait("Flyer", "Passes over everything, but holds no objective (M3, G4)")
