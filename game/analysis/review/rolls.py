"""Each recorded roll against its exact expectation.

A roll's luck is what it gave, less the mean of all that it could have given. Every outcome is priced from what was
known before the dice fell, so luck averages exactly zero whatever the prices are. They are in army points: a marker
is worth its share of the squad's price, and harm beyond what destroys a squad is worth nothing.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from typing import Literal, NamedTuple

import numpy as np

from game.model import events as ev
from game.model.components import Onset
from game.model.sides import SIDES, Side
from game.model.squad import Squad
from game.model.world import World
from game.rules import chances, firefight, odds, targeting
from game.rules.abilities import hooks
from game.rules.attacks import Impact
from game.rules.chances import Spread
from game.rules.questions.succession import initiative_chance
from game.rules.shooting import MISHAPS, nearest_friend
from game.rules.stamina import highest_pass

Kind = Literal["hits", "saves", "charges", "tests", "d4", "pushes", "mishaps", "wrecks", "scatter", "initiative"]

SUPPRESSION = 0.25
"""The share of a squad's price that being Suppressed costs."""
LATE_DROP = 0.15
"""The share of a unit's price that arriving a turn late costs."""


class Rolled(NamedTuple):
    side: Side
    kind: Kind
    got: float
    expected: float
    points: float
    """In the side's favour."""
    variance: float
    """Of the points, before the roll."""


def worth(squad: Squad, markers: float | None = None) -> float:
    """The points that this much harm takes from the squad, or all that it has left."""
    left = max(squad.endurance, 0)
    whole = squad.tray if squad.card.light_machine else squad.card.stamina
    return squad.points * (left if markers is None else min(markers, left)) / whole


def mean_worth(squad: Squad, markers: Spread) -> float:
    return sum(chance * worth(squad, count) for count, chance in enumerate(markers))


def weigh(side: Side, kind: Kind, got: int, spread: Spread, value: Callable[[int], float]) -> Rolled:
    """`spread[k]` was the chance of getting k, which is worth `value(k)` to the side."""
    outcomes = [(chance, value(count)) for count, chance in enumerate(spread) if chance]
    mean, variance = _mean_and_variance(outcomes)
    return Rolled(side, kind, got, chances.mean(spread), value(got) - mean, variance)


def _mean_and_variance(outcomes: list[tuple[float, float]]) -> tuple[float, float]:
    mean = sum(chance * value for chance, value in outcomes)
    return mean, sum(chance * (value - mean) ** 2 for chance, value in outcomes)


def _either(side: Side, kind: Kind, happened: bool, chance: float, value: float) -> Rolled:
    return weigh(side, kind, happened, (1 - chance, chance), lambda got: got * value)


@cache
def sum_of(dice: int, sides: int) -> Spread:
    total, die = np.ones(1), np.array([0, *[1 / sides] * sides])
    for _ in range(dice):
        total = np.convolve(total, die)
    return tuple(total.tolist())


class Shot:
    """A ranged attack, followed from its first roll to its last, which may be some pushes later."""

    def __init__(self, world: World, began: ev.Attacked) -> None:
        self.began, self.squad, self.target = began, world.squad(began.squad), world.squad(began.target)
        self.friend = nearest_friend(world, self.squad)
        attack = None if began.how == "suppress" else targeting.shot(world, self.squad, self.target)
        self.sustained, self.power = (attack.sustained, attack.power) if attack else (False, 0)
        self.chance = chances.at_least(began.needed)
        self.hits, self.crack_shot = 0, False

    def impact_on(self, victim: Squad, crack_shot: bool = False) -> Impact:
        return hooks.impact(self.squad.card.weapon, victim.card, self.power + (self.crack_shot or crack_shot))

    @property
    def markers(self) -> Spread:
        """What its first roll was to cause, if held."""
        chance = chances.with_second_try(self.chance) if self.sustained else self.chance
        return chances.markers(
            self.began.dice, chance, hooks.impact(self.squad.card.weapon, self.target.card, self.power)
        )

    def _harm(self, victim: Squad, hits: int, crack_shot: bool = False) -> float:
        return mean_worth(victim, chances.markers(hits, 1.0, self.impact_on(victim, crack_shot)))

    def to_hit(self, roll: ev.HitRolled) -> Iterator[Rolled]:
        side, dice, target = self.squad.side, len(roll.faces), self.target

        def value(hits: int) -> float:
            if self.began.how == "suppress":
                shaken = 1 - chances.passing(target.markers + 1 + hits, highest_pass(target.card))
                return bool(hits) * (worth(target, 1) + shaken * _suppression(target))
            second_try = chances.hits(max(dice - hits, 0) * (self.sustained and roll.why == "first"), self.chance)
            return sum(chance * self._harm(target, self.hits + hits + more) for more, chance in enumerate(second_try))

        yield weigh(side, "hits", roll.hits, chances.hits(dice, chances.at_least(roll.needed)), value)
        if roll.why == "push":
            table = sum(map(self._mishap_value, MISHAPS.values())) / len(MISHAPS)
            yield _either(side, "pushes", 1 not in roll.faces, chances.at_least(2) ** dice, -table)
        self.hits += roll.hits

    def mishap(self, roll: ev.MishapRolled) -> Rolled:
        mean, variance = _mean_and_variance([(1 / len(MISHAPS), self._mishap_value(each)) for each in MISHAPS.values()])
        points = self._mishap_value(roll.mishap) - mean
        self.crack_shot |= roll.mishap == "crack_shot"
        return Rolled(self.squad.side, "mishaps", roll.faces[0] <= 4, 0.5, points, variance)

    def _mishap_value(self, mishap: ev.Mishap) -> float:
        held = self._harm(self.target, self.hits)
        match mishap:
            case "crack_shot":
                return self._harm(self.target, self.hits, crack_shot=True) - held
            case "spray_and_pray":
                return min(mean_worth(self.target, self.markers), worth(self.target) - held)
            case "cease_fire":
                return 0
            case "jam":
                return -held - _suppression(self.squad)
            case "friendly_fire":
                return -held - (self._harm(self.friend, self.hits) if self.friend else 0)
            case "ammo_explosion":
                return -held - min(self._harm(self.squad, self.hits) + worth(self.squad, 2.5), worth(self.squad))
            case "casualty":
                return -held - worth(self.squad)

    def armor(self, victim: Squad, roll: ev.ArmorRolled) -> Rolled:
        dice, pierces = len(roll.faces), self.impact_on(victim).ap

        def value(saves: int) -> float:
            return -mean_worth(victim, sum_of(dice - saves, 4)) if pierces else -worth(victim, dice - saves)

        saves = sum(face >= roll.needed for face in roll.faces)
        return weigh(victim.side, "saves", saves, chances.hits(dice, chances.at_least(roll.needed)), value)

    def burst(self, victim: Squad, roll: ev.D4Rolled) -> Rolled:
        """HE's extra hits, or AP's extra markers."""
        sign, fails = 1 if victim.side != self.squad.side else -1, 1 - chances.at_least(self.impact_on(victim).save)

        def value(total: int) -> float:
            return sign * (mean_worth(victim, chances.hits(total, fails)) if roll.why == "he" else worth(victim, total))

        return weigh(self.squad.side, "d4", sum(roll.faces), sum_of(len(roll.faces), 4), value)


