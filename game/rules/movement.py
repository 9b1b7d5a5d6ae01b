"""Section M: how far a squad moves, and what stops it (M1 to M3)."""

import math
from functools import lru_cache
from itertools import pairwise

from game.model.cards import Card
from game.model.commands import Move
from game.model.dice import Dice
from game.model.events import Events, Moved
from game.model.squad import Squad
from game.model.world import World
from game.rules import actions
from game.rules.abilities import hooks
from game.rules.missions import exits
from game.rules.phrases import inches
from game.rules.refusal import IllegalCommand, named_squad
from game.rules.spots import check_legal_spot
from game.table.bases import sweeps_into
from game.table.measure import CONTACT, Route, rounded, route_length, towards, within
from game.table.terrain import Movement

SPEED: dict[Movement, float] = {"infantry": 6, "hover": 9, "vehicle": 9, "slow": 6, "flyer": 12, "static": 0}
"""M1."""


@lru_cache(maxsize=1024)
def speed_of(card: Card) -> float:
    inches = SPEED[card.movement]
    for ability in hooks.abilities_of(card):
        inches = ability.speed(inches)
    return inches


def speed(squad: Squad) -> float:
    return speed_of(squad.card)


def blockers(world: World, squad: Squad, reach: float = math.inf) -> list[Squad]:
    """The bases that the squad cannot pass through (M3), within this reach of its centre."""
    if squad.card.flies:
        return []
    side, at = squad.side, squad.at
    return [
        each
        for each in world.on_table()
        if each.side != side and math.dist(at, each.at) < reach + each.radius and not each.card.flies
    ]


def route_cost(world: World, squad: Squad, route: Route, ignore_going: bool = False) -> float:
    """M2."""
    if ignore_going:
        return route_length(squad.at, route)
    return world.table.ground(squad.card.movement).cost(squad.at, route)


def check_route(
    world: World, squad: Squad, route: Route, *, ignore_going: bool = False, charging: bool = False
) -> None:
    """Check one Move along this route, and the spot where it ends."""
    if not route:
        raise IllegalCommand("A move needs at least one point to go to", "M2")
    ground, limit = world.table.ground(squad.card.movement), speed(squad)
    if not within(length := route_length(squad.at, route), limit):
        raise IllegalCommand(f"That is {inches(length, limit)} away, and {squad.name} can move {inches(limit)}", "M1")
    enemies = blockers(world, squad, length + squad.radius)
    for start, end in pairwise((squad.at, *route)):
        if not within(ground.overhang(end, squad.radius), 0):
            raise IllegalCommand(f"The whole base of {squad.name} must stay on the table", "M3")
        if start == end:
            continue
        if piece := ground.solid_in_way(start, end, squad.radius):
            raise IllegalCommand(f"The {piece.kind} is in the way, and {squad.name} cannot cross it", "M3")
        for enemy in enemies:
            if sweeps_into(start, end, squad.radius, enemy):
                raise IllegalCommand(f"{squad.name} cannot pass through the enemy {enemy.name}", "M3")
    if not within(2 * length, limit) and not within(cost := route_cost(world, squad, route, ignore_going), limit):
        costs = f"Difficult going counts double, so that route costs {inches(cost, limit)}"
        raise IllegalCommand(f"{costs}, and {squad.name} can move {inches(limit)}", "M2")
    check_legal_spot(world, squad, route[-1], charging)


def route_into_contact(world: World, squad: Squad, target: Squad, via: Route = ()) -> Route:
    """The checked route whose last leg heads for the target's centre and stops at contact (F1, M5)."""

    def stopping_at(gap: float) -> Route:
        last = via[-1] if via else squad.at
        apart = squad.radius + target.radius
        end = last if within(math.dist(last, target.at), apart + gap) else towards(target.at, last, apart + gap)
        route = via if via and end == last else (*via, rounded(end))
        check_route(world, squad, route, charging=target.side != squad.side)
        return route

    try:
        return stopping_at(0)
    except IllegalCommand as refusal:
        try:
            # The bases need not touch to be in contact (C2).
            return stopping_at(CONTACT)
        except IllegalCommand:
            raise refusal from None


def move(world: World, dice: Dice, command: Move) -> Events:
    squad = named_squad(world, command.squad)
    action = actions.take(world, squad, "move")
    check_route(world, squad, command.route)
    yield action
    yield Moved(squad.id, squad.at, command.route, "move")
    yield from exits.leave(world, squad.id)
