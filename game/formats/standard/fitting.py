"""Turns a pitched battle into a standard mission, or says why the map has no room for it."""

import math
from collections.abc import Iterator
from functools import lru_cache
from itertools import count, cycle

import shapely
from msgspec.structs import asdict, replace
from shapely.geometry.base import BaseGeometry

from game.formats.factions import SUPPLIES, load_faction
from game.formats.standard.recipes import (
    Addition,
    FarEdge,
    HeldBack,
    Landmark,
    Part,
    Recipe,
    Spot,
    TriggerRecipe,
    recipes,
)
from game.model.cards import MOST_SQUADS, Army, ArmyUnit
from game.model.mission import Area, Exit, Mission, Objective, Post, Trigger
from game.model.muster import army_in, enlist, muster, pitched_battle, posted
from game.model.plot import Plot
from game.model.scenario import Enlisted, Scenario
from game.model.sides import SIDES, BySide, Side, other
from game.rules.movement import speed_of
from game.rules.phrases import counted
from game.rules.questions.land import ON_FOOT, Land, Mover, Station
from game.table.measure import Point
from game.table.shapes import shapes_of

_land = lru_cache(maxsize=2)(Land)
_AREA_RADIUS = 4.0, 10.0
"""The least and the most, in inches."""


class Misfit(Exception):
    """Why a mission cannot be played on this map, in these turns, or by these armies."""


def fitted(recipe: Recipe, pitched: Scenario, armies: BySide[Army], attacker: Side) -> Scenario:
    if not (recipe.each or recipe.sides_differ):
        return pitched
    if pitched.turns < recipe.least_turns:
        raise Misfit(f"it needs at least {recipe.least_turns} turns, and this match has {pitched.turns}")
    return _Fitting(recipe, pitched, armies, attacker).scenario()


def with_armies_swapped(scenario: Scenario) -> Scenario:
    """A standard mission fitted afresh, so that each army has the other's colour and part."""
    mission, field = scenario.mission, scenario.battlefield
    deployed = [unit for unit in scenario.forces if not unit.post]
    brought = deployed + [unit for unit in scenario.forces if unit.post and unit.post.arrives]
    armies = BySide(army_in(scenario, "blue", brought), army_in(scenario, "red", brought))
    pitched = pitched_battle(field, armies, scenario.ruleset, scenario.order, scenario.turns)
    return fitted(recipes()[mission.name], pitched, armies, mission.attacker or "red")


