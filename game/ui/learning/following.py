"""How far a battle has followed a lesson's guided steps."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from game.formats.lessons import Guide
from game.model import commands as cmd
from game.model.commands import Command, parse
from game.model.events import Asked
from game.model.sides import Side
from game.rules.battle import Battle
from game.table.measure import Point


class Progress(NamedTuple):
    step: int
    """The first step whose commands have not all been given, or the number of steps."""
    wanted: tuple[Command, ...] = ()
    """Its commands that are still to come."""
    began: int = 0
    """How long the history was before its first."""
    strayed: bool = False


def given_by(battle: Battle, side: Side) -> Iterator[tuple[int, Command]]:
    """A side's commands, each with its place in the history."""
    deciding = None
    for index, step in enumerate(battle.history):
        if step.command and deciding == side:
            yield index, step.command
        deciding = next((each.decision.side for each in reversed(step.events) if isinstance(each, Asked)), deciding)


def gist(command: Command) -> list[str]:
    """The command without its points."""
    return [word for word in str(command).split() if "," not in word]


def progress(guide: Guide, battle: Battle) -> Progress:
    """How far the battle has come. It is read from the history alone, so an undo takes the lesson back too."""
    given = list(given_by(battle, "red"))
    for number, step in enumerate(guide.steps):
        wanted, began = list(map(parse, step.do)), given[0][0] if given else len(battle.history)
        ends: dict[str, Point] = {}
        while wanted and given:
            _, command = given.pop(0)
            if (meant := next((each for each in wanted if gist(each) == gist(command)), None)) is None:
                return Progress(number, tuple(wanted), began, strayed=True)
            wanted.remove(meant)
            ends |= _end_of(command)
        missed = isinstance(at := step.at, tuple) and any(math.dist(end, at) > step.within for end in ends.values())
        if wanted or missed:
            return Progress(number, tuple(wanted), began, strayed=not wanted)
    return Progress(len(guide.steps))


def _end_of(command: Command) -> dict[str, Point]:
    match command:
        case cmd.Move():
            return {command.squad: command.route[-1]}
        case cmd.Follow():
            return {"": command.route[-1]}
        case cmd.Drop() | cmd.Disembark():
            return {command.squad: command.at}
    return {}
