"""Which sculpt stands for a card."""

from typing import NamedTuple

from game.art.models import foundry, halcyon, league, structures
from game.art.models.parts import Sculpt
from game.model.cards import Card


class Miniature(NamedTuple):
    sculpt: Sculpt
    figures: int = 1
    """How many share a base, when it is shown large enough."""


MINIATURES = {
    "rifles": Miniature(league.rifleman, 3),
    "gunners": Miniature(league.gunner, 2),
    "grenadiers": Miniature(league.grenadier, 3),
    "lancers": Miniature(league.lancer, 2),
    "marshal": Miniature(league.marshal),
    "outriders": Miniature(league.outrider, 2),
    "trackers": Miniature(league.tracker, 2),
    "cannoneers": Miniature(league.field_gun),
    "hauler": Miniature(league.hauler),
    "tank": Miniature(league.tank),
    "wardens": Miniature(halcyon.warden, 3),
    "jumpers": Miniature(halcyon.jumper, 2),
    "breachers": Miniature(halcyon.breacher, 2),
    "longshots": Miniature(halcyon.longshot, 2),
    "seekers": Miniature(halcyon.seeker, 2),
    "preceptor": Miniature(halcyon.preceptor),
    "veil": Miniature(halcyon.veil),
    "bastions": Miniature(halcyon.bastion, 2),
    "dropship": Miniature(halcyon.dropship),
    "pod": Miniature(halcyon.pod),
    "tankette": Miniature(foundry.tankette),
    "scuttler": Miniature(foundry.scuttler),
    "drone": Miniature(foundry.drone),
    "jet": Miniature(foundry.jet),
    "automata": Miniature(foundry.automaton, 3),
    "walker": Miniature(foundry.walker),
    "overseer": Miniature(foundry.overseer),
    "dynamo": Miniature(foundry.dynamo),
    "surveyor": Miniature(foundry.surveyor),
    "smelter": Miniature(foundry.smelter),
    "depot": Miniature(structures.depot),
    "mast": Miniature(structures.mast),
    "bunker": Miniature(structures.bunker),
}


def miniature_name(card: Card) -> str:
    """The one the card names, or else the first that its stats fit."""
    if (named := card.miniature.strip().lower()) in MINIATURES:
        return named
    weapon, drops, commands = card.weapon, "drop" in card.abilities, "commander" in card.abilities
    fights = card.firefight_weapon is not None
    if card.structure:
        fits = {"bunker": card.armor <= 3 or card.transport > 0, "mast": card.base < 2 or commands, "depot": True}
    elif card.flies:
        fits = {"dropship": card.transport > 0, "drone": card.light_machine or not card.vehicle, "jet": True}
    elif card.vehicle or card.light_machine or card.movement in ("vehicle", "slow"):
        fits = {
            "scuttler": card.light_machine and fights,
            "tankette": card.light_machine,
            "hauler": card.transport > 0,
            "pod": drops,
            "dynamo": card.energy >= 3 and not commands,
            "overseer": card.movement == "hover",
            "walker": fights or card.powered,
            "tank": True,
        }
    else:
        fits = {
            "preceptor": commands and (drops or "nanobots" in card.abilities),
            "marshal": commands,
            "outriders": card.movement == "hover",
            "breachers": drops and "he" in weapon.abilities,
            "jumpers": drops,
            "longshots": weapon.range >= 30,
            "lancers": "ap" in weapon.abilities or weapon.power >= 3,
            "grenadiers": "he" in weapon.abilities,
            "gunners": "rapid_fire" in weapon.abilities,
            "automata": card.powered,
            "wardens": "nanobots" in card.abilities or card.armor <= 4,
            "rifles": True,
        }
    return next(name for name, fit in fits.items() if fit)
