"""The one place that fires triggers (N8) and judges the end of a match (G5)."""

from game.model.commands import Concede
from game.model.components import Absent, Ending, Member
from game.model.dice import Dice
from game.model.events import Asked, Destroyed, Events, MatchEnded
from game.model.mission import Check
from game.model.sides import SIDES, Side, other
from game.model.world import World
from game.rules.missions import arrivals, triggers
from game.rules.missions.alarms import Before

HALF_DONE = ("push", "react")


def watch(world: World, events: Events) -> Events:
    """A command's events, and then the judgement. The next decision is asked for only if the match goes on."""
    watching, resumed = bool(world.plot.triggers), world.decision.waiting_for in HALF_DONE
    before = Before(world.squads(), world.clock) if watching and not resumed else None
    asked, fell = None, False
    for event in events:
        if type(event) is Asked:
            asked = event
        else:
            fell |= type(event) is Destroyed
            yield event
    if watching and (asked is None or asked.decision.waiting_for not in ("deploy", *HALF_DONE)):
        yield from _triggers(world, "always", before)
    if fell:
        yield from _wipe_out(world)
    if asked:
        yield asked


def judge(world: World, turn_over: bool = False) -> Events:
    """`Battle` stops at a `MatchEnded`, so no system need ask whether the match is over."""
    last = turn_over and world.clock.turn >= world.clock.turns
    if world.plot.triggers:
        yield from _triggers(world, "match end" if last else "turn end" if turn_over else "always")
    yield from _wipe_out(world)
    if last:
        yield from _end(world, verdict(world))


def _triggers(world: World, moment: Check, before: Before | None = None) -> Events:
    goal = yield from triggers.check(world, moment, before)
    if goal is not None and (winner := world.plot.triggers[goal].side):
        yield from _end(world, MatchEnded(winner, "goal", goal))


def _end(world: World, ended: MatchEnded) -> Events:
    yield from triggers.last_stars(world)
    yield ended


def _wipe_out(world: World) -> Events:
    """A side with no squad left loses at once. A position may leave one out, and that has lost nothing."""
    standing = [side for side in SIDES if stands(world, side)]
    if any(world.squads(side) for side in SIDES if side not in standing):
        yield from _end(world, MatchEnded(standing[0] if standing else "draw", "wiped_out"))


def stands(world: World, side: Side) -> bool:
    """Structures do not count (N3), nor does a squad that waits for a trigger which has not fired (N5)."""
    squads = map(world.squad, world.having(Member))
    left = (squad for squad in squads if squad.side == side and squad.alive and not squad.card.structure)
    return any(squad.place != "waiting" or arrivals.is_expected(world, squad.unit) for squad in left)


def verdict(world: World) -> MatchEnded:
    """After the last turn."""
    score = world.tally.score
    leads: dict[Ending, int] = {
        "score": score.red - score.blue,
        "losses": points_lost(world, "blue") - points_lost(world, "red"),
    }
    for ending, lead in leads.items():
        if lead:
            return MatchEnded("red" if lead > 0 else "blue", ending)
    return MatchEnded("draw", "level")


def points_lost(world: World, side: Side) -> int:
    """Only squads destroyed whole count, each at its full price."""
    return sum(squad.points for squad in world.squads_with(Absent, side) if not squad.alive)


def concede(world: World, dice: Dice, command: Concede) -> Events:
    side = world.decision.side
    assert side
    yield MatchEnded(other(side), "conceded")
