"""`greedy`: the best-looking action now, for objectives and harm, with no thought for the reply."""

from collections.abc import Iterator
from itertools import islice

import numpy as np

from game.ai import greedy_values as values
from game.ai.first_legal import first_legal
from game.ai.random_choices import RandomChoices
from game.match import Match, a_match
from game.model import commands as cmd
from game.model.commands import Command
from game.model.components import Volley
from game.model.events import Action
from game.model.sides import Side, other
from game.model.squad import Squad
from game.model.unit import Unit
from game.model.world import World
from game.rules import actions, control, deployment, drops, firefight, odds, orders, turns
from game.rules.movement import speed
from game.rules.questions import reach
from game.rules.refusal import why_not
from game.rules.spots import room_for
from game.rules.state import actions_left
from game.table.lines import Floats
from game.table.measure import Point, Route, on_bearing, rounded
from game.table.spots import zone_area

Option = tuple[float, Command]

_WORTH_DOING = 0.15
_LOOKED_AT_CLOSELY = 3
_FAN = np.array([on_bearing((0, 0), step * 22.5, share) for share in (0.995, 0.7, 0.49, 0.25) for step in range(16)])
_FAN = _FAN.round(6)


class Greedy:
    def __init__(self, seed: int = 0) -> None:
        self.seed = seed

    def choose(self, match: Match) -> Command:
        return first_legal(match, _preferences(a_match(match).world, RandomChoices(self.seed, match)))


def _preferences(world: World, random: RandomChoices) -> Iterator[Command]:
    """Commands from best to worst. The last is always legal."""
    decision, acting = world.decision, world.activation.unit
    if decision.side is None:
        return
    match decision.waiting_for:
        case "deploy":
            yield from _deployments(world, decision.side, random)
        case "initiative":
            yield cmd.First()
        case "react":
            yield cmd.Fire()
        case "activate":
            yield cmd.Activate(max(turns.ready_units(world, decision.side), key=lambda unit: _fire(world, unit)).id)
        case "push" if decision.volley:
            yield cmd.Push() if _worth_pushing(world, decision.volley) else cmd.Hold()
        case "follow" if decision.follower:
            moves = _moves(world, world.squad(decision.follower), ignore_going=True)
            yield from _ranked([(worth, cmd.Follow(route)) for worth, route in moves])
            yield cmd.Stay()
        case "drop" if acting:
            squad = drops.still_to_drop(world)[0]
            if spot := room_for(world, squad).nearest(_best_of(world, squad, (0, 0, *world.table.size), random)):
                yield cmd.Drop(squad.id, spot)
        case "landed" if acting:
            for passenger in world.passengers(world.unit(acting).squads[0]):
                yield from (command for _, command in _exits(world, passenger))
            for squad in drops.landing_party(world):
                yield from _ranked(list(_shots(world, squad)))
            yield cmd.Done()
        case _ if acting:
            for squad in world.squads_of(acting):
                if actions_left(world, squad):
                    yield from _ranked(list(_options(world, squad)))
            yield cmd.Done()


def _ranked(options: list[Option]) -> list[Command]:
    return [
        command for worth, command in sorted(options, key=lambda option: -round(option[0], 6)) if worth > _WORTH_DOING
    ]


def _fire(world: World, unit: Unit) -> float:
    return round(sum(values.best_shot(world, squad) for squad in world.squads_of(unit.id) if squad.on_table), 6)


def _best_of(world: World, squad: Squad, bounds: tuple[float, ...], random: RandomChoices) -> Point:
    points = np.array([random.point_in(bounds) for _ in range(12)])
    return rounded(points[values.pull(world, squad, points).round(6).argmax()])


def _deployments(world: World, side: Side, random: RandomChoices) -> Iterator[Command]:
    unit = max(deployment.undeployed(world, side), key=lambda unit: unit.card.transport)
    if world.clock.turns > drops.TESTED_TURN:
        yield cmd.Reserve(unit.id)
    if unit.card.movement == "infantry":
        yield from (cmd.Load(unit.id, each.id) for each in world.squads(side) if each.card.transport)
    point = _best_of(world, world.squad(unit.squads[0]), zone_area(world.battlefield.zones[side]).bounds, random)
    yield cmd.Deploy(unit.id, deployment.spots_near(world, unit.id, point))


def _worth_pushing(world: World, volley: Volley) -> bool:
    """A push is worth its hits, less the chance of losing those already scored, or the shooter."""
    squad, target, chances = world.squad(volley.squad), world.squad(volley.target), odds.push_odds(world, volley)
    held = values.harm_worth(target, chances.held)
    risk = chances.mishap * (held * 0.7 + values.remaining_worth(squad) * 0.2)
    return held * chances.extra_hits / volley.hits * (1 - chances.held.destroyed) > risk


