"""Lessons: a position with guided steps, and a second position to win unaided. See docs/learning.md."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec import Struct

from game.formats.folders import ASSETS
from game.formats.toml_files import read_toml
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
