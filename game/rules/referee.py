"""The one place that judges the end of a match (G5)."""

from game.model.commands import Concede
from game.model.components import Absent, Ending
from game.model.dice import Dice
from game.model.events import Asked, Destroyed, Events, MatchEnded
from game.model.sides import SIDES, Side, other
from game.model.world import World


def watch(world: World, events: Events) -> Events:
    """A command's events, and then the judgement. The next decision is asked for only if the match goes on."""
    asked, fell = None, False
    for event in events:
        if type(event) is Asked:
            asked = event
        else:
            fell |= type(event) is Destroyed
            yield event
    if fell:
        yield from judge(world)
    if asked:
        yield asked


def judge(world: World, turn_over: bool = False) -> Events:
    """`Battle` stops at a `MatchEnded`, so no system need ask whether the match is over."""
    if ended := wiped_out(world):
        yield ended
    elif turn_over and world.clock.turn >= world.clock.turns:
        yield verdict(world)


def wiped_out(world: World) -> MatchEnded | None:
    """A side whose squads are all destroyed loses at once. A position may leave one out, and that has lost nothing."""
    bereaved = {squad.side for squad in world.squads_with(Absent) if not squad.alive}
    if not (gone := [side for side in bereaved if not _stands(world, side)]):
        return None
    standing = [side for side in SIDES if side not in gone and _stands(world, side)]
    return MatchEnded(standing[0] if standing else "draw", "wiped_out")


def _stands(world: World, side: Side) -> bool:
    return any(squad.alive for squad in world.squads(side))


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
