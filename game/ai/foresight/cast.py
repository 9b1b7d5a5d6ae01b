"""The squads that are weighed, as arrays. In a huge battle they are the nearest, and the rest stay as they are."""

import math
from collections.abc import Callable, Collection
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from game.ai.foresight.arrays import Numbers
from game.ai.foresight.duels import Make, duels
from game.model.cards import Card, Tray
from game.model.sides import SIDES, BySide
from game.model.squad import Squad
from game.model.world import World
from game.rules import control, deployment, drops, energy, odds
from game.rules.abilities import hooks
from game.rules.missions import arrivals
from game.rules.movement import speed_of
from game.table.measure import Point

MOST_A_SIDE = 18

Berth = tuple[int, int]
"""A squad's side and its place in that side's arrays."""


def whereabouts(world: World, squad: Squad) -> Point:
    """Where it is, or is expected to come on."""
    squad = world.squad(squad.inside) if squad.inside else squad
    if squad.on_table:
        return squad.at
    if squad.place == "waiting" and (post := arrivals.post_of(world, squad.unit)):
        return post.at
    return deployment.home(world, squad.side)


def lost_by_landing(world: World) -> float:
    """The share of that turn."""
    return {"spent": 0.8, "ready": 0.01}[world.ruleset.landing]


def wait_for_a_drop(world: World, squad: Squad) -> float:
    """In how many turns a squad in reserve will have a whole activation."""
    return max(drops.TESTED_TURN - world.clock.turn, world.unit(squad.unit).delayed) + lost_by_landing(world)


def wait_of(world: World, squad: Squad) -> float:
    """0 for a squad that is in play."""
    squad = world.squad(squad.inside) if squad.inside else squad
    if squad.place == "reserve":
        return wait_for_a_drop(world, squad)
    if squad.place == "waiting" and (post := arrivals.post_of(world, squad.unit)):
        return max(post.arrives - world.clock.turn, 1) if isinstance(post.arrives, int) else 1
    return 0


class Steadiness(NamedTuple):
    """By a squad's endurance."""

    steady: Numbers
    """The chance that it is not Suppressed once it is activated."""
    wear: Numbers
    """The share of its endurance that it will have lost, when its abilities have mended it."""


@lru_cache(maxsize=1024)
def steadiness_of(card: Card, tray: Tray, longest: int) -> Steadiness:
    whole = tray if card.light_machine else card.stamina
    lost = [max(whole - endurance, 0) for endurance in range(longest + 1)]
    if card.light_machine or card.structure:
        return Steadiness(np.ones(len(lost)), np.array(lost) / whole)
    left = [[each] for each in lost]
    for ability in hooks.abilities_of(card):
        left = [[after for before in each for after in ability.markers_to_test(before)] for each in left]
    wear = [(sum(each) / len(each) + now) / 2 / whole for each, now in zip(left, lost, strict=True)]
    return Steadiness(np.array([odds.steady_with(card, each) for each in lost]), np.array(wear))


class Cast:
    def __init__(
        self, world: World, focus: Point | None = None, needed: Collection[str] = (), named: Collection[str] = ()
    ) -> None:
        """`needed` squads are the last to be left out, and before them the `named`."""
        present = [each for each in world.squads() if not each.gone]
        present = [each for each in present if each.place != "waiting" or arrivals.is_expected(world, each.unit)]
        self.sides = [[each for each in present if each.side == side] for side in SIDES]
        self.extras: list[Squad] = []
        for squads in (each for each in self.sides if len(each) > MOST_A_SIDE):
            centre = focus or (world.table.size[0] / 2, world.table.size[1] / 2)
            squads.sort(
                key=lambda each: (
                    each.id not in needed,
                    each.id not in named,
                    math.dist(whereabouts(world, each), centre),
                )
            )
            self.extras += squads[MOST_A_SIDE:]
            del squads[MOST_A_SIDE:]
        self.size = max(*map(len, self.sides), 1)
        self.seats: dict[str, Berth] = {
            squad.id: (side, row) for side, squads in enumerate(self.sides) for row, squad in enumerate(squads)
        }
        traits = self.table(lambda squad: _traits(squad.card, squad.tray), (1.0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0))
        (
            self.radius,
            self.speed,
            self.whole,
            self.range,
            self.price,
            self.acts,
            self.flies,
            self.tested,
            self.appetite,
            self.supply,
            self.carries,
        ) = np.moveaxis(traits, 2, 0)[..., None]
        self.holds = self.table(lambda squad: _can_ever_hold(world, squad), False)[..., None]
        longest = int(self.whole.max())
        tables = self.table(lambda squad: steadiness_of(squad.card, squad.tray, longest), np.ones((2, longest + 1)))
        self.steadiness = Steadiness(tables[:, :, 0], tables[:, :, 1])
        kinds = [list(dict.fromkeys(map(_kind, squads))) for squads in self.sides]
        self.duels = duels(BySide(*map(tuple, kinds)), world.ruleset)
        self.kind = self.table(lambda squad: kinds[SIDES.index(squad.side)].index(_kind(squad)), 0).astype(np.intp)

    def row_of_carrier(self, squad: Squad, transport: str | None) -> int:
        """Its own, if it has none that is weighed."""
        return self.seats.get(transport or "", self.seats[squad.id])[1]

    def table(self, of: Callable[[Squad], object], blank: object) -> Numbers:
        """Something of every squad. The smaller side is filled out with blanks."""
        rows = [[*map(of, squads), *[blank] * (self.size - len(squads))] for squads in self.sides]
        return np.array(rows, np.float32)


def _kind(squad: Squad) -> Make:
    return squad.card, squad.tray


def _can_ever_hold(world: World, squad: Squad) -> bool:
    return control.can_hold(world, replace(squad, place="table", suppressed=False))


@lru_cache(maxsize=1024)
def _traits(card: Card, tray: Tray) -> tuple[float, ...]:
    return (
        card.radius(tray),
        max(speed_of(card), 0.01),
        tray if card.light_machine else card.stamina,
        card.weapon.range,
        card.squad_points(tray),
        not card.structure,
        card.flies,
        not card.light_machine,
        energy.cubes_a_turn(card),
        card.energy,
        card.transport > 0,
    )