class _Fitting:
    def __init__(self, recipe: Recipe, pitched: Scenario, armies: BySide[Army], attacker: Side) -> None:
        self.recipe, self.pitched, self.armies, self.attacker = recipe, pitched, armies, attacker
        self.land, self.parts = _land(pitched.battlefield), recipe.parts(attacker)
        self.taken: list[Point] = []
        self.numbers = count(1)

    def scenario(self) -> Scenario:
        self._check_gap()
        owned = [(self.attacker, self.recipe.shared), *self.parts.items()]
        marks = [(side, mark, self._landmark(side, mark)) for side, part in owned for mark in part.landmarks]
        units = [unit for side, part in self.parts.items() for unit in self._force(side, part)]
        mustered = replace(self.pitched, forces=muster(units, self.pitched.ruleset))
        plot = Plot(mustered)
        kept = self.pitched.battlefield.objectives if self.recipe.keeps_objectives else ()
        objectives = [(Objective(), at) for at in kept]
        objectives += [(self._objective(side, mark), at) for side, mark, at in marks if mark.objective != "no"]
        triggers = [self._trigger(side, each, plot) for side, part in owned for each in part.triggers]
        mission = Mission(
            name=self.recipe.name,
            title=self.recipe.title,
            attacker=self.attacker if self.recipe.sides_differ else None,
            objectives=tuple(objective for objective, _ in objectives),
            areas=tuple(self._area(mark, at) for _, mark, at in marks if mark.radius),
            exits=tuple(self._exit(side, part.exit, mustered) for side, part in self.parts.items() if part.exit),
            triggers=tuple(triggers),
            briefings=BySide(*(self.parts[side].briefing for side in SIDES)),
            endings=BySide(*(self.parts[side].ending for side in SIDES)),
        )
        # The map's own briefing tells of the objectives that it had.
        field = replace(mustered.battlefield, objectives=tuple(at for _, at in objectives), briefing="")
        return replace(mustered, battlefield=field, mission=mission)

    def _check_gap(self) -> None:
        if math.isinf(gap := self.land.gap()):
            raise Misfit("infantry have no way from one zone to the other")
        if gap < self.recipe.least_gap:
            raise Misfit(f"it needs {self.recipe.least_gap:g}″ between the zones, and they are {gap:.0f}″ apart")

    def _spot(self, side: Side, spot: Spot, what: str, mover: Mover = ON_FOOT, landmark: bool = False) -> Point:
        if (at := self.land.spot(side, Station(*spot), self.taken, mover, landmark)) is None:
            raise Misfit(f"there is no open ground for the {what} that both sides can reach")
        self.taken.append(at)
        return at

    def _landmark(self, side: Side, mark: Landmark) -> Point:
        at = self._spot(side, mark.at, mark.name, landmark=True)
        self._check_walks(mark.name, shapely.Point(at).buffer(self.pitched.ruleset.holding_range + ON_FOOT.radius))
        return at

    def _check_walks(self, what: str, near: BaseGeometry) -> None:
        for side in SIDES:
            walk, most = self.land.walk(ON_FOOT, side, near), 12 * self.pitched.turns
            if walk > most:
                raise Misfit(
                    f"the {what} would be a walk of {walk:.0f}″ from {side.title()}'s zone,"
                    f" and infantry go {most}″ in {counted(self.pitched.turns, 'turn')}"
                )

    def _objective(self, side: Side, mark: Landmark) -> Objective:
        return Objective(number=next(self.numbers), name=mark.name, side=side if mark.objective == "own" else None)

    def _area(self, mark: Landmark, at: Point) -> Area:
        radius = min(max(mark.radius * self.land.gap(), _AREA_RADIUS[0]), _AREA_RADIUS[1])
        disc = shapely.Point(at).buffer(radius).intersection(shapely.box(0, 0, *self.pitched.battlefield.size))
        return Area(number=next(self.numbers), name=mark.name, shapes=shapes_of(disc))

    def _force(self, side: Side, part: Part) -> list[Enlisted]:
        """Placed units come first in army order (N1)."""
        army, held = self.armies[side], part.holds_back
        late = held_back(army, held.share) if held else []
        if held and not late:
            raise Misfit(f"it holds back part of {side.title()}'s army, which has only one unit")
        units = [enlist("", side, entry) for entry in army.units]
        added = list(self._added(side, part.adds)) if part.adds else []
        if army.squads + len(added) > MOST_SQUADS:
            raise Misfit(f"it adds to {side.title()}'s army, and a side may have only {MOST_SQUADS} squads")
        arriving = self._arriving(side, held, [units[index] for index in late]) if held else ()
        rest = (replace(unit, called=held.rest if held else "") for n, unit in enumerate(units) if n not in late)
        return [*added, *arriving, *rest]

    def _added(self, side: Side, addition: Addition) -> Iterator[Enlisted]:
        card = load_faction(SUPPLIES).cards[addition.card]
        scale = min(max(self.armies[other(side)].points / addition.against, 0.4), 3)
        card = replace(card, stamina=min(round(card.stamina * scale), 100))
        for spot in addition.at:
            at = self._spot(side, spot, addition.name, Mover(card.radius(), card.movement))
            if card.structure:
                self._check_walks(addition.name, shapely.Point(at).buffer(6))
            unit = enlist("", side, ArmyUnit(addition.card, card))
            yield posted(unit, Post(next(self.numbers), at), addition.name)

    def _arriving(self, side: Side, held: HeldBack, units: list[Enlisted]) -> Iterator[Enlisted]:
        spots = [self._spot(side, spot, held.name) for spot in held.at]
        for unit, at in zip(units, cycle(spots)):
            yield posted(unit, Post(next(self.numbers), at, arrives=arrival_turn(held, self.pitched.turns)), held.name)

    def _exit(self, side: Side, edge: FarEdge, mustered: Scenario) -> Exit:
        if (strip := self.land.far_edge(side)).is_empty:
            raise Misfit(
                f"no edge of the table lies behind {other(side).title()}'s zone and away from {side.title()}'s"
            )
        who = _who(side, edge.who)
        theirs = set(Plot(mustered).squads(who))
        units = [unit for unit in mustered.forces if theirs.intersection(unit.squad_ids)]
        short = [(why, unit) for unit in units if (why := self._falls_short(unit, strip))]
        if 2 * sum(len(unit.squads) for _, unit in short) > len(theirs):
            raise Misfit(short[0][0])
        shapes = shapes_of(strip)
        return Exit(number=next(self.numbers), name=edge.name, shapes=shapes, side=side, who=who, after=edge.after)

    def _falls_short(self, unit: Enlisted, strip: BaseGeometry) -> str | None:
        """Why it could not get there, allowing a turn to get clear of its own zone and round the enemy."""
        walk = self.land.walk(Mover(unit.card.radius(unit.tray), unit.card.movement), unit.side, strip)
        most, who = 2 * speed_of(unit.card) * (self.pitched.turns - 1), f"{unit.side.title()}'s {unit.card.name}"
        if math.isinf(walk):
            return f"there is no way to the far edge that is wide enough for {who}"
        turns = counted(self.pitched.turns, "turn")
        return f"the far edge is {walk:.0f}″ away, too far for {who} in {turns}" if walk > most else None

    def _trigger(self, side: Side, recipe: TriggerRecipe, plot: Plot) -> Trigger:
        given = asdict(replace(recipe, who=_who(side, recipe.who), speaker=_who(side, recipe.speaker)))
        if share := given.pop("share"):
            whole = self.pitched.turns if recipe.when == "turn" else len(plot.squads(given["who"]))
            given["count"] = math.ceil(share * whole)
        rewarded = recipe.points or recipe.wins or recipe.star
        return replace(Trigger(**given), number=next(self.numbers), side=side if rewarded else None)


def _who(side: Side, who: str) -> str:
    first, space, rest = who.partition(" ")
    return {"own": side, "enemy": other(side)}.get(first, first) + space + rest


def arrival_turn(held: HeldBack, turns: int) -> int:
    return max(math.ceil(held.arrives * turns), 2)


def held_back(army: Army, share: float) -> list[int]:
    """The places of the units that come nearest to this share of the points, from the list's end. The leader stays."""
    places = range(len(army.units))
    leader = max(places, key=lambda place: army.units[place].card.sr + army.units[place].tray)
    others, wanted = [place for place in reversed(places) if place != leader], share * army.points

    def beginning_at(start: int) -> tuple[float, list[int]]:
        chosen, left = [others[start]], wanted - army.units[others[start]].points
        for place in others[start + 1 :]:
            if army.units[place].points < 2 * left:
                chosen.append(place)
                left -= army.units[place].points
        return abs(left), sorted(chosen)

    return min(map(beginning_at, range(len(others))), key=lambda tried: tried[0], default=(0, []))[1]
