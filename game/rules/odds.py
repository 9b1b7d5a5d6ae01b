"""Exact odds, from the same attacks that the dice are rolled for. Any squad here may be a "what if?"."""

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from game.model.cards import Card
from game.model.commands import Charge, Command, Fire, Hold, Push, Shoot, Suppress
from game.model.components import Volley
from game.model.events import Mishap
from game.model.squad import Squad
from game.model.world import World
from game.rules import chances, firefight, sight, targeting
from game.rules.abilities import hooks
from game.rules.attacks import Attack
from game.rules.chances import Fighter, Spread
from game.rules.movement import route_into_contact
from game.rules.shooting import MISHAPS, nearest_friend, volley_impact
from game.rules.stamina import highest_pass
from game.table.lines import Floats
from game.table.measure import Point, towards


class ShotOdds(Struct, frozen=True):
    markers: Spread
    """Item k is the chance of exactly k markers or damage points, however many the target can take."""
    destroyed: float

    @property
    def expected(self) -> float:
        return chances.mean(self.markers)


class SuppressOdds(ShotOdds, frozen=True):
    suppressed: float
    """Alive and Suppressed afterwards."""


class ChargeOdds(Struct, frozen=True):
    stopped: float
    won: float
    lost: float
    both_destroyed: float


class PushOdds(Struct, frozen=True):
    mishap: float
    """The table is rolled."""
    mishaps: dict[Mishap, float]
    extra_hits: float
    """How many hits the pushed dice score, on average."""
    held: ShotOdds


class Pushed(Struct, frozen=True):
    """One way that a push can end, if it is not pushed again."""

    chance: float
    victim: str
    markers: Spread
    jammed: bool = False


Odds = ShotOdds | ChargeOdds | PushOdds


def odds_of(world: World, command: Command) -> Odds | None:
    """The odds of a legal command, or None if it is not an attack."""
    volley, onset = world.decision.volley, world.decision.onset
    match command:
        case Shoot(squad, target, boost):
            return attack_odds(targeting.shot(world, world.squad(squad), world.squad(target), boost))
        case Suppress(squad, target):
            return suppress_odds(world.squad(squad), world.squad(target))
        case Charge(squad, target, via):
            charger, defender = world.squad(squad), world.squad(target)
            return charge_odds(world, charger, defender, route_into_contact(world, charger, defender, via)[-1])
        case Fire() if onset:
            fire = firefight.fire_at_charger(world, world.squad(onset.squad), world.squad(onset.target))
            return attack_odds(fire) if fire else None
        case Push() if volley:
            return push_odds(world, volley)
        case Hold() if volley:
            return hold_odds(world, volley)
    return None


def hit_chance(attack: Attack) -> float:
    """For each die, with Sustained Fire's second try."""
    chance = chances.at_least(attack.needed)
    return chances.with_second_try(chance) if attack.sustained else chance


def attack_odds(attack: Attack) -> ShotOdds:
    """A shot, held after its first roll."""
    return harm_to(attack.target, chances.markers(attack.dice, hit_chance(attack), attack.impact))


def hold_odds(world: World, volley: Volley) -> ShotOdds:
    target = world.squad(volley.target)
    return harm_to(target, chances.markers(volley.hits, 1.0, volley_impact(world, volley, target)))


def harm_to(target: Squad, markers: Spread) -> ShotOdds:
    return ShotOdds(markers, sum(markers[target.endurance :], 0.0))


def push_odds(world: World, volley: Volley) -> PushOdds:
    mishap = 1 - chances.at_least(2) ** volley.dice
    results = list(MISHAPS.values())
    mishaps = {result: mishap * results.count(result) / len(results) for result in results}
    return PushOdds(mishap, mishaps, volley.dice * chances.at_least(volley.needed), hold_odds(world, volley))


