"""The small decisions in the middle of an activation: to push, to follow up a fight, and what to do on landing."""

from collections.abc import Iterator

import numpy as np

from game.ai.planner import ways
from game.ai.planner.duels import losses
from game.ai.planner.forces import priced
from game.ai.planner.options import Options
from game.ai.planner.outlook import Outlook
from game.ai.planner.plans import Plans
from game.ai.planner.units import Choice
from game.model import commands as cmd
from game.model.components import Activation, Onset, Volley
from game.model.squad import Squad
from game.model.world import World
from game.rules import actions, chances, drops, firefight, odds, targeting
from game.rules.abilities.hooks import impact
from game.rules.movement import speed
from game.rules.questions import reach
from game.rules.refusal import why_not
from game.rules.shooting import nearest_friend
from game.table.lines import Floats
from game.table.measure import rounded

_SURE_DEFENCE = 0.8


def push_or_hold(outlook: Outlook, volley: Volley) -> list[Choice]:
    """Both, the better first. A push is valued as one more roll, over the whole mishap table (R6)."""
    world = outlook.world
    squad, target = world.squad(volley.squad), world.squad(volley.target)
    weapon, friend = squad.card.weapon, nearest_friend(world, squad)

    def prices(victim: Squad) -> Floats:
        if victim.id in outlook.foes.row:
            return np.asarray(outlook.prices[outlook.foes.row[victim.id]])
        stake = outlook.objectives.stakes.get(victim.id, 0.0)
        return np.array([outlook.worths.left[victim.id], outlook.worths.bounty[victim.id] + stake, 0])

    def harm(victim: Squad, hits: int, more_power: bool = False, more_markers: int = 0) -> float:
        markers = chances.markers(
            hits, 1.0, impact(weapon, victim.card, volley.power + (volley.crack_shot or more_power))
        )
        return float(priced(losses(victim, (0.0,) * more_markers + markers), prices(victim)))

    chance, safe = chances.at_least(volley.needed), chances.at_least(2)
    unlucky, pushed = 1 - safe**volley.dice, 0.0
    without_ones = chances.hits(volley.dice, min(chance / safe, 1.0))
    for more, likelihood in enumerate(chances.hits(volley.dice, chance)):
        hits, clean = volley.hits + more, without_ones[more] * (1 - unlucky)
        kept = harm(target, hits)
        spray = harm(target, hits + round(weapon.dice * chance) * (volley.spray == "unused"))
        jam = outlook.objectives.stakes.get(squad.id, 0.0) * 0.7 + 0.05 * outlook.worths.left[squad.id]
        disasters = (
            jam + (harm(friend, hits) if friend else 0) + harm(squad, hits, more_markers=2) + prices(squad).sum()
        )
        table = harm(target, hits, more_power=True) + spray + 2 * kept - disasters * outlook.judgement.push_fear
        pushed += clean * kept + max(likelihood - clean, 0) * table / 8
    both = Choice(cmd.Hold(), round(harm(target, volley.hits), 6)), Choice(cmd.Push(), round(float(pushed), 6))
    return sorted(both, key=lambda choice: -choice.value)


def fire_or_wait(world: World, onset: Onset) -> Choice:
    """A stopped charger lives to try again, so one that would surely lose the fight is let through."""
    charger = world.squad(onset.squad).standing_at(onset.route[-1])
    lost = odds.fight_odds(world, charger, world.squad(onset.target)).lost
    return Choice(cmd.Wait() if lost > _SURE_DEFENCE else cmd.Fire(), 0.0)


def follow_values(outlook: Outlook, squad: Squad, points: Floats) -> Floats:
    """The worth of each spot to a fight's winner, which may have an action left to charge again from there."""
    world, standing = outlook.world, outlook.standing(squad, points)
    values = standing.suppressed if squad.suppressed else standing.steady
    if actions.actions_left(world, squad) and not why_not(firefight.check_charger, squad):
        foes, row = outlook.foes, outlook.own.row[squad.id]
        wins = outlook.ours.fights[row, outlook.foe_rows, standing.lines.fight_row] * ~foes.watchful
        if not why_not(actions.take, world, squad, "charge"):
            near = standing.lines.gap <= speed(squad) * 0.8
            values = values + (near * wins * outlook.prices.sum(axis=1)).max(axis=1, initial=0) * 0.8
    return values


def follow_up(outlook: Outlook, squad: Squad) -> Iterator[Choice]:
    world, pace = outlook.world, speed(squad)
    routes = ways.reach_from(world, squad, squad.at, pace, ignore_going=True)
    points = ways.spots_about(world, squad, squad.at, 1, pace)
    points = np.concatenate([[squad.at], points[np.isfinite(routes.costs(points))]])
    values = follow_values(outlook, squad, points).round(6)
    for spot in np.argsort(-values, kind="stable").tolist():
        if spot == 0:
            break
        if route := routes.route(rounded(points[spot])):
            yield Choice(cmd.Follow(route), float(values[spot]))
    yield Choice(cmd.Stay(), float(values[0]))


def landing(outlook: Outlook, activation: Activation, seed: int) -> Iterator[Choice]:
    """Passengers get out, as it is free and they keep their actions (D4). Otherwise every squad fires (D5)."""
    world = outlook.world
    assert activation.unit
    for passenger in world.passengers(world.unit(activation.unit).squads[0]):
        doors = np.array(list(reach.doorsteps(world, passenger, passenger.at))).reshape(-1, 2)
        if len(doors):
            standing = outlook.standing(passenger, doors)
            door = doors[(standing.steady + standing.danger / 2).round(6).argmax()]
            yield Choice(cmd.Disembark(passenger.id, rounded(door)), 0.0)
    for squad in drops.landing_party(world):
        if why_not(drops.landing_shot, world, squad):
            continue
        for plan in Plans(Options(outlook, squad, 1, 0, seed)).ranked:
            if plan.kinds == ("shoot",) and targeting.can_shoot(world.table, squad, world.squad(plan.steps[0].target)):
                yield Choice(cmd.Shoot(squad.id, plan.steps[0].target), plan.value)
    yield Choice(cmd.Done(), 0.0)
