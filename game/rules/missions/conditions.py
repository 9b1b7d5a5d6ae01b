"""What a trigger's `when` may be (N7). A condition is its one entry here."""

from collections.abc import Hashable, Iterable, Sequence
from typing import ClassVar, Literal

from game.model.mission import Exit, Trigger, key_of
from game.model.plot import Plot
from game.model.sides import SIDES, Side
from game.model.squad import Squad
from game.model.world import World
from game.rules import control
from game.rules.missions.prospects import Count, Prospects
from game.table.lines import Floats
from game.table.shapes import Shape

Topic = Hashable
"""Something that a command can change: see `alarms.py`."""


class Condition:
    """It holds while its `measure` is at least the trigger's count."""

    key: ClassVar[str]
    who: ClassVar[Literal["squads", "side"] | None] = None
    where: ClassVar[Literal["area", "objective"] | None] = None
    """What the trigger's `who` and `where` must name, if it needs them."""
    counts: ClassVar[bool] = True
    """Whether the trigger's `count` means anything."""
    by_absence: ClassVar[bool] = False
    """Whether a squad of `who` helps it to hold by keeping out of its `shapes`."""

    def measure(self, world: World, trigger: Trigger) -> int:
        raise NotImplementedError

    def estimate(self, prospects: Prospects, plot: Plot, trigger: Trigger) -> Floats | None:
        """Its chances of holding. Without them, the computer sees it only when its next action would fire it."""
        return None

    def phrase(self, plot: Plot, trigger: Trigger) -> str:
        """The state of affairs, with no verb that must agree: "2 of the 3 Convoy squads destroyed"."""
        raise NotImplementedError

    def progress(self, world: World, trigger: Trigger) -> str:
        return f"{self.measure(world, trigger)} of {self.wanted(world.plot, trigger)}"

    def is_lost(self, world: World, trigger: Trigger) -> bool:
        """Whether it can never hold again."""
        return False

    def shapes(self, plot: Plot, trigger: Trigger) -> tuple[Shape, ...]:
        """The parts of the table that it is about."""
        named = plot.areas_named(trigger.where) if self.where == "area" else ()
        return tuple(shape for index in named for shape in plot.mission.areas[index].shapes)

    def usual_count(self, plot: Plot, trigger: Trigger) -> int:
        return 1

    def most(self, plot: Plot, trigger: Trigger) -> int | None:
        """The highest count that could ever be reached, if there is one."""
        return None

    def topics(self, plot: Plot, trigger: Trigger) -> Iterable[Topic]:
        """What must change in a turn for its measure to rise. This only saves time, and "anything" is always right."""
        return ["anything"]

    def wanted(self, plot: Plot, trigger: Trigger) -> int:
        return self.usual_count(plot, trigger) if trigger.count is None or not self.counts else trigger.count


class OfSquads(Condition):
    """It counts the squads of `who` of which something is true, and so a trigger may fire for `each`."""

    who = "squads"
    state: ClassVar[str]
    """What is true of them, with braces for the `where`."""

    def is_true_of(self, world: World, trigger: Trigger, squad: Squad) -> bool:
        raise NotImplementedError

    def squads(self, world: World, trigger: Trigger) -> list[str]:
        return [id for id in world.plot.squads(trigger.who) if self.is_true_of(world, trigger, world.squad(id))]

    def measure(self, world: World, trigger: Trigger) -> int:
        return len(self.squads(world, trigger))

    def foresee(self, prospects: Prospects, plot: Plot, trigger: Trigger, squads: Sequence[str]) -> Count | None:
        """Of how many of these squads it will be true."""
        return None

    def estimate(self, prospects: Prospects, plot: Plot, trigger: Trigger) -> Floats | None:
        count = self.foresee(prospects, plot, trigger, plot.squads(trigger.who))
        return None if count is None else count.at_least(self.wanted(plot, trigger))

    def may_become_true_of(self, squad: Squad) -> bool:
        return not squad.gone

    def is_lost(self, world: World, trigger: Trigger) -> bool:
        true, squads = self.squads(world, trigger), map(world.squad, world.plot.squads(trigger.who))
        return sum(each.id in true or self.may_become_true_of(each) for each in squads) < self.wanted(
            world.plot, trigger
        )

    def phrase(self, plot: Plot, trigger: Trigger) -> str:
        wanted, most, who = self.wanted(plot, trigger), self.most(plot, trigger), called(plot, trigger.who)
        kind = "structure" if plot.are_structures(trigger.who) else "squad"
        if most == 1 or (wanted == most and key_of(trigger.who).endswith(" leader") and not trigger.each):
            squads = who
        elif trigger.each or wanted == 1:
            squads = f"{'each' if trigger.each else 'any'} {who} {kind}"
        else:
            squads = f"{_every(most)} {who} {kind}s" if wanted == most else f"{wanted} of the {most} {who} {kind}s"
        return f"{squads} {self.state.format(trigger.where)}"

    def progress(self, world: World, trigger: Trigger) -> str:
        of = self.most(world.plot, trigger) if trigger.each else self.wanted(world.plot, trigger)
        return f"{self.measure(world, trigger)} of {of}"

    def most(self, plot: Plot, trigger: Trigger) -> int:
        return len(plot.squads(trigger.who))

    def usual_count(self, plot: Plot, trigger: Trigger) -> int:
        return max(self.most(plot, trigger), 1)

    def wanted(self, plot: Plot, trigger: Trigger) -> int:
        return 1 if trigger.each else super().wanted(plot, trigger)


