"""Abilities of our own. The game's rulebook takes their rules from here."""

from msgspec.structs import replace

from game.model.components import Effect
from game.model.events import EffectBegan, Events, Modifier, Note
from game.model.squad import Squad
from game.model.world import World
from game.rules.abilities.entry import Ability
from game.rules.attacks import ANY_COVER, Attack, stood_still
from game.table.bases import gap
from game.table.measure import within


class Scrambler(Ability, frozen=True):
    key, name, rule = "scrambler", "Scrambler", "X3"
    summary = "Shots at other friends within {range:g}″ are at −{penalty}, unless it is Suppressed"
    ruling = (
        "A Ranged attack is at −{penalty} against a squad within {range:g}″ of a friendly Scrambler. The Scrambler "
        "must be another squad, on the table and not Suppressed. Several do not add up."
    )
    range: float = 4
    penalty: int = 1

    def reach(self) -> float:
        return self.range

    def radiates(self, bearer: Squad) -> bool:
        return not bearer.suppressed

    def aura(self, world: World, bearer: Squad, attack: Attack) -> Attack:
        target, scrambled = attack.target, Modifier("scrambled", -self.penalty, self.rule)
        guards = bearer.side == target.side and bearer.id != target.id
        if attack.ranged and guards and scrambled not in attack.modifiers and within(gap(bearer, target), self.range):
            return attack.modified(scrambled)
        return attack


class Spotter(Ability, frozen=True):
    key, name, rule = "spotter", "Spotter", "X4"
    summary = "Until the turn ends, your other squads ignore the cover of whatever it shoots at"
    ruling = (
        "The target of a Spotter's Ranged action is *Spotted* until the turn ends, whether or not it is hit. It has no "
        "cover against the Ranged attacks of the Spotter's friends. That lasts if it moves, or if the Spotter falls."
    )
    mark = "Spotted"

    def attacking(self, world: World, attack: Attack) -> Attack:
        return attack.noted(Note("Target becomes Spotted", self.rule)) if attack.how == "shoot" else attack

    def on_shot(self, world: World, attack: Attack) -> Events:
        if (effect := Effect(self.key, attack.squad.id, attack.target.id)) not in world.effects():
            yield EffectBegan(effect)

    def lingering(self, world: World, effect: Effect, attack: Attack) -> Attack:
        if not attack.ranged or attack.target.id != effect.target or attack.squad.id == effect.source:
            return attack
        return attack.ignoring(ANY_COVER, Note("Spotted: no cover", self.rule))


class Braced(Ability, frozen=True):
    key, name, rule = "braced", "Braced", "X5"
    goes_on = ("weapon",)
    summary = "Has +{power} power until it moves in an activation"
    ruling = (
        "A Braced weapon has +{power} power in a Ranged action, unless its squad has already taken a Move or a "
        "Firefight action in this activation. A landing shot is never Braced."
    )
    power: int = 2

    def attacking(self, world: World, attack: Attack) -> Attack:
        if not attack.ranged or not stood_still(world, attack.squad):
            return attack
        return replace(attack, power=attack.power + self.power).noted(Note(f"Braced: +{self.power} power", self.rule))