def _options(world: World, squad: Squad) -> Iterator[Option]:
    def may(action: Action) -> bool:
        return why_not(actions.take, world, squad, action) is None

    if may("regroup"):
        holding = any(control.contests(world, squad.standing_at(squad.at), at) for at in world.battlefield.objectives)
        rallying = squad.suppressed * (4.0 if holding else 1.5)
        yield min(squad.markers, 2) * values.marker_worth(squad) * 0.6 + rallying, cmd.Regroup(squad.id)
    if squad.inside:
        # A passenger rides through the first turn, when nothing is scored.
        yield from (
            _exits(world, squad)
            if world.clock.turn >= min(control.first_scoring_turn(world), world.clock.turns)
            else ()
        )
        return
    if may("shoot"):
        yield from _shots(world, squad)
    if may("suppress"):
        for target in values.targets(world, squad):
            if not target.card.vehicle:
                yield values.suppress_worth(world, squad, target), cmd.Suppress(squad.id, target.id)
    if may("move"):
        moves = [(worth, cmd.Move(squad.id, route)) for worth, route in _moves(world, squad)]
        yield from moves
        yield from _charges(world, squad)
        yield from _rides(world, squad, max((worth for worth, _ in moves), default=0))
    if why_not(orders.check_commander, world, squad) is None:
        for unit in world.units(squad.side):
            if why_not(orders.check_ordered, world, squad, unit) is None:
                yield _fire(world, unit) / actions.ACTIONS, cmd.Order(squad.id, unit.id)


def _shots(world: World, squad: Squad) -> Iterator[Option]:
    spare = world.tally.energy[squad.side] - 2 * sum(unit.card.powered for unit in turns.yet_to_act(world, squad.side))
    for target in values.targets(world, squad):
        for boost in (False, True) if squad.card.powered and spare > 2 else (False,):
            yield values.shot_worth(world, squad, target, boost), cmd.Shoot(squad.id, target.id, boost)


def _charges(world: World, squad: Squad) -> Iterator[Option]:
    for target in world.on_table(other(squad.side)):
        if not reach.might_reach(squad, target) or why_not(firefight.check_charge, squad, target):
            continue
        worth = values.charge_worth(world, squad, target)
        if worth > _WORTH_DOING and (via := reach.via_into_contact(world, squad, target)) is not None:
            yield worth, cmd.Charge(squad.id, target.id, via)


def _rides(world: World, squad: Squad, walking: float) -> Iterator[Option]:
    """On the first turn, a transport that has yet to move beats the last stretch on foot."""
    if world.clock.turn > 1 or squad.card.movement != "infantry" or actions_left(world, squad) > 1:
        return
    for friend in world.on_table(squad.side):
        waiting = friend.card.transport and not world.unit(friend.unit).activated
        if waiting and (via := reach.via_into_contact(world, squad, friend)) is not None:
            yield walking * 1.5, cmd.Embark(squad.id, friend.id, via)


def _exits(world: World, passenger: Squad) -> Iterator[Option]:
    assert passenger.inside
    around = world.squad(passenger.inside).at + _FAN[:16] * speed(passenger)
    heading = rounded(around[values.pull(world, passenger, around).round(6).argmax()])
    for spot in islice(reach.doorsteps(world, passenger, heading), 1):
        yield passenger.points, cmd.Disembark(passenger.id, spot)


def _moves(world: World, squad: Squad, ignore_going: bool = False) -> Iterator[tuple[float, Route]]:
    """The best move, if any is better than staying."""
    points: Floats = (squad.at + _FAN * speed(squad)).round(4)
    points = np.vstack([[squad.at], points[room_for(world, squad).clear_of_bases(points)]])
    pulls = values.pull(world, squad, points).round(6)
    staying = pulls[0] + values.stance(world, squad)
    # Cover and a line of fire are dear to work out, so only the spots that pull hardest get a close look.
    hopeful = np.flatnonzero(pulls >= pulls[0])[1:]
    ways = reach.reach_of(world, squad, ignore_going=ignore_going)
    hopeful = hopeful[np.isfinite(ways.costs(points[hopeful]))]
    spots = [(pulls[index], rounded(points[index])) for index in hopeful[np.argsort(-pulls[hopeful], kind="stable")]]
    close = [
        (pull + values.stance(world, squad.standing_at(at)) - staying, at) for pull, at in spots[:_LOOKED_AT_CLOSELY]
    ]
    if close:
        worth, spot = max(close, key=lambda each: round(each[0], 6))
        if worth > _WORTH_DOING and (route := ways.route(spot)):
            yield float(worth), route