def _every(count: int) -> str:
    return "both" if count == 2 else f"all {count}"


def side_of(trigger: Trigger) -> Side | None:
    """Its `who`, if that is a side."""
    return next((side for side in SIDES if side == key_of(trigger.who)), None)


def called(plot: Plot, who: str) -> str:
    """A `who`, as players read it."""
    for side in SIDES:
        if key_of(who) == side:
            return side.title()
        if key_of(who) == f"{side} leader" and (leader := plot.leader(side)):
            return f"{side.title()}'s leader ({leader.name})"
    return who.strip()


def exits_for(plot: Plot, who: str) -> list[Exit]:
    theirs = set(plot.squads(who))
    return [each for each in plot.mission.exits if theirs.intersection(plot.squads(each.who or each.side))]


def inside(world: World, trigger: Trigger) -> list[str]:
    """The squads of `who` that are in `where`. A passenger is where its transport is."""
    plot, occupants = world.plot, world.occupants()
    there: list[str] = []
    for area in plot.areas_named(trigger.where):
        there += occupants.get(area, ())
    return [id for id in plot.squads(trigger.who) if id in there] if there else []


class WhenTurn(Condition):
    key = "turn"

    def measure(self, world: World, trigger: Trigger) -> int:
        return world.clock.turn

    def estimate(self, prospects: Prospects, plot: Plot, trigger: Trigger) -> Floats:
        return (prospects.turn >= self.wanted(plot, trigger)).astype(float)

    def phrase(self, plot: Plot, trigger: Trigger) -> str:
        """Turn 1 goes without saying."""
        return f"turn {turn} begun" if (turn := self.wanted(plot, trigger)) > 1 else ""

    def progress(self, world: World, trigger: Trigger) -> str:
        return ""

    def topics(self, plot: Plot, trigger: Trigger) -> Iterable[Topic]:
        return ()


class WhenDestroyed(OfSquads):
    key, state = "destroyed", "destroyed"

    def is_true_of(self, world: World, trigger: Trigger, squad: Squad) -> bool:
        return not squad.alive

    def foresee(self, prospects: Prospects, plot: Plot, trigger: Trigger, squads: Sequence[str]) -> Count:
        return prospects.destroyed(squads)

    def topics(self, plot: Plot, trigger: Trigger) -> Iterable[Topic]:
        return [("place", id) for id in plot.squads(trigger.who)]


class WhenAlive(OfSquads):
    key, state = "alive", "still alive"

    def is_true_of(self, world: World, trigger: Trigger, squad: Squad) -> bool:
        return squad.alive

    def progress(self, world: World, trigger: Trigger) -> str:
        return f"{self.measure(world, trigger)} now" if self.most(world.plot, trigger) > 1 else ""

    def foresee(self, prospects: Prospects, plot: Plot, trigger: Trigger, squads: Sequence[str]) -> Count:
        return prospects.destroyed(squads).others(len(squads))

    def topics(self, plot: Plot, trigger: Trigger) -> Iterable[Topic]:
        return ()


