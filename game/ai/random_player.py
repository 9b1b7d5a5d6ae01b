"""`random`: any kind of legal command, for testing and as the weakest yardstick."""

from collections.abc import Iterator

from game.ai.first_legal import first_legal
from game.ai.random_choices import RandomChoices
from game.match import Match, a_match
from game.model import commands as cmd
from game.model.commands import Command
from game.model.sides import Side, other
from game.model.squad import Squad
from game.model.world import World
from game.rules import deployment, drops, firefight, turns
from game.rules.abilities import hooks
from game.rules.movement import speed
from game.rules.questions import reach
from game.rules.refusal import why_not
from game.rules.spots import room_for
from game.rules.state import actions_left
from game.table.spots import zone_area

_STOPS_EARLY = 0.05
_CONCEDES_WHEN_LOST = 0.05
_ACTIONS = ("move", "move", "move", "shoot", "shoot", "suppress", "charge", "regroup", "embark", "disembark", "order")


class RandomPlayer:
    def __init__(self, seed: int = 0) -> None:
        self.seed = seed

    def choose(self, match: Match) -> Command:
        return first_legal(match, _ideas(a_match(match).world, RandomChoices(self.seed, match)))


def _ideas(world: World, random: RandomChoices) -> Iterator[Command]:
    """Commands to try, in order. The last is always legal."""
    side, acting, follower = world.decision.side, world.activation.unit, world.decision.follower
    if side is None:
        return
    if _cannot_catch_up(world, side) and random.share() < _CONCEDES_WHEN_LOST:
        yield cmd.Concede()
    match world.decision.waiting_for:
        case "deploy":
            yield from _deployments(world, side, random)
        case "activate":
            if random.share() < 0.15:
                yield cmd.Pass()
            yield cmd.Activate(random.pick(turns.ready_units(world, side)).id)
        case "initiative":
            yield random.pick([cmd.First(), cmd.Second()])
        case "react":
            yield random.pick([cmd.Fire(), cmd.Wait()])
        case "push":
            yield random.pick([cmd.Push(), cmd.Hold()])
        case "follow" if follower:
            squad = world.squad(follower)
            yield cmd.Follow((random.point_near(squad.at, speed(squad) * 1.2),))
            yield cmd.Stay()
        case "drop" if acting:
            waiting = drops.still_to_drop(world)
            squad = random.pick(waiting if world.ruleset.drop == "squads" else waiting[:1])
            if spot := room_for(world, squad).nearest(random.point_in((0, 0, *world.table.size))):
                yield cmd.Drop(squad.id, spot)
        case _ if acting:
            if random.share() > _STOPS_EARLY:
                yield from _actions(world, acting, random)
            yield cmd.Done()


def _cannot_catch_up(world: World, side: Side) -> bool:
    """A mission's triggers may yet score or win, so there it never knows."""
    clock, score, plot = world.clock, world.tally.score, world.plot
    at_stake = sum(objective.points for objective in plot.objectives)
    return not plot.triggers and clock.turn == clock.turns and score[other(side)] - score[side] > at_stake


def _deployments(world: World, side: Side, random: RandomChoices) -> Iterator[Command]:
    unit = random.pick(deployment.undeployed(world, side))
    if random.share() < 0.6:
        yield cmd.Reserve(unit.id)
    if random.share() < 0.6:
        yield from (cmd.Load(unit.id, each.id) for each in world.squads(side) if each.card.transport)
    bounds = zone_area(world.battlefield.zones[side]).bounds
    yield cmd.Deploy(unit.id, deployment.spots_near(world, unit.id, random.point_in(bounds)))


def _actions(world: World, unit: str, random: RandomChoices) -> Iterator[Command]:
    squads = [squad for id in world.activation.units for squad in world.squads_of(id) if actions_left(world, squad)]
    if world.activation.reason == "landed":
        squads = random.shuffled([*squads, *world.passengers(world.unit(unit).squads[0])])
    for squad in squads:
        for action in random.shuffled(_ACTIONS):
            yield from _ways_to(action, world, squad, random)


def _ways_to(action: str, world: World, squad: Squad, random: RandomChoices) -> Iterator[Command]:
    if action == "regroup" and (squad.markers or random.share() < 0.2):
        yield cmd.Regroup(squad.id)
    if action == "disembark" and squad.inside:
        for spot in reach.doorsteps(world, squad, random.point_near(world.squad(squad.inside).at, 5)):
            yield cmd.Disembark(squad.id, spot)
            break
    if not squad.on_table:
        return
    match action:
        case "move":
            yield from _moves(world, squad, random)
        case "shoot" | "suppress":
            boost = squad.card.powered and random.share() < 0.3
            for target in random.shuffled(world.on_table(other(squad.side))):
                yield cmd.Shoot(squad.id, target.id, boost) if action == "shoot" else cmd.Suppress(squad.id, target.id)
        case "charge":
            for target in random.shuffled(world.on_table(other(squad.side))):
                if why_not(firefight.check_charge, squad, target):
                    continue
                if (via := reach.via_into_contact(world, squad, target)) is not None:
                    yield cmd.Charge(squad.id, target.id, via)
        case "embark" if not squad.card.vehicle:
            for friend in world.on_table(squad.side):
                if friend.card.transport and (via := reach.via_into_contact(world, squad, friend)) is not None:
                    yield cmd.Embark(squad.id, friend.id, via)
        case "order" if hooks.order_range(squad.card):
            yield from (cmd.Order(squad.id, unit.id) for unit in random.shuffled(world.units(squad.side)))


def _moves(world: World, squad: Squad, random: RandomChoices) -> Iterator[Command]:
    for _ in range(3):
        spot = random.point_near(squad.at, speed(squad))
        yield cmd.Move(squad.id, (spot,))
    if route := reach.route_to(world, squad, spot):
        yield cmd.Move(squad.id, route)
