"""Lessons: a position with guided steps, and a second position to win unaided. See docs/learning.md."""

import math
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec import Struct

from game.formats.folders import ASSETS
from game.formats.toml_files import read_toml
from game.model import commands as cmd
from game.model.commands import Command, parse
from game.model.events import Asked
from game.model.sides import Side
from game.rules.battle import Battle
from game.table.measure import Point

FOLDER = ASSETS / "lessons"


class LessonStep(Struct, frozen=True, forbid_unknown_fields=True):
    say: str
    """An action's name in braces, such as {regroup}, stands for its key."""
    at: str | Point | None = None
    """What it points at: a squad, a point of the table, or a part of the screen."""
    select: str = ""
    """The squad to select, which ends the step."""
    button: str = ""
    """What to choose before clicking the table."""
    do: tuple[str, ...] = ()
    """Red's commands, which end the step. Routes are only examples: each squad must end `within` inches of `at`."""
    within: float = 2


class Guide(Struct, frozen=True, forbid_unknown_fields=True):
    summary: str
    steps: tuple[LessonStep, ...]
    blue: tuple[str, ...] = ()
    """Blue's first commands. After them it does nothing."""


class Problem(Struct, frozen=True, forbid_unknown_fields=True):
    task: str
    clue: str
    moral: str
    answer: tuple[str, ...]


class Lesson(NamedTuple):
    name: str
    title: str
    guide: Guide
    problem: Problem

    @property
    def guide_file(self) -> Path:
        return FOLDER / f"{self.name}.toml"

    @property
    def problem_file(self) -> Path:
        return FOLDER / "problems" / f"{self.name}.toml"


@cache
def lessons() -> tuple[Lesson, ...]:
    def read(path: Path) -> Lesson:
        guided, problem = read_toml(path), read_toml(FOLDER / "problems" / path.name)
        parts = msgspec.convert(guided["lesson"], Guide), msgspec.convert(problem["lesson"], Problem)
        return Lesson(path.stem, guided["title"], *parts)

    return tuple(map(read, sorted(FOLDER.glob("[0-9]*.toml"))))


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