def push_outcomes(world: World, volley: Volley) -> list[Pushed]:
    """R5, R6. Their chances add up to 1."""
    squad, target = world.squad(volley.squad), world.squad(volley.target)
    every = np.array(chances.hits(volley.dice, chances.at_least(volley.needed)))
    no_ones = chances.at_least(2)
    clean = np.array(chances.hits(volley.dice, chances.at_least(volley.needed) / no_ones)) * no_ones**volley.dice

    def struck(
        more: Floats, victim: Squad, volley: Volley = volley, then: Spread = (1.0,), jam: bool = False
    ) -> Pushed:
        """`more` is the chance of this end with each number of extra hits."""
        hits = (*[0.0] * volley.hits, *(more / more.sum()).tolist())
        markers = (1.0,) if jam else chances.markers_from_hits(hits, volley_impact(world, volley, victim))
        return Pushed(float(more.sum()), victim.id, tuple(np.convolve(markers, then).tolist()), jam)

    def sprayed(volley: Volley) -> Spread:
        pending = volley.spray == "pending"
        return attack_odds(targeting.shot(world, squad, target, how="spray")).markers if pending else (1.0,)

    outcomes, face, friend = [], (every - clean).clip(0) / len(MISHAPS), nearest_friend(world, squad)
    for mishap in MISHAPS.values():
        match mishap:
            case "crack_shot":
                outcomes.append(struck(face, target, replace(volley, crack_shot=True), sprayed(volley)))
            case "spray_and_pray" if volley.spray != "spent":
                outcomes.append(struck(face, target, then=sprayed(replace(volley, spray="pending"))))
            case "spray_and_pray" | "cease_fire":
                outcomes.append(struck(face, target, then=sprayed(volley)))
            case "jam":
                outcomes.append(struck(face, squad, jam=True))
            case "friendly_fire":
                outcomes.append(struck(face, friend) if friend else Pushed(float(face.sum()), target.id, (1.0,)))
            case "ammo_explosion":
                outcomes.append(struck(face, squad, then=chances.D4))
            case "casualty":
                outcomes.append(Pushed(float(face.sum()), squad.id, (*[0.0] * squad.endurance, 1.0)))
    return [struck(clean, target, then=sprayed(volley)), *outcomes]


def suppress_odds(squad: Squad, target: Squad) -> SuppressOdds:
    attack = targeting.suppressing_shot(squad, target)
    hits = chances.hits(attack.dice, hit_chance(attack))
    marked = 1 - hits[0]
    destroyed = marked if target.endurance == 1 else 0.0
    if target.suppressed:
        suppressed = 1 - destroyed
    elif destroyed:
        suppressed = 0.0
    else:
        fails = (
            1 - chances.passing(target.markers + 1 + count, highest_pass(target.card)) for count in range(1, len(hits))
        )
        suppressed = sum(chance * failing for chance, failing in zip(hits[1:], fails, strict=True))
    return SuppressOdds((hits[0], marked), destroyed, suppressed)


def charge_odds(world: World, squad: Squad, target: Squad, contact: Point | None = None) -> ChargeOdds:
    """Through the defender's fire and the fight. It is a straight charge, unless `contact` says where it ends."""
    fire = firefight.fire_at_charger(world, squad, target)
    arrives = attack_odds(fire).markers[0] if fire else 1.0
    fight = fight_odds(world, in_contact(squad, target, contact), target)
    return ChargeOdds(1 - arrives, arrives * fight.won, arrives * fight.lost, arrives * fight.both_destroyed)


def in_contact(squad: Squad, target: Squad, contact: Point | None = None) -> Squad:
    """The charger where its charge ends."""
    return squad.standing_at(contact or towards(target.at, squad.at, squad.radius + target.radius))


def fight_odds(world: World, squad: Squad, target: Squad) -> ChargeOdds:
    """For a charger that is in contact: through the test and every tied round."""
    charger, defender = (
        Fighter(attack.dice, hit_chance(attack), attack.impact, attack.squad.endurance)
        for attack in firefight.blows(world, squad, target)
    )
    test = None if sight.in_building(world.table, target) else (target.markers, highest_pass(target.card))
    return ChargeOdds(0.0, *chances.firefight(charger, defender, test))


def steady_chance(squad: Squad) -> float:
    """The chance that the squad is not Suppressed once its unit is activated (A3, X2)."""
    return steady_with(squad.card, squad.markers)


def steady_with(card: Card, markers: int) -> float:
    tests = tests_to_come(card, markers)
    return sum(steady for _, steady in tests) / len(tests)


def tests_to_come(card: Card, markers: int) -> list[tuple[int, float]]:
    """The markers that may be left at the test, each as likely as the others, with the chance of passing it."""
    left = [markers]
    for ability in hooks.abilities_of(card):
        left = [after for before in left for after in ability.markers_to_test(before)]
    return [(each, chances.passing(each, highest_pass(card)) if each > 0 else 1) for each in left]
