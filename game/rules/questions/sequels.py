"""What would follow from a move, a squad's loss or the turn's end. The rules are run, and then taken back."""

from collections.abc import Iterable, Sequence
from itertools import chain
from typing import NamedTuple

from game.model.commands import Command, Disembark, Embark, Follow, Move
from game.model.events import Destroyed, Event, Exited, MatchEnded, Placed, Suppressed, TriggerFired
from game.model.reducer import reduce
from game.model.sides import BySide
from game.model.squad import Squad
from game.model.world import World
from game.rules import control, referee
from game.rules.battle import Battle
from game.rules.missions import exits
from game.table.measure import Point

_CERTAIN = Move, Follow, Disembark, Embark
"""They roll no dice."""


class Sequel(NamedTuple):
    score: BySide[int]
    exits: tuple[Exited, ...] = ()
    firings: tuple[TriggerFired, ...] = ()
    end: MatchEnded | None = None


class MoveSequel(NamedTuple):
    commands: list[Command]
    """Without those that would never be given, as their squad has left or the match is over."""
    at_once: Sequel
    turn_end: Sequel | None
    """If the turn ended after the moves, unless the match already had."""


def if_turn_ended(world: World) -> Sequel:
    """The objectives and then the triggers (G4, N8)."""
    if world.result.winner or world.decision.waiting_for == "deploy":
        return Sequel(world.tally.score)
    return _tried(world, chain(control.scoring(world), referee.judge(world, turn_over=True)))


def if_destroyed(world: World, squad: str) -> Sequel:
    return _tried(world, chain([Destroyed(squad, "harm")], referee.judge(world)))


def if_suppressed(world: World, squad: str) -> Sequel:
    return _tried(world, chain([Suppressed(squad)], referee.judge(world)))


def if_standing_at(world: World, squad: Squad, at: Point) -> Sequel:
    """However it got there."""
    return _tried(
        world, chain([Placed(squad.id, at, arrived=False)], exits.leave(world, squad.id), referee.judge(world))
    )


def if_moved(battle: Battle, commands: Sequence[Command]) -> MoveSequel | None:
    """None if dice would have a say, or there is no mission to have one."""
    world = battle.world
    if not (world.plot.is_mission and all(isinstance(each, _CERTAIN) for each in commands)):
        return None
    with battle.trying(seed=0):
        given, events = [], list[Event]()
        for command in commands:
            if not battle.refusal(command):
                given.append(command)
                events += battle.apply(command)
        return MoveSequel(given, _sequel(world, events), None if world.result.winner else if_turn_ended(world))


def _tried(world: World, events: Iterable[Event]) -> Sequel:
    with world.trying():
        happened = []
        for event in events:
            reduce(world, event)
            happened.append(event)
            if isinstance(event, MatchEnded):
                break
        return _sequel(world, happened)


def _sequel(world: World, events: Sequence[Event]) -> Sequel:
    return Sequel(
        world.tally.score,
        tuple(each for each in events if isinstance(each, Exited)),
        tuple(each for each in events if isinstance(each, TriggerFired) and not each.only_star),
        next((each for each in events if isinstance(each, MatchEnded)), None),
    )