def _suppression(squad: Squad) -> float:
    return 0 if squad.suppressed else SUPPRESSION * squad.points


def weigh_event(world: World, event: ev.Event, shot: Shot | None) -> Iterable[Rolled]:
    """Any event outside a charge. The world is as it stood just before."""
    match event:
        case ev.HitRolled() if shot:
            return list(shot.to_hit(event))
        case ev.MishapRolled() if shot:
            return [shot.mishap(event)]
        case ev.ArmorRolled(squad=id) if shot:
            return [shot.armor(world.squad(id), event)]
        case ev.D4Rolled(squad=id, why="he" | "ap") if shot:
            return [shot.burst(world.squad(id), event)]
        case ev.D4Rolled(faces, id):
            squad = world.squad(id)
            return [weigh(squad.side, "wrecks", sum(faces), sum_of(len(faces), 4), lambda got: -worth(squad, got))]
        case ev.Mended(faces, id):
            squad = world.squad(id)
            each = worth(squad, 1)
            return [weigh(squad.side, "d4", faces[0], sum_of(1, 4), lambda got: min(got, squad.markers) * each)]
        case ev.StaminaTested(_, id, why, added, stamina, passed):
            squad = world.squad(id)
            value = SUPPRESSION * squad.points if why == "activation" else _suppression(squad)
            return [_either(squad.side, "tests", passed, chances.passing(added, stamina), value)]
        case ev.DropTested(_, id, added, stamina, passed):
            value = LATE_DROP * sum(each.points for each in world.squads_of(id))
            return [_either(world.unit(id).side, "tests", passed, chances.passing(added, stamina), value)]
        case ev.Dropped(faces, id):
            return [weigh(world.squad(id).side, "scatter", sum(faces), sum_of(2, 8), lambda got: 0)]
        case ev.InitiativeRolled(winner=winner):
            return [_either(side, "initiative", winner == side, initiative_chance(world, side), 0) for side in SIDES]
    return ()


def weigh_charge(world: World, began: ev.Charged | Onset, events: Sequence[ev.Event]) -> tuple[Rolled, str, float]:
    """A charge is weighed whole, as no one die decides a firefight. Also gives its end, and that end's odds."""
    squad, target = world.squad(began.squad), world.squad(began.target)
    contact = next((each.route[-1] for each in events if isinstance(each, ev.Moved) and each.why == "charge"), None)
    chance, fire = odds.charge_odds(world, squad, target, contact), firefight.fire_at_charger(world, squad, target)
    if isinstance(events[0], ev.FireHeld):
        chance, fire = odds.fight_odds(world, odds.in_contact(squad, target, contact), target), None
    values = {"won": worth(target), "lost": -worth(squad), "both_destroyed": worth(target) - worth(squad)}
    outcomes = [(getattr(chance, end), value) for end, value in values.items()]
    if fire:
        outcomes += [(each, -worth(squad, count)) for count, each in enumerate(odds.attack_odds(fire).markers) if count]
    end, value = "stopped", 0.0
    for event in events:
        if isinstance(event, ev.Harmed) and event.squad == squad.id:
            value = -worth(squad, event.caused)
        elif isinstance(event, ev.FightEnded):
            end = "both_destroyed" if event.winner is None else "won" if event.winner == squad.id else "lost"
    mean, variance = _mean_and_variance(outcomes)
    rolled = Rolled(squad.side, "charges", end == "won", chance.won, values.get(end, value) - mean, variance)
    return rolled, end, getattr(chance, end)