class WhenExited(OfSquads):
    key, state = "exited", "off by an exit"

    def shapes(self, plot: Plot, trigger: Trigger) -> tuple[Shape, ...]:
        return tuple(shape for each in exits_for(plot, trigger.who) for shape in each.shapes)

    def is_true_of(self, world: World, trigger: Trigger, squad: Squad) -> bool:
        return squad.place == "exited"

    def foresee(self, prospects: Prospects, plot: Plot, trigger: Trigger, squads: Sequence[str]) -> Count:
        return prospects.exited(squads)

    def topics(self, plot: Plot, trigger: Trigger) -> Iterable[Topic]:
        return [("place", id) for id in plot.squads(trigger.who)]


class WhenInside(OfSquads):
    key, where, state = "inside", "area", "inside {}"

    def squads(self, world: World, trigger: Trigger) -> list[str]:
        return inside(world, trigger)

    def foresee(self, prospects: Prospects, plot: Plot, trigger: Trigger, squads: Sequence[str]) -> Count:
        return prospects.inside(squads, self.shapes(plot, trigger))

    def usual_count(self, plot: Plot, trigger: Trigger) -> int:
        return 1

    def topics(self, plot: Plot, trigger: Trigger) -> Iterable[Topic]:
        return [("area", index) for index in plot.areas_named(trigger.where)]


class WhenClear(Condition):
    key, who, where, counts, by_absence = "clear", "squads", "area", False, True

    def measure(self, world: World, trigger: Trigger) -> int:
        return not inside(world, trigger)

    def estimate(self, prospects: Prospects, plot: Plot, trigger: Trigger) -> Floats:
        return 1 - prospects.inside(plot.squads(trigger.who), self.shapes(plot, trigger)).at_least(1)

    def phrase(self, plot: Plot, trigger: Trigger) -> str:
        return f"no {called(plot, trigger.who)} squad inside {trigger.where}"

    def progress(self, world: World, trigger: Trigger) -> str:
        return f"{len(inside(world, trigger))} there now"

    def topics(self, plot: Plot, trigger: Trigger) -> Iterable[Topic]:
        return [("area", index) for index in plot.areas_named(trigger.where)]


class WhenHolds(Condition):
    key, who, where = "holds", "side", "objective"

    def measure(self, world: World, trigger: Trigger) -> int:
        points, squads = world.battlefield.objectives, world.on_table()
        holders = [control.holder(world, squads, points[index]) for index in world.plot.objectives_named(trigger.where)]
        return holders.count(side) if (side := side_of(trigger)) else 0

    def estimate(self, prospects: Prospects, plot: Plot, trigger: Trigger) -> Floats | None:
        named, side = plot.objectives_named(trigger.where), side_of(trigger)
        return prospects.held(side, named).at_least(self.wanted(plot, trigger)) if side else None

    def phrase(self, plot: Plot, trigger: Trigger) -> str:
        wanted, most = self.wanted(plot, trigger), self.most(plot, trigger)
        share = "" if most == 1 else f"{_every(most)} of " if wanted == most else f"{wanted} of the {most} of "
        return f"{share}{trigger.where} held by {called(plot, trigger.who)}"

    def most(self, plot: Plot, trigger: Trigger) -> int:
        return len(plot.objectives_named(trigger.where))

    def usual_count(self, plot: Plot, trigger: Trigger) -> int:
        return max(self.most(plot, trigger), 1)

    def topics(self, plot: Plot, trigger: Trigger) -> Iterable[Topic]:
        return [("objective", index) for index in plot.objectives_named(trigger.where)]


class WhenScore(Condition):
    key, who = "score", "side"

    def measure(self, world: World, trigger: Trigger) -> int:
        return world.tally.score[side] if (side := side_of(trigger)) else 0

    def estimate(self, prospects: Prospects, plot: Plot, trigger: Trigger) -> Floats | None:
        return prospects.scores(side, self.wanted(plot, trigger)) if (side := side_of(trigger)) else None

    def phrase(self, plot: Plot, trigger: Trigger) -> str:
        return f"a score of {self.wanted(plot, trigger)} for {called(plot, trigger.who)}"

    def topics(self, plot: Plot, trigger: Trigger) -> Iterable[Topic]:
        return ["score"]


def _entries(kind: type[Condition]) -> Iterable[type[Condition]]:
    for each in kind.__subclasses__():
        yield from [each] * hasattr(each, "key")
        yield from _entries(each)


CONDITIONS: dict[str, Condition] = {entry.key: entry() for entry in _entries(Condition)}
