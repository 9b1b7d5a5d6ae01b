"""Ways that the table might stand: the world as it is, and as plans might leave it."""

from typing import NamedTuple

import numpy as np
from msgspec import Struct
from msgspec.structs import astuple

from game.ai.foresight.agenda import SIGN
from game.ai.foresight.approaches import guessed, traced
from game.ai.foresight.arrays import Numbers
from game.ai.foresight.cast import Berth, wait_of, whereabouts
from game.ai.foresight.company import company_at
from game.ai.foresight.lines import Lines, Party, lines_between, party_at
from game.ai.foresight.stage import Stage, tie_goes_to
from game.ai.foresight.threats import threats
from game.model.sides import SIDES, Side, other
from game.model.squad import Squad
from game.model.world import World
from game.rules import actions, drops, turns
from game.rules.abilities import hooks
from game.rules.movement import speed
from game.table.bases import gap
from game.table.sightlines import Flags, Ints

SCATTERED = 7.0
"""How far from where it wants to be a squad expects to come down."""
_ORDERED = 0.4
"""The actions that a squad can expect of a commander who has yet to act."""

Which = slice | int
"""Some of the situations."""


class Situations(Struct):
    endurance: Ints
    pinned: Numbers
    watchful: Numbers
    """It has yet to be activated, and so to test, and would fire at a charger."""
    attacks: Numbers
    moves: Numbers
    """The actions that it may yet spend on each, this turn."""
    aboard: Numbers
    carrier: Ints
    """The row of its transport, or else its own."""
    pace: Numbers
    """Its speed, or its transport's."""
    ride: Numbers
    """How far its transport may yet take it this turn."""
    wait: Numbers
    """The turns until it is in play."""
    exited: Numbers
    company: Numbers
    """The worth of the friends that its orders or its aura could reach."""
    cover: Numbers
    away: Numbers
    """By squad and site."""
    threats: Numbers
    """By part, the attacker's side, attacker and target."""
    cubes: Numbers
    ties: Numbers
    """Whether each side holds an objective with equal numbers, this turn."""
    units: Numbers
    """How many each side has yet to activate."""
    ahead: Numbers
    """1 for the side that acts next, and -1 for the other."""
    fired: Numbers
    """Whether each pending trigger has surely fired."""

    def times(self, count: int) -> "Situations":
        """Copies of the one that this is."""
        return Situations(*(each.repeat(count, axis=-1) for each in astuple(self)))

    def stand(self, which: Which, vantage: "Vantage", spots: Ints | int) -> None:
        for (side, row), out, away in zip(vantage.seats, vantage.out, vantage.away, strict=True):
            self.threats[:, side, row, : out.shape[1], which] = out[..., spots]
            self.threats[:, 1 - side, : out.shape[1], row, which] = vantage.into[..., spots]
            self.away[side, row, :, which] = away[:, spots]
            self.exited[side, row, which], self.wait[side, row, which] = vantage.leaves[spots], 0
        for journey, change in vantage.hinders:
            self.away[(*journey, which)] += change[spots]
        for bearer, change in vantage.joins:
            self.company[(*bearer, which)] += change[spots]
        self.fired[:, which] = vantage.fires[:, spots]
        seat = (*vantage.seats[0], which)
        self.company[seat], self.cover[seat] = vantage.company[spots], vantage.cover[spots]
        self.aboard[seat], self.carrier[seat], self.pace[seat], self.ride[seat] = vantage.carriage


class Vantage(NamedTuple):
    """Spots where a squad might stand, with its passengers, and how things look from each (the last axis)."""

    squad: Squad
    points: Numbers
    seats: list[Berth]
    out: list[Numbers]
    into: Numbers
    away: list[Numbers]
    hinders: list[tuple[tuple[int, int, int], Numbers]]
    """What it adds to others' journeys, by their seat and site."""
    joins: list[tuple[Berth, Numbers]]
    """What it adds to the company of friends who have an aura."""
    company: Numbers
    cover: Ints
    leaves: Flags
    fires: Numbers
    """By pending trigger, if the agenda is opaque."""
    carriage: tuple[float, int, float, float]
    """Its `aboard`, `carrier`, `pace` and `ride`."""
    party: Party
    lines: Lines


def parties(world: World, stage: Stage) -> list[Party]:
    cast = stage.cast
    return [party_at(world, cast, side, [whereabouts(world, each) for each in cast.sides[side]]) for side in (0, 1)]


