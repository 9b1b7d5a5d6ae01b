"""The abilities of Trilaterum and Bot War. docs/rules.md has their rules, each part with its origin."""

from msgspec.structs import replace

from game.model.cards import Card
from game.model.dice import Dice
from game.model.events import Events, Mended
from game.model.squad import Squad
from game.model.world import World
from game.rules.abilities.entry import Ability
from game.rules.attacks import CLOSE, Attack, Impact


class Commander(Ability, frozen=True):
    key, name, rule = "commander", "Commander", "X1"
    summary = "Gives up both actions so that a unit within {range:g}″ takes one"
    range: float = 6

    def order_range(self) -> float:
        return self.range


class Nanobots(Ability, frozen=True):
    key, name, rule = "nanobots", "Nanobots", "X2"
    summary = "Removes D4 markers as it is activated"

    def on_activation(self, world: World, dice: Dice, squad: Squad) -> Events:
        if squad.markers:
            faces = dice.roll(1, Mended.sides)
            yield Mended(faces, squad.id, min(faces[0], squad.markers))

    def markers_to_test(self, markers: int) -> list[int]:
        return [max(markers - face, 0) for face in range(1, Mended.sides + 1)]


class CanDrop(Ability, frozen=True):
    key, name, rule = "drop", "Drop", "D1"
    summary = "May start in reserve, and land anywhere from turn 2"
    allows = "reserve"


class Efficient(Ability, frozen=True):
    key, name, rule = "efficient", "Efficient", "E4"
    summary = "Its second action costs no energy"

    def cubes(self, cubes: int, actions_taken: int) -> int:
        return 0 if actions_taken == 1 else cubes


class SustainedFire(Ability, frozen=True):
    key, name, rule = "sustained_fire", "Sustained Fire", "P5"
    goes_on = ("card", "weapon")
    summary = "At close range, dice that miss are rolled once more"

    def attacking(self, world: World, attack: Attack) -> Attack:
        return replace(attack, sustained=True) if attack.ranged and CLOSE in attack.modifiers else attack


class RapidFire(Ability, frozen=True):
    key, name, rule = "rapid_fire", "Rapid fire", "R5"
    goes_on = ("weapon",)
    summary = "May roll the dice that hit again, risking a mishap"
    allows = "push"


class HighExplosive(Ability, frozen=True):
    key, name, rule = "he", "HE", "R4"
    goes_on = ("weapon",)
    summary = "Each hit on a squad that is not a vehicle becomes D4 hits"

    def impact(self, impact: Impact, target: Card) -> Impact:
        return replace(impact, he=not target.vehicle)


class ArmorPiercing(Ability, frozen=True):
    key, name, rule = "ap", "AP", "R4"
    goes_on = ("weapon",)
    summary = "Each failed armor check of a vehicle is D4 markers, light machines apart"

    def impact(self, impact: Impact, target: Card) -> Impact:
        return replace(impact, ap=target.vehicle and not target.light_machine)