def as_it_is(world: World, stage: Stage, both: list[Party], by_routes: bool) -> Situations:
    cast, sites = stage.cast, stage.sites
    states = cast.table(lambda squad: _state(world, squad), (0, 0, 0, 1, 0, 0))
    endurance, pinned, aboard, pace, wait, exited = np.moveaxis(states, 2, 0)[..., None]

    def away(squad: Squad) -> Numbers:
        dropping = (world.squad(squad.inside) if squad.inside else squad).place == "reserve"
        if dropping:
            return np.full(sites.count, SCATTERED)
        movers = (squad, world.squad(squad.inside)) if squad.inside else (squad,)
        nearest: Numbers = np.min([sites.away_from(each, whereabouts(world, squad)) for each in movers], axis=0)
        return nearest

    table, cover = np.zeros((5, 2, cast.size, cast.size, 1), np.float32), np.zeros(pinned.shape, np.float32)
    for one, others, lines in zip(both, both[::-1], lines_between(world, cast, *both), strict=True):
        ways = traced(world, cast, one, others, lines) if by_routes else guessed(lines)
        found = threats(cast, one, others, lines, ways, stage.agenda.turns_left)
        table[:, one.side, : len(one.rows), : len(others.rows), 0] = found
        cover[one.side, : len(one.rows), 0] = one.cover(cast)
    carrier = cast.table(lambda squad: cast.row_of_carrier(squad, squad.inside), 0).astype(np.intp)[..., None]
    blank = np.zeros(pinned.shape, np.float32)
    now = Situations(
        *(endurance.astype(np.intp), pinned, blank, blank, blank, aboard, carrier, pace, blank, wait, exited),
        company=cast.table(lambda squad: company_at(world, squad, np.array([whereabouts(world, squad)])), (0,)),
        cover=cover,
        away=cast.table(away, np.full(sites.count, 1e3))[..., None],
        threats=table,
        cubes=blank,
        ties=blank,
        units=blank,
        ahead=blank,
        fired=np.zeros((len(stage.agenda.pending), 1), np.float32),
    )
    return at_this_point(now, world, stage)


def at_this_point(now: Situations, world: World, stage: Stage) -> Situations:
    """The same table, with who has yet to act as the world has it."""
    cast, now = stage.cast, Situations(*astuple(now))
    setting_up, first = world.decision.waiting_for == "deploy", world.clock.initiative
    ready = {unit.id for unit in (world.units() if setting_up else turns.yet_to_act(world))}
    ready.update(drops.still_fresh(world))
    commanders = [each for each in world.on_table() if each.unit in ready and hooks.order_range(each.card)]

    def left(squad: Squad) -> float:
        return resting(ready, squad) + (actions.actions_left(world, squad) if _is_acting(world, squad) else 0)

    def readiness(squad: Squad) -> tuple[float, ...]:
        unit, own = world.unit(squad.unit), left(squad)
        led = not own and squad.on_table and any(_may_order(each, squad) for each in commanders)
        ride = left(carrier := world.squad(squad.inside)) * speed(carrier) if squad.inside else 0
        return unit.dropped or not unit.activated, own + led * _ORDERED, ride, world.squad(squad.id).suppressed

    now.watchful, now.attacks, now.ride, now.pinned = np.moveaxis(cast.table(readiness, (0, 0, 0, 0)), 2, 0)[..., None]
    now.attacks = now.moves = now.attacks * cast.acts
    powered = setting_up or world.decision.waiting_for in ("initiative", "drop", "landed")
    pools = np.array([[world.tally.energy[side]] for side in SIDES], np.float32)
    now.cubes = (
        (cast.supply * np.where(cast.tested, 1, now.endurance)).sum(axis=1, dtype=np.float32) if powered else pools
    )
    now.ties = np.array(tie_goes_to(world, first) if first else stage.ties, np.float32)[:, None]
    now.units = np.array([[sum(unit.id in ready for unit in world.units(side))] for side in SIDES], np.float32)
    now.ahead = SIGN[_next_up(world)] * np.array([[1], [-1]], np.float32)
    return now


def resting(ready: set[str], squad: Squad) -> int:
    return actions.ACTIONS * (squad.unit in ready)


def _is_acting(world: World, squad: Squad) -> bool:
    return squad.unit == world.activation.unit and world.activation.reason != "landed"


def _may_order(commander: Squad, squad: Squad) -> bool:
    friend = commander.side == squad.side and commander.unit != squad.unit
    return friend and gap(commander, squad) <= hooks.order_range(commander.card)


def _next_up(world: World) -> Side | None:
    waiting = world.decision.waiting_for
    if waiting in ("deploy", "initiative", "drop", "landed"):
        return world.clock.initiative if waiting != "deploy" else None
    return other(world.go.side) if world.go.units else world.go.side


def _state(world: World, squad: Squad) -> tuple[float, ...]:
    pace = max(speed(squad), speed(world.squad(squad.inside)) if squad.inside else 0, 0.01)
    return squad.endurance, squad.suppressed, bool(squad.inside), pace, wait_of(world, squad), 0
